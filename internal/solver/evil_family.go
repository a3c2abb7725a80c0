package solver

import (
	"cmp"
	"math/bits"
	"slices"
)

// evilFamily is a set of words that answer every letter tried in the same way.
// It is never empty.
type evilFamily struct {
	words Candidates
	size  int
	tried Letters
	// places is the answer to the latest letter.
	places Positions
}

// first returns the family's first word.
func (f evilFamily) first() string {
	return evilFirst(f.words.parts[0])
}

func evilFirst(p part) string {
	return p.block.entries[bits.TrailingZeros64(p.members)].Text
}

// cost is the number of misses that the latest answer charges the player.
func (f evilFamily) cost() int {
	if f.places == 0 {
		return 1
	}
	return 0
}

// split divides the words by their answer to letter. The most promising
// families come first: the one that makes it a miss, then the larger ones.
func (f evilFamily) split(letter byte) []evilFamily {
	var families []evilFamily
	for _, rest := range f.words.parts {
		for rest.members != 0 {
			places := PositionsOf(letter, evilFirst(rest))
			alike := rest.answering(letter, places)
			rest.members &^= alike

			i := slices.IndexFunc(families, func(g evilFamily) bool { return g.places == places })
			if i < 0 {
				i = len(families)
				families = append(families, evilFamily{tried: f.tried.With(letter), places: places})
			}
			family := &families[i]
			family.words.parts = append(family.words.parts, part{block: rest.block, members: alike})
			family.size += bits.OnesCount64(alike)
		}
	}
	slices.SortStableFunc(families, func(a, b evilFamily) int {
		return cmp.Or(b.cost()-a.cost(), b.size-a.size)
	})
	return families
}

// tellingLetters returns the letters that tell some of the words apart, the
// likeliest hit first. No other letter can change what the family costs.
func (f evilFamily) tellingLetters() []byte {
	var holders [alphabetSize]int
	for _, p := range f.words.parts {
		for i, has := range &p.block.has {
			holders[i] += bits.OnesCount64(p.members & has)
		}
	}
	letters := make([]byte, 0, alphabetSize)
	for i, count := range holders {
		letter := 'a' + byte(i)
		if count > 0 && !f.tried.Has(letter) && (count < f.size || !f.agreesOn(letter)) {
			letters = append(letters, letter)
		}
	}
	slices.SortStableFunc(letters, func(a, b byte) int { return holders[b-'a'] - holders[a-'a'] })
	return letters
}

// agreesOn reports whether all the words have letter in the same places.
func (f evilFamily) agreesOn(letter byte) bool {
	places := PositionsOf(letter, f.first())
	differs := func(p part) bool { return p.answering(letter, places) != p.members }
	return !slices.ContainsFunc(f.words.parts, differs)
}
