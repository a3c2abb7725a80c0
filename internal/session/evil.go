package session

import (
	"slices"

	"hangman/hangwords"
	"hangman/internal/alphabet"
	"hangman/internal/catalog"
	"hangman/internal/game"
	"hangman/internal/solver"
	"hangman/internal/store"
)

// evil is a host who changes the word whenever that contradicts no answer. The
// round holds the host's pool, and its setup the word of the moment, so a replay
// needs no host.
type evil struct{}

// StartEvil starts a round against the evil host.
func (s *Session) StartEvil(level game.Level) error {
	pool := solver.DrawPool(int(level), s.world.Random)
	setup := catalog.SetupOf(pool[0], alphabet.English().Alphabet(false), level)
	setup.Grade, setup.NoHints = 5, true
	return s.begin(store.Round{Mode: string(Evil), Category: string(Evil), Scored: true, Pool: pool}, setup)
}

func (evil) deal(s *Session) error { return s.StartEvil(s.round.Game.Setup().Level) }

func (evil) describe(*Session, *View) {}

// dodge returns the round with the word that the host has in mind as it answers a move.
func (evil) dodge(round game.Round, pool []hangwords.Word, move game.Move) game.Round {
	_, turn := round.Play(move)
	if turn.Result != game.Hit && turn.Result != game.Miss {
		return round
	}
	var fitting []game.Round
	var texts []string
	for _, word := range pool {
		if other, ok := round.WithWord(word.Text, word.Clue); ok {
			fitting, texts = append(fitting, other), append(texts, word.Text)
		}
	}
	switch {
	case len(fitting) < 2:
		return round
	case move.Action == game.GuessWord:
		return fitting[max(0, slices.IndexFunc(fitting, func(r game.Round) bool {
			_, turn := r.Play(move)
			return turn.Result == game.Miss
		}))]
	}
	return fitting[solver.Dodge(texts, turn.Key)]
}
