package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"hangman/internal/say"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

var errNoFolder = say.Error("there is no data folder")

// codeOf returns SQLite's primary result code, or 0 for an error of another kind.
func codeOf(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff
	}
	return 0
}

func isDamage(err error) bool {
	code := codeOf(err)
	return code == sqlite3.SQLITE_CORRUPT || code == sqlite3.SQLITE_NOTADB || errors.Is(err, errForeign) ||
		code == sqlite3.SQLITE_ERROR && strings.Contains(err.Error(), "no such table") // It has no code of its own.
}

// isFault reports whether an error comes from the file, and not from what was asked of it.
func isFault(err error) bool {
	return codeOf(err) != 0 && codeOf(err) != sqlite3.SQLITE_CONSTRAINT || errors.Is(err, errNewer) || isDamage(err)
}

// recover gets the store working again after a fault: on a new file, or else in memory.
func (s *Store) recover(fault error) error {
	if isDamage(fault) && !s.replaced {
		s.replaced = true // Once is enough: if a new file is damaged too, the disk is failing.
		if fault = s.setAside(); fault == nil {
			fault = s.connect()
		}
	}
	if fault == nil {
		return nil
	}
	return s.stopSaving(fault)
}

// setAside renames a damaged file, with its log, unless another program has just done so.
func (s *Store) setAside() error {
	damaged := s.file
	s.disconnect()
	if !sameFile(damaged, statOf(s.path)) {
		return nil
	}
	aside := s.freePath("damaged")
	for _, suffix := range []string{"-wal", "-shm", ""} {
		if err := os.Rename(s.path+suffix, aside+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return say.Errorf("it is damaged, and can't be moved: %w", err)
		}
	}
	s.Notify(say.F("The file with your progress was damaged, so the game has started a new one. The old one is kept as %s", aside))
	return nil
}

// freePath returns a dated name in the data folder that no file has.
func (s *Store) freePath(kind string) string {
	stem := fmt.Sprintf("%s-%s-%s", strings.TrimSuffix(s.path, filepath.Ext(s.path)), kind, s.now().Format("2006-01-02-150405"))
	path := stem + ".db"
	for n := 2; statOf(path) != nil; n++ {
		path = fmt.Sprintf("%s-%d.db", stem, n)
	}
	return path
}

// stopSaving moves the store into memory, with all of the file that can still be read.
func (s *Store) stopSaving(fault error) (err error) {
	s.disconnect()
	s.news.Lock()
	s.warning = say.T("Progress is not being saved.") + " " + explain(fault, s.path)
	s.news.Unlock()
	if s.path != "" && !errors.Is(fault, errNewer) {
		// Reading a WAL file usually means writing its index. The later ways do without.
		for _, way := range []string{"mode=ro", "mode=ro&_pragma=locking_mode(exclusive)", "immutable=1&mode=ro"} {
			if s.db, err = inMemory(uri(s.path, way)); err == nil && check(s.db) == nil {
				return nil
			}
			s.disconnect()
		}
	}
	s.db, err = inMemory("")
	return err
}

// explain words a fault for a player.
func explain(fault error, path string) string {
	switch code := codeOf(fault); {
	case errors.Is(fault, errNoFolder):
		return say.T("There is no folder to save in: set HANGMAN_HOME to one.")
	case errors.Is(fault, errNewer):
		return say.F("A newer version of Hangman wrote %s, so this one leaves it untouched.", path)
	case code == sqlite3.SQLITE_FULL || errors.Is(fault, syscall.ENOSPC):
		return say.F("The disk that holds %s is full.", path)
	case code == sqlite3.SQLITE_IOERR:
		return say.F("The disk that holds %s is full or failing.", path)
	case code == sqlite3.SQLITE_BUSY || code == sqlite3.SQLITE_LOCKED:
		return say.F("Another program is holding on to %s.", path)
	case code == sqlite3.SQLITE_READONLY || code == sqlite3.SQLITE_CANTOPEN || errors.Is(fault, fs.ErrPermission):
		return say.F("The game can't write to %s.", path)
	}
	return say.F("The game can't use %s: %v.", path, fault)
}
