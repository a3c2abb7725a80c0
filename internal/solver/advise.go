package solver

import (
	"cmp"
	"slices"
)

// Assume says whether the secret is taken to be in the solver's list.
type Assume int

// What a solver may assume.
const (
	// Either expects nine secrets in ten to be listed.
	Either Assume = iota
	// Listed trusts the list for as long as any of its words fits.
	Listed
	// Unlisted rules the listed words out, and learns only spelling from them.
	Unlisted
)

// Odds is the chance that guessing a letter is a hit.
type Odds struct {
	Letter rune
	Chance float64
}

// Advice is the letter to guess next, and the thinking behind it.
type Advice struct {
	// Letter is not always the likeliest: another may win more rounds.
	Letter rune
	// Odds holds the untried letters, likeliest first.
	Odds []Odds
	// Fitting is how many listed words fit.
	Fitting int
	// Likeliest holds up to six of them, commonest first.
	Likeliest []string
}

// Advise returns the best letter to guess.
func (s *Solver) Advise(p Position, _ Assume) (Advice, error) {
	b, err := p.board(s.letters)
	if err != nil {
		return Advice{}, err
	}
	fitting := b.fitting(s.shelves[len(b.places)])
	total, holders := tallyLetters(fitting)
	var odds []Odds
	for _, letter := range b.untried {
		odds = append(odds, Odds{letter, float64(holders.get(letter).Weight) / float64(max(total.Weight, 1))})
	}
	slices.SortStableFunc(odds, func(a, b Odds) int { return cmp.Compare(b.Chance, a.Chance) })
	return Advice{Letter: odds[0].Letter, Odds: odds, Fitting: len(fitting), Likeliest: firstTexts(fitting, 6)}, nil
}
