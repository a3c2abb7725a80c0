package modes

import (
	"cmp"
	"slices"

	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/plain"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/store"
)

// plan is what a match is played under. How far the match has come is told by its rounds.
type plan struct {
	Teams []string   `json:"teams"`
	Level game.Level `json:"level"`

	// The rest is for a class.
	Title string `json:"title,omitempty"`
	// Class is the key of the class, or empty in the first format.
	Class string `json:"class,omitempty"`
	// Words has one for each round. Those past the Length stand in for any that are skipped.
	Words []library.Word `json:"turns,omitempty"`
	// Length is the number of turns, or 0 for as many as there are words. IsEven gives every team as many.
	Length   int  `json:"length,omitempty"`
	IsEven   bool `json:"isEven,omitempty"`
	ShowClue bool `json:"showClue,omitempty"`
	// Rulings are the teacher's, in order.
	Rulings []ruling `json:"rulings,omitempty"`
	// Seconds is the time for a turn, or 0 for no limit.
	Seconds int `json:"seconds,omitempty"`
}

// storedPlan is a plan of either format. The first had a class's entries, and the keys that they shared.
type storedPlan struct {
	plan
	Language string       `json:"language"`
	Keys     string       `json:"keys"`
	Entries  []game.Entry `json:"words"`
}

func (p storedPlan) upToDate() plan {
	for _, entry := range p.Entries {
		p.Words = append(p.Words, library.Word{Setup: game.Setup{Entry: entry, Language: p.Language, Keys: p.Keys, Level: p.Level}})
	}
	return p.plan
}

// match is what the games between teams and between two players share.
type match struct {
	session *session.Session
	mode    string
	series  string
	plan    plan
	// rounds holds those that were stored when the match was read.
	rounds []store.Round
}

// read returns the match that a series is, with no teams if it is gone.
func (m *match) read(series string) (match, error) {
	var stored storedPlan
	rounds, ok, err := readSeries(m.session, series, &stored)
	if !ok || len(stored.Teams) < 2 {
		return match{}, err
	}
	return match{session: m.session, mode: m.mode, series: series, plan: stored.upToDate(), rounds: rounds}, err
}

// last returns the player's latest match of the mode, with no teams if there is none.
func (m *match) last() (match, error) {
	series, err := lastSeries(m.session, m.mode)
	if err != nil {
		return match{}, err
	}
	return m.read(series)
}

func (m *match) Load(r store.Round) error {
	found, err := m.read(r.Series)
	if err != nil || found.series == "" {
		return cmp.Or[error](err, session.ErrOrphan)
	}
	*m = found
	return nil
}

// add stores the plan of a new match, and returns its series.
func (m *match) add(p plan) (series string, err error) {
	if p.Teams, err = cleanSides(p.Teams); err != nil {
		return "", err
	}
	return addSeries(m.session, m.mode, p)
}

func cleanSides(names []string) (clean []string, err error) {
	for _, name := range names {
		if name, err = store.CleanName(name); err != nil {
			return nil, err
		}
		if slices.Contains(clean, name) {
			return nil, say.Errorf("two sides are called %s", name)
		}
		clean = append(clean, name)
	}
	return clean, nil
}

// current returns the match in hand, with the round in hand as it now is.
func (m *match) current() match {
	now := *m
	now.rounds = withInHand(m.rounds, m.session.Round())
	return now
}

// teams returns the sides and their scores. It has credit give each round that has ended to them.
func (m *match) teams(credit func(r game.Round, guesser, next *session.Team)) (teams []session.Team) {
	for _, name := range m.plan.Teams {
		teams = append(teams, session.Team{Name: plain.Line(name)})
	}
	for _, r := range ended(m.rounds) {
		guesser := m.plan.guesser(r.Turn)
		if r.Game.State() == game.Won {
			teams[guesser].Solved++
		}
		credit(r.Game, &teams[guesser], &teams[(guesser+1)%len(teams)])
	}
	for team := range teams {
		teams[team].Points += m.plan.awarded(team)
	}
	return teams
}

// describe adds the scoreboard to a view.
func (m *match) describe(v *session.View, credit func(r game.Round, guesser, next *session.Team)) {
	now := m.current()
	v.Scoreboard = &session.Scoreboard{Teams: now.teams(credit), Turn: m.plan.guesser(m.session.Round().Turn)}
	v.Greeting = say.F("%s, pick a letter.", v.Scoreboard.Teams[v.Scoreboard.Turn].Name)
}

// unfinished returns the match's latest round, if there is more to play.
func (m *match) unfinished() (latest store.Round, ok bool) {
	if len(m.rounds) == 0 {
		return latest, false
	}
	latest = m.rounds[len(m.rounds)-1]
	return latest, len(m.plan.Words) == 0 || !m.plan.isOver(latest)
}

// resume returns the way back to the match, if it is unfinished.
func (m *match) resume() (action session.Action, ok bool) {
	latest, ok := m.unfinished()
	do := session.Then(func() error { return m.session.TakeUp(latest) })
	return session.Action{Label: say.T("Resume the last match"), Instead: true, Do: do}, ok
}
