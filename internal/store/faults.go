package store

import (
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"runtime"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"hangman/internal/say"
)

const (
	errNoFolder = say.Error("there is no data folder")
	errDamaged  = say.Error("it is damaged")
)

// codeOf returns SQLite's primary result code, or 0 for an error of another kind.
func codeOf(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff
	}
	return 0
}

func isDamage(err error) bool {
	return codeOf(err) == sqlite3.SQLITE_CORRUPT || codeOf(err) == sqlite3.SQLITE_NOTADB || errors.Is(err, errDamaged)
}

func isLock(err error) bool {
	switch codeOf(err) {
	case sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL:
		return true
	}
	return isOpenElsewhere(err)
}

// isOpenElsewhere reports whether Windows has refused to move a file, because some program has it open.
func isOpenElsewhere(err error) bool {
	const sharingViolation = syscall.Errno(32)
	return runtime.GOOS == "windows" && errors.Is(err, sharingViolation)
}

// isFault reports whether an error comes from the file, and not from what was asked of it.
func isFault(err error) bool {
	switch codeOf(err) {
	case sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM:
		return true
	}
	return isLock(err) || isDamage(err) || errors.Is(err, errNewer)
}

// diagnose tells a damaged name from a mistake in our SQL, which SQLite reports
// alike: it is damage only if the file's tables are not as they should be.
func diagnose(db *sql.DB, err error) error {
	if codeOf(err) == 0 || isFault(err) {
		return err
	}
	if verdict := inTransaction(db, true, checkSchema); isDamage(verdict) || codeOf(verdict) == sqlite3.SQLITE_ERROR {
		return errDamaged
	}
	return err
}

// recover gets the store working again after a fault: on a repaired file, or else in memory.
func (s *Store) recover(fault error) error {
	const maxRescues = 3 // If repaired files are damaged again and again, the disk is failing.
	if codeOf(fault) == sqlite3.SQLITE_READONLY && s.headerForbidsWriting() {
		fault = errDamaged
	}
	if isDamage(fault) && s.rescues < maxRescues {
		s.rescues++
		damaged := s.file
		s.disconnect()
		if fault = s.repair(damaged); fault == nil {
			fault = s.connect()
		}
	}
	if fault == nil {
		return nil
	}
	return s.fallBackToMemory(fault)
}

// headerForbidsWriting reports whether the file's "write version" is one that no SQLite has written.
// Reading it drops SQLite's locks, so it is only for a connection that is about to be closed.
func (s *Store) headerForbidsWriting() bool {
	file, err := os.Open(s.path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }() // It has only been read.
	var version [1]byte
	_, err = file.ReadAt(version[:], 18)
	return err == nil && version[0] > 2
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
	case isLock(fault):
		return say.F("Another program is holding on to %s. Once it lets go, all that you do meanwhile is saved.", path)
	case code == sqlite3.SQLITE_READONLY || code == sqlite3.SQLITE_CANTOPEN || errors.Is(fault, fs.ErrPermission):
		return say.F("The game can't write to %s.", path)
	}
	return say.F("The game can't use %s: %v.", path, fault)
}
