package main

import (
	"math/rand/v2"
	"slices"
	"strings"

	"hangman/internal/solver"
)

// endless is more misses than there are letters, so that a round is played to the end.
const endless = 27

// guesser chooses a letter that has not been tried.
type guesser func(solver.Position) (rune, error)

// ourSolver guesses as the game's own solver does, knowing nothing of the pool.
func ourSolver(p solver.Position) (rune, error) {
	advice, err := solver.English().Advise(p, solver.Either)
	return advice.Letter, err
}

// sensible returns a guesser who knows the dictionary and tries the likeliest
// letter, but misjudges each chance by up to a fifth. Those with an odd seed
// expect common words; the others take all words to be equally likely.
func sensible(dictionary *solver.Index, seed uint64) guesser {
	random := rand.New(rand.NewPCG(seed, 1))
	return func(p solver.Position) (rune, error) {
		fitting := dictionary.Match(p.Pattern, solver.LettersOf(p.Missed))
		tried := solver.LettersOf(p.Pattern + p.Missed)
		best, most := 'a', -1.0
		for letter := byte('a'); letter <= 'z'; letter++ {
			if tried.Has(letter) {
				continue
			}
			holders := fitting.Containing(letter)
			appeal := float64(holders.Count)
			if seed%2 == 1 {
				appeal = float64(holders.Weight)
			}
			if appeal *= 0.8 + 0.4*random.Float64(); appeal > most {
				best, most = rune(letter), appeal
			}
		}
		return best, nil
	}
}

// play returns the misses made by the time the word is complete or limit is reached.
func play(pool []string, answer host, guess guesser, limit int) (int, error) {
	fitting, tried := slices.Clone(pool), ""
	p := solver.Position{Pattern: strings.Repeat(string(solver.Blank), len(pool[0])), Left: limit}
	for p.Left > 0 && p.Pattern != fitting[0] {
		letter, err := guess(p)
		if err != nil {
			return 0, err
		}
		kept := fitting[answer(fitting, tried, letter, p.Left)]
		places := solver.PositionsOf(byte(letter), kept)
		fitting = slices.DeleteFunc(fitting, func(word string) bool {
			return solver.PositionsOf(byte(letter), word) != places
		})
		tried += string(letter)
		p.Pattern = mask(kept, tried)
		if places == 0 {
			p.Missed += string(letter)
			p.Left--
		}
	}
	return len(p.Missed), nil
}

// mask hides the letters of word that have not been tried.
func mask(word, tried string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(tried, r) {
			return r
		}
		return solver.Blank
	}, word)
}
