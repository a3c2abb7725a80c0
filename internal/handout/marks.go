package handout

import (
	"slices"
	"strings"

	"hangman/internal/game"
	"hangman/internal/plain"
	"hangman/internal/session"
	"hangman/internal/store"
)

// Mark is one pupil's homework, as the engine has replayed it.
type Mark struct {
	Pupil, Code string
	// Attempt counts from 1 the times that the homework was done under this name on the pupil's device.
	Attempt int
	Answers []Answer
}

// Answer is how one word went.
type Answer struct {
	IsRight bool
	// Tried is a spelling that was wrong, if there was one.
	Tried string
}

// Right returns the number of words that were right.
func (m Mark) Right() (right int) {
	for _, answer := range m.Answers {
		if answer.IsRight {
			right++
		}
	}
	return right
}

// replay plays a code's moves on some rounds. It reports whether they fit them, with none over.
func replay(rounds []game.Round, c code) (m Mark, fits bool) {
	moves := &numbers{rest: c.body}
	m.Code = c.String()
	m.Attempt, m.Pupil = moves.head()
	for _, round := range rounds {
		if round.Setup().Spelled {
			m.Answers = append(m.Answers, replaySpelling(round, moves))
		} else {
			m.Answers = append(m.Answers, replayGuesses(round, moves))
		}
	}
	return m, !moves.failed && moves.rest == ""
}

// replayGuesses reads moves until the round ends: 0 for the clue, or the number of a key, from 1.
func replayGuesses(round game.Round, moves *numbers) Answer {
	keys := []rune(round.Setup().Keys)
	for round.State() == game.Playing && !moves.failed {
		var move game.Move
		switch n := moves.next(); {
		case n == 0:
			move = game.Move{Action: game.ShowClue}
		case n <= len(keys):
			move = game.Move{Action: game.GuessLetter, Text: string(keys[n-1])}
		}
		var turn game.Turn
		round, turn = round.Play(move)
		moves.failed = moves.failed || !turn.Result.Counts()
	}
	return Answer{IsRight: round.State() == game.Won}
}

// replaySpelling reads the first try: the number of one of the round's Spellings, from 1, or 0 and a text.
func replaySpelling(round game.Round, moves *numbers) Answer {
	var tried string
	switch n, right := moves.next(), round.Spellings(); {
	case n == 0:
		tried = plain.Line(moves.text())
	case n <= len(right):
		tried = right[n-1]
	default:
		moves.failed = true
	}
	if round, _ = round.Play(game.Move{Action: game.GuessWord, Text: tried}); round.State() == game.Won {
		return Answer{IsRight: true}
	}
	return Answer{Tried: tried}
}

// Marks returns one for each code that has come back, in the order that they came.
func (h Homework) Marks() (marks []Mark, err error) {
	rounds, err := h.rounds()
	for _, text := range h.Codes {
		for c := range codesIn(text) {
			if mark, fits := replay(rounds, c); fits {
				marks = append(marks, mark)
			}
		}
	}
	return marks, err
}

// FirstAttempts leaves out each of some marks that is a pupil's later try at the same homework.
func FirstAttempts(marks []Mark) []Mark {
	return slices.DeleteFunc(slices.Clone(marks), func(m Mark) bool {
		return slices.ContainsFunc(marks, func(other Mark) bool { return other.Attempt < m.Attempt && strings.EqualFold(other.Pupil, m.Pupil) })
	})
}

// Without removes a mark from the player's homework, and returns that as it then is.
func (h Homework) Without(s *session.Session, mark Mark) (Homework, error) {
	return store.Change(s.Store, keyOf(s.Profile.Player.ID, h.ID), Homework{}, func(kept *Homework) {
		h.Codes = slices.DeleteFunc(kept.Codes, func(code string) bool { return code == mark.Code })
		*kept = h
	})
}
