package solver

import "math/bits"

// lostAfter returns the weight of words that is lost by guessing letter and then
// playing well. It stops counting once that reaches limit. It reorders words.
func (s *search) lostAfter(letter int, words []candidate, tried letterSet, left int, limit int64) int64 {
	if limit <= 0 {
		return 0
	}
	tried |= 1 << letter
	missed, rest := s.split(words, letter, 0)
	lost := s.lost(missed, tried, left-1, limit)
	for len(rest) > left && lost < limit {
		var family []candidate
		family, rest = s.split(rest, letter, s.places[letter][rest[0].index])
		lost += s.lost(family, tried, left, limit-lost)
	}
	return lost
}

// split moves the words that have letter in just these places to the front.
func (s *search) split(words []candidate, letter int, places uint32) (family, rest []candidate) {
	s.budget -= len(words) / 4 // This is far cheaper than weighing a word's letters.
	placesByWord := s.places[letter]
	n := 0
	for i, w := range words {
		if placesByWord[w.index] == places {
			words[i], words[n] = words[n], w
			n++
		}
	}
	return words[:n], words[n:]
}

// lost is like lostAfter, for the best of the likeliest letters.
func (s *search) lost(words []candidate, tried letterSet, left int, limit int64) int64 {
	// Each miss rules out a word, so this few cannot use up the misses.
	if len(words) <= left || s.budget < 0 {
		return 0
	}
	key := cacheKey{left: left}
	var total int64
	for _, w := range words {
		key.hash += w.hash
		total += w.weight
	}
	if left == 0 {
		return total
	}
	if cached, ok := s.cache[key]; ok && (cached.exact || cached.lost >= limit) {
		return cached.lost
	}

	weights := s.letterWeights(words, tried)
	least := min(limit, total)
	for range s.width {
		letter := heaviest(weights[:len(s.places)])
		weight := weights[letter]
		// With one miss left, every word without the letter is lost.
		cannotImprove := least == 0 || left == 1 && total-weight >= least
		if weight == 0 || cannotImprove {
			break
		}
		weights[letter] = 0
		least = min(least, s.lostAfter(letter, words, tried, left, least))
		if weight == total {
			break // A sure letter is free, so nothing can be better.
		}
	}
	s.cache[key] = cachedLoss{lost: least, exact: least < limit}
	return least
}

// letterWeights returns the weight of the words that hold each untried letter.
func (s *search) letterWeights(words []candidate, tried letterSet) (weights [maxLetters]int64) {
	// A call has a fixed cost too, which is about that of this many words.
	const overhead = 10
	s.budget -= len(words) + overhead
	for _, w := range words {
		for rest := uint64(w.letters &^ tried); rest != 0; rest &= rest - 1 {
			weights[bits.TrailingZeros64(rest)] += w.weight
		}
	}
	return weights
}

func heaviest(weights []int64) int {
	best, most := 0, int64(0)
	for i, weight := range weights {
		if weight > most {
			best, most = i, weight
		}
	}
	return best
}
