package solver

import (
	"cmp"
	"maps"
	"slices"
	"sync"
	"unicode/utf8"

	"hangman/hangwords"
	"hangman/internal/alphabet"
)

// Solver guesses letters and reviews rounds against one list of words, in any
// alphabet. Goroutines may share it.
type Solver struct {
	// shelves holds the entries by their length in characters, heaviest first.
	shelves map[int][]Entry
	// letters holds every letter of the list, the most used first.
	letters []rune
	// weight is the sum over all the entries.
	weight int64
	// model returns the letter model, which the first call trains.
	model func() *model
}

var english = sync.OnceValue(func() *Solver {
	words := hangwords.Categories()["dictionary"].Words()
	entries := make([]Entry, len(words))
	for i, word := range words {
		entries[i] = Entry{Text: word.Text, Weight: Weight(word.Commonness)}
	}
	sortByWeight(entries)
	return shelve(entries)
})

// English returns the solver that knows the built-in dictionary, and takes
// common words to be likelier. The first call builds it.
func English() *Solver { return english() }

// evenWeight is large enough for the search to count in fractions of a word.
const evenWeight = 1 << 10

// New returns a solver that knows only these words or phrases, all equally
// likely. They must be spelled in lower-case keys.
func New(words []string) *Solver {
	entries := make([]Entry, len(words))
	for i, word := range words {
		entries[i] = Entry{Text: word, Weight: evenWeight}
	}
	return shelve(entries)
}

// shelve makes a solver of entries, which must come heaviest first.
func shelve(entries []Entry) *Solver {
	s := &Solver{shelves: make(map[int][]Entry)}
	s.model = sync.OnceValue(s.train)
	seen := make(map[string]bool, len(entries))
	var uses letterTable[int]
	for _, entry := range entries {
		if entry.Text == "" || seen[entry.Text] {
			continue
		}
		seen[entry.Text] = true
		length := utf8.RuneCountInString(entry.Text)
		s.shelves[length] = append(s.shelves[length], entry)
		s.weight += entry.Weight
		for _, r := range entry.Text {
			*uses.at(r)++
		}
	}
	for r, count := range uses {
		if count > 0 && alphabet.IsLetter(rune(r)) {
			s.letters = append(s.letters, rune(r))
		}
	}
	slices.SortStableFunc(s.letters, func(a, b rune) int { return cmp.Compare(uses[b], uses[a]) })
	return s
}

// sortByWeight puts the heaviest entries first, and keeps the order of equals.
func sortByWeight(entries []Entry) {
	slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Compare(b.Weight, a.Weight) })
}

// entries yields the whole list, shortest first, for use with range.
func (s *Solver) entries(yield func(Entry) bool) {
	for _, length := range slices.Sorted(maps.Keys(s.shelves)) {
		for _, entry := range s.shelves[length] {
			if !yield(entry) {
				return
			}
		}
	}
}

// letterTable holds a value for each character. It is a slice that grows on
// demand, since a map would be several times slower in the inner loops.
type letterTable[T bool | int | float64 | letterTally] []T

func (t letterTable[T]) get(r rune) (value T) {
	if uint(r) < uint(len(t)) {
		return t[r]
	}
	return value
}

func (t *letterTable[T]) at(r rune) *T {
	if int(r) >= len(*t) {
		*t = append(*t, make([]T, int(r)+1-len(*t))...)
	}
	return &(*t)[r]
}
