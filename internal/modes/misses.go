package modes

import (
	"cmp"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/handout"
	"hangman/internal/library"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/store"
	"hangman/internal/wordlist"
)

// misses counts how often a class has missed each word, in matches and in homework.
type misses struct {
	session *session.Session
	// words has them in the order that they first came up.
	words  []*missedWord
	byText map[string]*missedWord
}

type missedWord struct {
	entry         game.Entry
	language      string
	choices       game.Choices // Those of its list, if that is still there.
	missed, tries int
	misspellings  map[string]int
}

func newMisses(s *session.Session) *misses {
	return &misses{session: s, byText: map[string]*missedWord{}}
}

// add counts in the answers that one lesson or homework gave to a word.
func (m *misses) add(word library.Word, answers []handout.Answer) {
	entry := word.Entry.Tidy()
	var choices game.Choices
	if list, place := m.session.Library.Source(word); place >= 0 { // A typo may have been mended since.
		choices = list.List.Choices
		entry.Text = list.Entries()[place].Text
		entry.Clue = cmp.Or(list.Entries()[place].Clue, entry.Clue)
	}
	key := word.Language + " " + entry.Text
	if m.byText[key] == nil {
		m.byText[key] = &missedWord{entry: entry, language: word.Language, choices: choices, misspellings: map[string]int{}}
		m.words = append(m.words, m.byText[key])
	}
	counted := m.byText[key]
	for _, answer := range answers {
		counted.tries++
		if !answer.IsRight {
			counted.missed++
		}
		if answer.Tried != "" {
			counted.misspellings[answer.Tried]++
		}
	}
}

func (m *misses) addMatch(played match) {
	words, solved := played.played()
	for i, word := range words {
		m.add(word, []handout.Answer{{IsRight: solved[i]}})
	}
}

func (m *misses) addHomework(h handout.Homework, marks []handout.Mark) {
	first := handout.FirstAttempts(marks)
	for i, word := range h.Words {
		var answers []handout.Answer
		for _, mark := range first {
			answers = append(answers, mark.Answers[i])
		}
		m.add(word, answers)
	}
}

// worstFirst returns the words that were missed in at least a share of their tries.
func (m *misses) worstFirst(share float64) missedWords {
	words := slices.DeleteFunc(slices.Clone(m.words), func(w *missedWord) bool { return w.missed == 0 || float64(w.missed) < share*float64(w.tries) })
	badness := func(w *missedWord) float64 { return float64(w.missed) / (float64(w.tries) + 0.5) } // So that 9 of 10 is worse than 1 of 1.
	slices.SortStableFunc(words, func(a, b *missedWord) int { return cmp.Compare(badness(b), badness(a)) })
	return words
}

type missedWords []*missedWord

// commonest returns the misspellings that most pupils made.
func (w *missedWord) commonest() string {
	tried := slices.Sorted(maps.Keys(w.misspellings))
	slices.SortStableFunc(tried, func(a, b string) int { return w.misspellings[b] - w.misspellings[a] })
	return strings.Join(tried[:min(len(tried), 3)], ", ")
}

func (words missedWords) table(heading string) session.Table {
	table := session.Table{Heading: heading, Columns: []string{say.T("Word"), say.T("Missed"), say.T("Was spelled")}}
	isSpelled := slices.ContainsFunc(words, func(w *missedWord) bool { return len(w.misspellings) > 0 })
	if !isSpelled {
		table.Columns[2] = say.T("Clue")
	}
	for _, w := range words {
		row := []string{w.entry.Text, say.F("%d of %d", w.missed, w.tries), w.entry.Clue}
		if isSpelled {
			row[2] = w.commonest()
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

// export returns the action that writes them as CSV.
func (words missedWords) export(s *session.Session, name string, then func() (*session.Prompt, error)) session.Action {
	var rows [][]string
	for _, w := range words {
		rows = append(rows, []string{w.entry.Text, w.entry.Clue, strconv.Itoa(w.missed), strconv.Itoa(w.tries), w.commonest()})
	}
	return exportTable(s, say.T("Export as CSV"), name, []string{say.T("Word"), say.T("Clue"), say.T("Missed"), say.T("Tries"), say.T("Was spelled")}, rows, then)
}

func exportTable(s *session.Session, label, name string, header []string, rows [][]string, then func() (*session.Prompt, error)) session.Action {
	write := func(path string) (*session.Prompt, error) {
		err := s.Store.WriteFile(path, func(file *os.File) error {
			return wordlist.WriteTable(file, header, rows, wordlist.Separator(s.Locale))
		})
		done := session.Text{Text: say.F("It is in %s", path)}
		return &session.Prompt{Title: say.T("The file is written"), Parts: []session.Part{done}, Actions: []session.Action{back(then)}}, err
	}
	return session.Action{Label: label, Input: &session.Input{Kind: session.PathToWrite, Name: store.FileNameFor(name) + ".csv", Use: write}}
}

// toList returns the action that stores them as a list, and then offers it to a class.
func (words missedWords) toList(s *session.Session, name, classKey string, then func() (*session.Prompt, error)) session.Action {
	return opens(say.T("Make a list of the missed words"), func() (*session.Prompt, error) {
		language, _ := alphabet.Lookup(words[0].language)
		draft := library.Draft{Name: s.Library.FreeName("", name), Language: cmp.Or(language, alphabet.English()), Choices: words[0].choices}
		for _, w := range words {
			draft.Entries = append(draft.Entries, game.Entry{Text: w.entry.Text, Clue: w.entry.Clue, Picture: w.entry.Picture})
		}
		repeats := maps.Collect(wordlist.Duplicates(draft.Entries, draft.Language))
		for _, i := range slices.Backward(slices.Sorted(maps.Keys(repeats))) {
			draft.Entries = slices.Delete(draft.Entries, i, i+1)
		}
		list, err := s.Library.Save(draft)
		if err != nil {
			return nil, err
		}
		return &session.Prompt{
			Title: list.Title,
			Parts: []session.Part{session.Text{Text: say.F("It has %s, and is among your word lists.", phrase.Words(list.Size()))}},
			Actions: []session.Action{
				opens(say.T("Play a match"), func() (*session.Prompt, error) { return classroomOf(s).askFor(classKey, list) }),
				opens(say.T("Set homework"), func() (*session.Prompt, error) { return (&homework{s}).askFor(classKey, list) }),
				back(then),
			},
		}, s.Library.Refresh(list)
	})
}
