package store

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"hangman/internal/game"
	"hangman/internal/plain"
	"hangman/internal/say"
)

const (
	// ErrBehind means that another program has made a change meanwhile.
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
	// Series, if it is not empty, names a run of rounds such as a match, and Turn is
	// the round's number in it. A player has one round at most for each turn.
	Series string
	Turn   int
	// Name is given when the round is put aside.
	Name    string
	Touched time.Time
	Game    game.Round
	// Extra is whatever the mode keeps with the round.
	Extra string
}

const (
	selectRounds = `SELECT id, player, mode, category, title, scored, NOT counted, series, turn, name, touched, setup, moves, extra FROM rounds `
	untouched    = `moves = '[]' AND name = '' AND series = ''`
	// sameRound finds a round by its ID, or the one that has taken its turn.
	sameRound = `WHERE id = ? OR player = ? AND series = ? AND series != '' AND turn = ?`
)

func (s *Store) scanRound(row *sql.Rows) (r Round, err error) {
	var (
		touched              int64
		setupJSON, movesJSON []byte
		setup                game.Setup
		moves                []game.Move
	)
	err = row.Scan(&r.ID, &r.Player, &r.Mode, &r.Category, &r.Title, &r.Scored, &r.Uncounted, &r.Series, &r.Turn,
		&r.Name, &touched, &setupJSON, &movesJSON, &r.Extra)
	if cmp.Or(err, json.Unmarshal(setupJSON, &setup), json.Unmarshal(movesJSON, &moves)) != nil {
		return r, errUnreadable
	}
	plain.Lines(&r.Title, &r.Name, &setup.Keys) // A backup may come from anyone.
	setup = setup.Tidy()
	r.Touched = time.UnixMicro(touched).In(s.now().Location())
	if r.Game, err = game.Replay(setup, moves); err != nil {
		return r, errUnreadable
	}
	return r, nil
}

func (s *Store) rounds(where string, args ...any) ([]Round, error) {
	return queryRows(s, s.scanRound, selectRounds+where, args...)
}

func first(rounds []Round, err error) (Round, error) {
	if len(rounds) == 0 {
		return Round{}, cmp.Or[error](err, ErrNoRound)
	}
	return rounds[0], nil
}

// Round returns the round that has an ID.
func (s *Store) Round(id int64) (Round, error) { return first(s.rounds(`WHERE id = ?`, id)) }

// Latest returns a round as the file now has it, or else the one that has taken its turn.
func (s *Store) Latest(r Round) (Round, error) {
	return query(s, func(tx *sql.Tx) (Round, error) { return s.latest(tx, r) })
}

func (s *Store) latest(tx *sql.Tx, r Round) (Round, error) {
	return first(collect(tx, s.scanRound, selectRounds+sameRound, r.ID, r.Player, r.Series, r.Turn))
}

// Unfinished returns a player's unfinished rounds, the latest first.
func (s *Store) Unfinished(player int64) ([]Round, error) {
	return s.rounds(`WHERE player = ? AND finished IS NULL ORDER BY touched DESC, id DESC`, player)
}

// Series returns a player's rounds in a series, by their turns.
func (s *Store) Series(player int64, series string) ([]Round, error) {
	return s.rounds(`WHERE player = ? AND series = ? AND series != '' ORDER BY turn`, player, series)
}

// Begin stores a new round, and returns it with its ID. If its turn is taken, it returns the round that has it.
func (s *Store) Begin(r Round) (begun Round, err error) {
	err = s.write(func(tx *sql.Tx) (change, error) {
		begun, err = s.latest(tx, r)
		if !errors.Is(err, ErrNoRound) {
			return nil, err
		}
		begun = r
		begun.Touched = s.now()
		if begun.ID, err = s.idOr(tx, 0); err != nil {
			return nil, err
		}
		return s.putRound(tx, begun)
	})
	return begun, err
}

// Advance stores the latest move of a round, but only if the file has all the moves
// before it and no other. A round that is gone from the file is put back. If the
// move ends the round, it joins the history in the same transaction, and so just once.
func (s *Store) Advance(r Round) error {
	moves := r.Game.Moves()
	return s.write(func(tx *sql.Tx) (change, error) {
		stored, err := s.latest(tx, r)
		switch {
		case errors.Is(err, ErrNoRound):
		case err != nil:
			return nil, err
		case stored.ID != r.ID || !slices.Equal(stored.Game.Moves(), moves[:len(moves)-1]):
			return nil, ErrBehind
		default:
			r.Name = stored.Name
		}
		return s.putRound(tx, r)
	})
}

// Rewrite stores a round with other moves or another word, but only if the file has it as it was. If
// it had ended, it leaves the history, and so does all that was worked out from that.
func (s *Store) Rewrite(was, r Round) error {
	return s.write(func(tx *sql.Tx) (change, error) {
		stored, err := s.latest(tx, was)
		if err != nil || stored.ID != was.ID || !slices.Equal(stored.Game.Moves(), was.Game.Moves()) {
			return nil, cmp.Or[error](err, ErrBehind)
		}
		put, err := s.putRound(tx, r)
		if err != nil || stored.Game.State() == game.Playing {
			return put, err
		}
		forget := statement(`DELETE FROM state WHERE owner = ? AND key LIKE 'cache/%'`, r.Player)
		return func(tx *sql.Tx) error { return cmp.Or(put(tx), forget(tx)) }, nil
	})
}

// Withdraw removes a round that has no move, even from a series.
func (s *Store) Withdraw(id int64) error {
	return s.exec(`DELETE FROM rounds WHERE id = ? AND moves = '[]'`, id)
}

// NameRound gives an unfinished round a name.
func (s *Store) NameRound(r Round, name string) error {
	name, err := CleanName(name)
	if err != nil {
		return err
	}
	return s.write(func(tx *sql.Tx) (change, error) {
		stored, err := s.latest(tx, r)
		switch {
		case errors.Is(err, ErrNoRound):
			stored = r
		case err != nil || stored.Game.State() != game.Playing:
			return nil, err
		}
		stored.Name = name
		return s.putRound(tx, stored)
	})
}

// putRound returns the change that stores a round, in place of any that has its ID or its turn.
func (s *Store) putRound(tx *sql.Tx, r Round) (change, error) {
	now := s.now()
	put := func(ending ...any) change {
		return putRow("rounds", append([]any{
			r.ID, r.Player, r.Mode, r.Category, r.Title, r.Scored, !r.Uncounted, r.Series, r.Turn, r.Name, now.UnixMicro(),
			jsonOf(r.Game.Setup()), jsonOf(r.Game.Moves()), r.Extra,
		}, ending...)...)
	}
	if r.Game.State() == game.Playing {
		return put(nil, nil, nil, nil, nil), requirePlayer(tx, r.Player)
	}
	points := 0
	if r.Scored {
		points = r.Game.Points()
	}
	return func(tx *sql.Tx) error {
		var number int64
		if err := tx.QueryRow(`SELECT coalesce(max(finished), 0) + 1 FROM rounds WHERE player = ?`, r.Player).Scan(&number); err != nil {
			return err
		}
		return put(number, now.Format(time.DateOnly), r.Game.State() == game.Won, r.Game.Misses(), points)(tx)
	}, requirePlayer(tx, r.Player)
}

// DeleteRound removes an unfinished round. A finished one stays in the history, and one in a series stays there.
func (s *Store) DeleteRound(id int64) error {
	return s.exec(`DELETE FROM rounds WHERE id = ? AND finished IS NULL AND series = ''`, id)
}

// DropIfUntouched removes a round that has no move, name or series.
func (s *Store) DropIfUntouched(id int64) error {
	return s.exec(`DELETE FROM rounds WHERE id = ? AND `+untouched, id)
}

// jsonOf encodes types that hold nothing that could fail to encode.
func jsonOf[Value game.Setup | game.Entry | game.Choices | []game.Move](value Value) string {
	text, _ := json.Marshal(value)
	return string(text)
}
