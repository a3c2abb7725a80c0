package modes

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hangman/internal/game"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/store"
)

// plan is what a match is played under. It never changes: how far the match has come is told by its rounds.
type plan struct {
	Teams []string   `json:"teams"`
	Level game.Level `json:"level"`

	// The rest is for a class.
	Title string       `json:"title,omitempty"`
	Turns []game.Setup `json:"turns,omitempty"`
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
		p.Turns = append(p.Turns, game.Setup{Entry: entry, Language: p.Language, Keys: p.Keys, Level: p.Level})
	}
	return p.plan
}

// match is what the games between teams and between two players share. The plan
// is stored under the name of the rounds' series: the mode's name and a number.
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
	s := m.session
	var stored storedPlan
	ok, err := store.Read(s.Store, store.Key{Owner: s.Profile.Player.ID, Name: series}, &stored)
	found := match{session: s, mode: m.mode, series: series, plan: stored.upToDate()}
	if !ok || len(found.plan.Teams) < 2 {
		return match{}, err
	}
	found.rounds, err = s.Store.Series(s.Profile.Player.ID, series)
	return found, err
}

// last returns the player's latest match of the mode, with no teams if there is none.
func (m *match) last() (match, error) {
	key, err := m.session.Store.LastKey(m.session.Profile.Player.ID, m.mode+"/")
	if err != nil {
		return match{}, err
	}
	return m.read(key.Name)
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
	p.Teams = slices.Clone(p.Teams)
	for i, name := range p.Teams {
		if name, err = store.CleanName(name); err != nil {
			return "", err
		}
		if slices.Contains(p.Teams[:i], name) {
			return "", say.Errorf("two sides are called %s", name)
		}
		p.Teams[i] = name
	}
	return addSeries(m.session, m.mode, p)
}

// addSeries stores what a new series of a mode is played under, and returns its name, which sorts after all the earlier ones.
func addSeries[Plan plan | journeyPlan | sittingPlan](s *session.Session, mode string, p Plan) (series string, err error) {
	err = s.Profile.Do(func() error {
		key, err := s.Store.LastKey(s.Profile.Player.ID, mode+"/")
		if err != nil {
			return err
		}
		last, _ := strconv.ParseInt(strings.TrimPrefix(key.Name, mode+"/"), 10, 64) // It is 0 before the first.
		series = fmt.Sprintf("%s/%020d", mode, max(last+1, s.Now().UnixMicro()))
		return store.Write(s.Store, store.Key{Owner: key.Owner, Name: series}, p)
	})
	return series, err
}

// finished returns the rounds that have ended, up to the one in hand.
func (m *match) finished() []store.Round {
	inHand := m.session.Round()
	rounds := slices.DeleteFunc(slices.Clone(m.rounds), func(r store.Round) bool { return r.Turn >= inHand.Turn })
	return slices.DeleteFunc(append(rounds, inHand), func(r store.Round) bool { return r.Game.State() == game.Playing })
}

// describe adds the scoreboard to a view. It has credit give each finished round to the teams.
func (m *match) describe(v *session.View, credit func(r game.Round, guesser, next *session.Team)) {
	count := len(m.plan.Teams)
	board := &session.Scoreboard{Turn: m.session.Round().Turn % count}
	for _, name := range m.plan.Teams {
		board.Teams = append(board.Teams, session.Team{Name: name})
	}
	for _, r := range m.finished() {
		guesser := &board.Teams[r.Turn%count]
		if r.Game.State() == game.Won {
			guesser.Solved++
		}
		credit(r.Game, guesser, &board.Teams[(r.Turn+1)%count])
	}
	v.Scoreboard = board
	v.Greeting = say.F("%s, pick a letter.", m.plan.Teams[board.Turn])
}

// unfinished returns the match's latest round, if there is more to play.
func (m *match) unfinished() (latest store.Round, ok bool) {
	if len(m.rounds) == 0 {
		return latest, false
	}
	latest = m.rounds[len(m.rounds)-1]
	return latest, latest.Turn+1 != len(m.plan.Turns) || latest.Game.State() == game.Playing
}

// offerResume adds to the prompt for a new match the way back to this one, if it is unfinished.
func (m *match) offerResume(prompt *session.Prompt) {
	latest, ok := m.unfinished()
	if !ok {
		return
	}
	resume := session.Action{Label: say.T("Resume the last match"), Instead: true, Do: session.Then(func() error { return m.session.TakeUp(latest) })}
	prompt.Actions = slices.Insert(prompt.Actions, 0, resume)
	prompt.Parts = append(prompt.Parts, session.Text{Text: say.T("Once a new match starts, the last one can't be resumed."), Tone: session.Warning})
}
