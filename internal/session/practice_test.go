package session_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/profile"
	"hangman/internal/profile/memory"
	"hangman/internal/session"
)

// pupil is a seat with a calendar that a test turns.
type pupil struct {
	seat
	now *time.Time
}

func newPupil(t testing.TB, folder string) pupil {
	now := time.Date(2027, time.March, 1, 16, 0, 0, 0, time.UTC)
	return pupil{sitAt(t, folder, &now), &now}
}

func (p pupil) wait(days int) { *p.now = p.now.AddDate(0, 0, days) }

func (p pupil) teach(list *library.Category, anyway bool) bool {
	p.t.Helper()
	begun, err := p.Modes.Named(profile.Practice).(session.Tutor).Teach(list, anyway)
	p.must(err)
	return begun
}

// sitting plays one, if there is anything to do, and returns its steps: a word in brackets was met, and one with ! spelled wrong.
// The function is asked how a word is spelled.
func (p pupil) sitting(list *library.Category, spell func(word string) string) (steps []string, summary prompt) {
	p.t.Helper()
	for begun := p.teach(list, false); begun && summary.Prompt == nil; summary = p.next() {
		word := p.Round().Game.Setup().Answer()
		step := "(" + word + ")"
		if p.View().Spelling != nil {
			step = word
			if tried := spell(word); tried != word {
				p.move(game.GuessWord, tried)
				step += "!"
			}
		}
		p.move(game.GuessWord, word)
		steps = append(steps, step)
	}
	return steps, summary
}

func right(word string) string { return word }

// slipping misspells a word some times, and then gets it right.
func slipping(on, misspelling string, times int) func(string) string {
	return func(word string) string {
		if word != on || times == 0 {
			return word
		}
		times--
		return misspelling
	}
}

func (p pupil) course(list *library.Category) session.Course {
	p.t.Helper()
	course, err := p.Course(list)
	p.must(err)
	return course
}

func (p pupil) states(list *library.Category) (states string) {
	for _, word := range p.course(list).InOrder() {
		states += fmt.Sprint(word.Entry.Text, ":", word.Memory.State(), " ")
	}
	return strings.TrimSpace(states)
}

func (p prompt) text() (text string) {
	for _, part := range partsOf[session.Text](p.Parts) {
		text += part.Text + "\n"
	}
	for _, table := range partsOf[session.Table](p.Parts) {
		text += fmt.Sprintln(table.Rows)
	}
	return text
}

func (p prompt) expect(texts ...string) {
	p.seat.t.Helper()
	for _, text := range texts {
		if !strings.Contains(p.text(), text) {
			p.seat.t.Errorf("%q is not in: %s", text, p.text())
		}
	}
}

func numbered(count int) (words []string) {
	for i := range count {
		word := ""
		for n := i + 26*26*26*26; n > 0; n /= 26 {
			word += string(rune('a' + n%26))
		}
		words = append(words, word+"=A clue.")
	}
	return words
}

func TestAWordIsMetThenSpelledAndKnownOnAnotherDay(t *testing.T) {
	p := newPupil(t, t.TempDir())
	list := p.addList("Week 1", "en", "friend=A pal.", "said", "people", "because", "school")
	steps, summary := p.sitting(list, slipping("friend", "freind", 1))
	expect(t, "steps", len(steps), 11)
	own := slices.DeleteFunc(slices.Clone(steps), func(step string) bool { return !strings.Contains(step, "friend") })
	expect(t, "those of the hard word", strings.Join(own, " "), "(friend) friend! friend")
	expect(t, "other words come between", slices.Index(steps, "friend!")-slices.Index(steps, "(friend)") > 1, true)
	summary.expect("0 of 5 known", "Hard today: friend", "Come back tomorrow.")
	expect(t, "another sitting on that day", p.teach(list, false), false)
	expect(t, "rounds in the statistics", p.Profile.Totals.Played, 0)

	p.wait(1)
	steps, summary = p.sitting(list, slipping("said", "sed", 9))
	expect(t, "steps on the second day", len(steps), 7)
	summary.expect("4 of 5 known", "Hard today: said")
	p.follow(summary.action("Every word").Do()).expect("[[said Learning Tomorrow sed] [friend Known 4 Mar 2027 freind] [people Known 9 Mar 2027 ]")

	p.wait(1)
	steps, _ = p.sitting(list, right)
	expect(t, "the third day", strings.Join(steps, " "), "said")
	p.addPlayer("Other")
	expect(t, "another player's new words", p.course(list).Tally().New, 5)
}

func TestASpellingShowsNoBlanksAndAWrongTryDrawsAPart(t *testing.T) {
	p := newPupil(t, t.TempDir())
	p.teach(p.addList("Mots", "fr", "élève=pupil"), false)
	expect(t, "the clue at the meeting", p.View().Entry.Clue, "pupil")
	p.win()
	p.next()
	v := p.View()
	expect(t, "what shows of the word", fmt.Sprint(v.Cells, v.Pattern, v.Entry.Text, v.Spelling.Glimpse, v.Spelling.ToCopy), "[]")
	expect(t, "accents on the keys", strings.Contains(v.Alphabet.Keys(), "çéèê"), true)
	p.move(game.GuessWord, "eleve")
	expect(t, "parts drawn", p.View().Drawn(), 1)

	again := sitAt(t, p.Folder, p.now)
	expect(t, "the word to copy, in a new window", again.View().Spelling.ToCopy, "élève")
	again.win()
	again.next()
	expect(t, "parts at the next step", again.View().Drawn(), 1)
	expect(t, "progress", *again.View().Progress, session.Progress{Done: 2, All: 3})
}

func TestAWrongTryCountsEvenIfTheSittingIsLeft(t *testing.T) {
	p := newPupil(t, t.TempDir())
	list := p.addList("Week 1", "en", "friend")
	for range 2 {
		p.sitting(list, right)
		p.wait(1)
	}
	p.teach(list, true)
	p.move(game.GuessWord, "frend")
	p.wait(1)
	p.teach(list, false)
	expect(t, "the word to copy, a day later", p.View().Spelling.ToCopy, "friend")
	p.teach(p.Library.Default(), false)
	expect(t, "its state", p.states(list), "friend:learning")
}

func TestASittingIsShortHoweverItGoes(t *testing.T) {
	p := newPupil(t, "")
	list := p.addList("Long", "en", numbered(60)...)
	steps, _ := p.sitting(list, right)
	expect(t, "steps with every word right", len(steps), 20)
	steps, _ = p.sitting(list, func(string) string { return "x" })
	expect(t, "32 steps at most with every word wrong", len(steps) <= 32, true)
}

func TestOnlyThePlayersOwnSpellingIsRight(t *testing.T) {
	p := newPupil(t, "")
	p.teach(p.addList("UK", "en", "colour"), false)
	p.win()
	p.next()
	p.move(game.GuessWord, "color")
	expect(t, "the result", p.View().Last.Result, game.Miss)
}

func TestKnowledgeSurvivesEditsBackupsAndTheClock(t *testing.T) {
	p := newPupil(t, t.TempDir())
	list := p.addList("Week 1", "en", "freind", "cat", "dog")
	for range 2 {
		p.sitting(list, right)
		p.wait(1)
	}
	draft := list.Draft()
	draft.Name, draft.Folder = "Renamed", "Term"
	draft.Entries[0].Text = "friend"
	draft.Entries[1].Text = "elephant"
	draft.Entries = append([]game.Entry{{Text: "owl"}}, draft.Entries...)
	list = p.save(draft)
	const want = "owl:new friend:known elephant:new dog:known"
	expect(t, "after edits", p.states(list), want)
	expect(t, "in its folder", p.states(p.Library.Folders()[0]), want)

	backup := filepath.Join(t.TempDir(), "backup.db")
	p.must(p.Store.Export(backup))
	other := newPupil(t, t.TempDir())
	_, err := other.Store.Restore(backup)
	other.must(err)
	other.must(other.Saves.SwitchPlayer(""))
	expect(t, "restored", other.states(other.Library.Stored()[0]), want)

	p.tamper(`DELETE FROM state WHERE key LIKE 'cache/%'`)
	p.must(p.Sync())
	expect(t, "rebuilt from the rounds", p.states(list), want)

	p.sitting(list, right)
	p.wait(-300)
	p.teach(list, true)
	p.sitting(list, right)
	p.wait(300)
	expect(t, "after the clock was set back", p.states(list), "owl:learning friend:known elephant:learning dog:known")
}

func TestEveryWordIsReadyByTheTest(t *testing.T) {
	for _, c := range []struct{ words, days int }{{10, 2}, {10, 4}, {10, 14}, {45, 5}, {120, 10}} {
		p := newPupil(t, "")
		list := p.addList("Test", "en", numbered(c.words)...)
		test := p.course(list).Today + memory.Date(c.days)
		p.must(p.SetTest(list, test))
		for range c.days { // The pupil does only what is due.
			for p.course(list).Tally().Due > 0 {
				p.sitting(list, right)
			}
			p.wait(1)
		}
		for word := range p.course(list).Words() {
			if faded := word.Memory.Faded(test); word.Memory.State() != memory.Known || faded > 0.7 {
				t.Fatalf("%+v: on the day, %s is %s, and has faded by %.2f", c, word.Entry.Text, word.Memory.State(), faded)
			}
		}
	}
}

func TestLostWordsCanBePractised(t *testing.T) {
	p := newPupil(t, t.TempDir())
	expect(t, "the offer at first", p.start(profile.Practice, nil).action("Words you lost").Label, "")
	var lost []string
	for _, category := range []string{"easy", "fr-food"} {
		p.choose(category, game.Normal)
		p.win()
		p.next()
		lost = append(lost, p.secret())
		p.move(game.GiveUp, "")
	}
	list, err := p.LostWords()
	p.must(err)
	p.follow(p.start(profile.Practice, nil).action("Words you lost").Do()).press("Practise")
	_, summary := p.sitting(list, right)
	summary.expect("0 of 2 known")
	expect(t, "their states", p.states(list), lost[0]+":learning "+lost[1]+":learning")
}

// TestEveryPictureWordCanBeSpelledOnItsKeys types each with nothing but the keys on screen.
func TestEveryPictureWordCanBeSpelledOnItsKeys(t *testing.T) {
	p := newPupil(t, "")
	for _, category := range p.Library.All() {
		if !strings.HasSuffix(category.Key, "pictures") {
			continue
		}
		for entries := range slices.Chunk(category.Entries(), 10) {
			for _, drill := range category.Drills(entries, library.Preferences{Language: category.Language.Code}) {
				round, err := game.New(drill.Spelling())
				p.must(err)
				typed := ""
				for _, column := range round.Compare("") {
					typed += round.Setup().Alphabet().Small(column.Right)
				}
				typed = strings.Map(func(r rune) rune {
					if strings.ContainsRune(drill.Keys+" ", r) {
						return r
					}
					return -1
				}, strings.NewReplacer("’", "'", "ʼ", "'").Replace(typed))
				if _, turn := round.Play(game.Move{Action: game.GuessWord, Text: typed}); turn.Result != game.Hit {
					t.Errorf("%s: the keys give %q for %q", category.Key, typed, drill.Meeting.Answer())
				}
			}
		}
	}
}

func TestTheCardShowsTheListWithTheNearestTest(t *testing.T) {
	p := sit(t, t.TempDir())
	tested := p.addList("Week 1", "en", "said", "friend")
	p.must(p.SetTest(tested, memory.DateOf(p.Now())+1))
	p.start("practice", p.addList("Other", "en", "cat")).press("Practise")
	card, err := p.CardOf(p.Modes.Named("practice"))
	p.must(err)
	expect(t, "the card", card.Caption+", "+card.Note, "Practice · Week 1, 0 of 2 known · The test is tomorrow.")
}

func TestASpellingNeedsTheArticleThatTellsTheGender(t *testing.T) {
	for entry, want := range map[string]game.State{"fr le chat": game.Playing, "de der Hund": game.Playing, "en to eat": game.Won} {
		p := sit(t, t.TempDir())
		parts := strings.Fields(entry)
		p.start("practice", p.addList("Words", parts[0], parts[1]+" "+parts[2])).press("Practise")
		p.win()
		p.next()
		expect(t, entry+" asks for it", strings.HasSuffix(p.View().Greeting, "Its article too."), want != game.Won)
		p.move(game.GuessWord, parts[2])
		expect(t, entry+" without it", p.View().State, want)
	}
}
