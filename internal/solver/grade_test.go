package solver_test

import (
	"testing"

	"hangman/hangwords"
	"hangman/internal/solver"
)

func dictionary() []solver.Entry {
	var entries []solver.Entry
	for _, word := range hangwords.Categories()["dictionary"].Words() {
		entries = append(entries, solver.Entry{Text: word.Text, Weight: solver.Weight(word.Commonness)})
	}
	return entries
}

func TestHardMeansHardToGuess(t *testing.T) {
	index := solver.NewIndex(dictionary())
	tests := []struct{ harder, easier string }{
		{"jazz", "will"},
		{"lynx", "will"},
		{"fjord", "will"},
		{"fox", "international"},
	}
	for _, test := range tests {
		harder, easier := index.MeanMisses(test.harder, 200), index.MeanMisses(test.easier, 200)
		if harder < easier+2 {
			t.Errorf("%s costs %.1f misses, not clearly more than %s at %.1f", test.harder, harder, test.easier, easier)
		}
	}
}

// The exact figures guard the promise that the data can be rebuilt anywhere.
func TestMeanMissesIsReproducible(t *testing.T) {
	index := solver.NewIndex([]solver.Entry{{Text: "cat", Weight: 9000}, {Text: "cot", Weight: 500}, {Text: "jot", Weight: 20}})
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
		if got := index.MeanMisses(test.word, test.players); got != test.want {
			t.Errorf("MeanMisses(%q, %d) = %v, want %v", test.word, test.players, got, test.want)
		}
	}
}

func BenchmarkNewIndex(b *testing.B) {
	entries := dictionary()
	for b.Loop() {
		solver.NewIndex(entries)
	}
}

func BenchmarkMatchAndTally(b *testing.B) {
	index := solver.NewIndex(dictionary())
	for b.Loop() {
		fitting := index.Match("______e_", solver.LettersOf("a"))
		for letter := byte('a'); letter <= 'z'; letter++ {
			fitting.Containing(letter)
		}
	}
}

func BenchmarkMeanMisses(b *testing.B) {
	index := solver.NewIndex(dictionary())
	for b.Loop() {
		index.MeanMisses("elephant", 100)
	}
}
