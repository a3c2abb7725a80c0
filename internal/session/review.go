package session

import (
	"sync"

	"hangman/hangwords"
	"hangman/internal/alphabet"
	"hangman/internal/catalog"
	"hangman/internal/game"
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

// yardstick is some words that rounds are measured against. It is made on first use.
type yardstick struct {
	title  string
	source *catalog.Category // If it is one of the players' lists.
	keys   string
	load   func() (*solver.Solver, int)
}

// Reviewer returns the work of reviewing the round in hand, which may be done on
// another goroutine. It returns nil if the round is not over, has no letters to
// review, or is in a language that the game has no words in.
func (s *Session) Reviewer() func() Review {
	round := s.round.Game
	var guesses []rune
	for _, turn := range round.Turns() {
		if turn.Key != 0 {
			guesses = append(guesses, turn.Key)
		}
	}
	if round.State() == game.Playing || len(guesses) == 0 || !s.chooseYardstick() {
		return nil
	}
	against, setup := s.yardstick, round.Setup()
	_, inClass := s.mode.(*class)
	return func() Review {
		words, size := against.load()
		steps := words.Review(setup.Alphabet().Spell(setup.Word), setup.Keys, guesses)
		review := Review{List: against.title, Size: size}
		before, _ := game.New(setup) // It was played, so it can be.
		for _, turn := range round.Turns() {
			if turn.Key != 0 {
				if inClass { // The examples would be the words of the turns to come.
					steps[0].Examples = nil
				}
				if turn.Action == game.GuessLetter { // A hint was no guess.
					review.Steps = append(review.Steps, ReviewStep{steps[0], turn, before.Cells()})
				}
				steps = steps[1:]
			}
			before, _ = before.Play(turn.Move)
		}
		return review
	}
}

// chooseYardstick picks the round's own list if that is a player's or a class's,
// and else all that the game knows of its language.
func (s *Session) chooseYardstick() bool {
	keys := s.round.Game.Setup().Alphabet()
	var lists []func() []hangwords.Word
	next := yardstick{keys: keys.Keys()}
	own := s.catalog.ByKey(s.round.Category)
	switch c, inClass := s.mode.(*class); {
	case inClass:
		s.yardstick = yardstick{title: c.plan.Title, load: indexOf(keys, func() []hangwords.Word { return c.plan.Words })}
		return true
	case own.Group == catalog.Own:
		next.title, next.source, lists = own.Title, own, append(lists, own.Words)
	case keys.Language() == "en":
		next.load = func() (*solver.Solver, int) {
			return solver.English(), len(hangwords.Categories()["dictionary"].Words())
		}
	default:
		for _, category := range s.catalog.All() {
			if category.Group != catalog.Own && category.Language.Code == keys.Language() {
				next.title, lists = category.Language.Native, append(lists, category.Words)
			}
		}
	}
	if len(lists) > 0 {
		next.load = indexOf(keys, lists...)
	}
	if last := s.yardstick; last.load == nil || last.title != next.title || last.source != next.source || last.keys != next.keys {
		s.yardstick = next
	}
	return next.load != nil
}

func indexOf(keys alphabet.Alphabet, lists ...func() []hangwords.Word) func() (*solver.Solver, int) {
	return sync.OnceValues(func() (*solver.Solver, int) {
		var spelled []string
		for _, list := range lists {
			for _, word := range list() {
				spelled = append(spelled, keys.Spell(word.Text))
			}
		}
		return solver.New(spelled), len(spelled)
	})
}
