package solver

import (
	"slices"
	"unicode/utf8"
)

// Step describes the moment before one guess of a round.
type Step struct {
	// Fitting is how many words still fitted. For a phrase that is taken word by
	// word, it is the sum over the words that were not yet complete.
	Fitting int
	// Chance is the share of them that had the guessed letter.
	Chance float64
	// Best is the untried letter with the highest such share, BestChance. Where
	// the guess was as good as any, it is the guess.
	Best       rune
	BestChance float64
	// Examples holds up to four of the words, commonest first.
	Examples []string
}

const maxExamples = 4

// Review returns a step for each guess of a round that was played with keys.
// The secret must be spelled in those keys, and is a candidate even if it is not
// listed. A phrase that is not listed whole is taken word by word.
//
// Review counts words without weighing them, and never builds the letter model.
func (s *Solver) Review(secret string, keys string, guesses []rune) []Step {
	var parts []*secretPart
	if s.isListed(secret) {
		parts = append(parts, s.newPart(secret))
	} else {
		for _, word := range wordsOf([]rune(secret)) {
			parts = append(parts, s.newPart(string(word)))
		}
	}
	untried := []rune(keys)
	steps := make([]Step, len(guesses))
	for i, guess := range guesses {
		steps[i] = reviewGuess(parts, untried, guess)
		untried = slices.DeleteFunc(untried, func(key rune) bool { return key == guess })
	}
	return steps
}

// secretPart is a whole secret or one word of it, and the entries that still fit it.
type secretPart struct {
	text    string
	fitting []Entry
}

// newPart starts from the entries of text's length and text itself, each of weight 1.
func (s *Solver) newPart(text string) *secretPart {
	fitting := slices.Clone(s.sameLength(text))
	if !s.isListed(text) {
		fitting = append(fitting, Entry{Text: text})
	}
	for i := range fitting {
		fitting[i].Weight = 1
	}
	return &secretPart{text: text, fitting: fitting}
}

func (s *Solver) sameLength(text string) []Entry {
	return s.byLength[utf8.RuneCountInString(text)]
}

func (s *Solver) isListed(text string) bool {
	return slices.ContainsFunc(s.sameLength(text), func(e Entry) bool { return e.Text == text })
}

// reviewGuess narrows the parts to the moment before guess, and describes it.
func reviewGuess(parts []*secretPart, untried []rune, guess rune) Step {
	step := Step{Best: guess}
	chances := make([]float64, len(untried))
	var examples []Entry
	for _, part := range parts {
		b := boardOf(part.text, untried)
		if b.blanks() == 0 {
			continue
		}
		part.fitting = b.fitting(part.fitting)
		addWordChances(chances, b.chances(part.fitting))
		step.Fitting += len(part.fitting)
		examples = append(examples, part.fitting[:min(len(part.fitting), maxExamples)]...)
	}
	step.Examples = firstTexts(examples, maxExamples)
	if i := slices.Index(untried, guess); i >= 0 {
		step.Chance = chances[i]
	}
	step.BestChance = step.Chance
	for i, chance := range chances {
		if chance > step.BestChance {
			step.Best, step.BestChance = untried[i], chance
		}
	}
	return step
}
