// Package session holds the round in hand. Every front end drives it: it has a
// mode deal a round, takes moves, stores each before it is shown, and answers with a View.
package session

import (
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/plain"
	"hangman/internal/profile"
	"hangman/internal/store"
)

// World is all that a session takes from outside.
type World struct {
	// Folder is the data folder. If it is empty, nothing is saved.
	Folder string
	Now    func() time.Time
	Random *rand.Rand
	// Seeded says that the random numbers can be known beforehand, so that what they deal earns nothing.
	Seeded bool
	// Locale is the system's, such as "en-GB", or empty.
	Locale string
	// NewModes returns the ways to play.
	NewModes func(*Session) Modes
	// InWindow is for the window, which takes up its category, level and round where
	// it left them, and sets the default player. A terminal starts from the defaults.
	InWindow bool
}

// Session is one player at one window or terminal. It is not safe for concurrent use.
type Session struct {
	World
	Store   *store.Store
	Library *library.Library
	Profile *profile.Profile
	Modes   Modes
	Saves   Saves

	category string // Its key.
	level    game.Level
	coach    keptCoach

	mode  Mode
	round store.Round
	// What has just happened in the round.
	last     game.Turn
	earned   []profile.Achievement
	caughtUp bool
}

// Open returns a session that has no player until Join is called, and no round
// until one is dealt or resumed. Whoever opens it closes its Store.
func Open(world World) (*Session, error) {
	patience := store.Patient
	if world.InWindow {
		patience = store.Impatient
	}
	data, err := store.Open(world.Folder, world.Now, patience)
	if err != nil {
		return nil, err
	}
	s := &Session{World: world, Store: data, Library: library.New(data), Profile: profile.New(data), level: game.Normal}
	s.Saves = Saves{s}
	s.Modes = world.NewModes(s)
	s.mode = s.Modes.Home()
	return s, s.Library.Refresh()
}

// Join makes the session that of a player, who is added if new, and puts down the
// round in hand. With no name it takes the player whom the window last had.
func (s *Session) Join(name string) error {
	if err := s.Profile.Join(name); err != nil {
		return err
	}
	s.Enter(s.Modes.Home())
	if !s.InWindow {
		return nil
	}
	settings := s.Profile.Settings
	s.category, s.level = settings.Category, settings.Level
	if !slices.Contains(game.Levels(), s.level) {
		s.level = game.Normal
	}
	return s.Profile.ChangeMachine(func(m *profile.Machine) { m.Player = s.Profile.Player.ID })
}

// Choice returns the category and the level of the rounds to come.
func (s *Session) Choice() (*library.Category, game.Level) {
	return s.Library.ByKey(s.category), s.level
}

// Choose sets the category and the level, from the next round on.
func (s *Session) Choose(category *library.Category, level game.Level) error {
	s.category, s.level = category.Key, level
	return s.remember()
}

// Deal starts another round of the mode in force or, if that deals none by itself,
// of the home mode. A round under way stays among the saved ones.
func (s *Session) Deal() error {
	if dealer, ok := s.mode.(Dealer); ok {
		return dealer.Deal()
	}
	return s.Modes.Home().Deal()
}

// Play makes a move in the round, and stores it. If another program has moved
// meanwhile, the move is not made: the session catches up, and the view says so.
func (s *Session) Play(move game.Move) error {
	const longest = 5 * game.MaxWord // Moves are stored, and a line of input can be anything.
	text := []rune(plain.Line(move.Text))
	move.Text = string(text[:min(len(text), longest)])
	typed := []rune(move.Text)
	if move.Action != game.GuessLetter || len(typed) != 1 {
		return s.playOne(move)
	}
	letters, isLigature := s.round.Game.Setup().Alphabet().Ligature(typed[0])
	if !isLigature {
		return s.playOne(move)
	}
	for _, letter := range letters { // It is a guess of each of its letters, up to the first miss.
		err := s.playOne(game.Move{Action: game.GuessLetter, Text: string(letter)})
		if err != nil || s.last.Result == game.Miss || s.caughtUp || s.round.Game.State() != game.Playing {
			return err
		}
	}
	return nil
}

func (s *Session) playOne(move game.Move) error {
	if judge, ok := s.mode.(Judge); ok {
		return judge.Play(move)
	}
	return s.Advance(s.round, move)
}

// Sync catches up with whatever other programs have done to the player, the lists and the round.
func (s *Session) Sync() error {
	if _, err := s.Profile.Refresh(0); err != nil {
		return err
	}
	if err := s.Library.Refresh(); err != nil {
		return err
	}
	s.round.Player = s.Profile.Player.ID // It differs if the player has started afresh.
	stored, err := s.Store.Latest(s.round)
	switch {
	case errors.Is(err, store.ErrNoRound): // The next move puts it back.
		return nil
	case err != nil:
		return err
	case stored.ID == s.round.ID && slices.Equal(stored.Game.Moves(), s.round.Game.Moves()):
		return nil
	}
	err = s.TakeUp(stored)
	s.caughtUp = true
	return err
}

// remember notes where the player is, for the next time that the program starts.
func (s *Session) remember() error {
	return s.Profile.ChangeSettings(func(settings *profile.Settings) {
		if s.InWindow {
			settings.Category, settings.Level = s.category, s.level
		}
		switch {
		case s.round.ID == 0:
		case !s.InWindow:
			settings.InTerminal = s.round.ID
		case s.mode == s.Modes.Home():
			settings.InWindow = s.round.ID
			settings.AtHome = s.round.ID
		default:
			settings.InWindow = s.round.ID
		}
	})
}
