package session

import (
	"slices"
	"sync"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/solver"
)

// Review tells what chance each letter of a finished round had.
type Review struct {
	// List is the title of the words that it was measured against, or empty for the
	// dictionary. Size is their number.
	List  string
	Size  int
	Steps []ReviewStep
}

// ReviewStep is the moment before a letter was guessed, and what came of the guess.
type ReviewStep struct {
	solver.Step
	Turn game.Turn
	// Cells is the word as it stood.
	Cells []game.Cell
}

// Yardstick is the rounds of a list, that a round is measured against.
type Yardstick struct {
	Title  string
	Setups []game.Setup
}

// loadSolver returns a solver, and how many words it knows. It may be called on any goroutine.
type loadSolver func() (*solver.Solver, int)

// coach keeps the solver that the last review used, since making one reads whole lists.
type coach struct {
	lists []*library.Category
	keys  string
	load  loadSolver
}

// Reviewer returns the work of reviewing the round in hand, which may be done on
// another goroutine. It returns nil if the round is not over, has no letters to
// review, or is in a language that the game has no words in.
func (s *Session) Reviewer() func() Review {
	v, setup := s.View(), s.round.Game.Setup()
	var guesses []rune
	for _, turn := range s.round.Game.Turns() {
		if turn.Key != 0 {
			guesses = append(guesses, turn.Key)
		}
	}
	if !v.Over() || len(guesses) == 0 {
		return nil
	}
	title, load := s.yardstick(v)
	if load == nil {
		return nil
	}
	return func() Review {
		words, size := load()
		steps := words.Review(v.Alphabet.Spell(setup.Answer()), setup.Keys, guesses)
		review := Review{List: title, Size: size}
		before, _ := game.New(setup) // It was played, so it can be.
		for _, turn := range v.Turns {
			if turn.Key != 0 {
				step := ReviewStep{steps[0], turn, before.Cells()}
				steps = steps[1:]
				if v.Upcoming != nil {
					step.Examples = nil
				}
				if turn.Action == game.GuessLetter { // A hint was no guess.
					review.Steps = append(review.Steps, step)
				}
			}
			before, _ = before.Play(turn.Move)
		}
		return review
	}
}

// yardstick picks the round's own list if that is a mode's or a player's, and else
// all that the game knows of its language.
func (s *Session) yardstick(v View) (title string, load loadSolver) {
	var lists []*library.Category
	own := s.Library.ByKey(s.round.Category)
	switch {
	case v.Upcoming != nil:
		return v.Upcoming.Title, func() (*solver.Solver, int) {
			var answers []string
			for _, setup := range v.Upcoming.Setups {
				answers = append(answers, setup.Answer())
			}
			return solverOf(v.Alphabet, answers)
		}
	case own.Group == library.Own:
		title = own.Title
		lists = append(lists, own)
	case v.Alphabet.Language() == "en":
		return "", func() (*solver.Solver, int) {
			return solver.English(), solver.English().Size()
		}
	default:
		for _, category := range s.Library.All() {
			if category.Group != library.Own && category.Language.Code == v.Alphabet.Language() {
				title = category.Language.Native
				lists = append(lists, category)
			}
		}
	}
	if len(lists) == 0 {
		return "", nil
	}
	if !slices.Equal(s.coach.lists, lists) || s.coach.keys != v.Alphabet.Keys() {
		s.coach = coach{lists, v.Alphabet.Keys(), sync.OnceValues(func() (*solver.Solver, int) {
			var answers []string
			for _, list := range lists {
				answers = slices.AppendSeq(answers, list.Answers())
			}
			return solverOf(v.Alphabet, answers)
		})}
	}
	return title, s.coach.load
}

// solverOf spells the answers in place.
func solverOf(keys alphabet.Alphabet, answers []string) (*solver.Solver, int) {
	for i, answer := range answers {
		answers[i] = keys.Spell(answer)
	}
	return solver.New(answers), len(answers)
}
