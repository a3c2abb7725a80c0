package solver

import (
	"cmp"
	"math"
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

const maxLikeliest = 6

// Advise returns the best letter to guess, which is never one that was tried.
// The same position always gets the same advice. If no listed word fits, the
// letter model decides, whatever is assumed.
func (s *Solver) Advise(p Position, a Assume) (Advice, error) {
	b, err := p.board(s.letters)
	if err != nil {
		return Advice{}, err
	}
	var view belief
	if words := wordsOf(b.places); len(words[0]) == len(b.places) {
		view = s.believeWord(b, a)
	} else {
		view = s.believePhrase(b, a)
	}

	odds := make([]Odds, len(b.untried))
	for i, letter := range b.untried {
		odds[i] = Odds{Letter: letter, Chance: view.chances[i]}
	}
	slices.SortStableFunc(odds, func(a, b Odds) int { return cmp.Compare(b.Chance, a.Chance) })
	return Advice{
		Letter:    view.choose(odds, p.Left),
		Odds:      odds,
		Fitting:   len(view.fitting),
		Likeliest: firstTexts(view.fitting, maxLikeliest),
	}, nil
}

// caution is the chance of winning that an unlisted secret is taken to lose for
// each unit that a letter's chance lies below the likeliest letter's.
const caution = 0.3

// choose picks a letter from odds, which come likeliest first.
func (view belief) choose(odds []Odds, left int) rune {
	doubtful := view.listed < 0.5
	safe := len(view.fitting) <= left || odds[0].Chance == 1
	if doubtful || safe || len(view.fitting) > maxCandidates {
		return odds[0].Letter
	}
	var weight int64
	for _, entry := range view.fitting {
		weight += entry.Weight
	}
	// The search sees only listed words, so handicaps speak for the unlisted.
	unlisted := float64(weight) * (1 - view.listed) / view.listed
	handicaps := make([]int64, min(len(odds), searchOptions))
	for i := range handicaps {
		handicaps[i] = int64(math.Round(unlisted * caution * (odds[0].Chance - odds[i].Chance)))
	}
	return odds[newSearch(view.fitting, odds).best(left, handicaps)].Letter
}
