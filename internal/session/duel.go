package session

import (
	"hangman/internal/game"
	"hangman/internal/say"
	"hangman/internal/store"
)

// duel is two players who set each other words. A solved word is a point for the
// guesser, and any other a point for the one who set it.
type duel struct{ match }

func (d *duel) deal(*Session) error { return say.Error("the next word is for a player to set") }

func (d *duel) describe(s *Session, v *View) {
	v.Match = d.view(s, func(r game.Round, guesser, setter *Team) {
		if r.State() == game.Won {
			guesser.Points++
		} else {
			setter.Points++
		}
	})
}

// StartDuel begins a game of two, with the word that the setter has for the guesser.
func (s *Session) StartDuel(setter, guesser string, secret Secret) error {
	setup, err := s.setupFor(secret, s.level)
	if err != nil {
		return err
	}
	m, err := s.addMatch(store.Match{Mode: string(TwoPlayers), Teams: []string{guesser, setter}, Level: s.level})
	if err != nil {
		return err
	}
	return s.begin(store.Round{Mode: string(TwoPlayers), Slot: m.slot(0)}, setup)
}

// SwapPlaces begins a duel's next round, with the word of the player who has just been guessing.
func (s *Session) SwapPlaces(secret Secret) error {
	d, ok := s.mode.(*duel)
	if !ok || s.round.Game.State() == game.Playing {
		return say.Error("it is not time to swap places")
	}
	setup, err := s.setupFor(secret, d.plan.Level)
	if err != nil {
		return err
	}
	return s.begin(store.Round{Mode: string(TwoPlayers), Slot: d.slot(len(d.earlier) + 1)}, setup)
}
