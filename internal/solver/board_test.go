package solver

import (
	"slices"
	"strings"
	"testing"
)

var fiveLetters = []Entry{{"apple", 1}, {"ample", 2}, {"apply", 3}, {"puppy", 4}}

func TestFitting(t *testing.T) {
	tests := []struct{ name, secret, guesses, want string }{
		{"nothing known", "apple", "", "apple ample apply puppy"},
		{"a hit", "apple", "p", "apple apply"},
		{"a blank hides no shown letter", "ample", "p", "ample"},
		{"a hit and a miss", "apple", "py", "apple"},
		{"no word fits", "crust", "ey", ""},
	}
	for _, test := range tests {
		b := boardOf(test.secret, []rune(aToZ))
		for _, letter := range test.guesses {
			b.guess(letter, test.secret)
		}
		got := strings.Join(firstTexts(b.fitting(fiveLetters), len(fiveLetters)), " ")
		if got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestChancesGoByWeightAndCountAWordOnce(t *testing.T) {
	b := boardOf("apple", []rune("pyez"))
	got := b.chances(fiveLetters)
	if want := []float64{1, 0.7, 0.3, 0}; !slices.Equal(got, want) {
		t.Errorf("the chances of %c are %v, want %v", b.untried, got, want)
	}
}
