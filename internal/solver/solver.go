// Package solver knows which words still fit a round, and the odds of each letter.
//
// The core is the board, in board.go. [Solver.Advise] guesses with it, adding a
// search and a letter model; a [Coach] rates the guesses of a finished round;
// [Solver.MeanMisses] grades a word; and [Dodge] answers as the evil host.
package solver

import (
	"cmp"
	"embed"
	"slices"
	"sync"
	"unicode/utf8"

	"hangman/hangwords"
	"hangman/internal/alphabet"
)

// Entry is a word or a phrase, and how likely it is relative to the others.
type Entry struct {
	Text   string
	Weight int64
}

// Weight turns a commonness of 1 to 100, as in hangwords.Word, into an entry's
// weight. The scale is logarithmic: ten points double the weight.
func Weight(commonness int) int64 {
	// 2^(i/10) in sixteenths: math.Pow may round differently between platforms.
	steps := [10]int64{16, 17, 18, 20, 21, 23, 24, 26, 28, 30}
	commonness = min(max(commonness, 0), 100)
	return steps[commonness%10] << (commonness / 10)
}

// Solver knows one list of words, in any alphabet. Goroutines may share it.
type Solver struct {
	// byLength holds the entries by their length in characters.
	byLength map[int][]Entry
	// letters holds every letter of the list, the most used first.
	letters []rune
	// weight is the sum over all the entries.
	weight int64
	// model returns the letter model, which the first call trains.
	model func() *model
	// byFirstHit returns the groups that grading starts from, which the first call makes.
	byFirstHit func() map[string][]Entry
}

// known holds rare words, British spellings and names, which the game never deals.
//
//go:embed known.txt
var known embed.FS

var english = sync.OnceValue(func() *Solver {
	further, err := hangwords.Load(known, ".")
	if err != nil {
		panic(err) // The file is part of the program, and a test loads it.
	}
	words := slices.Concat(hangwords.Categories()["dictionary"].Words(), further["known"].Words())
	entries := make([]Entry, len(words))
	for i, word := range words {
		entries[i] = Entry{Text: word.Text, Weight: Weight(word.Commonness)}
	}
	sortByWeight(entries)
	return NewWeighted(entries)
})

// English returns the solver that knows the built-in dictionary and some words beyond
// it, and takes common words to be likelier. The first call builds it.
func English() *Solver { return english() }

// Knows reports whether a word is in the solver's list.
func (s *Solver) Knows(word string) bool {
	return slices.ContainsFunc(s.byLength[utf8.RuneCountInString(word)], func(e Entry) bool { return e.Text == word })
}

// equalWeight is large enough for the search to count in fractions of a word.
const equalWeight = 1 << 10

// New returns a solver that knows only these words or phrases, all equally
// likely. They must be spelled in lower-case keys.
func New(words []string) *Solver {
	entries := make([]Entry, len(words))
	for i, word := range words {
		entries[i] = Entry{Text: word, Weight: equalWeight}
	}
	return NewWeighted(entries)
}

// NewWeighted is like New, for entries with positive weights of their own.
// Advice and reviews quote words in the order given, so put the heaviest first.
func NewWeighted(entries []Entry) *Solver {
	s := &Solver{byLength: make(map[int][]Entry)}
	s.model = sync.OnceValue(s.train)
	s.byFirstHit = sync.OnceValue(s.groupByFirstHit)
	seen := make(map[string]bool, len(entries))
	var uses runeTable[int]
	for _, entry := range entries {
		if entry.Text == "" || seen[entry.Text] {
			continue
		}
		seen[entry.Text] = true
		length := utf8.RuneCountInString(entry.Text)
		s.byLength[length] = append(s.byLength[length], entry)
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

func totalWeight(entries []Entry) int64 {
	var total int64
	for _, entry := range entries {
		total += entry.Weight
	}
	return total
}

// firstTexts returns the first different texts of entries, up to limit.
func firstTexts(entries []Entry, limit int) []string {
	var texts []string
	for _, entry := range entries {
		if len(texts) == limit {
			break
		}
		if !slices.Contains(texts, entry.Text) {
			texts = append(texts, entry.Text)
		}
	}
	return texts
}

// runeTable holds a value for each character. It is a slice that grows on
// demand, since a map would be several times slower in the inner loops.
type runeTable[T bool | int | int64] []T

func (t runeTable[T]) get(r rune) (value T) {
	if uint(r) < uint(len(t)) {
		return t[r]
	}
	return value
}

func (t *runeTable[T]) at(r rune) *T {
	if int(r) >= len(*t) {
		*t = append(*t, make([]T, int(r)+1-len(*t))...)
	}
	return &(*t)[r]
}
