package session

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"hangman/internal/game"
	"hangman/internal/store"
)

// Player returns who is playing, with their settings.
func (s *Session) Player() store.Player { return s.player }

// Players returns everyone who plays on this machine.
func (s *Session) Players() ([]store.Player, error) { return s.store.Players() }

// Join makes the session that of a player, who is added if new. With no name it
// takes the one whom the window last had.
func (s *Session) Join(name string) error {
	player, err := s.store.EnsurePlayer(name, store.DefaultSettings())
	if err != nil {
		return err
	}
	return s.become(player)
}

// Visit is Join for a player who must exist already.
func (s *Session) Visit(name string) error {
	if name != "" {
		if _, err := s.store.PlayerNamed(name); errors.Is(err, store.ErrNoPlayer) {
			return fmt.Errorf("%w as %q", err, name)
		}
	}
	return s.Join(name)
}

// SwitchPlayer goes over to another player, and to the round that they left.
func (s *Session) SwitchPlayer(name string) error {
	if err := s.Join(name); err != nil {
		return err
	}
	return s.Reopen()
}

// AddPlayer adds a player, who starts with the settings in use, and switches to them.
func (s *Session) AddPlayer(name string) error {
	settings := s.player.Settings
	settings.Round, settings.ClassicRound = 0, 0
	player, err := s.store.AddPlayer(name, settings)
	if err != nil {
		return err
	}
	return s.SwitchPlayer(player.Name)
}

// RenamePlayer gives a player another name.
func (s *Session) RenamePlayer(id int64, name string) error {
	if err := s.store.RenamePlayer(id, name); err != nil {
		return err
	}
	return s.asPlayer(s.loadPlayer)
}

// DeletePlayer removes a player and all of their progress. If that was the one
// playing, another takes over: a new one, if need be.
func (s *Session) DeletePlayer(id int64) error {
	if err := s.store.DeletePlayer(id); err != nil || id != s.player.ID {
		return err
	}
	return s.SwitchPlayer("")
}

func (s *Session) become(player store.Player) error {
	s.player, s.round, s.mode = player, store.Round{}, classic{}
	if err := s.asPlayer(s.loadPlayer); err != nil || !s.world.Remembers {
		return err
	}
	s.category, s.level = s.catalog.ByKey(player.Settings.Category), game.Normal
	if slices.Contains(game.Levels(), player.Settings.Level) {
		s.level = player.Settings.Level
	}
	return s.ChangeMachine(func(m *store.Machine) { m.Player = s.player.ID })
}

func (s *Session) loadPlayer() error {
	player, err := s.store.Player(s.player.ID)
	if err != nil {
		return err
	}
	s.player = player
	s.totals, err = s.store.Totals(player.ID)
	return err
}

// ChangeSettings changes the player's settings. Those that touch the rules apply from the next round.
func (s *Session) ChangeSettings(change func(*store.Settings)) error {
	return s.asPlayer(func() error {
		settings, err := s.store.ChangeSettings(s.player.ID, change)
		if err == nil {
			s.player.Settings = settings
		}
		return err
	})
}

// remember notes where the window is, for the next time that it opens.
func (s *Session) remember() error {
	if !s.world.Remembers {
		return nil
	}
	return s.ChangeSettings(func(settings *store.Settings) {
		settings.Category, settings.Level, settings.Round = s.category.Key, s.level, cmp.Or(s.round.ID, settings.Round)
		if Mode(s.round.Mode).IsClassic() {
			settings.ClassicRound = s.round.ID
		}
	})
}

// Machine returns what the window remembers of itself.
func (s *Session) Machine() (store.Machine, error) { return s.store.Machine() }

// ChangeMachine changes what the window remembers of itself.
func (s *Session) ChangeMachine(change func(*store.Machine)) error {
	return s.store.ChangeMachine(change)
}
