// Package store keeps everything that players do, in one SQLite file.
//
// A store always works. If its file is damaged it sets that aside and starts
// another, and if it can't write it carries on in memory. Either way it says so.
//
// No method runs a caller's function while it holds the store's lock, so no use of it can deadlock.
package store

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"time"

	"hangman/internal/say"
)

// FileName is the name of the file in the data folder.
const FileName = "hangman.db"

// Store is an open data file. Any number of programs may have the same one open.
type Store struct {
	path string
	now  func() time.Time

	mu       sync.Mutex
	db       *sql.DB
	file     os.FileInfo // Which file db is. It is nil in memory.
	replaced bool        // Whether a damaged file has been set aside.

	// The news has a lock of its own, so that asking for it never waits for a long write.
	news    sync.Mutex
	warning string
	notices []string
}

// Open opens the file in a folder, and makes both if need be. With no folder, nothing is saved.
func Open(folder string, now func() time.Time) (*Store, error) {
	s := &Store{now: now}
	if folder == "" {
		return s, s.stopSaving(errNoFolder)
	}
	s.path = filepath.Join(folder, FileName)
	return s, s.recover(s.connect())
}

// Close closes the file. Nothing is lost if it is never called.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.db.Close()
}

// Path returns where the file is.
func (s *Store) Path() string { return s.path }

// Warning says why progress is not being saved. It is empty while all is well.
func (s *Store) Warning() string {
	s.news.Lock()
	defer s.news.Unlock()
	return s.warning
}

// Notify adds to what the player should be told once.
func (s *Store) Notify(notices ...string) {
	s.news.Lock()
	defer s.news.Unlock()
	s.notices = append(s.notices, notices...)
}

// TakeNotices returns what the player has not yet been told, such as where a damaged file went.
func (s *Store) TakeNotices() []string {
	s.news.Lock()
	defer s.news.Unlock()
	notices := s.notices
	s.notices = nil
	return notices
}

func (s *Store) read(work func(*sql.Tx) error) error { return s.transact(true, work) }

func (s *Store) write(work func(*sql.Tx) error) error { return s.transact(false, work) }

// transact does some work whole or not at all. If the file is at fault, it recovers
// the store and does the work again, so the work must be fit to be repeated.
func (s *Store) transact(readOnly bool, work func(*sql.Tx) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.file != nil && !s.holdsItsFile() { // Another program has set it aside, or someone has removed it.
		if err := s.recover(s.connect()); err != nil {
			return err
		}
	}
	for {
		err := inTransaction(s.db, readOnly, func(tx *sql.Tx) error {
			if _, err := versionOf(tx); err != nil { // A newer game may have upgraded the file meanwhile.
				return err
			}
			return work(tx)
		})
		if s.file == nil || !isFault(err) {
			return err
		}
		if err := s.recover(err); err != nil {
			return err
		}
	}
}

func inTransaction(db *sql.DB, readOnly bool, work func(*sql.Tx) error) error {
	tx, err := db.BeginTx(context.Background(), &sql.TxOptions{ReadOnly: readOnly})
	if err != nil {
		return err
	}
	if err := work(tx); err != nil {
		_ = tx.Rollback() // After some faults SQLite has rolled back already. The fault is what matters.
		return err
	}
	return tx.Commit()
}

// query reads one value.
func query[Value any](s *Store, read func(*sql.Tx) (Value, error)) (value Value, err error) {
	err = s.read(func(tx *sql.Tx) error {
		value, err = read(tx)
		return err
	})
	return value, err
}

// queryRows is collect in a transaction of its own.
func queryRows[Row any](s *Store, scan func(*sql.Rows) (Row, error), statement string, args ...any) ([]Row, error) {
	return query(s, func(tx *sql.Tx) ([]Row, error) { return collect(tx, scan, statement, args...) })
}

// collect runs a query, and scans each of its rows.
func collect[Row any](tx *sql.Tx, scan func(*sql.Rows) (Row, error), statement string, args ...any) ([]Row, error) {
	rows, err := tx.Query(statement, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []Row
	for rows.Next() {
		switch row, err := scan(rows); {
		case errors.Is(err, errUnreadable):
		case err != nil:
			return nil, err
		default:
			all = append(all, row)
		}
	}
	return all, rows.Err()
}

// errUnreadable makes collect pass over a row. One bad row is no reason to give up the rest.
var errUnreadable = say.Error("the row makes no sense")

// idOr returns an ID or, for 0, a new one for a row of a table. IDs come from the clock, so
// that one which a window holds never means another row once the file has been replaced.
func (s *Store) idOr(tx *sql.Tx, id int64, table string) (int64, error) {
	if id != 0 {
		return id, nil
	}
	err := tx.QueryRow(`SELECT max(?, coalesce(max(id), 0) + 1) FROM `+table, s.now().UnixMicro()).Scan(&id)
	return id, err
}

func (s *Store) exec(statement string, args ...any) error {
	return s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(statement, args...)
		return err
	})
}
