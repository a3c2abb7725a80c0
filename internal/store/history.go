package store

import (
	"database/sql"
	"encoding/json"

	"hangman/internal/game"
	"hangman/internal/plain"
)

// Result is a finished round, as the history holds it. Later rules never change it.
type Result struct {
	// Round is the round's ID, and Number its place in the player's history.
	Round, Number int64
	Setup         game.Setup
	Moves         []game.Move
	// Mode is the way of playing. Category and Title are empty for a supplied word.
	Mode, Category, Title string
	// Day is the date on which it ended, by the player's own calendar: "2026-12-25".
	Day string
	// Scored is false for a round that was just for fun.
	Scored, Won    bool
	Misses, Points int
}

// ResultsAfter returns the results that count in a player's statistics, in order, from after a Number.
func (s *Store) ResultsAfter(player, number int64) ([]Result, error) {
	return s.results(`AND finished > ? ORDER BY finished`, player, number)
}

// Recent returns a player's latest results, the last one first.
func (s *Store) Recent(player int64) ([]Result, error) {
	return s.results(`AND finished IS NOT NULL ORDER BY finished DESC LIMIT 20`, player)
}

func (s *Store) results(condition string, args ...any) ([]Result, error) {
	return queryRows(s, scanResult, `SELECT id, finished, mode, category, title, scored, day, won, misses, points, setup, moves
		FROM rounds WHERE player = ? AND counted `+condition, args...)
}

func scanResult(row *sql.Rows) (r Result, err error) {
	var setup, moves []byte
	if row.Scan(&r.Round, &r.Number, &r.Mode, &r.Category, &r.Title, &r.Scored, &r.Day, &r.Won, &r.Misses, &r.Points, &setup, &moves) != nil {
		return r, errUnreadable
	}
	// Without its word or its moves, a result still counts.
	_ = json.Unmarshal(setup, &r.Setup)
	_ = json.Unmarshal(moves, &r.Moves)
	r.Title = plain.Line(r.Title)
	r.Setup = r.Setup.Tidy()
	return r, nil
}
