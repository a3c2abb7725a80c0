package solver

import (
	"math/bits"
	"slices"
)

// Candidates is a set of an index's words, all of one length. Its methods leave
// it unchanged, so a search can branch from it. The zero value is empty.
type Candidates struct {
	// Only blocks with a member are listed, so each guess makes the next one cheaper.
	parts []part
}

// part is the share of a set that lies in one block.
type part struct {
	block   *block
	members uint64
}

// Narrow returns the candidates that have letter in exactly the given places.
// No places means a miss.
func (c Candidates) Narrow(letter byte, places Positions) Candidates {
	narrowed := Candidates{parts: slices.Clone(c.parts)}
	narrowed.keep(letter, places)
	return narrowed
}

// keep is Narrow in place, for a set that nobody else holds.
func (c *Candidates) keep(letter byte, places Positions) {
	kept := c.parts[:0]
	for _, p := range c.parts {
		if p.members = p.answering(letter, places); p.members != 0 {
			kept = append(kept, p)
		}
	}
	c.parts = kept
}

// answering returns the members for which a guess of letter reveals places.
func (p part) answering(letter byte, places Positions) uint64 {
	var holders uint64
	if isLetter(letter) {
		holders = p.members & p.block.has[letter-'a']
	}
	if places == 0 {
		return p.members &^ holders
	}
	if places>>len(p.block.at) != 0 {
		return 0
	}
	for place := 0; place < len(p.block.at) && holders != 0; place++ {
		if here := p.block.at[place][letter-'a']; places&(1<<place) != 0 {
			holders &= here
		} else {
			holders &^= here
		}
	}
	return holders
}

// All yields the candidates in the order given to NewIndex, for use with range.
func (c Candidates) All(yield func(Entry) bool) {
	for _, p := range c.parts {
		for rest := p.members; rest != 0; rest &= rest - 1 {
			if !yield(p.block.entries[bits.TrailingZeros64(rest)]) {
				return
			}
		}
	}
}

// Tally is a number of words and the sum of their weights.
type Tally struct {
	Count  int
	Weight int64
}

// Total tallies all the candidates.
func (c Candidates) Total() Tally {
	var total Tally
	for _, p := range c.parts {
		total.add(p.block, p.members)
	}
	return total
}

// Containing tallies the candidates that contain letter. Divided by the Total,
// that is the chance that guessing it is a hit.
func (c Candidates) Containing(letter byte) Tally {
	var holders Tally
	if !isLetter(letter) {
		return holders
	}
	for _, p := range c.parts {
		holders.add(p.block, p.members&p.block.has[letter-'a'])
	}
	return holders
}

func (t *Tally) add(b *block, members uint64) {
	t.Count += bits.OnesCount64(members)
	for ; members != 0; members &= members - 1 {
		t.Weight += b.entries[bits.TrailingZeros64(members)].Weight
	}
}
