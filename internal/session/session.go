// Package session is what every front end drives: it deals rounds, takes moves,
// stores each before it is shown, and answers with a View.
package session

import (
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"hangman/internal/catalog"
	"hangman/internal/game"
	"hangman/internal/say"
	"hangman/internal/stats"
	"hangman/internal/store"
)

// World is all that a session takes from outside.
type World struct {
	// Folder is the data folder. If it is empty, nothing is saved.
	Folder string
	Now    func() time.Time
	Random *rand.Rand
	// Remembers is for the window, which takes up its category, level and round where
	// it left them, and sets the default player. A terminal starts from the defaults.
	Remembers bool
}

// Session is one player at one window or terminal. It is not safe for concurrent use.
type Session struct {
	world   World
	store   *store.Store
	catalog *catalog.Catalog
	notices []string

	player   store.Player
	totals   stats.Totals
	category *catalog.Category
	level    game.Level
	seeded   *seededDeck
	mode     mode

	yardstick yardstick // The last that a review used.

	round store.Round
	// What has just happened in the round.
	last     game.Turn
	earned   []string
	caughtUp bool
}

// Open returns a session that has no player until Join is called, and no round
// until one is dealt or resumed.
func Open(world World) (*Session, error) {
	data, err := store.Open(world.Folder, world.Now)
	if err != nil {
		return nil, err
	}
	words := catalog.New()
	s := &Session{world: world, store: data, catalog: words, category: words.Default(), level: game.Normal, mode: classic{}}
	return s, s.loadLists()
}

// Close ends the session. Nothing is lost if it is never called.
func (s *Session) Close() error { return s.store.Close() }

// Now returns the time by the session's clock.
func (s *Session) Now() time.Time { return s.world.Now() }

// Warning says why progress is not being saved. It is empty while all is well.
func (s *Session) Warning() string { return s.store.Warning() }

// TakeNotices returns what the player should be told once.
func (s *Session) TakeNotices() []string {
	notices := append(s.store.TakeNotices(), s.notices...)
	s.notices = nil
	return notices
}

// Notify adds to what the player should be told once.
func (s *Session) Notify(notices ...string) { s.notices = append(s.notices, notices...) }

// Catalog returns the categories to choose from.
func (s *Session) Catalog() *catalog.Catalog { return s.catalog }

// Category returns the category of the rounds to come.
func (s *Session) Category() *catalog.Category { return s.category }

// Level returns the level of the rounds to come.
func (s *Session) Level() game.Level { return s.level }

// Choose sets the category and the level, from the next round on.
func (s *Session) Choose(category *catalog.Category, level game.Level) error {
	s.category, s.level = category, level
	return s.remember()
}

// Deal starts the next round. A round under way stays among the saved ones.
func (s *Session) Deal() error {
	return s.asPlayer(func() error { return s.mode.deal(s) })
}

// begin stores a new round and takes it up. The one that it replaces is dropped if it was never touched.
func (s *Session) begin(r store.Round, setup game.Setup) (err error) {
	if r.Game, err = game.New(setup); err != nil {
		return err
	}
	left := s.round
	if err := s.asPlayer(func() (err error) {
		r.Player = s.player.ID
		r, err = s.store.Begin(r)
		return err
	}); err != nil {
		return err
	}
	if err := s.takeUp(r); err != nil || left.Player != r.Player || len(left.Game.Moves()) > 0 {
		return err
	}
	return s.store.DropIfUntouched(left.ID)
}

// takeUp makes a round the one in hand, and its mode the one in force.
func (s *Session) takeUp(r store.Round) error {
	mode, err := s.modeOf(r)
	if err != nil {
		return err
	}
	s.mode = mode
	s.round, s.last, s.earned, s.caughtUp = r, game.Turn{}, nil, false
	if turns := r.Game.Turns(); len(turns) > 0 {
		s.last = turns[len(turns)-1]
	}
	return s.remember()
}

// Sync catches up with whatever other programs have done to the player and the round.
func (s *Session) Sync() error {
	if err := s.asPlayer(s.loadPlayer); err != nil {
		return err
	}
	if err := s.loadLists(); err != nil {
		return err
	}
	stored, err := s.store.Latest(s.round)
	switch {
	case errors.Is(err, store.ErrNoRound): // The next move puts it back.
		return nil
	case err != nil || stored.ID == s.round.ID && slices.Equal(stored.Game.Moves(), s.round.Game.Moves()):
		return err
	}
	err = s.takeUp(stored)
	s.caughtUp = true
	return err
}

// asPlayer does something in the player's name. If the player is gone from the
// file, as when it was damaged or another window deleted them, they start afresh.
func (s *Session) asPlayer(do func() error) error {
	if err := do(); !errors.Is(err, store.ErrNoPlayer) {
		return err
	}
	player, err := s.store.EnsurePlayer(s.player.Name, s.player.Settings)
	if err != nil {
		return err
	}
	s.player, s.round.Player = player, player.ID
	if err := s.loadPlayer(); err != nil {
		return err
	}
	s.notices = append(s.notices, say.F("The saved progress of %s was removed or replaced. The game carries on from here.", player.Name))
	return do()
}
