package modes

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/profile"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/store"
)

// classroom is teams that take turns through a list, a word each. Its rounds go on the match's scoreboard, and not into
// the statistics of the player who hosts it. A match is set up in lesson.go, and the teacher's hand in it is in controls.go.
type classroom struct {
	match
	left   time.Duration
	paused bool
	// className is empty for a class that has not been given one.
	className string
	// news says what the teacher has just done.
	news string
}

const classroomName = profile.Classroom

func (*classroom) About() session.About {
	return session.About{
		Name: classroomName, Title: say.T("Classroom"), TakesList: true, ListAction: say.T("Save for a class"), IsMatch: true,
		Picture: "school", Note: say.T("Teams take turns on the projector"), Shelf: session.Together,
	}
}

func (c *classroom) Tease(card *session.Card) error {
	last, err := c.last()
	card.Note = cmp.Or(last.whereItIs(), card.Note)
	return err
}

// whereItIs says how far a class's match has come, or is empty if there is no more to play.
func (m *match) whereItIs() string {
	latest, ok := m.unfinished()
	if !ok {
		return ""
	}
	return say.F("%s is at word %d of %d", m.plan.Title, m.plan.turnOf(latest.Turn)+1, m.plan.length())
}

// start begins a match, and adds it to its class's.
func (c *classroom) start(p plan, class profile.Class, remember func(*profile.Class)) (err error) {
	s := c.session
	if p.Teams, err = cleanSides(p.Teams); err != nil {
		return err
	}
	if class, err = changeClass(s, class, remember); err != nil {
		return err
	}
	p.Class = class.Key
	series, err := c.add(p)
	if err != nil {
		return err
	}
	if _, err = changeClass(s, class, func(class *profile.Class) { class.Matches = append(class.Matches, series) }); err != nil {
		return err
	}
	return c.begin(p, series, 0)
}

func (c *classroom) begin(p plan, series string, turn int) error {
	word, _ := c.upToDate(p, p.Words[turn])
	err := c.session.Begin(store.Round{Mode: classroomName, Title: p.Title, Series: series, Turn: turn, Uncounted: true}, word.Tidy())
	c.paused = false
	return err
}

// goOn begins the next word or, if there is none, shows the results.
func (c *classroom) goOn() (*session.Prompt, error) {
	round := c.session.Round()
	if c.plan.isOver(round) {
		return c.results(c.current())
	}
	return nil, c.begin(c.plan, c.series, round.Turn+1)
}

// Load gives a turn that was interrupted its full time again, and waits for the teacher.
func (c *classroom) Load(r store.Round) error {
	err := c.match.Load(r)
	c.resetClock()
	c.news = ""
	c.className = ""
	classes, classErr := c.session.Profile.Classes()
	for _, class := range classes {
		if slices.Contains(class.Matches, r.Series) && class.Name != say.T("My class") {
			c.className = class.Name
		}
	}
	return cmp.Or(err, classErr)
}

func (c *classroom) resetClock() {
	c.left = time.Duration(c.plan.Seconds) * time.Second
	c.paused = true
}

// Play puts a team that guesses on the clock. The word that a match was ended on takes no more guesses.
func (c *classroom) Play(move game.Move) error {
	if err := c.followList(); err != nil {
		return err
	}
	round := c.session.Round()
	if c.plan.isOver(round) {
		return nil
	}
	c.news = ""
	if round.Game.Allows(move) {
		c.paused = false
	}
	return c.session.Advance(round, move)
}

// elapse takes some time off the turn. When none is left, the word is lost.
func (c *classroom) elapse(by time.Duration) error {
	if c.paused {
		return nil
	}
	c.left = max(0, c.left-by)
	if c.left > 0 {
		return nil
	}
	return c.session.Play(game.Move{Action: game.GiveUp, Text: game.OutOfTime})
}

func creditPoints(r game.Round, team, _ *session.Team) { team.Points += r.Points() }

func (c *classroom) Describe(v *session.View) {
	c.describe(v, creditPoints)
	round := c.session.Round()
	isOver := c.plan.isOver(round)
	place := say.F("Word %d of %d", c.plan.turnOf(round.Turn)+1, c.plan.length())
	if isOver && !v.Over() {
		place = say.T("The match is over")
		v.Last = game.Turn{}
		v.Greeting = say.T("The match is over. Undo opens it again.")
		v.Hints = nil
	}
	v.Heading = cmp.Or(c.className, say.T("Classroom")) + " · " + place
	v.ShowPoints(round.Game)
	v.ForProjector = true
	if c.news != "" && !v.Over() {
		v.Last = game.Turn{}
		v.Greeting = c.news + " " + v.Greeting
	}
	if c.plan.Seconds > 0 && !v.Over() && !isOver {
		v.Timer = &session.Timer{Left: c.left, Paused: c.paused, Toggle: func() { c.paused = !c.paused }, Elapse: c.elapse}
	}
	v.Next = opens(say.T("Next word"), c.goOn)
	if isOver {
		v.Next.Label = say.T("See the results")
	}
	c.addControls(v)
}

// standings returns a class's teams, the best first.
func (m *match) standings() []session.Team {
	teams := m.teams(creditPoints)
	slices.SortStableFunc(teams, func(a, b session.Team) int { return b.Points - a.Points })
	return teams
}

// played returns the word of each of a class's rounds that has ended, and whether it was solved.
func (m *match) played() (words []library.Word, solved []bool) {
	for _, r := range ended(m.rounds) {
		word := library.Word{Setup: r.Game.Setup()}
		if r.Turn < len(m.plan.Words) {
			word = m.plan.Words[r.Turn]
		}
		words = append(words, word)
		solved = append(solved, r.Game.State() == game.Won)
	}
	return words, solved
}

func (c *classroom) results(m match) (*session.Prompt, error) {
	choice, err := chooseClass(c.session, m.plan.Class)
	if err != nil {
		return nil, err
	}
	again := plan{Teams: m.plan.Teams, Level: m.plan.Level, Title: m.plan.Title, Seconds: m.plan.Seconds, ShowClue: m.plan.ShowClue}
	missed := session.Table{Heading: say.T("Missed words")}
	words, solved := m.played()
	for i, word := range words {
		if !solved[i] {
			word, _ = c.upToDate(m.plan, word)
			again.Words = append(again.Words, word)
			missed.Rows = append(missed.Rows, []string{word.Tidy().Entry.Text, word.Tidy().Entry.Clue})
		}
	}
	teams := m.standings()
	prompt := &session.Prompt{Title: winners(teams), Parts: []session.Part{session.Podium(teams)}, Actions: []session.Action{
		goHome(c.session),
		opens(say.T("The term"), term{c.session, choice.class}.show),
		{Label: say.T("New match"), Primary: len(missed.Rows) == 0, Do: func() (*session.Prompt, error) { return c.askFor(choice.class.Key, nil) }},
	}}
	switch {
	case len(missed.Rows) > 0:
		prompt.Parts = append(prompt.Parts, missed)
		prompt.Actions = append(prompt.Actions, primary(say.T("Practise the missed words"), func() error {
			return c.start(again, choice.class, func(*profile.Class) {})
		}))
	case len(words) > 0:
		prompt.Parts = append(prompt.Parts, session.Text{Text: say.T("Every word was solved."), Tone: session.Cheerful})
	}
	return prompt, nil
}

// winners announces the first of some teams, which are in order of their points, or those that share the lead.
func winners(teams []session.Team) string {
	var names []string
	for _, team := range teams {
		if team.Points == teams[0].Points {
			names = append(names, team.Name)
		}
	}
	if len(names) > 1 {
		return say.F("A tie: %s", strings.Join(names, ", "))
	}
	return say.F("Well played, %s!", names[0])
}

func classroomOf(s *session.Session) *classroom { return s.Modes.Named(classroomName).(*classroom) }
