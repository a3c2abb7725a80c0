package wordcheck

import (
	"maps"
	"slices"
	"strings"
)

// Blocklist is a set of words and phrases that are unfit for a classroom. It
// matches whole words only, so each inflection has to be listed. The zero value
// blocks nothing.
type Blocklist struct {
	terms map[string]bool
	// longest is the most words in any term.
	longest int
}

// NewBlocklist blocks the given terms, whatever their case and punctuation.
func NewBlocklist(terms []string) Blocklist {
	list := Blocklist{terms: make(map[string]bool, len(terms))}
	for _, term := range terms {
		if parts := words(term); len(parts) > 0 {
			list.terms[strings.Join(parts, " ")] = true
			list.longest = max(list.longest, len(parts))
		}
	}
	return list
}

// Find returns the first blocked term in text.
func (b Blocklist) Find(text string) (term string, found bool) {
	parts := words(text)
	for start := range parts {
		for end := start + 1; end <= min(start+b.longest, len(parts)); end++ {
			if term := strings.Join(parts[start:end], " "); b.terms[term] {
				return term, true
			}
		}
	}
	return "", false
}

// Terms returns the blocked terms, in lower case and sorted.
func (b Blocklist) Terms() []string {
	return slices.Sorted(maps.Keys(b.terms))
}
