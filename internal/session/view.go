package session

import (
	"hangman/internal/alphabet"
	"hangman/internal/game"
)

// View is all that a front end shows of a round. It hides the secret until the round ends.
type View struct {
	// Serial changes whenever another round comes into view.
	Serial int
	// Title is that of the word's category. A supplied word has none.
	Title    string
	Alphabet alphabet.Alphabet
	Level    game.Level
	Grade    int

	State   game.State
	Cells   []game.Cell
	Pattern string
	Unused  []rune
	Left    int
	// Turns are the moves that counted. Last is the latest one tried, whether it counted or not.
	Turns []game.Turn
	Last  game.Turn

	// Word is empty until the round ends, and Clue until then or until it is asked for.
	Word, Clue             string
	CanShowClue, CanReveal bool

	// Scored says whether the round can earn Points, and so add to the player's Score and Streak.
	Scored                bool
	Points, Score, Streak int
}

// Misses returns the number of parts of the figure that are drawn.
func (v View) Misses() int { return int(v.Level) - v.Left }

// Over reports whether the round has ended.
func (v View) Over() bool { return v.State != game.Playing }

// UnderWay reports whether leaving the round now would be giving up.
func (v View) UnderWay() bool { return !v.Over() && len(v.Turns) > 0 }

// View returns the round as the player may see it.
func (s *Session) View() View {
	r, setup := s.round, s.round.Setup()
	v := View{
		Serial: s.serial, Title: s.title, Alphabet: setup.Alphabet(), Level: setup.Level, Grade: setup.Grade,
		State: r.State(), Cells: r.Cells(), Pattern: r.Pattern(), Unused: r.Unused(), Left: r.Left(),
		Turns: r.Turns(), Last: s.last,
		CanShowClue: r.Allows(game.Move{Action: game.ShowClue}),
		CanReveal:   r.Allows(game.Move{Action: game.RevealLetter}),
		Scored:      s.scored, Score: s.score, Streak: s.streak,
	}
	if v.Over() {
		v.Word = setup.Word
	}
	if v.Over() || r.ClueShown() {
		v.Clue = setup.Clue
	}
	if s.scored {
		v.Points = r.Points()
	}
	return v
}
