package session

import (
	"cmp"
	"errors"

	"hangman/internal/game"
	"hangman/internal/store"
)

// The methods with which a mode handles the round in hand.

// Round returns the round in hand, secret and all. A front end has the View.
func (s *Session) Round() store.Round { return s.round }

// Begin stores a new round and takes it up. The one that it replaces is dropped if it was never touched.
func (s *Session) Begin(r store.Round, setup game.Setup) (err error) {
	if r.Game, err = game.New(setup); err != nil {
		return err
	}
	var begun store.Round
	err = s.Profile.Do(func() error {
		r.Player = s.Profile.Player.ID
		begun, err = s.Store.Begin(r)
		return err
	})
	if err != nil {
		return err
	}
	left := s.round
	if err := s.TakeUp(begun); err != nil || left.ID == 0 {
		return err
	}
	return s.Store.DropIfUntouched(left.ID)
}

// TakeUp makes a stored round the one in hand, and its mode the one in force.
func (s *Session) TakeUp(r store.Round) error {
	mode := s.Modes.of(r)
	if loader, ok := mode.(Loader); ok {
		err := loader.Load(r)
		if errors.Is(err, ErrOrphan) {
			mode = s.Modes.Home()
		} else if err != nil {
			return err
		}
	}
	s.Enter(mode)
	s.round = r
	if turns := r.Game.Turns(); len(turns) > 0 {
		s.last = turns[len(turns)-1]
	}
	return s.remember()
}

// Enter puts a mode in force with no round in hand. It is for one that stores none.
func (s *Session) Enter(mode Mode) {
	s.mode = mode
	s.round = store.Round{}
	s.last = game.Turn{}
	s.earned = nil
	s.caughtUp = false
}

// Advance makes a move in the round in hand, which a Judge may have changed, and stores it.
func (s *Session) Advance(r store.Round, move game.Move) error {
	var turn game.Turn
	r.Game, turn = r.Game.Play(move)
	if !turn.Result.Counts() {
		s.last, s.caughtUp = turn, false
		return s.Sync()
	}
	err := s.Profile.Do(func() error {
		r.Player = s.Profile.Player.ID
		return s.Store.Advance(r)
	})
	if errors.Is(err, store.ErrBehind) {
		return s.Sync()
	}
	if err != nil {
		return err
	}
	r.Touched = s.Now()
	s.round = r
	s.last, s.caughtUp = turn, false
	if r.Game.State() != game.Playing {
		s.earned, err = s.Profile.Refresh(r.ID)
	}
	return err
}

// Revise replaces the game of the round in hand, as when a move is taken back. It is for rounds that earn the player nothing.
func (s *Session) Revise(revised game.Round) error {
	r := s.round
	r.Game = revised
	err := s.Store.Rewrite(s.round, r)
	if errors.Is(err, store.ErrBehind) {
		return s.Sync()
	}
	if err != nil {
		return err
	}
	_, err = s.Profile.Refresh(0)
	return cmp.Or(err, s.TakeUp(r))
}

// Record stores a round that was played elsewhere and is over, for the achievements' sake.
func (s *Session) Record(r store.Round) error {
	r.Uncounted = true
	err := s.Profile.Do(func() (err error) {
		r.Player = s.Profile.Player.ID
		r, err = s.Store.Begin(r)
		return err
	})
	if err != nil {
		return err
	}
	s.earned, err = s.Profile.Refresh(r.ID)
	return err
}
