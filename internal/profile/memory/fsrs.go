// Package memory models how well a player knows a word, and says when it should come back. It reads no clock.
package memory

import "math"

// This file is FSRS-6, the scheduler that Anki uses, from its published formulas and with its default weights.

var w = [21]float64{
	0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796,
	1.4835, 0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542,
}

// rating is how a try went. A spelling is either good or not.
type rating float64

const (
	again rating = 1 + iota
	hard
	good
	easy
)

// trace is what FSRS keeps of a word. Its stability is the number of days after which the chance
// of recalling it has fallen to 90%, or 0 before the first try. Its difficulty runs from 1 to 10.
type trace struct{ stability, difficulty float64 }

var curveFactor = math.Pow(0.9, -1/w[20]) - 1

// chance returns that of recalling the word, some days after the last try.
func (t trace) chance(days float64) float64 {
	return math.Pow(1+curveFactor*days/t.stability, -w[20])
}

// after returns the trace after a try, some days after the last.
func (t trace) after(days float64, r rating) trace {
	if t.stability == 0 {
		return trace{w[int(r)-1], min(max(firstDifficulty(r), 1), 10)}
	}
	stepped := t.difficulty - w[6]*float64(r-good)*(10-t.difficulty)/9
	difficulty := w[7]*firstDifficulty(easy) + (1-w[7])*stepped
	return trace{min(max(t.nextStability(days, r), 0.001), 36500), min(max(difficulty, 1), 10)}
}

func firstDifficulty(r rating) float64 { return w[4] - math.Exp(w[5]*float64(r-1)) + 1 }

func (t trace) nextStability(days float64, r rating) float64 {
	s, d, forgotten := t.stability, t.difficulty, 1-t.chance(days)
	if days == 0 {
		growth := math.Exp(w[17]*(float64(r-good)+w[18])) * math.Pow(s, -w[19])
		if r != again {
			growth = max(growth, 1)
		}
		return s * growth
	}
	gain := math.Exp(w[8]) * (11 - d) * math.Pow(s, -w[9]) * (math.Exp(w[10]*forgotten) - 1)
	switch r {
	case again:
		relearned := w[11] * math.Pow(d, -w[12]) * (math.Pow(s+1, w[13]) - 1) * math.Exp(w[14]*forgotten)
		return min(relearned, s/math.Exp(w[17]*w[18]))
	case hard:
		gain *= w[15]
	case easy:
		gain *= w[16]
	case good:
	}
	return s * (1 + gain)
}
