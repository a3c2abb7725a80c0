package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"

	"modernc.org/sqlite"

	"hangman/internal/say"
)

// Export writes everything to one file. Damage that this brings to light is repaired first.
func (s *Store) Export(path string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.export(path)
}

func (s *Store) export(path string) error {
	var err error
	retryErr := s.retry(func() error {
		err = s.WriteFile(path, func(draft *os.File) error { return snapshot(context.Background(), s.db, draft.Name()) })
		if isDamage(err) {
			return err
		}
		return nil // Any other fault is likelier the target's, and no reason to stop saving.
	})
	if retryErr != nil {
		return retryErr
	}
	return err
}

// Restore replaces everything with a backup or a safety copy. It first keeps a copy of
// what it replaces, and returns that copy's path. If it fails, nothing has changed.
func (s *Store) Restore(path string) (kept string, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.file == nil:
		return "", say.Error("the game is not saving, so it can't restore a backup either")
	case s.IsOwnFile(path):
		return "", say.Error("that is the file that the game is using, not a backup")
	case sizeOf(statOf(path)) == 0:
		return "", say.Errorf("the file %s is empty or missing", filepath.Base(path))
	}
	backup, err := readBackup(path)
	if err != nil {
		return "", say.Errorf("the file %s can't be restored: %w", filepath.Base(path), err)
	}
	defer func() { err = errors.Join(err, backup.Close()) }()

	kept = s.freePath("before-restore", s.now())
	if err := s.export(kept); err != nil {
		return "", say.Errorf("nothing was restored, because a copy of your progress could not be kept: %w", err)
	}
	if err := copyPages(backup, func(c copier) (*sqlite.Backup, error) { return c.NewBackup(s.fileURI()) }); err != nil {
		return "", say.Errorf("nothing was restored. %s", explain(err, s.path))
	}
	s.noteListChange()
	return kept, nil
}

// readBackup returns a checked, up-to-date copy of a backup, in memory.
func readBackup(path string) (*sql.DB, error) {
	db, err := inMemory(uri(path, "mode=ro"), migrations())
	if err == nil {
		if err = cmp.Or(check(context.Background(), db), checkNotBlank(db)); err == nil {
			return db, nil
		}
		err = errors.Join(err, db.Close())
	}
	if isDamage(err) || codeOf(err) != 0 && !isFault(err) {
		return nil, say.Error("it is damaged, or it is not a backup of Hangman")
	}
	return nil, err
}

// checkNotBlank refuses what SQLite takes for a new database, such as a file of one byte.
func checkNotBlank(db *sql.DB) error {
	var rows int
	err := db.QueryRow(`SELECT count(*) FROM (SELECT id FROM players UNION SELECT id FROM lists UNION SELECT id FROM trash)`).Scan(&rows)
	if err != nil || rows > 0 {
		return err
	}
	return errDamaged
}

// Describe says what a backup or a safety copy holds, or why it can't be restored.
func Describe(path string) (summary string, err error) {
	backup, err := readBackup(path)
	if err != nil {
		return "", say.Errorf("the file %s can't be restored: %w", filepath.Base(path), err)
	}
	err = inTransaction(backup, true, func(tx *sql.Tx) error {
		held, err := contentsOf(tx)
		summary = held.String()
		return err
	})
	return summary, errors.Join(err, backup.Close())
}
