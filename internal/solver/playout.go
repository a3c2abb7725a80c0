package solver

import "math/bits"

// lostAfter returns the weight of words that is lost by guessing letter and then
// playing well. It stops counting once that reaches limit. It reorders words.
func (s *search) lostAfter(letter int, words []candidate, tried letterSet, left int, limit int64) int64 {
	if limit <= 0 {
		return 0
	}
	tried |= 1 << letter
	missing, rest := s.split(words, letter, 0)
	lost := s.lost(missing, tried, left-1, limit)
	for len(rest) > left && lost < limit {
		var family []candidate
		family, rest = s.split(rest, letter, s.answers[letter][rest[0].index])
		lost += s.lost(family, tried, left, limit-lost)
	}
	return lost
}

// split moves the words that give this answer for letter to the front.
func (s *search) split(words []candidate, letter int, answer uint32) (family, rest []candidate) {
	s.work -= len(words) / 4 // This is far cheaper than weighing a word's letters.
	answers, n := s.answers[letter], 0
	for i, w := range words {
		if answers[w.index] == answer {
			words[i], words[n] = words[n], w
			n++
		}
	}
	return words[:n], words[n:]
}

// lost is like lostAfter, for the best of the likeliest letters.
func (s *search) lost(words []candidate, tried letterSet, left int, limit int64) int64 {
	// Each miss rules out a word, so this few cannot use up the misses.
	if len(words) <= left || s.work < 0 {
		return 0
	}
	here, total := situation{left: left}, int64(0)
	for _, w := range words {
		here.tags += w.tag
		total += w.weight
	}
	if left == 0 {
		return total
	}
	if v, ok := s.known[here]; ok && (v.exact || v.lost >= limit) {
		return v.lost
	}

	weights := s.weigh(words, tried)
	least := min(limit, total)
	for range s.width {
		letter := heaviest(weights[:len(s.answers)])
		weight := weights[letter]
		if weight == 0 || least == 0 || left == 1 && total-weight >= least {
			break
		}
		weights[letter] = 0
		least = min(least, s.lostAfter(letter, words, tried, left, least))
		if weight == total {
			break // A sure letter is free, so nothing can be better.
		}
	}
	s.known[here] = verdict{lost: least, exact: least < limit}
	return least
}

// weigh returns the weight of the words that hold each untried letter.
func (s *search) weigh(words []candidate, tried letterSet) (weights [searchLetters]int64) {
	// A visit has a fixed cost too, which is about that of this many words.
	const visit = 10
	s.work -= len(words) + visit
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
