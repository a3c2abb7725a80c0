package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"hangman/internal/say"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// A writer takes the lock as it begins, and waits for it if it must. In WAL mode,
// synchronous=NORMAL loses nothing when a program dies; a power cut can cost the
// last moves, but never the file.
const options = "_txlock=immediate&_busy_timeout=15000&_foreign_keys=1"

// uri names a file to SQLite, whatever characters its path has.
func uri(path, query string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: query}).String()
}

func openDB(name string) (*sql.DB, error) {
	db, err := sql.Open("sqlite", name)
	if err == nil {
		db.SetMaxOpenConns(1) // A database in memory lives only as long as its one connection.
	}
	return db, err
}

// connect opens the file in place of whatever was open. It writes nothing until it knows the file for one of ours.
func (s *Store) connect() error {
	s.disconnect()
	if err := os.MkdirAll(filepath.Dir(s.path), 0o700); err != nil {
		return err
	}
	db, err := openDB(uri(s.path, options))
	if err != nil {
		return err
	}
	s.db, s.file = db, statOf(s.path)
	if s.file != nil && s.file.Size() == 1 { // SQLite would take it for an empty file, and write over it.
		return errForeign
	}
	err = inTransaction(db, true, func(tx *sql.Tx) error {
		_, err := versionOf(tx)
		return err
	})
	if s.file == nil { // It has only now been made.
		s.file = statOf(s.path)
	}
	if err == nil {
		err = useWAL(db)
	}
	if err == nil {
		err = migrate(db, migrations())
	}
	return err
}

func (s *Store) disconnect() {
	if s.db != nil {
		_ = s.db.Close() // It is being dropped for a fault that is already in hand.
	}
	s.db, s.file = nil, nil
}

// useWAL tries for a while, because SQLite does not wait for the lock that the change of mode takes.
func useWAL(db *sql.DB) (err error) {
	for range 500 {
		if _, err = db.Exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL`); codeOf(err) != sqlite3.SQLITE_BUSY {
			break
		}
		time.Sleep(10 * time.Millisecond)
	}
	return err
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

func (s *Store) holdsItsFile() bool { return sameFile(s.file, statOf(s.path)) }

func sameFile(a, b os.FileInfo) bool { return a != nil && b != nil && os.SameFile(a, b) }

// inMemory returns a database in memory, up to date, with a copy of another if source is not empty.
func inMemory(source string) (*sql.DB, error) {
	db, err := openDB("file::memory:?" + options)
	if err != nil {
		return nil, err
	}
	if source != "" {
		err = copyPages(db, func(c copier) (*sqlite.Backup, error) { return c.NewRestore(source) })
	}
	if err == nil {
		err = migrate(db, migrations())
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
