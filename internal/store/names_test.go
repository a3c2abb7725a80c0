package store

import (
	"strings"
	"testing"
)

func TestALongNameIsCutBetweenWords(t *testing.T) {
	for wanted, want := range map[string]string{
		"Week 2": "Week 2",
		"Homophones: look, say, cover, write, check":   "Homophones: look, say, cover, write",
		"Y9 perfect tense with être (the house verbs)": "Y9 perfect tense with être",
		strings.Repeat("あ", 50):                        strings.Repeat("あ", MaxName),
	} {
		if got := FreeName(wanted, func(string) bool { return false }); got != want {
			t.Errorf("%q: got %q, want %q", wanted, got, want)
		}
	}
}
