package solver

import (
	"hash/fnv"
	"math/bits"
	"math/rand/v2"
)

// habit is how strongly each letter draws a person who has no word in mind:
// vowels and common consonants first, and j, q, x and z as a last resort.
var habit = [alphabetSize]int64{
	// a, b, c, d, e, f, g, h, i, j, k, l, m
	3000, 60, 200, 200, 4000, 50, 80, 150, 1500, 3, 20, 450, 150,
	// n, o, p, q, r, s, t, u, v, w, x, y, z
	600, 1500, 130, 2, 800, 900, 900, 400, 15, 40, 4, 60, 3,
}

// blankMind is the weight of thinking of nothing, which competes with the words
// that fit. A lone word of this commonness comes to mind on half of all tries.
const blankMind = 35

// MeanMisses returns how many wrong letters a simulated person tries, on
// average, before completing word, whose letters must be a to z. The people know
// the index's words, and recall the heavier ones more readily; weights are
// expected to come from [Weight].
//
// The games use only integers and are seeded by the word, so the result is the
// same on every run and platform.
func (ix *Index) MeanMisses(word string, players int) float64 {
	if !isWord(word) || players < 1 {
		return 0
	}
	seed := fnv.New64a()
	_, _ = seed.Write([]byte(word)) // A hash never fails to write.
	p := player{random: rand.New(rand.NewPCG(seed.Sum64(), 0))}

	start := ix.OfLength(len(word))
	misses := 0
	for range players {
		misses += p.play(word, start)
	}
	return float64(misses) / float64(players)
}

// player is a simulated person. Unlike a program, a person cannot list the
// words that fit a row of blanks, and so begins with letters that are often right.
type player struct {
	random  *rand.Rand
	fitting Candidates
	untried Letters
}

// play guesses until word is complete, and returns the number of misses.
func (p *player) play(word string, start Candidates) int {
	const alphabet Letters = 1<<alphabetSize - 1
	p.untried = alphabet
	p.fitting.parts = append(p.fitting.parts[:0], start.parts...)

	misses := 0
	for shown := 0; shown < len(word); {
		letter := p.byHabit(p.options(shown, len(word)))
		places := PositionsOf(letter, word)
		if places == 0 {
			misses++
		}
		shown += bits.OnesCount64(uint64(places))
		p.untried &^= Letters(0).With(letter)
		p.fitting.keep(letter, places)
	}
	return misses
}

// options returns the letters that the player considers: those of a word that
// comes to mind, which is likelier the more is shown, or else all untried ones.
func (p *player) options(shown, length int) Letters {
	if p.random.IntN(length) >= shown {
		return p.untried
	}
	draw := p.random.Int64N(p.fitting.Total().Weight + Weight(blankMind))
	for entry := range p.fitting.All {
		if draw -= entry.Weight; draw < 0 {
			return LettersOf(entry.Text) & p.untried
		}
	}
	return p.untried
}

// byHabit draws one of the options, of which there must be at least one.
func (p *player) byHabit(options Letters) byte {
	var total int64
	for letter := range options.All {
		total += habit[letter-'a']
	}
	draw := p.random.Int64N(total)
	for letter := range options.All {
		if draw -= habit[letter-'a']; draw < 0 {
			return letter
		}
	}
	panic("solver: a draw below the total always lands on a letter")
}
