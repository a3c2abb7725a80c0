package solver

import "sync"

// symbol is a character as the letter model sees it.
type symbol uint8

const (
	// boundary stands before and after every word.
	boundary symbol = iota
	// rare stands for every letter that has no symbol of its own.
	rare
	firstLetter

	// maxSymbols bounds the work on a script with thousands of letters.
	maxSymbols = 128
	// maxTraining bounds the model's size: a list with more characters is sampled.
	maxTraining = 1_000_000
)

// gram is a run of symbols seen in training. Gram 0 is the empty run.
type gram struct {
	// Its children, which are one symbol longer, are grams[first:end].
	first, end int32
	// suffix is the same run without its first symbol.
	suffix int32
	// context predicts what follows: the gram itself, unless it is of full length.
	context int32
	// share is this gram's own part of the chance of its last symbol.
	share float32
	// backoff is the chance that the children leave for the suffix to share out.
	backoff float32
	last    symbol
	length  uint8
}

// model knows how a list's words are spelled. It is an n-gram model with
// interpolated, modified Kneser-Ney smoothing.
type model struct {
	grams []gram
	// symbols maps the letters that have a symbol of their own.
	symbols map[rune]symbol
	// start is the gram that holds only a boundary.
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
	for length, shelf := range s.shelves {
		characters += length * len(shelf)
	}
	stride, seen := characters/maxTraining+1, 0
	counts := newTrie()
	var spelling []symbol
	for entry := range s.entries {
		if seen++; seen%stride != 0 {
			continue
		}
		for _, word := range wordsOf([]rune(entry.Text)) {
			spelling = spelling[:0]
			for _, letter := range word {
				spelling = append(spelling, m.symbolOf(letter))
			}
			counts.learn(spelling)
		}
	}
	m.grams, m.start = counts.smooth()
	return m
}

func (m *model) symbolOf(letter rune) symbol {
	if s, ok := m.symbols[letter]; ok {
		return s
	}
	return rare
}

// outcome is the chance of one next symbol, and the context that it leads to.
type outcome struct {
	chance  float64
	context int32
}

// newForecast returns room for an outcome for each symbol.
func (m *model) newForecast() []outcome {
	return make([]outcome, int(firstLetter)+len(m.symbols))
}

// predict fills forecast with what may follow context.
func (m *model) predict(context int32, forecast []outcome) {
	clear(forecast)
	weight := 1.0
	for ; ; context = m.grams[context].suffix {
		parent := &m.grams[context]
		for i := parent.first; i < parent.end; i++ {
			child := &m.grams[i]
			next := &forecast[child.last]
			next.chance += weight * float64(child.share)
			// The longest context knows most, and has the highest index.
			next.context = max(next.context, child.context)
		}
		weight *= float64(parent.backoff)
		if context == 0 {
			break
		}
	}
	even := weight / float64(len(forecast))
	for i := range forecast {
		forecast[i].chance += even
	}
}
