package ui

import (
	"hangman/internal/game"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// move makes a move in the round. The evil host thinks off the window's thread,
// and moves that come meanwhile wait their turn.
func (w *window) move(action game.Action, text string) {
	if w.moves = append(w.moves, game.Move{Action: action, Text: text}); len(w.moves) == 1 {
		w.playNext()
	}
}

func (w *window) playNext() {
	if len(w.moves) == 0 || w.session.View().Over() {
		w.moves = nil
		return
	}
	prepared := w.session.Prepare(w.moves[0])
	play := func() {
		if w.try(w.session.Commit(prepared)); prepared.IsStale() {
			w.moves = nil
			return
		}
		w.moves = w.moves[1:]
		w.playNext()
	}
	if prepared.NeedsThought() {
		w.clock.aside(prepared.Think, play)
	} else {
		play()
	}
}

func (w *window) askEvil() {
	d, level := w.stage.NewDialog(say.T("The evil host"), 600), w.session.Level()
	if v := w.session.View(); v.Mode == session.Evil {
		level = v.Level
	}
	d.Open(kit.Column(
		kit.NewLabel(say.T("This host cheats! It keeps changing its word to dodge your letters, but it never contradicts an answer "+
			"that it has given, and it ends on a real word."), kit.Body.Sized(16)),
		kit.NewLabel(say.T("There are no hints, and a guess at the whole word wins only when no other word fits. It can be beaten."), kit.Body.Sized(16)),
		inEnglish(), kit.Field(say.T("Level"), w.levelPicker(&level)),
	), d.Closer(say.T("Cancel"), kit.Plain, nil), d.Closer(say.T("Take it on"), kit.Primary, func() { w.enter(w.session.StartEvil(level)) }))
}
