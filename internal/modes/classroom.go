package modes

import (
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

// classroom is teams that take turns through a list, a word each. Its rounds go on the
// match's scoreboard, and not into the statistics of the player who hosts it.
type classroom struct {
	match
	left   time.Duration
	paused bool
}

const (
	classroomName  = profile.Classroom
	mostClassWords = 500
)

// lesson is the teacher's answers.
type lesson struct {
	list     *library.Category
	level    game.Level
	shuffled bool
	// wordsEach is the number of turns that a team has, or 0 for the whole list.
	wordsEach int
	seconds   int
	names     []string
	teams     int
}

func (*classroom) About() session.About {
	return session.About{
		Name: classroomName, Title: say.T("Classroom"), TakesList: true, ListAction: say.T("Save for a class"), IsMatch: true,
		Picture: "school", Note: say.T("Teams take turns on the projector"), Shelf: session.Together,
	}
}

func (c *classroom) Tease(card *session.Card) error {
	last, err := c.last()
	if latest, ok := last.unfinished(); ok {
		card.Note = say.F("%s is at word %d of %d", last.plan.Title, latest.Turn+1, len(last.plan.Turns))
	}
	return err
}

func (c *classroom) Ask(list *library.Category) (*session.Prompt, error) {
	last, err := c.last()
	if err != nil {
		return nil, err
	}
	l := &lesson{list: list, shuffled: list.Group != library.Own}
	_, l.level = c.session.Choice()
	l.names = []string{say.T("Owls"), say.T("Foxes"), say.T("Otters"), say.T("Pandas"), say.T("Tigers"), say.T("Whales")}
	l.teams = max(2, copy(l.names, last.plan.Teams))
	if list.Size() > 40 {
		l.wordsEach = 5
	}
	prompt := &session.Prompt{
		Title: c.About().Title,
		Parts: []session.Part{
			session.Group{
				session.PickList{Label: say.T("List"), Value: &l.list},
				session.PickOne(say.T("Order"), &l.shuffled, []session.Option[bool]{
					{Text: say.T("As listed"), Value: false}, {Text: say.T("Shuffled"), Value: true},
				}),
				session.PickOne(say.T("Length"), &l.wordsEach, []session.Option[int]{
					{Text: say.T("3 words a team"), Value: 3}, {Text: say.T("5 words a team"), Value: 5},
					{Text: say.T("10 words a team"), Value: 10}, {Text: say.F("Whole list, up to %d", mostClassWords), Value: 0},
				}),
				pickLevel(&l.level),
				session.PickOne(say.T("Time for a word"), &l.seconds, []session.Option[int]{
					{Text: say.T("No timer"), Value: 0}, {Text: say.T("30 seconds"), Value: 30}, {Text: say.T("1 minute"), Value: 60},
					{Text: say.T("2 minutes"), Value: 120}, {Text: say.T("3 minutes"), Value: 180},
				}),
				session.PickScreen{},
			},
			session.Names{Label: say.T("Teams"), Names: l.names, Count: &l.teams, Least: 2},
		},
		Actions: []session.Action{cancel(), primary(say.T("Start"), func() error { return c.startLesson(l) })},
	}
	last.offerResume(prompt)
	return prompt, nil
}

func (c *classroom) startLesson(l *lesson) error {
	all, count := l.list.Entries(), mostClassWords
	if len(all) == 0 {
		return errNoWords
	}
	if l.wordsEach > 0 { // From a short list too, every team has as many turns.
		count = l.teams * min(l.wordsEach, max(1, len(all)/l.teams))
	}
	order := c.session.Random.Perm(len(all))
	if !l.shuffled {
		slices.Sort(order)
	}
	p := plan{Teams: l.names[:l.teams], Level: l.level, Seconds: l.seconds, Title: l.list.Title}
	for _, i := range order[:min(count, len(all))] {
		p.Turns = append(p.Turns, l.list.Setup(all[i], l.level, c.session.Preferences()))
	}
	return c.start(p)
}

func (c *classroom) start(p plan) error {
	series, err := c.add(p)
	if err != nil {
		return err
	}
	return c.beginTurn(p, series, 0)
}

func (c *classroom) beginTurn(p plan, series string, turn int) error {
	round := store.Round{Mode: classroomName, Title: p.Title, Series: series, Turn: turn, Uncounted: true}
	err := c.session.Begin(round, p.Turns[turn].Tidy())
	c.paused = false
	return err
}

// Load gives a turn that was interrupted its full time again, and waits for the teacher.
func (c *classroom) Load(r store.Round) error {
	err := c.match.Load(r)
	c.left = time.Duration(c.plan.Seconds) * time.Second
	c.paused = true
	return err
}

// Play puts a team that guesses on the clock.
func (c *classroom) Play(move game.Move) error {
	round := c.session.Round()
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

func (c *classroom) Describe(v *session.View) {
	c.describe(v, func(r game.Round, team, _ *session.Team) { team.Points += r.Points() })
	round := c.session.Round()
	v.Heading = say.F("Classroom · Word %d of %d", round.Turn+1, len(c.plan.Turns))
	v.ShowPoints(round.Game)
	v.ForProjector = true
	if c.plan.Seconds > 0 && !v.Over() {
		v.Timer = &session.Timer{Left: c.left, Paused: c.paused, Toggle: func() { c.paused = !c.paused }, Elapse: c.elapse}
	}
	v.Next = session.Action{Label: say.T("Next word"), Do: session.Then(func() error { return c.beginTurn(c.plan, c.series, round.Turn+1) })}
	if round.Turn+1 >= len(c.plan.Turns) {
		v.Next = session.Action{Label: say.T("See the results"), Do: c.results}
	}
}

func (c *classroom) results() (*session.Prompt, error) {
	teams := c.session.View().Scoreboard.Teams
	slices.SortStableFunc(teams, func(a, b session.Team) int { return b.Points - a.Points })
	var standings session.Table
	for _, team := range teams {
		standings.Rows = append(standings.Rows, []string{
			team.Name, say.N(team.Solved, "%s word solved", "%s words solved"), say.N(team.Points, "%s point", "%s points"),
		})
	}
	practice, missed := c.plan, session.Table{Heading: say.T("Missed words")}
	practice.Turns = nil
	for _, r := range c.finished() {
		if entry := r.Game.Setup().Entry; r.Game.State() == game.Lost {
			practice.Turns = append(practice.Turns, r.Game.Setup())
			missed.Rows = append(missed.Rows, []string{entry.Text, entry.Clue})
		}
	}
	list, _ := c.session.Choice()
	again := session.Action{Label: say.T("New match"), Primary: len(missed.Rows) == 0, Do: func() (*session.Prompt, error) { return c.Ask(list) }}
	prompt := &session.Prompt{Title: winners(teams), Parts: []session.Part{standings}, Actions: []session.Action{goHome(c.session), again}}
	if len(missed.Rows) == 0 {
		prompt.Parts = append(prompt.Parts, session.Text{Text: say.T("Every word was solved."), Tone: session.Cheerful})
		return prompt, nil
	}
	prompt.Parts = append(prompt.Parts, missed)
	prompt.Actions = append(prompt.Actions, primary(say.T("Practise the missed words"), func() error { return c.start(practice) }))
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
