package modes

import (
	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/store"
)

// duel is two players who set each other words. A solved word is a point for the
// guesser, and any other a point for the one who set it.
type duel struct{ match }

const duelName = "two-players"

func (*duel) About() session.About {
	return session.About{Name: duelName, Title: say.T("Two players"), IsMatch: true}
}

func (d *duel) Ask(*library.Category) (*session.Prompt, error) {
	last, err := d.last()
	if err != nil {
		return nil, err
	}
	names := []string{say.T("Friend"), d.session.Profile.Player.Name} // The guesser first.
	copy(names, last.plan.Teams)
	word := newSecret(d.session)
	start := func() error {
		_, level := d.session.Choice()
		setup, err := d.setup(word, level)
		if err != nil {
			return err
		}
		series, err := d.add(plan{Teams: names, Level: level})
		if err != nil {
			return err
		}
		return d.session.Begin(store.Round{Mode: duelName, Series: series}, setup)
	}
	prompt := &session.Prompt{
		Title: d.About().Title,
		Parts: append([]session.Part{
			note(say.T("One types a hidden word and the other guesses it. Then you swap. Whoever wins a round gets a point.")),
			session.Group{
				session.Field{Label: say.T("Sets the first word"), Value: &names[1]},
				session.Field{Label: say.T("Guesses it"), Value: &names[0]},
			},
		}, word.fields(true)...),
		Actions: []session.Action{cancel(), primary(say.T("Start"), start)},
	}
	last.offerResume(prompt)
	return prompt, nil
}

func (d *duel) setup(word *secret, level game.Level) (game.Setup, error) {
	return game.Supplied(word.entry, word.language, level, d.session.Profile.Settings.StrictAccents)
}

// sides returns who is guessing the word in hand, and who set it.
func (d *duel) sides() (guesser, setter string) {
	turn := d.session.Round().Turn
	return d.plan.Teams[turn%2], d.plan.Teams[(turn+1)%2]
}

func (d *duel) Describe(v *session.View) {
	d.describe(v, func(r game.Round, guesser, setter *session.Team) {
		if r.State() == game.Won {
			guesser.Points++
		} else {
			setter.Points++
		}
	})
	guesser, winner := d.sides()
	if v.State == game.Won {
		winner = guesser
	}
	v.Heading = say.F("Two players · Word %d", d.session.Round().Turn+1)
	v.Reward = say.F("A point for %s", winner)
	v.Next = session.Action{Label: say.T("Swap places"), Do: d.askNextWord}
}

// askNextWord asks the player who has just been guessing.
func (d *duel) askNextWord() (*session.Prompt, error) {
	setter, guesser := d.sides()
	word := newSecret(d.session)
	next := store.Round{Mode: duelName, Series: d.series, Turn: d.session.Round().Turn + 1}
	start := func() error {
		setup, err := d.setup(word, d.plan.Level)
		if err != nil {
			return err
		}
		return d.session.Begin(next, setup)
	}
	return &session.Prompt{
		Title:   say.F("%s, set a word", setter),
		Parts:   append([]session.Part{note(say.F("No peeking, %s!", guesser))}, word.fields(true)...),
		Actions: []session.Action{cancel(), primary(say.T("Start"), start)},
	}, nil
}
