package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"hangman/internal/say"
)

// While the file can't be written, the store works on a copy in memory, and keeps
// each change to make on the file later.

func canCatchUp(fault error) bool {
	return !errors.Is(fault, errNoFolder) && !errors.Is(fault, errNewer)
}

// fallBackToMemory moves the store into memory, with all of the file that can be read.
func (s *Store) fallBackToMemory(fault error) (err error) {
	s.disconnect()
	s.fault = fault
	s.setWarning(say.T("Progress is not being saved.") + " " + explain(fault, s.path))
	if !canCatchUp(fault) {
		s.db, err = inMemory("", migrations())
		return err
	}
	s.upkeep.noteWrite()
	if !isDamage(fault) {
		if s.db, err = inMemory(uri(s.path, "mode=ro"), migrations()); err == nil {
			return nil
		}
	}
	if s.db, _, err = s.salvage(); err != nil { // It needs no lock, and no permission to write the log's index.
		s.db, err = inMemory("", migrations())
	}
	return err
}

// catchUp tries to go back from memory to the file. It reports whether there is nothing more to try.
func (s *Store) catchUp() (done bool) {
	s.mu.Lock()
	needed := s.file == nil && canCatchUp(s.fault)
	awaitsRepair := isOpenElsewhere(s.fault)
	s.mu.Unlock()
	if !needed {
		return true
	}
	// Waiting for the file's lock holds up no move, since the store's own is taken only afterwards.
	db, file, err := s.openFile()
	if awaitsRepair && isDamage(err) && s.repair(file) == nil {
		db, file, err = s.openFile()
	}
	if err != nil {
		return false
	}
	tx, err := db.Begin()
	if err != nil {
		_ = db.Close() // The warning already says why.
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, missed := range append(s.pending, reconcile) {
		if err = missed(tx); err != nil {
			break
		}
	}
	if err == nil {
		err = tx.Commit()
	}
	if err != nil {
		_ = tx.Rollback()
		_ = db.Close()
		return false
	}
	s.disconnect()
	s.db, s.file = db, file
	s.fault, s.pending = nil, nil
	s.setWarning("")
	return true
}

const unsavedPrefix = "unsaved-"

// keepUnsaved writes what could not go into the file, to the very end, beside it for the next start.
func (s *Store) keepUnsaved() {
	if len(s.pending) == 0 || os.MkdirAll(s.copiesFolder(), 0o700) != nil {
		return
	}
	path := filepath.Join(s.copiesFolder(), fmt.Sprint(unsavedPrefix, time.Now().UnixMicro(), ".db"))
	_ = replaceFile(path, func(draft *os.File) error { // The player has been warned that nothing is being saved.
		return snapshot(context.Background(), s.db, draft.Name())
	})
}

// mergeUnsaved adds the lists, players and rounds from keepUnsaved that are new, or newer than the file's.
func (s *Store) mergeUnsaved() {
	files, _ := os.ReadDir(s.copiesFolder()) // With no folder there are none.
	for _, file := range files {
		path := filepath.Join(s.copiesFolder(), file.Name())
		if s.Warning() != "" || !strings.HasPrefix(file.Name(), unsavedPrefix) {
			continue
		}
		unsaved, err := readBackup(path)
		if err != nil {
			continue
		}
		s.mu.Lock()
		err = s.transact(false, func(to *sql.Tx) error {
			return inTransaction(unsaved, false, func(from *sql.Tx) error {
				return cmp.Or(dropOlder(from, to, "lists", "edition"), dropOlder(from, to, "rounds", "iif(finished, 1 << 62, touched)"),
					copyMissingRows(from, to), reconcile(to))
			})
		})
		s.mu.Unlock()
		err = errors.Join(err, unsaved.Close())
		if err != nil || s.Warning() != "" {
			continue
		}
		if err := os.Remove(path); err == nil {
			s.Notify(say.T("What the game could not save last time has now been saved."))
			s.noteListChange()
		}
	}
}

// dropOlder deletes the rows of a table that another database has in a later state, by some measure of age.
func dropOlder(from, to *sql.Tx, table, age string) error {
	_, err := collect(from, func(row *sql.Rows) (id int64, err error) {
		var later int64
		if err := row.Scan(&id, &later); err != nil {
			return id, err
		}
		return id, statement(`DELETE FROM `+table+` WHERE id = ? AND `+age+` < ?`, id, later)(to)
	}, `SELECT id, `+age+` FROM `+table)
	return err
}
