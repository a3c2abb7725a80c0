package library

import (
	"slices"
	"strings"

	"hangman/internal/alphabet"
	"hangman/internal/game"
)

// Only the graded English lists have measured grades. These functions estimate
// one for any other list, in any language, from the list alone.

// byFrequency orders the keys by how many words have them, going by an even sample.
func byFrequency(words []game.Entry, keys alphabet.Alphabet) []rune {
	const sample = 500
	counts := map[rune]int{}
	for i := 0; i < len(words); i += 1 + len(words)/sample {
		for _, key := range keysOf(words[i].Text, keys) {
			counts[key]++
		}
	}
	order := []rune(keys.Keys())
	slices.SortStableFunc(order, func(a, b rune) int { return counts[b] - counts[a] })
	return order
}

// gradeAgainst grades a word by a player who tries the keys in an order: by the
// mean number of misses before each hit.
func gradeAgainst(text string, order []rune, keys alphabet.Alphabet) int {
	own := keysOf(text, keys)
	order = slices.DeleteFunc(slices.Clone(order), func(key rune) bool { return !strings.ContainsRune(keys.Keys(), key) })
	misses, sum := 0, 0
	for _, key := range order {
		if slices.Contains(own, key) {
			sum += misses
		} else {
			misses++
		}
	}
	fifths := []float64{3.4, 4.7, 6, 7.4} // These split the graded words evenly.
	grade, _ := slices.BinarySearch(fifths, float64(sum)/float64(len(own)))
	return 1 + grade
}

func keysOf(text string, keys alphabet.Alphabet) []rune {
	var found []rune
	for _, r := range keys.Spell(text) {
		if key, ok := keys.Key(r); ok && !slices.Contains(found, key) {
			found = append(found, key)
		}
	}
	return found
}
