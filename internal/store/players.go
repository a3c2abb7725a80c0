package store

import (
	"database/sql"
	"errors"
	"unicode/utf8"

	"golang.org/x/text/cases"

	"hangman/internal/plain"
	"hangman/internal/say"
)

// MaxName is the longest name, in characters, of a player or anything that one names.
const MaxName = 40

// ErrNoPlayer means that a player is not in the file, or is no longer.
const ErrNoPlayer = say.Error("there is no such player")

// Player is someone who plays on this machine.
type Player struct {
	ID   int64
	Name string
}

// IsCalled reports whether the player has a name, in any case.
func (p Player) IsCalled(name string) bool { return fold(p.Name) == fold(name) }

// CleanName returns a name as it is stored, or says why it can't be one.
func CleanName(name string) (string, error) {
	name = plain.Line(name)
	switch {
	case name == "":
		return "", say.Error("a name can't be empty")
	case utf8.RuneCountInString(name) > MaxName:
		return "", say.Errorf("a name can have %d characters at most", MaxName)
	}
	return name, nil
}

func fold(name string) string { return cases.Fold().String(plain.Line(name)) }

// Players returns everyone, in the order that they were added.
func (s *Store) Players() ([]Player, error) {
	return queryRows(s, func(row *sql.Rows) (p Player, err error) {
		err = row.Scan(&p.ID, &p.Name)
		p.Name = plain.Line(p.Name)
		return p, err
	}, `SELECT id, name FROM players ORDER BY id`)
}

// PutPlayer adds a player or, if they have an ID, renames them. The name must not be another's.
func (s *Store) PutPlayer(p Player) (stored Player, err error) {
	p.Name, err = CleanName(p.Name)
	if err != nil {
		return Player{}, err
	}
	err = s.write(func(tx *sql.Tx) error {
		var other string
		err := tx.QueryRow(`SELECT name FROM players WHERE folded = ? AND id != ?`, fold(p.Name), p.ID).Scan(&other)
		if err == nil {
			return say.Errorf("there is already a player called %s", plain.Line(other))
		}
		if !errors.Is(err, sql.ErrNoRows) {
			return err
		}
		stored = p
		if stored.ID, err = s.idOr(tx, p.ID, "players"); err != nil {
			return err
		}
		_, err = tx.Exec(`REPLACE INTO players (id, name, folded) VALUES (?, ?, ?)`, stored.ID, p.Name, fold(p.Name))
		return err
	})
	return stored, err
}

// DeletePlayer removes a player, and all that is theirs.
func (s *Store) DeletePlayer(id int64) error {
	return s.exec(`DELETE FROM players WHERE id = ?1; DELETE FROM rounds WHERE player = ?1; DELETE FROM state WHERE owner = ?1`, id)
}

func requirePlayer(tx *sql.Tx, id int64) error {
	err := tx.QueryRow(`SELECT id FROM players WHERE id = ?`, id).Scan(&id)
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNoPlayer
	}
	return err
}
