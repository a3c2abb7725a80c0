package solver

import (
	"math/rand/v2"

	"hangman/hangwords"
)

// evilShape is the length of a pool's words, and their number.
type evilShape struct{ length, size int }

// evilShapes returns the pools that the solver beats about half the time, when
// it loses at the given miss. Short words and large pools both favour the host.
// A length is left out if only a handful of words would be fair, or if all of
// them are too few. Check any change here, or to the solver, with evilbench.
func evilShapes(misses int) []evilShape {
	switch {
	case misses <= 6:
		return []evilShape{{length: 6, size: 100}, {length: 8, size: 260}}
	case misses <= 8:
		return []evilShape{{length: 5, size: 70}, {length: 6, size: 810}}
	default:
		return []evilShape{{length: 4, size: 60}, {length: 5, size: 230}}
	}
}

// DrawPool returns the random pool for a round that the player loses at the
// given miss (6, 8 or 10): familiar words of one length, from the easy, medium
// and hard categories, each with its clue. The caller owns the slice.
func DrawPool(misses int, random *rand.Rand) []hangwords.Word {
	shapes := evilShapes(misses)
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
