package store

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"

	"hangman/internal/say"

	"modernc.org/sqlite"
)

// Export writes everything to one file.
func (s *Store) Export(path string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.export(path)
}

func (s *Store) export(path string) error {
	return s.WriteFile(path, func(draft *os.File) error {
		_, err := s.db.Exec(`VACUUM INTO ?`, uri(draft.Name(), ""))
		return err
	})
}

// Restore replaces everything with what Export wrote. It first keeps a copy of
// what it replaces, and returns that copy's path. If it fails, nothing has changed.
func (s *Store) Restore(path string) (kept string, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch info := statOf(path); {
	case s.file == nil:
		return "", say.Error("the game is not saving, so it can't restore a backup either")
	case s.IsOwnFile(path):
		return "", say.Error("that is the file that the game is using, not a backup")
	case info == nil || info.Size() == 0:
		return "", say.Errorf("the file %s is empty or missing", filepath.Base(path))
	}
	backup, err := readBackup(path)
	if err != nil {
		return "", say.Errorf("the file %s can't be restored: %w", filepath.Base(path), err)
	}
	defer func() { err = errors.Join(err, backup.Close()) }()

	kept = s.freePath("before-restore")
	if err := s.export(kept); err != nil {
		return "", say.Errorf("nothing was restored, because a copy of your progress could not be kept: %w", err)
	}
	if err := copyPages(backup, func(c copier) (*sqlite.Backup, error) { return c.NewBackup(uri(s.path, options)) }); err != nil {
		return "", say.Errorf("nothing was restored. %s", explain(err, s.path))
	}
	return kept, nil
}

// readBackup returns a checked, up-to-date copy of a backup, in memory.
func readBackup(path string) (*sql.DB, error) {
	db, err := inMemory(uri(path, "mode=ro"))
	if err == nil {
		if err = check(db); err == nil {
			return db, nil
		}
		err = errors.Join(err, db.Close())
	}
	if isDamage(err) {
		return nil, say.Error("it is damaged, or it is not a backup of Hangman")
	}
	return nil, err
}

// check reads a whole database through, and makes sure that it has every table, and a player.
func check(db *sql.DB) error {
	var verdict string
	var players int
	err := db.QueryRow(`SELECT *, (SELECT count(*) FROM players) FROM pragma_integrity_check
		WHERE NOT EXISTS (SELECT 1 FROM rounds, lists, state WHERE 0)`).Scan(&verdict, &players)
	if err != nil || verdict != "ok" || players == 0 {
		return errForeign
	}
	return nil
}
