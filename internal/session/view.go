package session

import (
	"time"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/say"
	"hangman/internal/solver"
	"hangman/internal/store"
)

// View is all that a front end shows of a round. It hides the secret until the round ends.
type View struct {
	// ID tells one round from another.
	ID int64
	// Title is that of the word's category. A supplied word has none.
	Title    string
	Alphabet alphabet.Alphabet
	Level    game.Level
	// Entry has its text only once the round ends, and its clue and picture then or once it is asked for.
	Entry game.Entry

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

	HasHints, CanShowClue, CanPutAside bool
	// HasPicture says that the clue comes with one.
	HasPicture bool

	// Scored says whether the round can earn Points, and so add to the player's Score and Streak.
	Scored                bool
	Points, Score, Streak int
	// Achievements holds the titles of those that the round has just earned.
	Achievements []string

	// Next is what follows the round.
	Next Action

	// The rest is for a mode to fill in, as far as it likes.

	// Heading takes the place of the category and level dropdowns.
	Heading string
	// Greeting, Verdict and Reward replace the usual words: before the first move,
	// on how the round ended, and on what it earned.
	Greeting, Verdict, Reward string
	// SharedAs names the round in a result that is sent to friends, in place of its level.
	SharedAs string
	// ForProjector asks for a word and a clue that can be read from the back of a room.
	ForProjector bool
	Scoreboard   *Scoreboard
	Timer        *Timer
	Question     *Question
	// Upcoming, if it is set, is the list that later rounds will take their words
	// from. A review measures against it, and names none of them.
	Upcoming *Yardstick
}

// Scoreboard is the state of a game between teams, or between two players.
type Scoreboard struct {
	Teams []Team
	// Turn is the index of the team that is guessing.
	Turn int
}

// Team is a side in a match.
type Team struct {
	Name           string
	Points, Solved int
}

// Timer is a limit on the round's time. The front end tells it how much has gone by.
type Timer struct {
	Left   time.Duration
	Paused bool
	Toggle func()
	Elapse func(time.Duration) error
}

// Question turns the round about: the computer names letters, and the player says where they belong.
type Question struct {
	// Think works out the next letter. It may take a moment, on any goroutine. After
	// a loss it says which words the computer was thinking of.
	Think func() solver.Advice
	// Answer takes the blanks that a letter fills, from 0: none, for a miss.
	Answer func(letter rune, places []int)
	Undo   func()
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
	v.Last = s.last
	v.CaughtUp = s.caughtUp
	v.Achievements = s.earned
	v.Score, v.Streak = s.Profile.Totals.Score, s.Profile.Totals.Streak
	v.Next = Action{Label: say.T("Play again"), Do: Then(s.Deal)}
	s.mode.Describe(&v)
	return v
}

func viewOf(stored store.Round) View {
	r, setup := stored.Game, stored.Game.Setup()
	v := View{
		ID: stored.ID, Title: stored.Title, Scored: stored.Scored,
		Alphabet: setup.Alphabet(), Level: setup.Level, Entry: r.ShownEntry(),
		State: r.State(), Cells: r.Cells(), Pattern: r.Pattern(), Unused: r.Unused(), Left: r.Left(), Turns: r.Turns(),
		CanPutAside: r.State() == game.Playing && stored.Series == "",
		HasHints:    !setup.NoHints,
		HasPicture:  setup.Entry.Picture != "",
		CanShowClue: r.Allows(game.Move{Action: game.ShowClue}),
	}
	if v.Scored {
		v.Points = r.Points()
	}
	return v
}
