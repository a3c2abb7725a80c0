package solver

import (
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"
)

const aToZ = "abcdefghijklmnopqrstuvwxyz"

// preference is how readily a person who has no word in mind tries each letter:
// vowels and common consonants first, and j, q, x and z as a last resort.
var preference = [len(aToZ)]int64{
	// a, b, c, d, e, f, g, h, i, j, k, l, m
	3000, 60, 200, 200, 4000, 50, 80, 150, 1500, 3, 20, 450, 150,
	// n, o, p, q, r, s, t, u, v, w, x, y, z
	600, 1500, 130, 2, 800, 900, 900, 400, 15, 40, 4, 60, 3,
}

// noRecall is the commonness of recalling nothing, which competes with the words
// that fit. A lone word that is this common is recalled on half of all tries.
const noRecall = 35

// MeanMisses returns how many wrong letters a simulated person tries, on
// average, before completing word, or 0 unless its letters are a to z. The people
// know the solver's words, and recall the heavier ones more readily; weights are
// expected to come from [Weight].
//
// The rounds use only integers and are seeded by the word, so the result is the
// same on every run and platform.
func (s *Solver) MeanMisses(word string, players int) float64 {
	if strings.Trim(word, aToZ) != "" || players < 1 {
		return 0
	}
	seed := fnv.New64a()
	_, _ = seed.Write([]byte(word)) // A hash never fails to write.
	sim := simulation{
		secret:   word,
		random:   rand.New(rand.NewPCG(seed.Sum64(), 0)),
		afterHit: make(map[rune][]Entry),
	}
	for _, letter := range word {
		sim.afterHit[letter] = s.byFirstHit()[firstHit(word, letter)]
	}
	misses := 0
	for range players {
		misses += sim.play()
	}
	return float64(misses) / float64(players)
}

// firstHit returns how a word's board looks when only letter has been tried.
func firstHit(word string, letter rune) string {
	b := boardOf(word, []rune(aToZ))
	b.guess(letter, word)
	return string(b.places)
}

// groupByFirstHit files each entry under every board that one hit can leave.
func (s *Solver) groupByFirstHit() map[string][]Entry {
	groups := make(map[string][]Entry)
	for _, entries := range s.byLength {
		for _, entry := range entries {
			for _, letter := range aToZ {
				if strings.ContainsRune(entry.Text, letter) {
					shown := firstHit(entry.Text, letter)
					groups[shown] = append(groups[shown], entry)
				}
			}
		}
	}
	return groups
}

// simulation plays people against one secret. Unlike a program, a person cannot list
// the words that fit a row of blanks, and so begins with letters that are often right.
type simulation struct {
	secret string
	random *rand.Rand
	// afterHit holds the words that fit when just one of the secret's letters has
	// been tried. It spares each round from scanning the whole list.
	afterHit map[rune][]Entry
	// buffer spares each round from allocating its candidates.
	buffer []Entry
}

// play guesses until the secret is complete, and returns the number of misses.
func (sim *simulation) play() (misses int) {
	b := boardOf(sim.secret, []rune(aToZ))
	var candidates []Entry // Every word that fits, and some that no longer do.
	for shown := 0; shown < len(sim.secret); {
		options := b.untried
		// The more is shown, the likelier a person is to try to recall a word.
		if sim.random.IntN(len(sim.secret)) < shown {
			sim.buffer = b.appendFitting(sim.buffer[:0], candidates)
			candidates = sim.buffer
			options = sim.recallLetters(candidates, b.untried)
		}
		letter := sim.pickLetter(options)
		revealed := b.guess(letter, sim.secret)
		if revealed == 0 {
			misses++
		} else if shown == 0 || len(sim.afterHit[letter]) < len(candidates) {
			candidates = sim.afterHit[letter]
		}
		shown += revealed
	}
	return misses
}

// recallLetters draws a word by weight, and returns its untried letters. If no
// word is recalled, it returns all of them.
func (sim *simulation) recallLetters(fitting []Entry, untried []rune) []rune {
	draw := sim.random.Int64N(totalWeight(fitting) + Weight(noRecall))
	for _, entry := range fitting {
		draw -= entry.Weight
		if draw < 0 {
			return slices.DeleteFunc(slices.Clone(untried), func(letter rune) bool {
				return !strings.ContainsRune(entry.Text, letter)
			})
		}
	}
	return untried
}

// pickLetter draws one of the options by preference. There must be at least one.
func (sim *simulation) pickLetter(options []rune) rune {
	var total int64
	for _, letter := range options {
		total += preference[letter-'a']
	}
	draw := sim.random.Int64N(total)
	for _, letter := range options {
		draw -= preference[letter-'a']
		if draw < 0 {
			return letter
		}
	}
	panic("solver: a draw below the total always lands on a letter")
}
