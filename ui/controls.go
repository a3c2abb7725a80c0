package ui

import (
	"cmp"
	"strings"

	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// roundControls is what a player can do to the round in hand, with the questions that come up on the way.
type roundControls struct {
	*shell
	session *session.Session
	prompts *prompter
}

func (c *roundControls) move(action game.Action, text string) {
	c.try(c.session.Play(game.Move{Action: action, Text: text}))
}

func (c *roundControls) giveUp() { c.move(game.GiveUp, "") }

// next does what follows a round that is over or untouched.
func (c *roundControls) next() {
	next := func() { c.prompts.follow(c.session.View().Next.Do()) }
	if c.session.View().Heading != "" { // The chosen list is not what is played.
		next()
		return
	}
	list, _ := c.session.Choice()
	c.withList(list, c.session.Preferences(), next)
}

func (c *roundControls) onNewWord() {
	v := c.session.View()
	if v.Choice != nil || isSpelling(v) {
		return
	}
	if v.Over() || v.Question != nil || !v.UnderWay() && v.CanPutAside {
		c.next()
		return
	}
	d := c.stage.NewDialog(say.T("Give up on this word?"), 540)
	buttons := []*kit.Button{d.Closer(say.T("Give up"), kit.Danger, c.giveUp)}
	cost := say.T("You will see the answer, and the round will count as a loss.")
	if v.CanPutAside {
		buttons = append(buttons, d.Closer(say.T("Put aside"), kit.Plain, c.askPutAside))
		cost += " " + say.T("Or put it aside, and finish it later from Saved rounds.")
	}
	d.Open(kit.NewLabel(cost, kit.Body),
		append(buttons, d.Closer(say.T("Keep playing"), kit.Primary, nil))...)
}

func (c *roundControls) onChoose(category *library.Category, level game.Level) {
	v := c.session.View()
	if oldCategory, oldLevel := c.session.Choice(); category == oldCategory && level == oldLevel && v.Category == category.Key {
		return
	}
	choose := func(then func()) func() {
		return func() {
			if c.check(c.session.Choose(category, level)) {
				then()
			}
		}
	}
	if !v.UnderWay() {
		choose(c.next)()
		return
	}
	d := c.stage.NewDialog(say.T("You are in the middle of a word"), 540)
	d.Open(kit.NewLabel(say.T("The change can wait for the next word. Or you can give up on this one now, which counts as a loss."), kit.Body),
		d.Closer(say.T("Cancel"), kit.Plain, nil),
		d.Closer(say.T("Give up now"), kit.Danger, choose(c.giveUp)),
		d.Closer(say.T("From the next word"), kit.Primary, choose(c.render)))
}

func (c *roundControls) askWord() {
	v := c.session.View()
	d := c.stage.NewDialog(say.T("Guess the word"), 520)
	entry := kit.NewEntry(phrase.Length(v))
	problem := kit.NewLabel("", kit.Strong.In(kit.Bad))
	guess := kit.NewButton(say.T("Guess"), kit.Primary, func() {
		if v.CouldBe(entry.Text) {
			d.Close()
			c.move(game.GuessWord, entry.Text)
			return
		}
		problem.Text = say.T("That doesn't fit the blanks and the letters that you have tried. No guess lost.")
		d.Refresh()
	})
	guess.Off = true
	entry.OnChanged = func(text string) {
		guess.Off = strings.TrimSpace(text) == ""
		guess.Refresh()
	}
	d.Open(kit.Column(
		kit.NewLabel(spelledOut(v), kit.Heading.Centred()),
		entry, problem,
		kit.NewLabel(say.T("A wrong word costs one guess. Capitals, spaces and punctuation don't matter."), kit.Note),
	), d.Closer(say.T("Cancel"), kit.Plain, nil), guess)
	c.stage.Focus(entry)
}

func (c *roundControls) askPutAside() {
	v := c.session.View()
	if !v.CanPutAside {
		c.stage.Tell(say.T("This round can't be put aside"), say.T("Only an unfinished round of the classic game, a challenge or the evil host can be. "+
			"A match and the daily word keep their places by themselves."))
		return
	}
	c.stage.Ask(kit.Question{
		Title: say.T("Put this round aside"), Note: say.T("Give it a name. It will wait under Saved rounds, and you get a new word."),
		Suggestion: cmp.Or(v.Title, say.T("My round")), Button: say.T("Put aside"), Then: c.render,
		Try: func(name string) string { return complaint(c.session.Saves.PutAside(name)) },
	})
}
