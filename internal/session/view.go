package session

import (
	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/store"
)

// View is all that a front end shows of a round. It hides the secret until the round ends.
type View struct {
	// ID tells one round from another.
	ID   int64
	Mode Mode
	// Match is set between teams or two players.
	Match *MatchView
	// Daily is set for a day's word.
	Daily DailyView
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
	// CaughtUp is set when the latest moves were made in another window or terminal.
	CaughtUp bool

	// Word is empty until the round ends, and Clue until then or until it is asked for.
	Word, Clue                         string
	HasHints, CanShowClue, CanPutAside bool

	// Scored says whether the round can earn Points, and so add to the player's Score and Streak.
	Scored                bool
	Points, Score, Streak int
	// Achievements holds the titles of those that the round has just earned.
	Achievements []string
}

// Misses returns the number of parts of the figure that are drawn.
func (v View) Misses() int { return int(v.Level) - v.Left }

// Over reports whether the round has ended.
func (v View) Over() bool { return v.State != game.Playing }

// UnderWay reports whether leaving the round now would be giving up.
func (v View) UnderWay() bool { return !v.Over() && len(v.Turns) > 0 }

// View returns the round as the player may see it.
func (s *Session) View() View {
	v := viewOf(s.round)
	v.Last, v.CaughtUp, v.Achievements = s.last, s.caughtUp, s.earned
	v.Score, v.Streak = s.totals.Score, s.totals.Streak
	s.mode.describe(s, &v)
	return v
}

func viewOf(stored store.Round) View {
	r, setup := stored.Game, stored.Game.Setup()
	v := View{
		ID: stored.ID, Mode: Mode(stored.Mode), Title: stored.Title, Scored: stored.Scored,
		Alphabet: setup.Alphabet(), Level: setup.Level, Grade: setup.Grade,
		State: r.State(), Cells: r.Cells(), Pattern: r.Pattern(), Unused: r.Unused(), Left: r.Left(), Turns: r.Turns(),
		CanPutAside: r.State() == game.Playing && stored.Slot == "",
		HasHints:    !setup.NoHints,
		CanShowClue: r.Allows(game.Move{Action: game.ShowClue}),
	}
	if v.Over() {
		v.Word = setup.Word
	}
	if v.Over() || r.ClueShown() {
		v.Clue = setup.Clue
	}
	if v.Scored {
		v.Points = r.Points()
	}
	return v
}
