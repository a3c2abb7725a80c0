package store

import (
	"cmp"
	"database/sql"
	"errors"
	"unicode/utf8"

	"golang.org/x/text/cases"

	"hangman/internal/plain"
	"hangman/internal/say"
	"hangman/internal/stats"
)

// MaxName is the longest name, in characters, of a player or anything that one names.
const MaxName = 40

// ErrNoPlayer means that a player is not in the file, or is no longer.
var ErrNoPlayer = say.Error("there is no such player")

// Player is someone who plays on this machine.
type Player struct {
	ID       int64
	Name     string
	Settings Settings
}

// CleanName returns a name as it is stored, or says why it can't be one.
func CleanName(name string) (string, error) {
	switch name = plain.Line(name); {
	case name == "":
		return "", say.Error("a name can't be empty")
	case utf8.RuneCountInString(name) > MaxName:
		return "", say.Errorf("a name can have %d characters at most", MaxName)
	}
	return name, nil
}

func fold(name string) string { return cases.Fold().String(plain.Line(name)) }

func findPlayers(tx *sql.Tx, where string, args ...any) ([]Player, error) {
	return collect(tx, func(row *sql.Rows) (Player, error) {
		var p Player
		var settings []byte
		err := row.Scan(&p.ID, &p.Name, &settings)
		p.Name, p.Settings = plain.Line(p.Name), decodeOver(DefaultSettings(), settings)
		return p, err
	}, `SELECT id, name, settings FROM players `+where, args...)
}

func findPlayer(tx *sql.Tx, where string, args ...any) (Player, error) {
	players, err := findPlayers(tx, where, args...)
	if len(players) == 0 {
		return Player{}, cmp.Or[error](err, ErrNoPlayer)
	}
	return players[0], nil
}

// Players returns everyone, in the order that they were added.
func (s *Store) Players() (players []Player, err error) {
	err = s.read(func(tx *sql.Tx) error {
		players, err = findPlayers(tx, `ORDER BY id`)
		return err
	})
	return players, err
}

// Player returns the player who has an ID.
func (s *Store) Player(id int64) (p Player, err error) {
	err = s.read(func(tx *sql.Tx) error {
		p, err = findPlayer(tx, `WHERE id = ?`, id)
		return err
	})
	return p, err
}

// PlayerNamed returns the player who has a name, in any case. With no name, it
// returns the one whom the window last had, or else the first.
func (s *Store) PlayerNamed(name string) (p Player, err error) {
	err = s.read(func(tx *sql.Tx) error {
		p, err = playerNamed(tx, name)
		return err
	})
	return p, err
}

func playerNamed(tx *sql.Tx, name string) (Player, error) {
	if name != "" {
		return findPlayer(tx, `WHERE folded = ?`, fold(name))
	}
	machine, err := machineOf(tx)
	if err != nil {
		return Player{}, err
	}
	return findPlayer(tx, `ORDER BY id = ? DESC, id LIMIT 1`, machine.Player)
}

// EnsurePlayer is PlayerNamed, but adds a player who is missing. The first, if nameless, is "Player 1".
func (s *Store) EnsurePlayer(name string, settings Settings) (p Player, err error) {
	if p, err = s.PlayerNamed(name); !errors.Is(err, ErrNoPlayer) {
		return p, err
	}
	err = s.write(func(tx *sql.Tx) error {
		if p, err = playerNamed(tx, name); errors.Is(err, ErrNoPlayer) {
			p, err = s.addPlayer(tx, cmp.Or(name, say.T("Player 1")), settings)
		}
		return err
	})
	return p, err
}

// AddPlayer adds a player whose name is not yet taken.
func (s *Store) AddPlayer(name string, settings Settings) (p Player, err error) {
	err = s.write(func(tx *sql.Tx) error {
		p, err = s.addPlayer(tx, name, settings)
		return err
	})
	return p, err
}

func (s *Store) addPlayer(tx *sql.Tx, name string, settings Settings) (p Player, err error) {
	p.Settings = settings
	if p.Name, err = freeName(tx, name, 0); err != nil {
		return p, err
	}
	if p.ID, err = s.newID(tx, "players"); err != nil {
		return p, err
	}
	_, err = tx.Exec(`INSERT INTO players (id, name, folded, settings, totals_version) VALUES (?, ?, ?, ?, ?)`,
		p.ID, p.Name, fold(p.Name), jsonOf(settings), stats.Version)
	return p, err
}

// freeName cleans a name, and makes sure that no player has it but its owner.
func freeName(tx *sql.Tx, name string, owner int64) (string, error) {
	name, err := CleanName(name)
	if err != nil {
		return "", err
	}
	others, err := findPlayers(tx, `WHERE folded = ? AND id != ?`, fold(name), owner)
	if len(others) > 0 {
		return "", say.Errorf("there is already a player called %s", others[0].Name)
	}
	return name, err
}

// RenamePlayer gives a player a name that is not yet taken.
func (s *Store) RenamePlayer(id int64, name string) error {
	return s.write(func(tx *sql.Tx) error {
		name, err := freeName(tx, name, id)
		if err == nil {
			_, err = tx.Exec(`UPDATE players SET name = ?, folded = ? WHERE id = ?`, name, fold(name), id)
		}
		return err
	})
}

// DeletePlayer removes a player, and all that is theirs.
func (s *Store) DeletePlayer(id int64) error { return s.exec(`DELETE FROM players WHERE id = ?`, id) }
