package solver

import (
	"math"
	"math/rand/v2"
)

// Work is counted in candidates looked at. Counting that and not time makes the
// advice independent of the machine's speed.
const (
	maxWork = 1_000_000
	minWork = 50_000
	// stakeWork is the work that a move would deserve if every word were lost.
	stakeWork = 4_000_000
)

const (
	// searchOptions is how many of the likeliest letters may be advised.
	searchOptions = 8
	// maxWidth is the most letters that a later turn tries.
	maxWidth = 6
	// searchLetters is how many letters fit in a letterSet.
	searchLetters = 64
	// maxCandidates is the most words that are worth searching: beyond it the
	// work would run out before two letters had been compared.
	maxCandidates = 20_000
)

// letterSet has bit i set for a search's letter i.
type letterSet uint64

// candidate is a word as the search sees it.
type candidate struct {
	letters letterSet
	weight  int64
	// tag is random, so that a sum of tags identifies a set of candidates.
	tag uint64
	// index finds the word's answers.
	index int32
}

// search plays a round out against all the candidates at once, to find the
// letter that loses the least weight of them. The likeliest letter may not be
// that: a hit is worth little if it leaves the candidates hard to tell apart.
type search struct {
	candidates []candidate
	weight     int64
	// answers[letter][index] marks the places of a letter in a word. Places 32
	// apart share a bit, which at worst makes two long phrases look alike.
	answers [][]uint32
	// width is how many of the likeliest letters each later turn tries.
	width int
	work  int
	known map[situation]verdict
}

// situation identifies a set of candidates and the misses left for them.
type situation struct {
	tags uint64
	left int
}

// verdict is the weight that a situation loses or, unless exact, a lower bound.
type verdict struct {
	lost  int64
	exact bool
}

// newSearch prepares a search of entries, with the letters of odds in that order.
func newSearch(entries []Entry, odds []Odds) *search {
	odds = odds[:min(len(odds), searchLetters)]
	s := &search{
		candidates: make([]candidate, len(entries)),
		answers:    make([][]uint32, len(odds)),
		work:       maxWork,
		known:      make(map[situation]verdict),
	}
	var ranks letterTable[int] // From 1, since other characters read as 0.
	for i, o := range odds {
		*ranks.at(o.Letter) = i + 1
		s.answers[i] = make([]uint32, len(entries))
	}
	tags := rand.NewPCG(1, 2)
	for i, entry := range entries {
		c := candidate{weight: entry.Weight, tag: tags.Uint64(), index: int32(i)}
		place := 0
		for _, r := range entry.Text {
			if letter := ranks.get(r) - 1; letter >= 0 {
				c.letters |= 1 << letter
				s.answers[letter][i] |= 1 << (place % 32)
			}
			place++
		}
		s.candidates[i] = c
		s.weight += c.weight
	}
	return s
}

// best returns which of the first letters loses least, once each has its
// handicap added. Handicaps must not decrease, and ties go to the earlier letter.
// The search widens for as long as its work lasts.
func (s *search) best(left int, handicaps []int64) int {
	best, least := 0, int64(math.MaxInt64)
	for s.width = 1; s.width <= maxWidth; s.width++ {
		clear(s.known)
		// The last width's choice goes first, to set a tight limit for the others.
		lead := best
		for turn := -1; turn < len(handicaps); turn++ {
			letter := turn
			if turn < 0 {
				letter = lead
			} else if turn == lead {
				continue
			}
			lost := s.lostAfter(letter, s.candidates, 0, left, least-handicaps[letter])
			if s.work < 0 {
				return best
			}
			if cost := lost + handicaps[letter]; cost < least {
				best, least = letter, cost
				s.work = min(s.work, s.worth(lost))
			}
		}
	}
	return best
}

// worth returns how much more work is justified while this much weight is lost.
// Long words are many and seldom lost, and would take the most time for the least gain.
func (s *search) worth(lost int64) int {
	return minWork + int(stakeWork*float64(lost)/float64(s.weight))
}
