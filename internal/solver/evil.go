package solver

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"hangman/hangwords"
)

// family is the words that a guess leaves with the same board.
type family struct {
	// first is the index of its first word.
	first int
	size  int
	// revealed is the number of places that have the letter: 0 for a miss.
	revealed int
}

// Dodge answers a guess of letter as the evil host, who keeps the largest family
// of words. A tie goes to a miss, then to fewer revealed places, then to the
// earlier family. All of words must fit the round so far, and there must be at
// least one. Dodge returns the index of the first word of the family that it keeps.
func Dodge(words []string, letter rune) int {
	keys := New(words).letters
	var families []*family
	byBoard := make(map[string]*family)
	for i, word := range words {
		b := boardOf(word, keys)
		revealed := b.guess(letter, word)
		shown := string(b.places)
		if byBoard[shown] == nil {
			byBoard[shown] = &family{first: i, revealed: revealed}
			families = append(families, byBoard[shown])
		}
		byBoard[shown].size++
	}
	kept := slices.MaxFunc(families, func(a, b *family) int {
		return cmp.Or(cmp.Compare(a.size, b.size), cmp.Compare(b.revealed, a.revealed))
	})
	return kept.first
}

// poolShape is the length of a pool's words, and their number.
type poolShape struct{ length, size int }

// poolShapes returns the pools that the solver beats a little over half the time,
// when it loses at the given miss. Short words and large pools both favour the host.
// A length is left out if only a handful of words would be fair, or if the host loses
// even with all of them. Check any change here, or to the solver, with cmd/solverbench.
func poolShapes(misses int) []poolShape {
	switch {
	case misses <= 6:
		return []poolShape{{length: 6, size: 80}}
	case misses <= 8:
		return []poolShape{{length: 5, size: 55}}
	default:
		return []poolShape{{length: 4, size: 70}, {length: 5, size: 310}}
	}
}

// DrawPool returns the random pool for a round that the player loses at the
// given miss (6, 8 or 10): familiar words of one length, from the easy, medium
// and hard categories, each with its clue. The caller owns the slice.
func DrawPool(misses int, random *rand.Rand) []hangwords.Word {
	shapes := poolShapes(misses)
	shape := shapes[random.IntN(len(shapes))]

	var pool []hangwords.Word
	categories := hangwords.Categories()
	for _, name := range []string{"easy", "medium", "hard"} {
		for _, word := range categories[name].Words() {
			if len(word.Text) == shape.length {
				pool = append(pool, word)
			}
		}
	}
	random.Shuffle(len(pool), func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })
	return pool[:min(len(pool), shape.size)]
}
