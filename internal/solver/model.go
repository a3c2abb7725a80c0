package solver

import (
	"maps"
	"slices"
	"sync"
)

// symbol is a character as the letter model sees it.
type symbol uint8

const (
	// boundary stands before and after every word.
	boundary symbol = iota
	// unknown stands for every letter that has no symbol of its own.
	unknown
	firstLetter

	// maxSymbols bounds the work on a script with thousands of letters.
	maxSymbols = 128
	// maxTraining bounds the model's size: a list with more characters is sampled.
	maxTraining = 1_000_000
)

// ngram is a run of symbols seen in training. Ngram 0 is the empty run.
type ngram struct {
	// Its children, which are one symbol longer, are ngrams[first:end].
	first, end int32
	// suffix is the same run without its first symbol.
	suffix int32
	// context predicts what follows: the ngram itself, unless it is of full length.
	context int32
	// share is this ngram's own part of the chance of its last symbol.
	share float32
	// backoff is the chance that the children leave for the suffix to share out.
	backoff float32
	last    symbol
	length  uint8
}

// model knows how a list's words are spelled. It is an n-gram model with
// interpolated, modified Kneser-Ney smoothing.
type model struct {
	ngrams []ngram
	// symbols maps the letters that have a symbol of their own.
	symbols map[rune]symbol
	// start is the ngram that holds only a boundary.
	start int32
	// lattices spares each move from allocating a few megabytes.
	lattices sync.Pool
}

// train builds the letter model of the solver's list.
func (s *Solver) train() *model {
	m := &model{symbols: make(map[rune]symbol)}
	letters := guessable(s.letters)
	for i, letter := range letters[:min(len(letters), int(maxSymbols-firstLetter))] {
		m.symbols[letter] = firstLetter + symbol(i)
	}

	characters := 0
	var entries []Entry
	for _, length := range slices.Sorted(maps.Keys(s.byLength)) {
		entries = append(entries, s.byLength[length]...)
		characters += length * len(s.byLength[length])
	}
	stride := characters/maxTraining + 1
	counts := newTrie()
	var spelling []symbol
	for i := stride - 1; i < len(entries); i += stride {
		for _, word := range wordsOf([]rune(entries[i].Text)) {
			spelling = spelling[:0]
			for _, letter := range word {
				spelling = append(spelling, m.symbolOf(letter))
			}
			counts.learn(spelling)
		}
	}
	m.ngrams, m.start = counts.smooth()
	return m
}

func (m *model) symbolOf(letter rune) symbol {
	if s, ok := m.symbols[letter]; ok {
		return s
	}
	return unknown
}

// prediction is the chance of one next symbol, and the context that it leads to.
type prediction struct {
	chance  float64
	context int32
}

// newPredictions returns room for a prediction for each symbol.
func (m *model) newPredictions() []prediction {
	return make([]prediction, int(firstLetter)+len(m.symbols))
}

// predict fills in the predictions of what may follow context.
func (m *model) predict(context int32, predictions []prediction) {
	clear(predictions)
	weight := 1.0
	for ; ; context = m.ngrams[context].suffix {
		parent := &m.ngrams[context]
		for i := parent.first; i < parent.end; i++ {
			child := &m.ngrams[i]
			next := &predictions[child.last]
			next.chance += weight * float64(child.share)
			// The longest context knows most, and has the highest index.
			next.context = max(next.context, child.context)
		}
		weight *= float64(parent.backoff)
		if context == 0 {
			break
		}
	}
	uniform := weight / float64(len(predictions))
	for i := range predictions {
		predictions[i].chance += uniform
	}
}
