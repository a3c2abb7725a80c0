package solver_test

import (
	"testing"

	"hangman/internal/solver"
)

func TestWeight(t *testing.T) {
	for commonness, want := range map[int]int64{-5: 16, 0: 16, 5: 23, 10: 32, 15: 46, 100: 16384, 999: 16384} {
		if got := solver.Weight(commonness); got != want {
			t.Errorf("Weight(%d) = %d, want %d", commonness, got, want)
		}
	}
}

func TestHardMeansHardToGuess(t *testing.T) {
	tests := []struct{ harder, easier string }{
		{"jazz", "will"},
		{"lynx", "will"},
		{"fjord", "will"},
		{"fox", "international"},
	}
	for _, test := range tests {
		harder := solver.English().MeanMisses(test.harder, 200)
		easier := solver.English().MeanMisses(test.easier, 200)
		if harder < easier+2 {
			t.Errorf("%s costs %.1f misses, want 2 more than %s at %.1f", test.harder, harder, test.easier, easier)
		}
	}
}

// The exact figures guard the promise that the data can be rebuilt anywhere.
func TestMeanMissesIsReproducible(t *testing.T) {
	s := solver.NewWeighted([]solver.Entry{{Text: "cat", Weight: 9000}, {Text: "cot", Weight: 500}, {Text: "jot", Weight: 20}})
	tests := []struct {
		word    string
		players int
		want    float64
	}{
		{"cat", 100, 3.76},
		{"jot", 100, 14.99},
		{"unlisted", 100, 7.35},
		{"Cat", 100, 0},
		{"cat", 0, 0},
	}
	for _, test := range tests {
		if got := s.MeanMisses(test.word, test.players); got != test.want {
			t.Errorf("MeanMisses(%q, %d) = %v, want %v", test.word, test.players, got, test.want)
		}
	}
}
