package ui

import (
	"hangman/internal/game"
	"hangman/internal/profile"
	"hangman/internal/session"
	"hangman/ui/internal/sound"
)

// moment says how far a round has come.
type moment struct {
	round int64
	turns int
}

func momentOf(v session.View) moment { return moment{v.ID, len(v.Turns)} }

// sounds plays a cue for each move, unless the player has muted them.
type sounds struct {
	speaker func(sound.Cue)
	profile *profile.Profile
	heard   moment
}

// follow plays the sound of a move that has just been made. A round that merely comes into view has none.
func (s *sounds) follow(v session.View) {
	moved := s.heard == moment{v.ID, len(v.Turns) - 1}
	s.heard = momentOf(v)
	switch {
	case !moved:
	case v.State == game.Won:
		s.play(sound.Win)
	case v.State == game.Lost:
		s.play(sound.Loss)
	case v.Last.Result == game.Miss:
		s.play(sound.Miss)
	case v.Last.Found > 0:
		s.play(sound.Hit)
	}
}

func (s *sounds) play(cue sound.Cue) {
	if !s.profile.Settings.Muted {
		s.speaker(cue)
	}
}

func (s *sounds) toggle() error {
	err := s.profile.ChangeSettings(func(settings *profile.Settings) { settings.Muted = !settings.Muted })
	s.play(sound.Hit)
	return err
}
