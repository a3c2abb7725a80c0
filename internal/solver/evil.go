package solver

import (
	"math/rand/v2"

	"hangman/hangwords"
)

// DrawPool returns the random pool for a round that the player loses at the
// given miss (6, 8 or 10): familiar words of one length, each with its clue.
func DrawPool(misses int, random *rand.Rand) []hangwords.Word {
	var pool []hangwords.Word
	categories := hangwords.Categories()
	for _, name := range []string{"easy", "medium", "hard"} {
		for _, word := range categories[name].Words() {
			if len(word.Text) == 10-misses/2 && isWord(word.Text) {
				pool = append(pool, word)
			}
		}
	}
	random.Shuffle(len(pool), func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })
	return pool[:min(len(pool), 100)]
}

// Dodge answers a guess of letter as the evil host. It returns the index in
// fitting of a word from the family that the host keeps.
func Dodge(fitting []string, tried string, letter rune, left int) int {
	sizes := make(map[Positions]int)
	best, most := 0, 0
	for i, word := range fitting {
		places := PositionsOf(byte(letter), word)
		if sizes[places]++; sizes[places] > most {
			best, most = i, sizes[places]
		}
	}
	return best
}
