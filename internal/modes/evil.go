package modes

import (
	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/profile"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/store"
)

// evil is a round against the host alone.
type evil struct{ session *session.Session }

const evilName = profile.Evil

func (*evil) About() session.About {
	return session.About{
		Name: evilName, Title: say.T("Evil host"), Picture: hostFace, Note: say.T("It cheats, but can be beaten"), Shelf: session.Alone,
	}
}

func (e *evil) Tease(card *session.Card) error {
	if record := e.session.Profile.Totals.InMode(evilName); record.Played > 0 {
		card.Note = say.F("It cheats. You %d, the host %d", record.Won, record.Lost())
	}
	return nil
}

func (e *evil) Describe(v *session.View) {
	v.Heading = say.T("Evil host · It cheats")
	v.SharedAs = v.Heading
	describeHost(v, e.session.Round())
}

// level is that of the last round against the host, if it is in hand, or else the chosen one.
func (e *evil) level() game.Level {
	if round := e.session.Round(); round.Mode == evilName {
		return round.Game.Setup().Level
	}
	_, level := e.session.Choice()
	return level
}

func (e *evil) Ask(*library.Category) (*session.Prompt, error) {
	level := e.level()
	return &session.Prompt{
		Title: say.T("The evil host"),
		Parts: []session.Part{
			session.Text{Text: say.T("This host cheats! It keeps changing its word to dodge your letters, but it never contradicts an answer " +
				"that it has given, and it ends on a real word.")},
			session.Text{Text: say.T("There are no hints, and a guess at the whole word wins only when no other word fits. It can be beaten, " +
				"and your streak is at stake.")},
			inEnglish(), pickLevel(&level),
		},
		Actions: []session.Action{cancel(), primary(say.T("Take it on"), func() error { return e.begin(level) })},
	}, nil
}

func (e *evil) Deal() error { return e.begin(e.level()) }

func (e *evil) begin(level game.Level) error {
	s := e.session
	setup, pool := hostSetup(level, s.Preferences(), s.Random)
	return s.Begin(store.Round{Mode: evilName, Category: evilName, Scored: !s.Seeded, Extra: pool}, setup)
}

func (e *evil) Play(move game.Move) error {
	return e.session.Advance(dodge(e.session.Round(), move), move)
}
