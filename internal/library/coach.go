package library

import (
	"hangman/internal/alphabet"
	"hangman/internal/pictures"
	"hangman/internal/solver"
)

// CoachFor returns the coach for rounds that are dealt from a category, or from none if that is nil.
// It may be called on any goroutine.
func CoachFor(category *Category, keys alphabet.Alphabet) *solver.Coach {
	var answers, samples []string
	if category != nil && category.Key != "dictionary" { // That is the language itself, and is better weighed by commonness.
		for answer := range category.Answers() {
			answers = append(answers, keys.Spell(answer))
		}
	}
	if keys.Language() == "en" {
		return solver.NewCoach(answers, solver.English(), nil)
	}
	for _, name := range pictures.Names(keys.Language()) {
		samples = append(samples, keys.Spell(name.Text))
	}
	return solver.NewCoach(answers, nil, samples)
}
