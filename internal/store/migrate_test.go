package store

import (
	"database/sql"
	"errors"
	"math"
	"path/filepath"
	"slices"
	"testing"
)

// fileOfVersion1 returns a folder whose file has player 1, and what some SQL adds.
func fileOfVersion1(t *testing.T, statement string) string {
	folder := t.TempDir()
	db, err := openDB(uri(filepath.Join(folder, FileName), options))
	if err != nil {
		t.Fatal(err)
	}
	err = migrate(db, migrations()[:1])
	_, insertErr := db.Exec(`INSERT INTO players (id, name, folded, settings) VALUES (1, 'Player 1', 'player 1', '{}');` + statement)
	if err := errors.Join(err, insertErr, db.Close()); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestADeckOfVersion1KeepsAllItsBits(t *testing.T) {
	f := open(t, fileOfVersion1(t, `INSERT INTO decks VALUES (1, 'easy', -2, 7)`))
	var deck struct{ Seed, Position uint64 }
	ok, err := Read(f.Store, Key{1, "deck/easy"}, &deck)
	if !ok || err != nil || deck.Seed != math.MaxUint64-1 || deck.Position != 7 {
		t.Errorf("got %+v, %v; want the seed 2⁶⁴-2 and the position 7", deck, err)
	}
}

func TestAMigrationIsWholeOrNotAtAll(t *testing.T) {
	db, err := openDB(uri(filepath.Join(fileOfVersion1(t, ""), FileName), options))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = db.Close() }()
	steps := append(slices.Clone(migrations()), `ALTER TABLE players ADD COLUMN hat TEXT DEFAULT 'top'`)
	hat := func() (hat sql.NullString) {
		_ = db.QueryRow(`SELECT hat FROM players`).Scan(&hat) // It stays null if there is no such column.
		return hat
	}
	if err := migrate(db, append(slices.Clone(steps), `NONSENSE`)); err == nil || hat().Valid {
		t.Errorf("a failed migration gave %v and left %v, want an error and no hat", err, hat())
	}
	if err := errors.Join(migrate(db, steps), migrate(db, steps)); err != nil || hat().String != "top" {
		t.Errorf("a migration gave %v and %v, want the top hat", err, hat())
	}
}
