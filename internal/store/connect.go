package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"hangman/internal/say"
)

// A writer takes the lock as it begins. Freed pages are wiped, so that a rescue finds no outdated rows in them.
const options = "_txlock=immediate&_pragma=secure_delete(1)"

// checkedAtStart is the size up to which a file is read through as it is opened. A larger one is checked as it is copied.
const checkedAtStart = 512 << 10

// uri names a file to SQLite, whatever characters its path has.
func uri(path, query string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	path = filepath.ToSlash(path)
	if !strings.HasPrefix(path, "/") { // It starts with a drive's letter. A share keeps both of its slashes.
		path = "/" + path
	}
	return (&url.URL{Scheme: "file", Path: path, RawQuery: query}).String()
}

func openDB(name string) (*sql.DB, error) {
	db, err := sql.Open("sqlite", name)
	if err == nil {
		db.SetMaxOpenConns(1) // A database in memory lives only as long as its one connection.
	}
	return db, err
}

// fileURI names the store's file, with the time to wait for its lock.
func (s *Store) fileURI() string {
	return uri(s.path, fmt.Sprint(options, "&_busy_timeout=", s.patience.Milliseconds()))
}

// connect opens the file in place of whatever was open.
func (s *Store) connect() (err error) {
	s.disconnect()
	s.db, s.file, err = s.openFile()
	return err
}

func (s *Store) disconnect() {
	if s.db != nil {
		_ = s.db.Close() // It is being dropped for a fault that is already in hand.
	}
	s.db, s.file = nil, nil
}

// openFile opens the file, up to date, and says which it is. It writes nothing until it knows the file for one of ours.
func (s *Store) openFile() (*sql.DB, os.FileInfo, error) {
	if err := os.MkdirAll(filepath.Dir(s.path), 0o700); err != nil {
		return nil, nil, err
	}
	file, isCut := s.measure()
	if isCut {
		return nil, file, errDamaged
	}
	db, err := openDB(s.fileURI())
	if err != nil {
		return nil, file, err
	}
	err = s.prepare(db, sizeOf(file))
	if file == nil { // It has only now been made.
		file = statOf(s.path)
	}
	if err != nil {
		err = diagnose(db, err)
		_ = db.Close() // The fault is what matters.
		return nil, file, err
	}
	_ = os.Remove(s.newMarkPath()) // It is there only the first time.
	return db, file, nil
}

// newMarkPath names a file that is there while the store's own is being made, and so is empty for a good reason.
func (s *Store) newMarkPath() string { return s.path + "-new" }

// measure reports whether the file has been removed, emptied or cut within a page. SQLite would notice none of those.
func (s *Store) measure() (file os.FileInfo, isCut bool) {
	hasCopies := len(s.SafetyCopies()) > 0 // First, since another program may be making the file just now.
	file = statOf(s.path)
	if file == nil && !hasCopies {
		_ = os.WriteFile(s.newMarkPath(), nil, 0o600) // Where this fails, so will the making of the file.
		return nil, false
	}
	if sizeOf(file) == 0 {
		isNew := !hasCopies && statOf(s.newMarkPath()) != nil
		file = statOf(s.path) // Again, since the mark goes once the file has a page.
		return file, sizeOf(file) == 0 && !isNew
	}
	return file, file.Size()%pageSize != 0 && sizeOf(statOf(s.path+"-wal")) == 0 // A log has the rest of a page that was half written.
}

func (s *Store) prepare(db *sql.DB, size int64) error {
	version := 0
	err := inTransaction(db, true, func(tx *sql.Tx) (err error) {
		version, err = versionOf(tx, migrations())
		if err == nil && version > 0 && (size <= checkedAtStart || statOf(s.suspicionPath()) != nil) {
			return checkRows(context.Background(), tx)
		}
		return err
	})
	if err != nil {
		return err
	}
	if err := s.chooseJournal(db, isOnShare(filepath.Dir(s.path))); err != nil {
		return err
	}
	if 0 < version && version < len(migrations()) { // For going back to the older game. It is no reason to refuse the upgrade.
		_ = replaceFile(s.freePath("before-upgrade", s.lastChange()), func(draft *os.File) error {
			return snapshot(context.Background(), db, draft.Name())
		})
	}
	return migrate(db, migrations())
}

// chooseJournal sets how SQLite keeps a write whole. With a write-ahead log and
// synchronous=NORMAL a move is quick, and nothing is lost when a program dies; a power
// cut can cost the last moves, but never the file. That log needs memory that all
// programs share, so on a network the older rollback journal takes its place.
func (s *Store) chooseJournal(db *sql.DB, onShare bool) error {
	pragmas := `PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL`
	if onShare {
		pragmas = `PRAGMA journal_mode = DELETE; PRAGMA synchronous = FULL`
	}
	deadline := time.Now().Add(s.patience)
	for { // SQLite does not wait for the lock that a change of journal takes.
		_, err := db.Exec(pragmas)
		if codeOf(err) != sqlite3.SQLITE_BUSY || time.Now().After(deadline) {
			return err
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// statOf returns nil if there is no such file. It does not open it: closing it
// again would drop SQLite's locks.
func statOf(path string) os.FileInfo {
	info, err := os.Stat(path)
	if err != nil {
		return nil
	}
	os.SameFile(info, info) // Windows reads a file's identity at the first comparison, which must be now.
	return info
}

func sizeOf(file os.FileInfo) int64 {
	if file == nil {
		return 0
	}
	return file.Size()
}

func (s *Store) holdsItsFile() bool { return sameFile(s.file, statOf(s.path)) }

func sameFile(a, b os.FileInfo) bool { return a != nil && b != nil && os.SameFile(a, b) }

// inMemory returns a database in memory, with a copy of another if source is not empty, after some migrations.
func inMemory(source string, steps []string) (*sql.DB, error) {
	db, err := openDB("file::memory:?" + options)
	if err != nil {
		return nil, err
	}
	if source != "" {
		err = copyPages(db, func(c copier) (*sqlite.Backup, error) { return c.NewRestore(source) })
	}
	if err == nil {
		err = migrate(db, steps)
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

// copier is the part of the driver's connection that copies whole databases.
type copier interface {
	NewBackup(to string) (*sqlite.Backup, error)
	NewRestore(from string) (*sqlite.Backup, error)
}

// copyPages runs a copy to or from db, as one transaction.
func copyPages(db *sql.DB, begin func(copier) (*sqlite.Backup, error)) error {
	conn, err := db.Conn(context.Background())
	if err != nil {
		return err
	}
	err = conn.Raw(func(driver any) error {
		c, ok := driver.(copier)
		if !ok {
			return say.Error("the SQLite driver can't copy databases")
		}
		backup, err := begin(c)
		if err != nil {
			return err
		}
		_, err = backup.Step(-1)
		return cmp.Or(err, backup.Finish())
	})
	return cmp.Or(err, conn.Close())
}
