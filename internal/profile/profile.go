// Package profile knows the players: who is playing, their settings, and the
// statistics and achievements that their finished rounds add up to.
package profile

import (
	"cmp"
	"errors"
	"slices"

	"hangman/internal/say"
	"hangman/internal/store"
)

// Profile is the player at one window or terminal. Its fields are for reading.
type Profile struct {
	Player   store.Player
	Settings Settings
	Totals   Totals

	store *store.Store
}

// New returns a profile that is nobody's until Join is called.
func New(data *store.Store) *Profile { return &Profile{store: data, Settings: defaultSettings()} }

// Players returns everyone who plays on this machine.
func (p *Profile) Players() ([]store.Player, error) { return p.store.Players() }

// Find returns the player who has a name, in any case. With no name, it returns
// the one whom the window last had, or else the first.
func (p *Profile) Find(name string) (store.Player, error) {
	players, err := p.store.Players()
	machine, machineErr := p.Machine()
	if err := cmp.Or(err, machineErr); err != nil {
		return store.Player{}, err
	}
	i := slices.IndexFunc(players, func(player store.Player) bool { return player.IsCalled(name) })
	if name == "" {
		i = max(0, slices.IndexFunc(players, func(player store.Player) bool { return player.ID == machine.Player }))
	}
	if i < 0 || len(players) == 0 {
		return store.Player{}, store.ErrNoPlayer
	}
	return players[i], nil
}

// Join makes the profile that of the player whom Find returns, or else of a new one.
func (p *Profile) Join(name string) error { return p.join(name, defaultSettings()) }

func (p *Profile) join(name string, settings Settings) error {
	player, err := p.Find(name)
	if errors.Is(err, store.ErrNoPlayer) {
		addErr := p.add(cmp.Or(name, say.T("Player 1")), settings)
		if player, err = p.Find(name); err != nil { // Another program may have added them first.
			err = cmp.Or(addErr, err)
		}
	}
	if err != nil {
		return err
	}
	_, err = p.load(player.ID, 0)
	return err
}

// Add adds a player, who starts with the settings in use, but for those of a young child.
func (p *Profile) Add(name string) error {
	settings := p.Settings
	if settings.IsYoung() {
		settings.Face = ""
		settings.Letters = Capitals
	}
	return p.add(name, settings)
}

func (p *Profile) add(name string, settings Settings) error {
	player, err := p.store.PutPlayer(store.Player{Name: name})
	if err != nil {
		return err
	}
	settings.Rounds = Rounds{}
	if _, isLocked := p.Totals.FigureLocks()[settings.Figure]; isLocked { // They have yet to earn it.
		settings.Figure = "snowman"
	}
	return store.Write(p.store, settingsKey(player.ID), settings)
}

// Rename gives a player another name.
func (p *Profile) Rename(player store.Player, name string) error {
	player.Name = name
	player, err := p.store.PutPlayer(player)
	if err == nil && player.ID == p.Player.ID {
		p.Player = player
	}
	return err
}

// Delete moves a player, with all of their progress, to the trash.
func (p *Profile) Delete(player store.Player) error { return p.store.DeletePlayer(player.ID) }

// Refresh catches up with the file. It returns the achievements that
// a round has earned, if that one has ended since the totals were last brought up to date.
func (p *Profile) Refresh(round int64) (earned []Achievement, err error) {
	err = p.Do(func() error {
		earned, err = p.load(p.Player.ID, round)
		return err
	})
	return earned, err
}

func (p *Profile) load(id, round int64) (earned []Achievement, err error) {
	players, err := p.store.Players()
	i := slices.IndexFunc(players, func(player store.Player) bool { return player.ID == id })
	if i < 0 {
		return nil, cmp.Or[error](err, store.ErrNoPlayer)
	}
	settings, err := p.SettingsOf(id)
	if err != nil {
		return nil, err
	}
	p.Player, p.Settings = players[i], settings
	p.Totals, earned, err = totalsOf(p.store, id, round)
	return earned, err
}

// Do does something in the player's name. If the player is gone from the file, as
// when another window has deleted them, they start afresh and it is done again.
func (p *Profile) Do(work func() error) error {
	if err := work(); !errors.Is(err, store.ErrNoPlayer) {
		return err
	}
	if err := p.join(p.Player.Name, p.Settings); err != nil {
		return err
	}
	p.store.Notify(say.F("The saved progress of %s was removed or replaced. The game carries on from here.", p.Player.Name))
	return work()
}

// Recent returns the player's latest results, the last one first.
func (p *Profile) Recent() ([]store.Result, error) { return p.store.Recent(p.Player.ID) }

// Leaderboard ranks this machine's players.
func (p *Profile) Leaderboard(board Board) ([]Standing, error) {
	all, err := p.everyonesTotals()
	return board.rank(all), err
}

func (p *Profile) everyonesTotals() (map[string]Totals, error) {
	players, err := p.store.Players()
	if err != nil {
		return nil, err
	}
	all := map[string]Totals{}
	for _, player := range players {
		all[player.Name], _, err = totalsOf(p.store, player.ID, 0)
		if err != nil {
			return nil, err
		}
	}
	return all, nil
}
