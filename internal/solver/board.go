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
	isUntried runeTable[bool]
}

func newBoard(places, untried []rune) board {
	b := board{places: places, untried: untried}
	for _, letter := range untried {
		*b.isUntried.at(letter) = true
	}
	return b
}

// boardOf returns the board of a secret while the given letters are untried.
func boardOf(secret string, untried []rune) board {
	b := newBoard([]rune(secret), slices.Clone(untried))
	for place, r := range b.places {
		if b.isUntried.get(r) {
			b.places[place] = hidden
		}
	}
	return b
}

// guess tries a letter against the secret, and returns how many places it reveals.
func (b *board) guess(letter rune, secret string) (revealed int) {
	i := slices.Index(b.untried, letter)
	if i < 0 {
		return 0
	}
	b.untried = slices.Delete(b.untried, i, i+1)
	b.isUntried[letter] = false
	for place, r := range []rune(secret) {
		if r == letter {
			b.places[place] = letter
			revealed++
		}
	}
	return revealed
}

// blanks returns the number of places that are still hidden.
func (b *board) blanks() int {
	count := 0
	for _, r := range b.places {
		if r == hidden {
			count++
		}
	}
	return count
}

// fitting returns the entries that could be the secret. All must have the board's length.
func (b *board) fitting(entries []Entry) []Entry { return b.appendFitting(nil, entries) }

// appendFitting is like fitting, but appends to kept, which may be entries[:0].
func (b *board) appendFitting(kept, entries []Entry) []Entry {
	for _, entry := range entries {
		if b.fits(entry.Text) {
			kept = append(kept, entry)
		}
	}
	return kept
}

// fits reports whether text has what the board shows, and an untried letter in each blank.
func (b *board) fits(text string) bool {
	place := 0
	for _, r := range text {
		shown := b.places[place]
		if shown != r && (shown != hidden || !b.isUntried.get(r)) {
			return false
		}
		place++
	}
	return true
}

// chances returns, for each untried letter, the share of the entries' weight that has it.
func (b *board) chances(entries []Entry) []float64 {
	var weights runeTable[int64]
	// lastEntry, which counts from 1, keeps a letter from counting twice in an entry.
	var lastEntry runeTable[int]
	for i, entry := range entries {
		for _, r := range entry.Text {
			if last := lastEntry.at(r); *last != i+1 {
				*last = i + 1
				*weights.at(r) += entry.Weight
			}
		}
	}
	total := max(totalWeight(entries), 1)
	chances := make([]float64, len(b.untried))
	for i, letter := range b.untried {
		chances[i] = float64(weights.get(letter)) / float64(total)
	}
	return chances
}

// addWordChances updates a phrase's chances with those of one more of its words.
// A letter is a hit if any word has it, and the words are taken to be independent.
func addWordChances(phrase, word []float64) {
	for i, chance := range word {
		phrase[i] += (1 - phrase[i]) * chance
	}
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
