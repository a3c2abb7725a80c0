package paint

import (
	"strings"
	"testing"
)

func TestEachRunOfALineHasItsOwnDirection(t *testing.T) {
	for line, want := range map[string][]string{
		"plain (text)":  {"plain (text)"},
		"אב גד.":        {".", "גד", " ", "אב"},
		"say אב גד now": {"say", " ", "גד", " ", "אב", " ", "now"},
		"אב (red car)":  {"(", "red", " ", "car", ") ", "אב"},
		"אב (a) 12":     {"12", " (", "a", ") ", "אב"},
		"אב 12 גד (ה)":  {"(", "ה", ") ", "גד", " ", "12", " ", "אב"},
	} {
		if got := fromTheLeft(line); strings.Join(got, "|") != strings.Join(want, "|") {
			t.Errorf("%q: got %q, want %q", line, got, want)
		}
	}
}
