package store

import (
	"database/sql"
	"encoding/json"

	"hangman/internal/game"
	"hangman/internal/stats"
)

// Settings are a player's choices. A front end falls back on its default for a value that it does not know.
type Settings struct {
	Theme         string `json:"theme"`
	Figure        string `json:"figure"`
	KeyLayout     string `json:"keyLayout"`
	StrictAccents bool   `json:"strictAccents"`
	Animation     bool   `json:"animation"`
	Muted         bool   `json:"muted"`

	// Category, Level and Round are where the window left off.
	Category string     `json:"category"`
	Level    game.Level `json:"level"`
	Round    int64      `json:"round"`
	// ClassicRound is the round to go back to from another mode.
	ClassicRound int64 `json:"classicRound"`
}

// DefaultSettings returns the settings of the first player.
func DefaultSettings() Settings {
	return Settings{Theme: "system", Figure: "hangman", KeyLayout: "alphabetical", Animation: true, Level: game.Normal}
}

// Machine is what the window remembers that is no one player's.
type Machine struct {
	Player   int64 `json:"player"`
	Width    int   `json:"width"`
	Height   int   `json:"height"`
	Welcomed bool  `json:"welcomed"`
}

// ChangeSettings changes a player's settings as they stand in the file, so that
// it undoes nothing that another window has set. It returns the result.
func (s *Store) ChangeSettings(player int64, change func(*Settings)) (settings Settings, err error) {
	err = s.write(func(tx *sql.Tx) error {
		p, err := findPlayer(tx, `WHERE id = ?`, player)
		if err != nil {
			return err
		}
		settings = p.Settings
		change(&settings)
		_, err = tx.Exec(`UPDATE players SET settings = ? WHERE id = ?`, jsonOf(settings), player)
		return err
	})
	return settings, err
}

// Machine returns what the window remembers.
func (s *Store) Machine() (m Machine, err error) {
	err = s.read(func(tx *sql.Tx) error {
		m, err = machineOf(tx)
		return err
	})
	return m, err
}

// ChangeMachine changes what the window remembers.
func (s *Store) ChangeMachine(change func(*Machine)) error {
	return s.write(func(tx *sql.Tx) error {
		m, err := machineOf(tx)
		if err == nil {
			change(&m)
			_, err = tx.Exec(`REPLACE INTO machine VALUES (1, ?)`, jsonOf(m))
		}
		return err
	})
}

func machineOf(tx *sql.Tx) (Machine, error) {
	var state []byte
	err := tx.QueryRow(`SELECT max(state) FROM machine`).Scan(&state)
	return decodeOver(Machine{}, state), err
}

// decodeOver reads JSON over some defaults, which stand for whatever is missing or unreadable.
func decodeOver[T Settings | Machine](defaults T, text []byte) T {
	_ = json.Unmarshal(text, &defaults)
	return defaults
}

// jsonOf encodes the types that are stored as JSON. They hold nothing that could fail to encode.
func jsonOf[T Settings | Machine | Match | stats.Totals | []storedMove](value T) string {
	text, _ := json.Marshal(value)
	return string(text)
}
