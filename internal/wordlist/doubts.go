package wordlist

import (
	"slices"
	"strings"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/plain"
)

// habit is what a list's words and clues are usually like. An entry that is different may have been misread.
type habit struct {
	// clues is the share of entries that have one.
	clues, quality float64
	// words is the length that three words in four keep to.
	words  int
	script alphabet.Script
	// areOdd is set if most words are more like whole lines, which suggests that the layout was missed.
	areOdd bool
	// areTerse is set if few words are long or have punctuation within them.
	areTerse bool
	// areSingle is set if nearly all are one word with no clue, and shareLines if several stand on a line, where a comma is easily missed.
	areSingle, shareLines bool
	// cluesHoldReadings is set if the words are in Chinese characters, and their clues also say how they are read.
	cluesHoldReadings bool
	// label starts every word, as "Translate: " may.
	label string
}

func habitOf(records []row, p places) habit {
	h := habit{clues: shareOf(records, func(r row) bool { return r.cell(p.clue) != "" })}
	var words []string
	var lengths []int
	for _, record := range records {
		word := start(record.cell(p.word), sniffBytes)
		words = append(words, word)
		lengths = append(lengths, wordCount(word))
	}
	if len(words) == 0 {
		return h
	}
	slices.Sort(lengths)
	h.words = lengths[(len(lengths)-1)*3/4]
	h.script = scriptOf(words[len(words)/2])
	if shareOf(words, func(word string) bool { return scriptOf(word) == h.script }) < 0.7 {
		h.script = ""
	}
	h.areSingle = len(words) > 9 && h.clues < 0.2 && lengths[len(lengths)*9/10-1] == 1
	h.quality = meanOf(words, quality)
	h.areTerse = len(words) > 7 && shareOf(words, isWordy) < 0.2 && h.words <= 2
	h.areOdd = shareOf(words, func(word string) bool { return quality(word) <= 0.6 && !isCloze(word) && wordCount(word) > 0 }) > 0.5
	h.areOdd = h.areOdd || len(words) > 2 && shareOf(words, isNumbered) > 0.8 // "Question 1" only counts its line.
	h.label = commonLabel(words)
	h.cluesHoldReadings = holdReadings(records, p)
	return h
}

// Undoubted returns the entries that are not among the doubts.
func (l List) Undoubted() []game.Entry {
	if len(l.Doubts) == 0 {
		return l.Entries
	}
	isDoubted := map[game.Entry]bool{}
	for _, d := range l.Doubts {
		isDoubted[d.Entry] = true
	}
	return slices.DeleteFunc(slices.Clone(l.Entries), func(e game.Entry) bool { return isDoubted[e] })
}

// titleLanguage returns the code of the one language that a title names, or "".
func titleLanguage(title string) string {
	var named []string
	for _, word := range lowerWords(title) {
		if code := meaningOf(word).language; spellsOutLanguage(word, code) {
			named = append(named, code)
		}
	}
	if len(named) != 1 {
		return ""
	}
	return named[0]
}

// seemsReversed reports whether a list's title names the language of its clues, and not that of its words.
func seemsReversed(list List) bool {
	named := titleLanguage(list.Title)
	if named == "" || named == list.Language.Code || named == "en" || list.Entries[0].Clue == "" { // Any guess falls back on English.
		return false
	}
	var clues []game.Entry
	for _, entry := range list.Entries[:min(len(list.Entries), sampleRows)] {
		clues = append(clues, swapped(entry))
	}
	return GuessLanguage(clues).Code == named
}

func commonLabel(words []string) string {
	label, _, ok := strings.Cut(words[0], ": ")
	label += ": "
	if ok && len(words) > 2 && shareOf(words, func(word string) bool { return hasPrefix(word, label) }) == 1 {
		return label
	}
	return ""
}

// doubt says what is odd about an entry, or returns "".
func (h habit) doubt(f found) string {
	switch {
	case isCloze(f.word):
		return ""
	case h.mayBeSeveral(f):
		return doubtSeveral
	case h.script != "" && scriptOf(f.word) != h.script && scriptOf(f.clue) == h.script:
		return doubtReversed
	case h.words == 1 && f.clue == "" && namesRule(f.word):
		return reasonNotEntry
	case h.areTerse && isWordy(f.word) && (!endsSentence(f.word) || !endsSentence(f.clue)):
		return doubtSeveral
	case mayShareWords(f.word):
		return doubtSlash
	case f.clue == "" && h.clues >= 0.8:
		return doubtNoClue
	}
	return ""
}

// isNumberFirst recognises "2 = deux" and "1066 = Battle of Hastings", where only the clue has letters to guess.
func isNumberFirst(word, clue string) bool {
	if word == "" || strings.Trim(word, digits) != "" {
		return false
	}
	isYear := len(word) == len("1066") && plain.IsCapitalised(clue) && quality(clue) > 0.7
	return isYear || !isEnglish(clue) && shortness(strings.ReplaceAll(clue, "/", " ")) == 1
}

// isWordy reports whether what would be played of a text is long, or has a sign within it.
func isWordy(text string) bool {
	if strings.Count(text, " ") < 5 && !strings.ContainsAny(text, ",;?「") {
		return false
	}
	answer := answerOf(text)
	return wordCount(answer) > 5 || containsAny(answer, ",", ";", "? ", "「")
}

// mayShareWords recognises "cousin once/twice removed" and "right/left turn", which are played as far as the slash, as "au revoir/à bientôt" is.
func mayShareWords(text string) bool {
	if !strings.Contains(text, "/") {
		return false
	}
	first, second, _ := strings.Cut(strings.ToLower(withoutNotes(text)), "/")
	words, others := strings.Fields(first), strings.Fields(second)
	if len(words) == 0 || len(others) < 2 || strings.HasSuffix(first, " ") || strings.Contains(second, "/") || game.IsGrammar(others[0]) {
		return false
	}
	return !slices.ContainsFunc(words, func(word string) bool { return slices.Contains(others, word) }) && strings.EqualFold(game.Choices{}.Answer(text, ""), first)
}

// namesRule recognises "suffix -ly" and "silent letters", which a spelling list may have above its words.
func namesRule(text string) bool {
	return strings.Contains(text, " ") && slices.ContainsFunc(lowerWords(start(text, maxShown)), func(word string) bool {
		return plain.Listed(" suffix suffixes prefix prefixes sound sounds ending endings letters vowel vowels consonants digraph homophones ", word)
	})
}

func (h habit) mayBeSeveral(f found) bool {
	q := quality(f.word)
	holdsSign := q < 0.55 && (h.quality > 0.8 || f.clue == "")
	isLong := q < 0.9 && h.words == 1 && wordCount(f.word) > 4 && (!endsSentence(f.word) || !endsSentence(f.clue))
	return holdsSign || isLong || h.areSingle && h.shareLines && !plain.IsCapitalised(f.word) && wordCount(withoutNotes(f.word)) > 1
}
