package store

import (
	"database/sql"
	"errors"

	"hangman/internal/catalog"
)

// Deal has deal take a word from a player's deck for a category, and stores the deck as it is left.
func (s *Store) Deal(player int64, category string, deal func(*catalog.Deck)) error {
	return s.write(func(tx *sql.Tx) error {
		var seed, position int64 // SQLite's integers are signed.
		err := tx.QueryRow(`SELECT seed, position FROM decks WHERE player = ? AND category = ?`, player, category).Scan(&seed, &position)
		if err != nil && !errors.Is(err, sql.ErrNoRows) {
			return err
		}
		deck := catalog.Deck{Seed: uint64(seed), Position: uint64(position)}
		deal(&deck)
		_, err = tx.Exec(`REPLACE INTO decks VALUES (?, ?, ?, ?)`, player, category, int64(deck.Seed), int64(deck.Position))
		return orNoPlayer(err)
	})
}
