package modes

import (
	"slices"

	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/profile"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/store"
)

// duel is two players who set each other words. A solved word is a point for the
// guesser, and any other a point for the one who set it, as is each letter that is revealed.
// Its rounds are nobody's statistics.
type duel struct{ match }

const duelName = profile.Duel

func (*duel) About() session.About {
	return session.About{
		Name: duelName, Title: say.T("Two players"), IsMatch: true,
		Picture: "game-die", Note: say.T("Take turns to set a word"), Shelf: session.Together,
	}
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
		return d.session.Begin(store.Round{Mode: duelName, Series: series, Uncounted: true}, setup)
	}
	prompt := &session.Prompt{
		Title: d.About().Title,
		Parts: append([]session.Part{
			note(say.T("One types a hidden word and the other guesses it. Then you swap. Whoever wins a round gets a point, " +
				"and each revealed letter is a point for the other.")),
			session.Group{
				session.Field{Label: say.T("Sets the first word"), Value: &names[1]},
				session.Field{Label: say.T("Guesses it"), Value: &names[0]},
			},
		}, word.fields(true)...),
		Actions: []session.Action{cancel(), primary(say.T("Start"), start)},
	}
	if resume, ok := last.resume(); ok {
		prompt.Actions = slices.Insert(prompt.Actions, 0, resume)
		prompt.Parts = append(prompt.Parts, session.Text{Text: say.T("Once a new match starts, the last one can't be resumed."), Tone: session.Warning})
	}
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
		setter.Points += pricedReveals(r)
	})
	guesser, setter := d.sides()
	winner := setter
	if v.State == game.Won {
		winner = guesser
	}
	if round := d.session.Round(); !v.Over() {
		v.Scoreboard.Teams[(round.Turn+1)%2].Points += pricedReveals(round.Game)
	}
	for i, hint := range v.Hints {
		if hint.Action == game.RevealLetter {
			v.Hints[i].Price = say.F("(+1 for %s)", setter)
		}
	}
	v.Heading = say.F("Two players · Word %d", d.session.Round().Turn+1)
	v.Reward = say.F("A point for %s", winner)
	if reveals := pricedReveals(d.session.Round().Game); reveals > 0 {
		v.Reward += " · " + say.N(reveals, "%s for %s, for a revealed letter", "%s for %s, for revealed letters", setter)
	}
	v.Next = session.Action{Label: say.T("Swap places"), Do: d.askNextWord}
}

// pricedReveals counts a round's reveals, unless it was dealt while they were free.
func pricedReveals(r game.Round) int {
	if r.Setup().Rules < 2 {
		return 0
	}
	return r.Reveals()
}

// askNextWord asks the player who has just been guessing.
func (d *duel) askNextWord() (*session.Prompt, error) {
	setter, guesser := d.sides()
	word := newSecret(d.session)
	next := store.Round{Mode: duelName, Series: d.series, Turn: d.session.Round().Turn + 1, Uncounted: true}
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
