package ui

import (
	"hangman/internal/game"
	"hangman/internal/session"
	"hangman/ui/internal/sound"
)

// progressMark says how far a round has come.
type progressMark struct {
	round int64
	turns int
}

// soundFor plays the sound of a move that has just been made. A round that merely comes into view has none.
func (w *window) soundFor(v session.View) {
	moved := w.heard == progressMark{v.ID, len(v.Turns) - 1}
	switch w.heard = (progressMark{v.ID, len(v.Turns)}); {
	case !moved:
	case v.State == game.Won:
		w.sound(sound.Win)
	case v.State == game.Lost:
		w.sound(sound.Loss)
	case v.Last.Result == game.Miss:
		w.sound(sound.Miss)
	case v.Last.Found > 0:
		w.sound(sound.Hit)
	}
}

func (w *window) sound(cue sound.Cue) {
	if !w.session.Player().Settings.Muted {
		w.speaker(cue)
	}
}
