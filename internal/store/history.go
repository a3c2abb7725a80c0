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
	Scored, Won bool
	// Uncounted is set for a round that someone else played, such as a class.
	Uncounted bool
	// Series and Turn are as in the Round.
	Series         string
	Turn           int
	Misses, Points int
}

// ResultsAfter returns a player's results in order, the uncounted ones too, from after a Number.
func (s *Store) ResultsAfter(player, number int64) ([]Result, error) {
	return s.results(`AND finished > ? ORDER BY finished`, player, number)
}

// Recent returns a player's latest results, the last one first.
func (s *Store) Recent(player int64) ([]Result, error) {
	return s.results(`AND counted AND finished IS NOT NULL ORDER BY finished DESC LIMIT 20`, player)
}

func (s *Store) results(condition string, args ...any) ([]Result, error) {
	return queryRows(s, scanResult, `SELECT id, finished, mode, category, title, scored, day, won, misses, points, setup, moves,
		NOT counted, series, turn FROM rounds WHERE player = ? `+condition, args...)
}

func scanResult(row *sql.Rows) (r Result, err error) {
	var setup, moves []byte
	err = row.Scan(&r.Round, &r.Number, &r.Mode, &r.Category, &r.Title, &r.Scored, &r.Day, &r.Won, &r.Misses, &r.Points, &setup, &moves,
		&r.Uncounted, &r.Series, &r.Turn)
	if err != nil {
		return r, errUnreadable
	}
	// Without its word or its moves, a result still counts.
	_ = json.Unmarshal(setup, &r.Setup)
	_ = json.Unmarshal(moves, &r.Moves)
	r.Title = plain.Line(r.Title)
	r.Setup = r.Setup.Tidy()
	return r, nil
}
