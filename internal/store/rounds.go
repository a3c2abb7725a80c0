package store

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"hangman/hangwords"
	"hangman/internal/game"
	"hangman/internal/plain"
	"hangman/internal/say"
)

var (
	// ErrBehind means that another program has moved in the round meanwhile.
	ErrBehind = say.Error("the round has moved on elsewhere")
	// ErrNoRound means that a round is not in the file.
	ErrNoRound = say.Error("there is no such round")
)

// Round is a round, and what is known of it besides the rules.
type Round struct {
	ID, Player int64
	// Mode is the way of playing. Category and Title are empty for a supplied word.
	Mode, Category, Title string
	Scored                bool
	// Uncounted keeps the round out of the player's statistics.
	Uncounted bool
	// Slot, if it is not empty, is the round's place in a series, such as a match's third
	// word. A player has one round at most in each slot.
	Slot string
	// Name is given when the round is put aside.
	Name    string
	Touched time.Time
	Game    game.Round
	// Pool holds the words that an evil host may change to.
	Pool []hangwords.Word
}

type storedMove struct {
	Action game.Action `json:"do"`
	Text   string      `json:"text,omitempty"`
}

func encodeMoves(moves []game.Move) string {
	stored := make([]storedMove, len(moves))
	for i, move := range moves {
		stored[i] = storedMove(move)
	}
	return jsonOf(stored)
}

func decodeMoves(text []byte) ([]game.Move, error) {
	var stored []storedMove
	err := json.Unmarshal(text, &stored)
	moves := make([]game.Move, len(stored))
	for i, move := range stored {
		moves[i] = game.Move(move)
	}
	return moves, err
}

func (s *Store) rounds(where string, args ...any) (rounds []Round, err error) {
	scan := func(row *sql.Rows) (r Round, err error) {
		var setup game.Setup
		var touched int64
		var text []byte
		var pool string
		if err := row.Scan(&r.ID, &r.Player, &r.Mode, &r.Category, &r.Title, &r.Scored, &r.Uncounted, &r.Slot, &r.Name, &touched,
			&setup.Word, &setup.Clue, &setup.Grade, &setup.Language, &setup.Keys, &setup.Level, &setup.NoHints, &text, &pool); err != nil {
			return r, errUnreadable
		}
		plain.Lines(&r.Title, &r.Name, &setup.Word, &setup.Clue, &setup.Keys) // A backup may come from anyone.
		r.Pool = decodeWords(pool)
		moves, err := decodeMoves(text)
		if r.Touched = time.UnixMicro(touched).In(s.now().Location()); err == nil {
			r.Game, err = game.Replay(setup, moves)
		}
		if err != nil {
			return r, errUnreadable
		}
		return r, nil
	}
	err = s.read(func(tx *sql.Tx) error {
		rounds, err = collect(tx, scan, `SELECT id, player, mode, category, title, scored, NOT counted, coalesce(slot, ''), name, touched,
			word, clue, grade, language, keys, level, NOT hints, moves, pool FROM rounds `+where, args...)
		return err
	})
	return rounds, err
}

// Round returns the round that has an ID.
func (s *Store) Round(id int64) (Round, error) { return first(s.rounds(`WHERE id = ?`, id)) }

func first(rounds []Round, err error) (Round, error) {
	if len(rounds) == 0 {
		return Round{}, cmp.Or[error](err, ErrNoRound)
	}
	return rounds[0], nil
}

// Latest returns a round as the file now has it, or else the one that has taken its slot.
func (s *Store) Latest(r Round) (Round, error) {
	return first(s.rounds(`WHERE id = ? OR player = ? AND slot = ?`, r.ID, r.Player, r.Slot))
}

// Unfinished returns a player's unfinished rounds, the latest first.
func (s *Store) Unfinished(player int64) ([]Round, error) {
	return s.rounds(`WHERE player = ? AND finished IS NULL ORDER BY touched DESC, id DESC`, player)
}

// InSlots returns a player's rounds whose slots start with a prefix, in the slots' order.
func (s *Store) InSlots(player int64, prefix string) ([]Round, error) {
	return s.rounds(`WHERE player = ? AND slot >= ? AND slot < ? ORDER BY slot`, player, prefix, prefix+"~")
}

// Begin stores a new round, and returns it with its ID. If its slot is taken, it returns the round that is there.
func (s *Store) Begin(r Round) (Round, error) {
	taken := false
	err := s.write(func(tx *sql.Tx) (err error) {
		err = tx.QueryRow(`SELECT id FROM rounds WHERE player = ? AND slot = ?`, r.Player, r.Slot).Scan(&r.ID)
		if taken = err == nil; !errors.Is(err, sql.ErrNoRows) {
			return err
		}
		if r.ID, err = s.newID(tx, "rounds"); err != nil {
			return err
		}
		return s.put(tx, r)
	})
	if taken && err == nil {
		return s.Round(r.ID)
	}
	return r, err
}

// put adds a round or, if it is there, brings its moves and its word up to date.
func (s *Store) put(tx *sql.Tx, r Round) error {
	setup := r.Game.Setup()
	_, err := tx.Exec(`INSERT INTO rounds (id, player, mode, category, title, scored, counted, slot, name, touched,
		word, clue, grade, language, keys, level, hints, moves, pool)
		VALUES (?, ?, ?, ?, ?, ?, ?, nullif(?, ''), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (id) DO UPDATE SET moves = excluded.moves, touched = excluded.touched, word = excluded.word, clue = excluded.clue`,
		r.ID, r.Player, r.Mode, r.Category, r.Title, r.Scored, !r.Uncounted, r.Slot, r.Name, s.now().UnixMicro(),
		setup.Word, setup.Clue, setup.Grade, setup.Language, setup.Keys, setup.Level, !setup.NoHints,
		encodeMoves(r.Game.Moves()), encodeWords(r.Pool))
	return orNoPlayer(err)
}

// orNoPlayer explains a broken foreign key.
func orNoPlayer(err error) error {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok && failure.Code() == sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY {
		return ErrNoPlayer
	}
	return err
}

// Advance stores the latest move of a round, but only if the file has all the moves
// before it and no other. A round that is gone from the file is put back. If the
// move ends the round, that is counted in the same transaction, and so just once.
func (s *Store) Advance(r Round) (ending Ending, err error) {
	moves := r.Game.Moves()
	err = s.write(func(tx *sql.Tx) error {
		var id int64
		var text []byte
		err := tx.QueryRow(`SELECT id, moves FROM rounds WHERE id = ? OR player = ? AND slot = ?`, r.ID, r.Player, r.Slot).Scan(&id, &text)
		if !errors.Is(err, sql.ErrNoRows) {
			// A restored file may have another round in the slot.
			if stored, _ := decodeMoves(text); err != nil || id != r.ID || !slices.Equal(stored, moves[:len(moves)-1]) {
				return cmp.Or[error](err, ErrBehind)
			}
		}
		if err := s.put(tx, r); err != nil || r.Game.State() == game.Playing {
			return err
		}
		ending, err = s.finish(tx, r)
		return err
	})
	return ending, err
}

// NameRound gives a round a name.
func (s *Store) NameRound(r Round, name string) (err error) {
	if r.Name, err = CleanName(name); err != nil {
		return err
	}
	return s.write(func(tx *sql.Tx) error {
		result, err := tx.Exec(`UPDATE rounds SET name = ?, touched = ? WHERE id = ?`, r.Name, s.now().UnixMicro(), r.ID)
		if err != nil {
			return err
		}
		if n, err := result.RowsAffected(); err != nil || n > 0 {
			return err
		}
		return s.put(tx, r)
	})
}

// DeleteRound removes an unfinished round. A finished one stays in the history, and one in a slot stays there.
func (s *Store) DeleteRound(id int64) error {
	return s.exec(`DELETE FROM rounds WHERE id = ? AND finished IS NULL AND slot IS NULL`, id)
}

// DropIfUntouched removes a round that has no move, name or slot.
func (s *Store) DropIfUntouched(id int64) error {
	return s.exec(`DELETE FROM rounds WHERE id = ? AND moves = '[]' AND name = '' AND slot IS NULL`, id)
}
