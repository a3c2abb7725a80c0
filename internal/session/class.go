package session

import (
	"slices"
	"time"

	"hangman/hangwords"
	"hangman/internal/catalog"
	"hangman/internal/game"
	"hangman/internal/say"
	"hangman/internal/store"
)

// MostClassWords is the length of the longest match.
const MostClassWords = 500

// Lesson is the plan of a class's match.
type Lesson struct {
	Teams    []string
	Category *catalog.Category
	Level    game.Level
	Shuffled bool
	// WordsEach is the number of turns that a team has, or 0 for the whole list.
	WordsEach int
	// Turn is the time for a word, or 0 for no limit.
	Turn time.Duration
}

// class is teams that take turns through a list, a word each. Its rounds go on the
// match's scoreboard, and not into the statistics of the player who hosts it.
type class struct {
	match
	left   time.Duration
	paused bool
}

// StartClass begins a match between teams.
func (s *Session) StartClass(lesson Lesson) error {
	all, count := lesson.Category.Words(), MostClassWords
	if len(all) == 0 {
		return errNoWords
	}
	if lesson.WordsEach > 0 {
		teams := max(1, len(lesson.Teams))
		count = teams * min(lesson.WordsEach, max(1, len(all)/teams)) // From a short list too, every team has as many turns.
	}
	order := s.world.Random.Perm(len(all))
	if !lesson.Shuffled {
		slices.Sort(order)
	}
	plan := store.Match{
		Mode: string(Classroom), Teams: lesson.Teams, Level: lesson.Level, Seconds: int(lesson.Turn.Seconds()),
		Title: lesson.Category.Title, Language: lesson.Category.Language.Code,
		Keys: lesson.Category.Alphabet(s.player.Settings.StrictAccents).Keys(),
	}
	for _, i := range order[:min(count, len(all))] {
		plan.Words = append(plan.Words, hangwords.Word{Text: all[i].Text, Clue: all[i].Clue, Grade: lesson.Category.Grade(all[i])})
	}
	return s.startClass(plan)
}

func (s *Session) startClass(plan store.Match) error {
	m, err := s.addMatch(plan)
	if err != nil {
		return err
	}
	return s.beginTurn(m, 0)
}

func (s *Session) beginTurn(m match, turn int) error {
	plan, word := m.plan, m.plan.Words[turn]
	err := s.begin(store.Round{Mode: string(Classroom), Title: plan.Title, Slot: m.slot(turn), Uncounted: true}, game.Setup{
		Word: word.Text, Clue: word.Clue, Grade: word.Grade, Language: plan.Language, Keys: plan.Keys, Level: plan.Level,
	})
	s.Pause(false)
	return err
}

func (c *class) deal(s *Session) error {
	switch next := len(c.earlier) + 1; {
	case s.round.Game.State() == game.Playing:
		return say.Error("this word has to be finished first")
	case next < len(c.plan.Words):
		return s.beginTurn(c.match, next)
	}
	return classic{}.deal(s)
}

func (c *class) describe(s *Session, v *View) {
	v.Scored, v.Points = true, s.round.Game.Points()
	v.Match = c.view(s, func(r game.Round, team, _ *Team) { team.Points += r.Points() })
	v.Match.Timed, v.Match.Paused, v.Match.TimeLeft = c.plan.Seconds > 0, c.paused, c.left
}

// PractiseMissed begins a match like the one in hand, on just the words that were missed.
func (s *Session) PractiseMissed() error {
	c, ok := s.mode.(*class)
	if !ok || len(s.View().Match.Missed) == 0 {
		return say.Error("no words were missed")
	}
	plan := c.plan
	plan.Words = s.View().Match.Missed
	return s.startClass(plan)
}

// Pause stops or starts the timer of a class's turn.
func (s *Session) Pause(paused bool) {
	if c, ok := s.mode.(*class); ok {
		c.paused = paused
	}
}

// Elapse takes some time off a class's turn. When none is left, the word is lost.
func (s *Session) Elapse(by time.Duration) error {
	c, ok := s.mode.(*class)
	if !ok || c.plan.Seconds == 0 || c.paused || s.round.Game.State() != game.Playing {
		return nil
	}
	if c.left = max(0, c.left-by); c.left > 0 {
		return nil
	}
	return s.Play(game.Move{Action: game.GiveUp, Text: game.OutOfTime})
}
