package solver_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hangman/internal/solver"
)

// indexOf gives the first word weight 1, the second weight 2, and so on.
func indexOf(words ...string) *solver.Index {
	entries := make([]solver.Entry, len(words))
	for i, word := range words {
		entries[i] = solver.Entry{Text: word, Weight: int64(i + 1)}
	}
	return solver.NewIndex(entries)
}

func texts(c solver.Candidates) string {
	var words []string
	for entry := range c.All {
		words = append(words, entry.Text)
	}
	return strings.Join(words, " ")
}

func TestMatch(t *testing.T) {
	longest := strings.Repeat("z", solver.MaxLength)
	index := indexOf("apple", "ample", "apply", "puppy", "cat", "cat", "Dog", "a b", "né", "", longest, longest+"z")
	tests := []struct{ name, pattern, missed, want string }{
		{"nothing known", "_____", "", "apple ample apply puppy"},
		{"a hit", "_pp__", "", "apple apply"},
		{"a blank hides no shown letter", "__p__", "", "ample"},
		{"a miss", "_____", "ey", ""},
		{"a hit and a miss", "_pp__", "y", "apple"},
		{"a letter both shown and missed", "a____", "a", ""},
		{"no repeats or foreign characters", "___", "", "cat"},
		{"no word of the length", "__", "", ""},
		{"an empty pattern", "", "", ""},
		{"a capital in the pattern", "C__", "", ""},
		{"the longest word", longest, "", longest},
		{"a word past the limit", longest + "z", "", ""},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			if got := texts(index.Match(test.pattern, solver.LettersOf(test.missed))); got != test.want {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}

func TestNarrowLeavesTheOriginalAlone(t *testing.T) {
	all := indexOf("cat", "cot", "act").OfLength(3)
	tests := []struct {
		letter byte
		places solver.Positions
		want   string
	}{
		{'c', 0b001, "cat cot"},
		{'a', 0, "cot"},
		{'c', 0b1001, ""},
		{'?', 0, "cat cot act"},
		{'?', 0b001, ""},
	}
	for _, test := range tests {
		if got := texts(all.Narrow(test.letter, test.places)); got != test.want {
			t.Errorf("Narrow(%c, %b) = %q, want %q", test.letter, test.places, got, test.want)
		}
	}
}

func TestTallies(t *testing.T) {
	all := indexOf("eel", "elk", "owl").OfLength(3)
	if got, want := all.Total(), (solver.Tally{Count: 3, Weight: 6}); got != want {
		t.Errorf("Total() = %v, want %v", got, want)
	}
	for letter, want := range map[byte]solver.Tally{'e': {2, 3}, 'l': {3, 6}, 'w': {1, 3}, 'z': {}, '?': {}} {
		if got := all.Containing(letter); got != want {
			t.Errorf("Containing(%c) = %v, want %v", letter, got, want)
		}
	}
}

func TestWeight(t *testing.T) {
	for commonness, want := range map[int]int64{-5: 16, 0: 16, 5: 23, 10: 32, 15: 46, 100: 16384, 999: 16384} {
		if got := solver.Weight(commonness); got != want {
			t.Errorf("Weight(%d) = %d, want %d", commonness, got, want)
		}
	}
}

func reveal(word, tried string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(tried, r) {
			return r
		}
		return solver.Blank
	}, word)
}

func TestCandidatesAgreeWithANaiveFilter(t *testing.T) {
	// A small alphabet makes words collide, and 150 of them span several blocks.
	word := rapid.StringMatching(`[abcyz]{4,5}`)
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(0, 150).Draw(t, "size")
		words := rapid.SliceOfNDistinct(word, size, size, rapid.ID).Draw(t, "words")
		secret := word.Draw(t, "secret")
		tried := rapid.StringMatching(`[abcdyz]{0,3}`).Draw(t, "tried")

		var want []string
		var wantZ solver.Tally
		for i, w := range words {
			if reveal(w, tried) != reveal(secret, tried) {
				continue
			}
			want = append(want, w)
			if strings.Contains(w, "z") {
				wantZ.Count++
				wantZ.Weight += int64(i + 1)
			}
		}

		index := indexOf(words...)
		matched := index.Match(reveal(secret, tried), solver.LettersOf(tried)&^solver.LettersOf(secret))
		narrowed := index.OfLength(len(secret))
		for _, letter := range []byte(tried) {
			narrowed = narrowed.Narrow(letter, solver.PositionsOf(letter, secret))
		}
		for _, got := range []solver.Candidates{matched, narrowed} {
			if !slices.Equal(strings.Fields(texts(got)), want) || got.Containing('z') != wantZ {
				t.Fatalf("got %q with z in %v, want %q with z in %v", texts(got), got.Containing('z'), want, wantZ)
			}
		}
	})
}
