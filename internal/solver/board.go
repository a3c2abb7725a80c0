package solver

import (
	"slices"

	"hangman/internal/alphabet"
)

// hidden marks a blank on a board. It is no character, so an underscore in a
// secret stays punctuation.
const hidden rune = -1

// board is what a guesser sees of a word or a phrase.
type board struct {
	places []rune
	// untried lists the letters that a blank may hide, and isUntried marks them.
	untried   []rune
	isUntried letterTable[bool]
}

func newBoard(places, untried []rune) board {
	b := board{places: places, untried: untried}
	for _, letter := range untried {
		*b.isUntried.at(letter) = true
	}
	return b
}

func (b board) complete() bool { return !slices.Contains(b.places, hidden) }

// fitting returns the entries that could be the secret. All must have the board's length.
func (b board) fitting(entries []Entry) []Entry {
	var kept []Entry
	for _, entry := range entries {
		if b.fits(entry.Text) {
			kept = append(kept, entry)
		}
	}
	return kept
}

func (b board) fits(text string) bool {
	place := 0
	for _, r := range text {
		if shown := b.places[place]; shown != r && (shown != hidden || !b.isUntried.get(r)) {
			return false
		}
		place++
	}
	return true
}

// wordsOf cuts a phrase into its runs of letters and blanks.
func wordsOf(phrase []rune) [][]rune {
	var words [][]rune
	start := 0
	for end := 0; end <= len(phrase); end++ {
		if end < len(phrase) && (phrase[end] == hidden || alphabet.IsLetter(phrase[end])) {
			continue
		}
		if end > start {
			words = append(words, phrase[start:end])
		}
		start = end + 1
	}
	return words
}

// letterTally tallies the entries that hold one letter.
type letterTally struct {
	Tally
	// lastSeen keeps a letter that comes twice in an entry from counting twice.
	lastSeen int
}

// tallyLetters tallies entries as a whole, and by the letters that they hold.
func tallyLetters(entries []Entry) (total Tally, holders letterTable[letterTally]) {
	for _, entry := range entries {
		total.Count++
		total.Weight += entry.Weight
		for _, r := range entry.Text {
			if t := holders.at(r); t.lastSeen != total.Count {
				t.lastSeen = total.Count
				t.Count++
				t.Weight += entry.Weight
			}
		}
	}
	return total, holders
}

// eitherOf returns the chance that at least one of two independent things happens.
func eitherOf(a, b float64) float64 { return a + (1-a)*b }

// firstTexts returns the first different texts of entries, up to limit.
func firstTexts(entries []Entry, limit int) []string {
	var texts []string
	for _, entry := range entries {
		if len(texts) == limit {
			break
		}
		if !slices.Contains(texts, entry.Text) {
			texts = append(texts, entry.Text)
		}
	}
	return texts
}
