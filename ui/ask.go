package ui

import (
	"strings"

	"hangman/internal/catalog"
	"hangman/internal/game"
	"hangman/internal/kit"
	"hangman/internal/phrase"
)

// The questions that come up in the course of a round.

func (w *window) deal() { w.try(w.session.Deal()) }

func (w *window) giveUp() { w.move(game.GiveUp, "") }

func (w *window) onNewWord() {
	if !w.session.View().UnderWay() {
		w.deal()
		return
	}
	d := w.stage.NewDialog("Give up on this word?", 540)
	d.Open(kit.NewLabel("You will see the answer, and the round will count as a loss. Or you can put it aside for later.", kit.Body),
		d.Closer("Give up", kit.Danger, w.giveUp),
		d.Closer("Put aside", kit.Plain, w.askPutAside),
		d.Closer("Keep playing", kit.Primary, nil))
}

func (w *window) onChoose(category *catalog.Category, level game.Level) {
	if category == w.session.Category() && level == w.session.Level() && w.session.View().Title != "" {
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
	d := w.stage.NewDialog("You are in the middle of a word", 540)
	d.Open(kit.NewLabel("The change can wait for the next word. Or you can give up on this one now, which counts as a loss.", kit.Body),
		d.Closer("Cancel", kit.Plain, nil),
		d.Closer("Give up now", kit.Danger, choose(w.giveUp)),
		d.Closer("From the next word", kit.Primary, choose(w.render)))
}

func (w *window) askWord() {
	v := w.session.View()
	d := w.stage.NewDialog("Guess the word", 520)
	entry := kit.NewEntry(phrase.Length(v))
	guess := d.Closer("Guess", kit.Primary, func() { w.move(game.GuessWord, entry.Text) })
	guess.Off = true
	entry.OnChanged = func(text string) {
		guess.Off = strings.TrimSpace(text) == ""
		guess.Refresh()
	}
	d.Open(kit.Column(
		kit.NewLabel(spelledOut(v), kit.Heading.Centred()),
		entry,
		kit.NewLabel("A wrong word costs one guess. Capitals, spaces and punctuation don't matter.", kit.Note),
	), d.Closer("Cancel", kit.Plain, nil), guess)
	w.stage.Focus(entry)
}
