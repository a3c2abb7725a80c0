package session

import (
	"slices"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/profile"
	"hangman/internal/say"
	"hangman/internal/store"
)

// View is all that a front end shows of a round. It hides the secret until the round ends.
type View struct {
	// ID tells one round from another.
	ID int64
	// Category is the key of the word's, and Title its title. A supplied word has neither.
	Category, Title string
	Alphabet        alphabet.Alphabet
	Level           game.Level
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

	CanPutAside bool
	// Hints are those that can be taken now, and HasBag says that they are the only ones, and are used up.
	Hints  []Hint
	HasBag bool
	// HadHelp says that one has been taken.
	HadHelp bool
	// CouldBe reports whether a guess at the whole word agrees with all that is showing.
	CouldBe func(guess string) bool
	// Spelling is set for a word that is spelled and not guessed. There are then no cells until the end.
	Spelling *Spelling
	Letters  profile.Letters

	// Scored says whether the round can earn Points, and so add to the player's Score and Streak.
	Scored                bool
	Points, Score, Streak int
	// Tally has the reasons for the points.
	Tally game.Tally
	// Achievements holds those that the round has just earned.
	Achievements []profile.Achievement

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
	// Standing takes the place of the player's score and streak.
	Standing string
	Host     *Host
	// Facts tell more of a round that has ended. With them, sharing the result comes before Next.
	Facts []Fact
	Trail *Trail
	// Choice, if it is set, takes the place of the word.
	Choice *Choice
	// Progress says how far a lesson has come. Its rounds have no result to share.
	Progress *Progress
	// Slipped says of each of its steps that is done whether that went wrong.
	Slipped []bool
	// Undo, if it is set, takes back the last thing that was done.
	Undo func() error
	// Controls are what the host of a match can do at any time.
	Controls []Action
	// Child asks for a screen that needs no reading, and that leads nowhere else.
	Child *Child
}

// Shown returns some letters of the word, or keys, as the player likes to see them.
func (v View) Shown(letters string) string {
	switch v.Letters {
	case profile.AsWritten:
		return letters
	case profile.Small:
		return v.Alphabet.Small(letters)
	default:
		return v.Alphabet.Upper(letters)
	}
}

// CanHearWord reports whether saying the word gives nothing away.
func (v View) CanHearWord() bool { return v.Entry.Text != "" || v.Spelling != nil || v.Child != nil }

// Drawn returns the number of parts of the figure that are drawn.
func (v View) Drawn() int { return int(v.Level) - v.Left }

// Misses returns the number of wrong guesses in this round.
func (v View) Misses() (misses int) {
	for _, turn := range v.Turns {
		if turn.Result == game.Miss {
			misses++
		}
	}
	return misses
}

// Hint returns the hint of an action, if it can be taken.
func (v View) Hint(action game.Action) (Hint, bool) {
	if i := slices.IndexFunc(v.Hints, func(h Hint) bool { return h.Action == action }); i >= 0 {
		return v.Hints[i], true
	}
	return Hint{}, false
}

// EndsFigure reports whether the round has ended, and with it the drawing.
func (v View) EndsFigure() bool {
	return v.State == game.Lost || v.State == game.Won && (v.Trail == nil || v.Trail.Solved == v.Trail.Steps)
}

// Over reports whether the round has ended.
func (v View) Over() bool { return v.State != game.Playing }

// UnderWay reports whether leaving the round now would be giving up.
func (v View) UnderWay() bool { return !v.Over() && len(v.Turns) > 0 }

// View returns the round as the player may see it.
func (s *Session) View() View {
	v := viewOf(s.round)
	v.Last = s.last
	v.Letters = s.Profile.Settings.Letters
	if s.last.Result == game.Miscopied {
		v.Spelling.Correction = s.round.Game.Compare(s.last.Text)
	}
	v.CaughtUp = s.caughtUp
	v.Achievements = s.earned
	v.Score = s.Profile.Totals.Score
	v.Streak = s.Profile.Totals.Streak
	v.Next = Action{Label: say.T("Play again"), Do: Then(s.Deal)}
	s.mode.Describe(&v)
	return v
}

func viewOf(stored store.Round) View {
	r, setup := stored.Game, stored.Game.Setup()
	v := View{
		ID: stored.ID, Category: stored.Category, Title: stored.Title, Scored: stored.Scored,
		Alphabet: setup.Alphabet(), Level: setup.Level, Entry: r.ShownEntry(),
		State: r.State(), Cells: r.Cells(), Pattern: r.Pattern(), Unused: r.Unused(), Left: r.Left(), Turns: r.Turns(),
		CanPutAside: r.State() == game.Playing && stored.Series == "",
		HadHelp:     r.HadHelp(), CouldBe: r.CouldBe,
	}
	if stored.ID != 0 {
		v.Hints = hintsOf(r)
	}
	if v.Scored {
		v.ShowPoints(r)
	}
	if setup.Spelled {
		v.showSpelling(r)
	}
	return v
}

func (v *View) showSpelling(r game.Round) {
	v.Spelling = &Spelling{WasWrong: r.Misses() > 0}
	if v.Over() {
		return
	}
	v.Cells = nil
	v.Pattern = ""
	if r.MustCopy() {
		v.Spelling.ToCopy = r.Setup().Answer()
		v.Spelling.Correction = r.Compare(v.Turns[0].Text)
	} else if v.Entry.Clue+v.Entry.Picture == "" {
		v.Spelling.Glimpse = r.Setup().Answer()
	}
}

func hintsOf(r game.Round) (hints []Hint) {
	actions := r.Bag()
	if !r.Setup().NoHints {
		actions = []game.Action{game.RevealLetter}
		if r.Allows(game.Move{Action: game.ShowClue}) {
			actions = []game.Action{game.ShowClue, game.RevealLetter}
		}
	}
	for _, action := range actions {
		isPicture := action == game.ShowClue && r.Setup().Entry.Picture != "" && !r.Setup().NoHints
		hints = append(hints, Hint{Action: action, IsPicture: isPicture})
	}
	return hints
}

// ShowPoints puts a round's points in the view, and the prices on its hints.
func (v *View) ShowPoints(r game.Round) {
	v.Scored = true
	v.Points = r.Points()
	if r.State() == game.Won {
		v.Tally = r.Tally()
	}
	for i, hint := range v.Hints {
		if price := r.Price(hint.Action); price > 0 {
			v.Hints[i].Price = "–" + say.Number(price)
		}
	}
}
