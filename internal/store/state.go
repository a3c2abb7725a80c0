package store

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
)

// Machine is the owner of the state that is no one player's.
const Machine = 0

// Key names a piece of state, such as a player's settings or the plan of a match.
// The store keeps it as text, which is JSON as a rule, and leaves its meaning to the package that owns it.
// A name that starts with "cache/" is for what can be worked out again: a repair drops it.
// A search by prefix finds only the names that go on with a character below "~", such as a digit.
type Key struct {
	Owner int64
	Name  string
}

// Read decodes a piece of state over value, which keeps whatever the file lacks.
// It reports whether the state was there and made sense.
func Read[Value any](s *Store, key Key, value *Value) (ok bool, err error) {
	text, err := s.state(key)
	return json.Unmarshal([]byte(text), value) == nil, err
}

// Write replaces a piece of state.
func Write[Value any](s *Store, key Key, value Value) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return s.write(func(tx *sql.Tx) (change, error) { return putState(tx, key, string(text)) })
}

// Change is ChangeText for a value, and returns the result.
func Change[Value any](s *Store, key Key, defaults Value, edit func(*Value)) (value Value, err error) {
	value = defaults
	err = s.ChangeText(key, func(before string) (string, error) {
		value = defaults
		_ = json.Unmarshal([]byte(before), &value) // The defaults stand for whatever is missing or unreadable.
		edit(&value)
		after, err := json.Marshal(value)
		return string(after), err
	})
	return value, err
}

// ChangeText changes a piece of state as it stands in the file.
// If another program gets there first, it calls edit again on what that one wrote.
// No lock is held meanwhile, so edit may take its time, and may use the store.
func (s *Store) ChangeText(key Key, edit func(before string) (string, error)) error {
	for {
		before, err := s.state(key)
		if err != nil {
			return err
		}
		after, err := edit(before)
		if err != nil || after == before {
			return err
		}
		err = s.write(func(tx *sql.Tx) (change, error) {
			if now, err := stateIn(tx, key); err != nil || now != before {
				return nil, cmp.Or[error](err, ErrBehind)
			}
			return putState(tx, key, after)
		})
		if !errors.Is(err, ErrBehind) {
			return err
		}
	}
}

// Texts returns each piece of an owner's state whose name starts with a prefix.
func (s *Store) Texts(owner int64, prefix string) ([]string, error) {
	return queryRows(s, scanOne[string], `SELECT value FROM state WHERE owner = ?1 AND key >= ?2 AND key < ?2 || '~'`, owner, prefix)
}

// Names returns the names of an owner's pieces of state that start with a prefix, in order.
func (s *Store) Names(owner int64, prefix string) ([]string, error) {
	return queryRows(s, scanOne[string], `SELECT key FROM state WHERE owner = ?1 AND key >= ?2 AND key < ?2 || '~' ORDER BY key`, owner, prefix)
}

// Remove takes a piece of state away.
func (s *Store) Remove(key Key) error {
	return s.exec(`DELETE FROM state WHERE owner = ? AND key = ?`, key.Owner, key.Name)
}

// LastKey returns the greatest of an owner's keys that start with a prefix. Its name is empty if there is none.
func (s *Store) LastKey(owner int64, prefix string) (Key, error) {
	key := Key{Owner: owner}
	err := s.read(func(tx *sql.Tx) error {
		return tx.QueryRow(`SELECT coalesce(max(key), '') FROM state WHERE owner = ?1 AND key >= ?2 AND key < ?2 || '~'`,
			owner, prefix).Scan(&key.Name)
	})
	return key, err
}

// Forget removes the state of a name, whoever owns it.
func (s *Store) Forget(name string) error { return s.exec(`DELETE FROM state WHERE key = ?`, name) }

func (s *Store) state(key Key) (string, error) {
	return query(s, func(tx *sql.Tx) (string, error) { return stateIn(tx, key) })
}

func stateIn(tx *sql.Tx, key Key) (text string, err error) {
	err = tx.QueryRow(`SELECT coalesce(max(value), '') FROM state WHERE owner = ? AND key = ?`, key.Owner, key.Name).Scan(&text)
	return text, err
}

func putState(tx *sql.Tx, key Key, text string) (change, error) {
	if key.Owner != Machine {
		if err := requirePlayer(tx, key.Owner); err != nil {
			return nil, err
		}
	}
	return putRow("state", key.Owner, key.Name, text), nil
}
