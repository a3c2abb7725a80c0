package store

import (
	"database/sql"
	"errors"

	"hangman/internal/plain"
	"hangman/internal/say"
)

// ErrNoPlayer means that a player is not in the file, or is no longer.
const ErrNoPlayer = say.Error("there is no such player")

// Player is someone who plays on this machine.
type Player struct {
	ID   int64
	Name string
}

// IsCalled reports whether the player has a name, in any case.
func (p Player) IsCalled(name string) bool { return fold(p.Name) == fold(name) }

// Players returns everyone, in the order that they were added.
func (s *Store) Players() ([]Player, error) {
	return queryRows(s, func(row *sql.Rows) (p Player, err error) {
		var intact bool
		if row.Scan(&p.ID, &p.Name, &intact) != nil || !intact {
			return p, errDamaged
		}
		p.Name = plain.Line(p.Name)
		return p, nil
	}, `SELECT id, name, sum IS checksum('players', id, name) FROM players NOT INDEXED ORDER BY id`)
}

// PutPlayer adds a player or, if they have an ID, renames them. The name must not be another's.
func (s *Store) PutPlayer(p Player) (stored Player, err error) {
	stored.Name, err = CleanName(p.Name)
	if err != nil {
		return Player{}, err
	}
	err = s.write(func(tx *sql.Tx) (change, error) {
		other, err := namesake(tx, "players", stored.Name, p.ID)
		switch {
		case err != nil:
			return nil, err
		case other != "":
			return nil, say.Errorf("there is already a player called %s", other)
		case p.ID != 0:
			if err := requirePlayer(tx, p.ID); err != nil {
				return nil, err
			}
		}
		stored.ID, err = s.idOr(tx, p.ID)
		return putRow("players", stored.ID, stored.Name), err
	})
	return stored, err
}

func requirePlayer(tx *sql.Tx, id int64) error {
	err := tx.QueryRow(`SELECT id FROM players WHERE id = ?`, id).Scan(&id)
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNoPlayer
	}
	return err
}
