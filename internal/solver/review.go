package solver

import "slices"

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
	trails := s.trails([]rune(secret))
	untried := []rune(keys)
	steps := make([]Step, len(guesses))
	for i, guess := range guesses {
		steps[i] = reviewGuess(trails, untried, guess)
		untried = slices.DeleteFunc(untried, func(key rune) bool { return key == guess })
	}
	return steps
}

// trail follows the candidates for one secret word through a round.
type trail struct {
	secret  []rune
	fitting []Entry
}

// trails starts one trail for a listed secret, or else one for each of its words.
func (s *Solver) trails(secret []rune) []trail {
	if s.lists(secret) {
		return []trail{{secret, s.shelves[len(secret)]}}
	}
	var trails []trail
	for _, word := range wordsOf(secret) {
		fitting := s.shelves[len(word)]
		if !s.lists(word) {
			fitting = slices.Concat(fitting, []Entry{{Text: string(word)}})
		}
		trails = append(trails, trail{word, fitting})
	}
	return trails
}

func (s *Solver) lists(word []rune) bool {
	text := string(word)
	return slices.ContainsFunc(s.shelves[len(word)], func(e Entry) bool { return e.Text == text })
}

// reviewGuess narrows the trails to the moment before guess, and describes it.
func reviewGuess(trails []trail, untried []rune, guess rune) Step {
	var step Step
	var chances letterTable[float64]
	for i := range trails {
		t := &trails[i]
		b := newBoard(conceal(t.secret, untried), untried)
		if b.complete() {
			continue
		}
		t.fitting = b.fitting(t.fitting)
		total, holders := tallyLetters(t.fitting)
		for _, letter := range untried {
			share := float64(holders.get(letter).Count) / float64(total.Count)
			*chances.at(letter) = eitherOf(chances.get(letter), share)
		}
		step.Fitting += total.Count
		for _, text := range firstTexts(t.fitting, maxExamples) {
			if len(step.Examples) < maxExamples && !slices.Contains(step.Examples, text) {
				step.Examples = append(step.Examples, text)
			}
		}
	}
	step.Chance = chances.get(guess)
	step.Best, step.BestChance = guess, step.Chance
	for _, letter := range untried {
		if chance := chances.get(letter); chance > step.BestChance {
			step.Best, step.BestChance = letter, chance
		}
	}
	return step
}

// conceal returns secret as it looks while the given letters are untried.
func conceal(secret, untried []rune) []rune {
	places := slices.Clone(secret)
	for i, r := range places {
		if slices.Contains(untried, r) {
			places[i] = hidden
		}
	}
	return places
}
