package solver

import "strings"

const (
	// fairSample is the number of fitting words that speak for the unlisted ones
	// too, so that the letter model has nothing to add.
	fairSample = 400
	// listedPrior is the share of secrets that Either expects to be listed.
	listedPrior = 0.9
	// unlistedScale makes up for the part of the model's probability, taken to be
	// a half, that goes to listed words and is thrown away.
	unlistedScale = 2
)

// estimate is what the solver makes of a board.
type estimate struct {
	// fitting holds the listed words that fit, heaviest first.
	fitting []Entry
	// listedChance is the chance that the secret is one of them.
	listedChance float64
	// chances holds the chance of a hit for each of the board's untried letters.
	chances []float64
}

// estimateWord weighs the listed words that fit against the letter model.
func (s *Solver) estimateWord(b board, assume Assume) estimate {
	fitting := b.fitting(s.byLength[len(b.places)])
	e := estimate{fitting: fitting, chances: b.chances(fitting)}
	if assume == Listed && len(fitting) > 0 {
		e.listedChance = 1
		return e
	}
	if len(fitting) >= fairSample {
		if assume == Either {
			e.listedChance = listedPrior
		}
		return e
	}

	modelChances, likelihood := s.model().unlisted(b, fitting)
	if assume == Either && len(fitting) > 0 {
		// Bayes' rule: how well does each kind of secret explain the board?
		ifListed := listedPrior * float64(totalWeight(fitting)) / float64(s.weight)
		ifUnlisted := (1 - listedPrior) * likelihood * unlistedScale
		e.listedChance = ifListed / (ifListed + ifUnlisted)
	}
	for i := range e.chances {
		e.chances[i] = e.listedChance*e.chances[i] + (1-e.listedChance)*modelChances[i]
	}
	return e
}

// estimatePhrase takes a phrase word by word, unless the list holds it whole.
func (s *Solver) estimatePhrase(b board, assume Assume) estimate {
	if assume == Unlisted {
		assume = Either // A new phrase is still made of known words.
	} else if fitting := b.fitting(s.byLength[len(b.places)]); len(fitting) > 0 {
		// An unlisted phrase seldom has the very shape of a listed one.
		return estimate{fitting: fitting, listedChance: 1, chances: b.chances(fitting)}
	}
	phrase := estimate{chances: make([]float64, len(b.untried))}
	for _, places := range wordsOf(b.places) {
		wordBoard := newBoard(places, b.untried)
		if wordBoard.blanks() == 0 {
			continue
		}
		word := s.estimateWord(wordBoard, assume)
		phrase.fitting = append(phrase.fitting, word.fitting...)
		addWordChances(phrase.chances, word.chances)
	}
	sortByWeight(phrase.fitting)
	return phrase
}

// unlisted returns the chance of each untried letter if the secret is none of
// the listed words, and the likelihood of the board for such a secret. The model
// favours the very words that it learned from, so they are taken out.
func (m *model) unlisted(b board, listed []Entry) (chances []float64, likelihood float64) {
	spellings, ok := m.lattices.Get().(*lattice)
	if !ok {
		spellings = &lattice{model: m, byContext: make([]int32, len(m.ngrams))}
	}
	defer m.lattices.Put(spellings)
	spellings.build(b)
	chances = spellings.letterChances(b.untried)
	likelihood = spellings.total()
	for _, entry := range listed {
		chance := spellings.wordChance(entry.Text)
		likelihood -= chance
		for i, letter := range b.untried {
			if strings.ContainsRune(entry.Text, letter) {
				chances[i] -= chance
			}
		}
	}
	// Rounding is all that is left when every possible spelling is listed.
	if likelihood <= spellings.total()*1e-12 {
		return make([]float64, len(chances)), 0
	}
	for i := range chances {
		chances[i] = min(max(chances[i]/likelihood, 0), 1)
	}
	return chances, likelihood
}
