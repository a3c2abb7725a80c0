package modes

import (
	"slices"

	"hangman/internal/game"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/store"
)

// What a teacher can do during a match. Each is a ruling, but for mending a word.

func (c *classroom) addControls(v *session.View) {
	round := c.session.Round()
	if round.Turn > 0 || len(v.Turns) > 0 || len(c.plan.Rulings) > 0 {
		v.Undo = c.undo
	}
	v.Controls = []session.Action{opens(say.T("Add or take points"), c.askPoints)}
	if !v.Over() && !c.plan.isOver(round) {
		next := v.Scoreboard.Teams[(v.Scoreboard.Turn+1)%len(c.plan.Teams)].Name
		v.Controls = append(v.Controls, opens(say.F("Pass the word to %s", next), c.pass), opens(say.T("Skip this word"), c.askSkip))
	}
	v.Controls = append(v.Controls, opens(say.T("Mend a typo"), func() (*session.Prompt, error) { return c.askMend(true) }))
	if c.plan.isOver(round) {
		v.Controls = append(v.Controls, v.Next)
	} else {
		v.Controls = append(v.Controls, opens(say.T("End the match"), c.askEnd))
	}
	v.Controls = append(v.Controls, opens(say.T("Pause, or go to another class"), func() (*session.Prompt, error) { return c.askFor(c.plan.Class, nil) }))
}

// changePlan changes the plan as it stands in the file.
func (c *classroom) changePlan(change func(*plan)) error {
	key := store.Key{Owner: c.session.Profile.Player.ID, Name: c.series}
	stored, err := store.Change(c.session.Store, key, storedPlan{}, func(stored *storedPlan) {
		*stored = storedPlan{plan: stored.upToDate()}
		if len(stored.Teams) < 2 { // Another window has deleted it.
			stored.plan = c.plan
		}
		change(&stored.plan)
	})
	if err == nil {
		c.plan = stored.plan
	}
	return err
}

func (c *classroom) rule(r ruling) error {
	c.news = ""
	r.Round = c.session.Round().Turn
	r.Moves = len(c.session.Round().Game.Moves())
	return c.changePlan(func(p *plan) { p.Rulings = append(p.Rulings, r) })
}

func (c *classroom) dropLastRuling() error {
	return c.changePlan(func(p *plan) { p.Rulings = p.Rulings[:max(0, len(p.Rulings)-1)] })
}

// undo takes back the last ruling or move or, at the start of a word, the going on to it.
func (c *classroom) undo() (err error) {
	round := c.session.Round()
	moves := round.Game.Moves()
	switch _, wasRuled := c.plan.latest(round); {
	case wasRuled:
		err = c.dropLastRuling()
	case len(moves) > 0:
		err = c.revise(round.Game.Setup(), moves[:len(moves)-1])
	default:
		err = c.goBack(round)
	}
	c.paused = true
	c.news = say.T("Taken back.")
	return err
}

// revise plays the round in hand anew, with those of some moves that count. It keeps the time that is left, if any is.
func (c *classroom) revise(setup game.Setup, moves []game.Move) error {
	revised, err := played(setup, moves)
	if err != nil {
		return err
	}
	left := c.left
	err = c.session.Revise(revised)
	if left > 0 {
		c.left = left
	}
	return err
}

func played(setup game.Setup, moves []game.Move) (game.Round, error) {
	round, err := game.New(setup)
	for i := 0; i < len(moves) && err == nil; i++ {
		round, _ = round.Play(moves[i])
	}
	return round, err
}

func (c *classroom) goBack(from store.Round) error {
	rounds := c.current().rounds
	if len(rounds) < 2 {
		return nil
	}
	before := rounds[len(rounds)-2]
	if err := c.session.Store.Withdraw(from.ID); err != nil {
		return err
	}
	if err := c.session.TakeUp(before); err != nil {
		return err
	}
	if last, ok := c.plan.latest(before); ok && (last.Kind == skip || last.Kind == forfeit) {
		return c.dropLastRuling()
	}
	return nil
}

func (c *classroom) askPoints() (*session.Prompt, error) {
	var rows session.Rows
	now := c.current()
	for i, team := range now.teams(creditPoints) {
		row := session.Row{Title: team.Name, Note: say.N(team.Points, "%s point", "%s points")}
		for _, points := range []int{-50, -10, 10, 50} {
			label := "+" + say.Number(points)
			if points < 0 {
				label = "–" + say.Number(-points)
			}
			row.Actions = append(row.Actions, opens(label, func() (*session.Prompt, error) {
				if err := c.rule(ruling{Kind: award, Team: i, Points: points}); err != nil {
					return nil, err
				}
				return c.askPoints()
			}))
		}
		rows.Rows = append(rows.Rows, row)
	}
	return &session.Prompt{Title: say.T("Add or take points"), Parts: []session.Part{rows}, Actions: []session.Action{{Label: say.T("Done"), Primary: true}}}, nil
}

func (c *classroom) pass() (*session.Prompt, error) {
	c.resetClock()
	c.paused = false
	err := c.rule(ruling{Kind: pass})
	c.news = say.T("The word is passed on.")
	return nil, err
}

// leave goes on from the word in hand without showing it.
func (c *classroom) leave(kind rulingKind) func() (*session.Prompt, error) {
	return func() (*session.Prompt, error) {
		if err := c.rule(ruling{Kind: kind}); err != nil {
			return nil, err
		}
		prompt, err := c.goOn()
		c.news = say.T("That word is skipped.")
		return prompt, err
	}
}

// askSkip asks only if no spare word is left, so that the match would be shorter.
func (c *classroom) askSkip() (*session.Prompt, error) {
	round, after := c.session.Round(), c.plan
	after.Rulings = append(slices.Clone(after.Rulings), ruling{Kind: skip, Round: round.Turn})
	if after.length() == c.plan.length() || !c.plan.IsEven {
		return c.leave(skip)()
	}
	team := c.plan.Teams[c.plan.turnOf(round.Turn)%len(c.plan.Teams)]
	prompt := &session.Prompt{
		Title:   say.T("Skip this word"),
		Parts:   []session.Part{session.Text{Text: say.T("The list has no spare word to take its place.")}},
		Actions: []session.Action{cancel(), opens(say.F("A turn less for %s", team), c.leave(forfeit))},
	}
	if after.length() >= c.plan.turnOf(round.Turn) {
		prompt.Actions = append(prompt.Actions, opens(say.T("A turn less for every team"), c.leave(skip)))
	}
	return prompt, nil
}

// askEnd asks only if some teams have had a turn more than the others.
func (c *classroom) askEnd() (*session.Prompt, error) {
	taken, teams := c.plan.taken(c.session.Round()), len(c.plan.Teams)
	endNow := func() (*session.Prompt, error) {
		if err := c.rule(ruling{Kind: ending, Length: taken}); err != nil {
			return nil, err
		}
		return c.goOn()
	}
	lacking := teams - taken%teams
	if lacking == teams || taken+lacking > c.plan.length() {
		return endNow()
	}
	evenUp := primary(say.N(lacking, "End after %s more word", "End after %s more words"), func() error {
		return c.rule(ruling{Kind: ending, Length: taken + lacking})
	})
	return &session.Prompt{
		Title:   say.T("End the match"),
		Parts:   []session.Part{session.Text{Text: say.T("Not every team has had the same number of turns.")}},
		Actions: []session.Action{cancel(), opens(say.T("End now"), endNow), evenUp},
	}, nil
}
