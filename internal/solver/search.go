package solver

import (
	"math"
	"math/rand/v2"
)

// A search's budget is counted in candidates looked at. Counting that and not
// time makes the advice independent of the machine's speed.
const (
	maxBudget = 1_000_000
	minBudget = 50_000
	// budgetIfAllLost is what a move would deserve if every word were lost.
	budgetIfAllLost = 4_000_000
)

const (
	// maxOptions is how many of the likeliest letters may be advised.
	maxOptions = 8
	// maxWidth is the most letters that a later turn tries.
	maxWidth = 6
	// maxLetters is how many letters fit in a letterSet.
	maxLetters = 64
	// maxCandidates is the most words that are worth searching: beyond it the
	// budget would run out before two letters had been compared.
	maxCandidates = 20_000
)

// letterSet has bit i set for a search's letter i.
type letterSet uint64

// candidate is a word as the search sees it.
type candidate struct {
	letters letterSet
	weight  int64
	// hash is random, so that a sum of hashes identifies a set of candidates.
	hash uint64
	// index finds the word in the search's places.
	index int32
}

// search plays a round out against all the candidates at once, to find the
// letter that loses the least weight of them. The likeliest letter may not be
// that: a hit is worth little if it leaves the candidates hard to tell apart.
type search struct {
	candidates []candidate
	weight     int64
	// places[letter][index] marks the places of a letter in a word. Places 32
	// apart share a bit, which at worst makes two long phrases look alike.
	places [][]uint32
	// width is how many of the likeliest letters each later turn tries.
	width  int
	budget int
	cache  map[cacheKey]cachedLoss
}

// cacheKey identifies a set of candidates and the misses left for them.
type cacheKey struct {
	hash uint64
	left int
}

// cachedLoss is the weight that is lost or, unless exact, a lower bound.
type cachedLoss struct {
	lost  int64
	exact bool
}

// newSearch prepares a search of entries, with the letters of odds in that order.
func newSearch(entries []Entry, odds []Odds) *search {
	odds = odds[:min(len(odds), maxLetters)]
	s := &search{
		candidates: make([]candidate, len(entries)),
		weight:     totalWeight(entries),
		places:     make([][]uint32, len(odds)),
		budget:     maxBudget,
		cache:      make(map[cacheKey]cachedLoss),
	}
	var ranks runeTable[int] // From 1, since other characters read as 0.
	for i, o := range odds {
		*ranks.at(o.Letter) = i + 1
		s.places[i] = make([]uint32, len(entries))
	}
	random := rand.NewPCG(1, 2)
	for i, entry := range entries {
		c := candidate{weight: entry.Weight, hash: random.Uint64(), index: int32(i)}
		for place, r := range []rune(entry.Text) {
			if letter := ranks.get(r) - 1; letter >= 0 {
				c.letters |= 1 << letter
				s.places[letter][i] |= 1 << (place % 32)
			}
		}
		s.candidates[i] = c
	}
	return s
}

// best returns which of the first letters loses least, once each has its
// penalty added. The search widens for as long as its budget lasts.
func (s *search) best(left int, penalties []int64) int {
	best, least := 0, int64(math.MaxInt64)
	for s.width = 1; s.width <= maxWidth; s.width++ {
		clear(s.cache)
		// The last width's choice goes first, to set a tight limit for the others.
		letters := []int{best}
		for letter := range penalties {
			if letter != best {
				letters = append(letters, letter)
			}
		}
		for _, letter := range letters {
			lost := s.lostAfter(letter, s.candidates, 0, left, least-penalties[letter])
			if s.budget < 0 {
				return best
			}
			if cost := lost + penalties[letter]; cost < least {
				best, least = letter, cost
				s.budget = min(s.budget, s.budgetFor(lost))
			}
		}
	}
	return best
}

// budgetFor returns how much more searching is justified while this much weight is lost.
// Long words are many and seldom lost, and would take the most time for the least gain.
func (s *search) budgetFor(lost int64) int {
	return minBudget + int(budgetIfAllLost*float64(lost)/float64(s.weight))
}
