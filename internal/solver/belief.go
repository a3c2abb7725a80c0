package solver

import "strings"

const (
	// plenty is the number of fitting words that make a fair sample of the
	// unlisted ones too, so that the letter model has nothing to add.
	plenty = 400
	// listedPrior is the share of secrets that Either expects to be listed.
	listedPrior = 0.9
	// unlistedScale makes up for the part of the model's belief, taken to be a
	// half, that goes to listed words and is thrown away.
	unlistedScale = 2
)

// belief is what the solver thinks of a board.
type belief struct {
	// fitting holds the listed words that fit, heaviest first.
	fitting []Entry
	// listed is the chance that the secret is one of them.
	listed float64
	// chances holds the chance of a hit for each of the board's untried letters.
	chances []float64
}

// believeWord weighs the listed words that fit against the letter model.
func (s *Solver) believeWord(b board, a Assume) belief {
	fitting := b.fitting(s.shelves[len(b.places)])
	chances, weight := weighLetters(b, fitting)
	known := belief{fitting: fitting, listed: 1, chances: chances}
	switch {
	case a == Listed && len(fitting) > 0:
		return known
	case len(fitting) >= plenty && a == Unlisted:
		known.listed = 0
		return known
	case len(fitting) >= plenty:
		known.listed = listedPrior
		return known
	}

	spelled, likelihood := s.model().unlisted(b, fitting)
	known.listed = 0
	if a == Either && len(fitting) > 0 {
		// Bayes' rule: how well does each kind of secret explain the board?
		ifListed := listedPrior * float64(weight) / float64(s.weight)
		known.listed = ifListed / (ifListed + (1-listedPrior)*likelihood*unlistedScale)
	}
	blend(known.chances, spelled, known.listed)
	return known
}

// believePhrase takes a phrase word by word, unless the list holds it whole.
func (s *Solver) believePhrase(b board, a Assume) belief {
	whole := belief{fitting: b.fitting(s.shelves[len(b.places)])}
	whole.chances, _ = weighLetters(b, whole.fitting)
	if len(whole.fitting) > 0 && a != Unlisted {
		// An unlisted phrase seldom has the very shape of a listed one.
		whole.listed = 1
		return whole
	}
	if a == Unlisted {
		a = Either // A new phrase is still made of known words.
	}
	apart := belief{chances: make([]float64, len(b.untried))}
	for _, places := range wordsOf(b.places) {
		word := b
		if word.places = places; word.complete() {
			continue
		}
		part := s.believeWord(word, a)
		apart.fitting = append(apart.fitting, part.fitting...)
		for i, chance := range part.chances {
			apart.chances[i] = eitherOf(apart.chances[i], chance)
		}
	}
	sortByWeight(apart.fitting)
	return apart
}

// weighLetters returns the share of the entries' weight that has each of the
// board's untried letters, and that weight.
func weighLetters(b board, entries []Entry) (shares []float64, weight int64) {
	total, holders := tallyLetters(entries)
	shares = make([]float64, len(b.untried))
	for i, letter := range b.untried {
		shares[i] = float64(holders.get(letter).Weight) / float64(max(total.Weight, 1))
	}
	return shares, total.Weight
}

// blend mixes others into chances, which keep the given share.
func blend(chances, others []float64, share float64) {
	for i := range chances {
		chances[i] = share*chances[i] + (1-share)*others[i]
	}
}

// unlisted returns the chance of each untried letter if the secret is none of
// the listed words, and the likelihood of the board for such a secret. The model
// favours the very words that it learned from, so they are taken out.
func (m *model) unlisted(b board, listed []Entry) (chances []float64, likelihood float64) {
	spellings, ok := m.lattices.Get().(*lattice)
	if !ok {
		spellings = &lattice{model: m, byContext: make([]int32, len(m.grams))}
	}
	defer m.lattices.Put(spellings)
	spellings.spell(b)
	chances, likelihood = spellings.holding(b.untried), spellings.total()
	for _, entry := range listed {
		chance := spellings.chanceOf(entry.Text)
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
