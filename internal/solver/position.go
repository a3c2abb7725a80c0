package solver

import (
	"slices"
	"strings"

	"hangman/internal/alphabet"
	"hangman/internal/say"
)

// Blank stands for a hidden letter in a pattern, as in "_pp_e".
const Blank = '_'

// Position is what a guesser knows of a round, spelled in lower-case keys.
type Position struct {
	// Pattern has a Blank for each hidden letter. That of a phrase also holds its
	// spaces, digits and punctuation.
	Pattern string
	// Missed holds the letters that were tried in vain.
	Missed string
	// Left is how many more misses lose the round.
	Left int
}

// englishByUse holds a to z, the most used first.
const englishByUse = "esiarntolcdugpmhbyfvkwzxjq"

// board checks the position, and lays it out for a list with the given letters.
func (p Position) board(letters []rune) (board, error) {
	if !strings.ContainsRune(p.Pattern, Blank) {
		return board{}, say.Error("the pattern has no blank")
	}
	if p.Left < 1 {
		return board{}, say.Errorf("the misses left must be 1 or more, not %d", p.Left)
	}
	for _, letter := range p.Missed {
		if alphabet.IsLetter(letter) && strings.ContainsRune(p.Pattern, letter) {
			return board{}, say.Errorf("the letter %c is both shown and missed", letter)
		}
	}
	tried := p.Pattern + p.Missed
	untried := slices.DeleteFunc(guessable(letters), func(r rune) bool { return strings.ContainsRune(tried, r) })
	if len(untried) == 0 {
		return board{}, say.Error("every letter has been tried")
	}
	places := []rune(p.Pattern)
	for i, r := range places {
		if r == Blank {
			places[i] = hidden
		}
	}
	return newBoard(places, untried), nil
}

// guessable returns a list's letters and, unless it is in another script, the
// rest of a to z: a short list may lack a letter that an unlisted word needs.
func guessable(letters []rune) []rune {
	all := slices.Clone(letters)
	if len(letters) > 0 && !strings.ContainsAny(string(letters), englishByUse) {
		return all
	}
	for _, letter := range englishByUse {
		if !slices.Contains(letters, letter) {
			all = append(all, letter)
		}
	}
	return all
}
