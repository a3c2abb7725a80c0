package ui

import (
	"strings"

	"hangman/internal/catalog"
	"hangman/internal/game"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// The questions that come up in the course of a round.

func (w *window) deal() { w.try(w.session.Deal()) }

func (w *window) giveUp() { w.move(game.GiveUp, "") }

// nextStep returns what follows a round that is over or untouched, and its name.
func (w *window) nextStep(v session.View) (name string, do func()) {
	switch {
	case v.Mode == session.TwoPlayers:
		return say.T("Swap places"), w.askNextSecret
	case v.Mode == session.Classroom && v.Match.Number == v.Match.Of:
		return say.T("See the results"), w.showSummary
	case v.Mode == session.Classroom:
		return say.T("Next word"), w.deal
	case v.Mode == session.Daily:
		return say.T("See the calendar"), w.showCalendar
	}
	return say.T("Play again"), w.deal
}

func (w *window) next() {
	_, do := w.nextStep(w.session.View())
	do()
}

func (w *window) onNewWord() {
	if w.guessing != nil {
		w.askLength()
		return
	}
	v := w.session.View()
	if v.Over() || !v.UnderWay() && v.CanPutAside {
		w.next()
		return
	}
	d := w.stage.NewDialog(say.T("Give up on this word?"), 540)
	buttons := []*kit.Button{d.Closer(say.T("Give up"), kit.Danger, w.giveUp)}
	if v.CanPutAside {
		buttons = append(buttons, d.Closer(say.T("Put aside"), kit.Plain, w.askPutAside))
	}
	d.Open(kit.NewLabel(say.T("You will see the answer, and the round will count as a loss."), kit.Body),
		append(buttons, d.Closer(say.T("Keep playing"), kit.Primary, nil))...)
}

func (w *window) leaveMode() {
	if w.session.View().Mode.IsClassic() {
		w.enter(nil)
	} else {
		w.enter(w.session.LeaveMode())
	}
}

func (w *window) onChoose(category *catalog.Category, level game.Level) {
	if category == w.session.Category() && level == w.session.Level() && w.session.View().Title == category.Title {
		return
	}
	choose := func(then func()) func() {
		return func() {
			if w.check(w.session.Choose(category, level)) {
				then()
			}
		}
	}
	if !w.session.View().UnderWay() {
		choose(w.deal)()
		return
	}
	d := w.stage.NewDialog(say.T("You are in the middle of a word"), 540)
	d.Open(kit.NewLabel(say.T("The change can wait for the next word. Or you can give up on this one now, which counts as a loss."), kit.Body),
		d.Closer(say.T("Cancel"), kit.Plain, nil),
		d.Closer(say.T("Give up now"), kit.Danger, choose(w.giveUp)),
		d.Closer(say.T("From the next word"), kit.Primary, choose(w.render)))
}

func (w *window) askWord() {
	v := w.session.View()
	d := w.stage.NewDialog(say.T("Guess the word"), 520)
	entry := kit.NewEntry(phrase.Length(v))
	guess := d.Closer(say.T("Guess"), kit.Primary, func() { w.move(game.GuessWord, entry.Text) })
	guess.Off = true
	entry.OnChanged = func(text string) {
		guess.Off = strings.TrimSpace(text) == ""
		guess.Refresh()
	}
	d.Open(kit.Column(
		kit.NewLabel(spelledOut(v), kit.Heading.Centred()),
		entry,
		kit.NewLabel(say.T("A wrong word costs one guess. Capitals, spaces and punctuation don't matter."), kit.Note),
	), d.Closer(say.T("Cancel"), kit.Plain, nil), guess)
	w.stage.Focus(entry)
}
