package store

import (
	"database/sql"
	"encoding/json"
	"errors"

	"hangman/internal/game"
	"hangman/internal/plain"
	"hangman/internal/stats"
)

// Ending is what a round that has just ended did for its player.
type Ending struct {
	Totals stats.Totals
	// Earned holds the titles of the achievements that it completed.
	Earned []string
}

func (s *Store) finish(tx *sql.Tx, r Round) (Ending, error) {
	result := stats.Result{
		Setup: r.Game.Setup(), Moves: r.Game.Moves(), Mode: r.Mode, Category: r.Category, Title: r.Title,
		Day: stats.Day(s.now()), Scored: r.Scored, Won: r.Game.State() == game.Won, Misses: r.Game.Misses(),
	}
	if r.Scored {
		result.Points = r.Game.Points()
	}
	totals, _, err := totalsOf(tx, r.Player)
	if err != nil {
		return Ending{}, err
	}
	if _, err := tx.Exec(`UPDATE rounds SET day = ?, won = ?, misses = ?, points = ?, pool = '',
		finished = (SELECT coalesce(max(finished), 0) + 1 FROM rounds WHERE player = ?) WHERE id = ?`,
		result.Day, result.Won, result.Misses, result.Points, r.Player, r.ID); err != nil {
		return Ending{}, err
	}
	if r.Uncounted {
		return Ending{Totals: totals}, nil
	}
	before := totals.Achievements()
	totals.Add(result)
	return Ending{totals, totals.EarnedSince(before)}, putTotals(tx, r.Player, totals)
}

func putTotals(tx *sql.Tx, player int64, totals stats.Totals) error {
	_, err := tx.Exec(`UPDATE players SET totals = ?, totals_version = ? WHERE id = ?`, jsonOf(totals), stats.Version, player)
	return err
}

// totalsOf returns a player's running totals or, if those are of no use, rebuilds them from the history.
func totalsOf(tx *sql.Tx, player int64) (totals stats.Totals, rebuilt bool, err error) {
	var text []byte
	var version int
	switch err := tx.QueryRow(`SELECT totals, totals_version FROM players WHERE id = ?`, player).Scan(&text, &version); {
	case errors.Is(err, sql.ErrNoRows):
		return totals, false, ErrNoPlayer
	case err != nil:
		return totals, false, err
	case version == stats.Version && json.Unmarshal(text, &totals) == nil:
		return totals, false, nil
	}
	results, err := resultsOf(tx, player, `ORDER BY finished`)
	totals = stats.Totals{}
	for _, result := range results {
		totals.Add(result)
	}
	return totals, true, err
}

func resultsOf(tx *sql.Tx, player int64, order string) ([]stats.Result, error) {
	return collect(tx, func(row *sql.Rows) (r stats.Result, err error) {
		var moves []byte
		if err := row.Scan(&r.Mode, &r.Category, &r.Title, &r.Scored, &r.Day, &r.Won, &r.Misses, &r.Points,
			&r.Setup.Word, &r.Setup.Clue, &r.Setup.Grade, &r.Setup.Language, &r.Setup.Level, &moves); err != nil {
			return r, errUnreadable
		}
		plain.Lines(&r.Title, &r.Setup.Word, &r.Setup.Clue)
		r.Moves, _ = decodeMoves(moves) // Without its moves a result still counts.
		return r, nil
	}, `SELECT mode, category, title, scored, day, won, misses, points, word, clue, grade, language, level, moves
		FROM rounds WHERE player = ? AND finished IS NOT NULL AND counted `+order, player)
}

// Totals returns the sum of a player's history.
func (s *Store) Totals(player int64) (totals stats.Totals, err error) {
	rebuilt := false
	load := func(tx *sql.Tx) error {
		totals, rebuilt, err = totalsOf(tx, player)
		return err
	}
	if err := s.read(load); err != nil || !rebuilt {
		return totals, err
	}
	err = s.write(func(tx *sql.Tx) error {
		if err := load(tx); err != nil { // Again, now that no round can end meanwhile.
			return err
		}
		return putTotals(tx, player, totals)
	})
	return totals, err
}

// Recent returns a player's latest finished rounds, the last one first.
func (s *Store) Recent(player int64) (results []stats.Result, err error) {
	err = s.read(func(tx *sql.Tx) error {
		results, err = resultsOf(tx, player, `ORDER BY finished DESC LIMIT 20`)
		return err
	})
	return results, err
}
