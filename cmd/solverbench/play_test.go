package main

import (
	"strings"
	"testing"

	"hangman/internal/solver"
)

func alphabetical(p solver.Position) (rune, error) {
	letter := 'a'
	for strings.ContainsRune(p.Pattern+p.Missed, letter) {
		letter++
	}
	return letter, nil
}

func TestPlayCountsEveryRound(t *testing.T) {
	// The words cost 0, 0, 1 and 2 misses, and the Nth miss loses.
	secrets := []string{"ab", "cab", "ac", "ad"}
	tests := []struct{ misses, won, moves int }{{1, 2, 9}, {2, 3, 11}, {3, 4, 12}}
	for _, test := range tests {
		got, err := play(alphabetical, secrets, test.misses)
		if err != nil || got.won != test.won || got.moves != test.moves {
			t.Errorf("with %d misses: got %+v (%v), want %d wins in %d moves", test.misses, got, err, test.won, test.moves)
		}
	}
}

func TestPlayEvil(t *testing.T) {
	// The host dodges b and c, and is left with "ad".
	for misses, want := range map[int]bool{2: false, 3: true} {
		got, err := playEvil(alphabetical, []string{"ab", "ac", "ad"}, misses)
		if err != nil || got != want {
			t.Errorf("with %d misses: won = %v (%v), want %v", misses, got, err, want)
		}
	}
}
