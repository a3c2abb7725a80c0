package store

import (
	"context"
	"database/sql"
	"errors"

	"hangman/internal/say"
)

// change is a write with all its values settled, so that it can be made again on another database.
type change func(*sql.Tx) error

// statement returns the change that some SQL makes.
func statement(text string, args ...any) change {
	return func(tx *sql.Tx) error {
		_, err := tx.Exec(text, args...)
		return err
	}
}

func (s *Store) read(work func(*sql.Tx) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.transact(true, work)
}

// write has decide look at the file, and makes the change that it returns, if any, whole or not at all.
func (s *Store) write(decide func(*sql.Tx) (change, error)) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	var made change
	err := s.transact(false, func(tx *sql.Tx) (err error) {
		if made, err = decide(tx); err != nil || made == nil {
			return err
		}
		return made(tx)
	})
	if err == nil && made != nil {
		if s.file == nil && canCatchUp(s.fault) {
			s.pending = append(s.pending, made)
		}
		s.upkeep.noteWrite()
	}
	return err
}

func (s *Store) exec(text string, args ...any) error {
	return s.write(func(*sql.Tx) (change, error) { return statement(text, args...), nil })
}

func (s *Store) transact(readOnly bool, work func(*sql.Tx) error) error {
	return s.retry(func() error {
		return inTransaction(s.db, readOnly, func(tx *sql.Tx) error {
			if _, err := versionOf(tx, migrations()); err != nil { // A newer game may have upgraded the file meanwhile.
				return err
			}
			return work(tx)
		})
	})
}

// retry does some work on s.db. If the file is at fault, it recovers the store and
// does the work again. Any other error, such as a mistake in our own SQL, is just returned.
func (s *Store) retry(work func() error) error {
	if s.file != nil && !s.holdsItsFile() { // Another program has replaced it, or someone has removed it.
		if err := s.recover(s.connect()); err != nil {
			return err
		}
	}
	for {
		err := work()
		if err == nil || s.file == nil {
			return err
		}
		if err = diagnose(s.db, err); !isFault(err) {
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
func queryRows[Row any](s *Store, scan func(*sql.Rows) (Row, error), text string, args ...any) ([]Row, error) {
	return query(s, func(tx *sql.Tx) ([]Row, error) { return collect(tx, scan, text, args...) })
}

// collect runs a query, and scans each of its rows.
func collect[Row any](tx *sql.Tx, scan func(*sql.Rows) (Row, error), text string, args ...any) ([]Row, error) {
	rows, err := tx.Query(text, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []Row
	for rows.Next() {
		row, err := scan(rows)
		switch {
		case errors.Is(err, errUnreadable):
		case err != nil:
			return nil, err
		default:
			all = append(all, row)
		}
	}
	return all, rows.Err()
}

// scanOne scans a row of one column.
func scanOne[Value string | int64](row *sql.Rows) (value Value, err error) {
	err = row.Scan(&value)
	return value, err
}

// errUnreadable makes collect pass over a row. One bad row is no reason to give up the rest.
const errUnreadable = say.Error("the row makes no sense")

// idOr returns an ID or, for 0, a new one. IDs come from the clock, so that one
// which a window holds never means another row once the file has been replaced.
func (s *Store) idOr(tx *sql.Tx, id int64) (int64, error) {
	if id != 0 {
		return id, nil
	}
	err := tx.QueryRow(`SELECT max(?, coalesce(max(id), 0) + 1) FROM (SELECT max(id) AS id FROM rounds
		UNION ALL SELECT max(id) FROM players UNION ALL SELECT max(id) FROM lists UNION ALL SELECT max(id) FROM trash)`,
		s.now().UnixMicro()).Scan(&id)
	return id, err
}
