package store

import (
	"cmp"
	"database/sql"
	"errors"
	"time"

	"hangman/internal/say"
)

// TrashDays is how long a deleted player or list can be brought back.
const TrashDays = 30

// Kind says what something in the trash is.
type Kind string

// The kinds.
const (
	PlayerKind Kind = "player"
	ListKind   Kind = "list"
)

// Deleted is a player or a list in the trash.
type Deleted struct {
	ID   int64
	Name string
	// Until is when it will be gone for good.
	Until time.Time
}

// DeletePlayer moves a player to the trash. Their rounds and state stay where they are until it is emptied.
func (s *Store) DeletePlayer(id int64) error {
	return s.exec(`REPLACE INTO trash SELECT checksum('trash', id, ?2, ?3, name, '', 0, '', ''), id, ?2, ?3, name, '', 0, '', '' FROM players WHERE id = ?1;
		DELETE FROM players WHERE id = ?1`, id, string(PlayerKind), s.now().UnixMicro())
}

// listToTrash copies the list ?1 to the trash, as the kind ?2, at the time ?3 and under the ID ?4.
const listToTrash = `REPLACE INTO trash
	SELECT checksum('trash', ?4, ?2, ?3, name, language, size, choices, entries), ?4, ?2, ?3, name, language, size, choices, entries FROM lists WHERE id = ?1`

// DeleteList moves a list to the trash. The rounds that were dealt from it stay.
func (s *Store) DeleteList(id int64) error {
	if _, err := s.Entries(id); err != nil { // It must be sound, since it gets a new checksum.
		return err
	}
	defer s.noteListChange()
	return s.exec(listToTrash+`; DELETE FROM lists WHERE id = ?1`, id, string(ListKind), s.now().UnixMicro(), id)
}

// TrashCopy puts a copy of a list in the trash, before it is replaced. The list keeps its ID, and so its rounds.
func (s *Store) TrashCopy(id int64) error {
	if _, err := s.Entries(id); err != nil { // It must be sound, since it gets a new checksum.
		return err
	}
	return s.write(func(tx *sql.Tx) (change, error) {
		copyID, err := s.idOr(tx, 0)
		return statement(listToTrash, id, string(ListKind), s.now().UnixMicro(), copyID), err
	})
}

// Trash returns the players or the lists that can be brought back, the last to be deleted first.
func (s *Store) Trash(kind Kind) ([]Deleted, error) {
	return queryRows(s, func(row *sql.Rows) (d Deleted, err error) {
		var deleted int64
		if row.Scan(&d.ID, &d.Name, &deleted) != nil {
			return d, errDamaged
		}
		d.Name = shownName(d.Name)
		d.Until = time.UnixMicro(deleted).In(s.now().Location()).AddDate(0, 0, TrashDays)
		return d, nil
	}, `SELECT id, name, deleted FROM trash WHERE kind = ? ORDER BY deleted DESC`, string(kind))
}

// BringBack takes a player or a list out of the trash. If its name has been taken meanwhile, it gets a number.
func (s *Store) BringBack(id int64) error {
	defer s.noteListChange()
	return s.write(func(tx *sql.Tx) (change, error) {
		var (
			kind                             Kind
			name, language, choices, entries string
			size                             int
			intact                           bool
		)
		err := tx.QueryRow(`SELECT kind, name, language, size, choices, entries, sum IS checksum('trash', id, kind, deleted, name, language, size, choices, entries)
			FROM trash WHERE id = ?`, id).Scan(&kind, &name, &language, &size, &choices, &entries, &intact)
		switch {
		case errors.Is(err, sql.ErrNoRows):
			return nil, say.Error("it has already been brought back, or is gone for good")
		case err != nil:
			return nil, err
		case !intact:
			return nil, errDamaged
		}
		table := string(kind) + "s"
		name = freeInFolder(name, func(name string) bool {
			other, namesErr := namesake(tx, table, name, id)
			err = cmp.Or(err, namesErr)
			return other != ""
		})
		put := putRow(table, id, name)
		if kind == ListKind {
			put = putRow(table, id, name, language, size, s.now().UnixMicro(), choices, entries)
		}
		return outOfTrash(id, put), err
	})
}

// outOfTrash returns a change that also takes a row out of the trash, if it is there.
func outOfTrash(id int64, put change) change {
	return func(tx *sql.Tx) error { return cmp.Or(put(tx), statement(`DELETE FROM trash WHERE id = ?`, id)(tx)) }
}

func (s *Store) emptyOldTrash() error {
	const old = `SELECT id FROM trash WHERE deleted < ?1`
	limit := s.now().AddDate(0, 0, -TrashDays).UnixMicro()
	ids, err := queryRows(s, scanOne[int64], old, limit)
	if err != nil || len(ids) == 0 {
		return err
	}
	return s.exec(`DELETE FROM rounds WHERE player IN (`+old+`); DELETE FROM state WHERE owner IN (`+old+`); DELETE FROM trash WHERE deleted < ?1`, limit)
}
