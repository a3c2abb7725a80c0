package solver

import (
	"cmp"
	"math"
	"slices"
)

// Assume says whether the secret is taken to be in the solver's list.
type Assume int

// The assumptions that Advise takes.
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

const maxLikeliest = 6

// Advise returns the best letter to guess, which is never one that was tried.
// The same position always gets the same advice. If no listed word fits, the
// letter model decides, whatever is assumed.
func (s *Solver) Advise(p Position, assume Assume) (Advice, error) {
	b, err := p.board(s.letters)
	if err != nil {
		return Advice{}, err
	}
	var e estimate
	if words := wordsOf(b.places); len(words[0]) == len(b.places) {
		e = s.estimateWord(b, assume)
	} else {
		e = s.estimatePhrase(b, assume)
	}

	odds := oddsOf(b.untried, e.chances)
	return Advice{
		Letter:    e.choose(odds, p.Left),
		Odds:      odds,
		Fitting:   len(e.fitting),
		Likeliest: firstTexts(e.fitting, maxLikeliest),
	}, nil
}

// oddsOf pairs letters with their chances, the likeliest first.
func oddsOf(letters []rune, chances []float64) []Odds {
	odds := make([]Odds, len(letters))
	for i, letter := range letters {
		odds[i] = Odds{Letter: letter, Chance: chances[i]}
	}
	slices.SortStableFunc(odds, func(a, b Odds) int { return cmp.Compare(b.Chance, a.Chance) })
	return odds
}

// unlistedPenalty is the chance of winning that an unlisted secret is taken to
// lose for each unit that a letter's chance lies below the likeliest letter's.
const unlistedPenalty = 0.3

// choose picks a letter from odds, which come likeliest first.
func (e estimate) choose(odds []Odds, left int) rune {
	likelyUnlisted := e.listedChance < 0.5
	safe := len(e.fitting) <= left || odds[0].Chance == 1
	if likelyUnlisted || safe || len(e.fitting) > maxCandidates {
		return odds[0].Letter
	}
	// The search sees only listed words, so penalties speak for the unlisted.
	unlistedWeight := float64(totalWeight(e.fitting)) * (1 - e.listedChance) / e.listedChance
	penalties := make([]int64, min(len(odds), maxOptions))
	for i := range penalties {
		shortfall := odds[0].Chance - odds[i].Chance
		penalties[i] = int64(math.Round(unlistedWeight * unlistedPenalty * shortfall))
	}
	return odds[newSearch(e.fitting, odds).best(left, penalties)].Letter
}
