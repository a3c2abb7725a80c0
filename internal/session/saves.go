package session

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"hangman/internal/game"
	"hangman/internal/say"
	"hangman/internal/store"
)

// Saved is an unfinished round. Its view keeps the secret.
type Saved struct {
	View
	// Name is empty unless the player put the round aside under one.
	Name    string
	Touched time.Time
}

// Reopen takes up the round that the window last had or, if that is over, goes on
// with the classic game. A match stays on its last result until the players go on.
func (s *Session) Reopen() error {
	r, err := s.store.Round(s.player.Settings.Round)
	switch {
	case err != nil && !errors.Is(err, store.ErrNoRound):
		return err
	case err == nil && (r.Game.State() == game.Playing || inMatch(r)):
		return s.takeUp(r)
	}
	return s.LeaveMode()
}

func inMatch(r store.Round) bool { return Mode(r.Mode) == TwoPlayers || Mode(r.Mode) == Classroom }

// Resume takes up the player's latest unfinished round that is not part of a match,
// and rather one that has been begun.
func (s *Session) Resume() error {
	rounds, err := s.store.Unfinished(s.player.ID)
	if rounds = slices.DeleteFunc(rounds, inMatch); len(rounds) == 0 {
		return cmp.Or(err, say.Errorf("%s has no unfinished round to resume", s.player.Name))
	}
	r := rounds[max(0, slices.IndexFunc(rounds, isTouched))]                // Any program deals a word merely by starting.
	s.category, s.level = s.catalog.ByKey(r.Category), r.Game.Setup().Level // So that the next round is like it.
	return s.takeUp(r)
}

func isTouched(r store.Round) bool { return r.Name != "" || len(r.Game.Moves()) > 0 }

// SavedRounds returns the player's unfinished rounds, the latest first, but for the
// one in hand and those that wait in their own modes. Of those never begun, it has only the latest.
func (s *Session) SavedRounds() ([]Saved, error) {
	rounds, err := s.store.Unfinished(s.player.ID)
	var saved []Saved
	hasUntouched := false
	for _, r := range rounds {
		if r.ID != s.round.ID && r.Slot == "" && (isTouched(r) || !hasUntouched) {
			hasUntouched = hasUntouched || !isTouched(r)
			saved = append(saved, Saved{viewOf(r), r.Name, r.Touched})
		}
	}
	return saved, err
}

// PutAside names the round in hand, and deals another.
func (s *Session) PutAside(name string) error {
	if !s.View().CanPutAside {
		return say.Error("this round can't be put aside")
	}
	if err := s.asPlayer(func() error { return s.store.NameRound(s.round, name) }); err != nil {
		return err
	}
	return s.Deal()
}

var errGone = say.Error("that round has been finished or deleted")

// Load takes up an unfinished round. It is the same round and not a copy, so it can
// be finished only once. The one in hand stays among the saved ones.
func (s *Session) Load(id int64) error {
	r, err := s.store.Round(id)
	switch {
	case errors.Is(err, store.ErrNoRound), err == nil && (r.Game.State() != game.Playing || r.Player != s.player.ID):
		return errGone
	case err != nil:
		return err
	}
	return s.takeUp(r)
}

// DeleteSaved removes an unfinished round.
func (s *Session) DeleteSaved(id int64) error { return s.store.DeleteRound(id) }
