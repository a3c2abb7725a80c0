package solver_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hangman/internal/solver"
)

func reveal(word, tried string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(tried, r) {
			return r
		}
		return solver.Blank
	}, word)
}

func without(text, letters string) string {
	return string(slices.DeleteFunc([]rune(text), func(r rune) bool { return strings.ContainsRune(letters, r) }))
}

// wins returns how many of words, which look alike so far, are found by guessing
// the best of the letters that options offers at each turn.
func wins(words []string, tried string, left int, options func(solver.Position, string) string) int {
	if left == 0 {
		return 0
	}
	p := solver.Position{Pattern: reveal(words[0], tried), Missed: without(tried, words[0]), Left: left}
	if p.Pattern == words[0] {
		return 1
	}
	best := 0
	for _, letter := range options(p, tried) {
		families := make(map[string][]string)
		for _, word := range words {
			pattern := reveal(word, tried+string(letter))
			families[pattern] = append(families[pattern], word)
		}
		won := 0
		for pattern, family := range families {
			remaining := left
			if pattern == p.Pattern {
				remaining--
			}
			won += wins(family, tried+string(letter), remaining, options)
		}
		best = max(best, won)
	}
	return best
}

func TestSearchMatchesBruteForce(t *testing.T) {
	const letters = "abcde"
	everyLetter := func(_ solver.Position, tried string) string {
		return without(letters, tried)
	}
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfNDistinct(rapid.StringMatching(`[`+letters+`]{3}`), 5, 30, rapid.ID).Draw(t, "words")
		left := rapid.IntRange(1, 3).Draw(t, "left")
		s := solver.New(words)
		advised := func(p solver.Position, _ string) string {
			advice, err := s.Advise(p, solver.Listed)
			if err != nil {
				t.Fatal(err)
			}
			return string(advice.Letter)
		}
		got := wins(words, "", left, advised)
		want := wins(words, "", left, everyLetter)
		if got != want {
			t.Errorf("the solver finds %d words, want the %d of perfect play", got, want)
		}
	})
}
