package store

import (
	"database/sql"
	"encoding/json"
	"errors"

	"hangman/hangwords"
	"hangman/internal/game"
	"hangman/internal/say"
)

// ErrNoMatch means that a match is not in the file.
var ErrNoMatch = say.Error("there is no such match")

// Match is the plan of a game between teams or between two players. It never
// changes: how far the match has come is told by its rounds.
type Match struct {
	ID    int64      `json:"-"`
	Mode  string     `json:"-"`
	Teams []string   `json:"teams"`
	Level game.Level `json:"level"`

	// The rest is for a class.
	Title    string           `json:"title,omitempty"`
	Language string           `json:"language,omitempty"`
	Keys     string           `json:"keys,omitempty"`
	Words    []hangwords.Word `json:"words,omitempty"`
	// Seconds is the time for a turn, or 0 for no limit.
	Seconds int `json:"seconds,omitempty"`
}

// AddMatch stores a match for the player who hosts it, and returns it with its ID.
func (s *Store) AddMatch(player int64, m Match) (Match, error) {
	err := s.write(func(tx *sql.Tx) (err error) {
		if m.ID, err = s.newID(tx, "matches"); err == nil {
			_, err = tx.Exec(`INSERT INTO matches VALUES (?, ?, ?, ?)`, m.ID, player, m.Mode, jsonOf(m))
		}
		return orNoPlayer(err)
	})
	return m, err
}

// Match returns the match that has an ID.
func (s *Store) Match(id int64) (Match, error) { return s.match(`WHERE id = ?`, id) }

// LatestMatch returns the last match of some mode that a player began.
func (s *Store) LatestMatch(player int64, mode string) (Match, error) {
	return s.match(`WHERE player = ? AND mode = ? ORDER BY id DESC LIMIT 1`, player, mode)
}

func (s *Store) match(where string, args ...any) (m Match, err error) {
	var plan []byte
	err = s.read(func(tx *sql.Tx) error {
		return tx.QueryRow(`SELECT id, mode, plan FROM matches `+where, args...).Scan(&m.ID, &m.Mode, &plan)
	})
	if errors.Is(err, sql.ErrNoRows) || err == nil && (json.Unmarshal(plan, &m) != nil || len(m.Teams) < 2) {
		return Match{}, ErrNoMatch
	}
	return m, err
}
