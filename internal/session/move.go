package session

import (
	"errors"
	"slices"

	"hangman/hangwords"
	"hangman/internal/game"
	"hangman/internal/plain"
	"hangman/internal/store"
)

// host is a mode that may change the word before a move is judged.
type host interface {
	dodge(round game.Round, pool []hangwords.Word, move game.Move) game.Round
}

// Prepared is a move that has not yet been made.
type Prepared struct {
	move  game.Move
	round store.Round
	host  host // Until it has thought.
	stale bool
}

// Play makes a move in the round, and stores it. If another program has moved
// meanwhile, the move is not made: the session catches up, and the view says so.
func (s *Session) Play(move game.Move) error { return s.Commit(s.Prepare(move)) }

// Prepare is the first half of Play, for a front end that must not wait while a host thinks.
func (s *Session) Prepare(move game.Move) *Prepared {
	const longest = 5 * game.MaxWord // Moves are stored, and a line of input can be anything.
	text := []rune(plain.Line(move.Text))
	move.Text = string(text[:min(len(text), longest)])
	p := &Prepared{move: move, round: s.round}
	p.host, _ = s.mode.(host)
	return p
}

// NeedsThought reports whether Think has anything to do.
func (p *Prepared) NeedsThought() bool { return p.host != nil }

// Think lets the host choose its word. It may be called on any goroutine.
func (p *Prepared) Think() {
	if p.host != nil {
		p.round.Game, p.host = p.host.dodge(p.round.Game, p.round.Pool, p.move), nil
	}
}

// IsStale reports whether Commit dropped the move, because the round had changed since Prepare.
func (p *Prepared) IsStale() bool { return p.stale }

// Commit is the second half of Play.
func (s *Session) Commit(p *Prepared) error {
	if p.stale = p.round.ID != s.round.ID || !slices.Equal(p.round.Game.Moves(), s.round.Game.Moves()); p.stale {
		return nil
	}
	p.Think()
	next := p.round
	var turn game.Turn
	if next.Game, turn = next.Game.Play(p.move); !turn.Result.Counts() {
		s.last, s.caughtUp = turn, false
		return s.Sync()
	}
	var ending store.Ending
	err := s.asPlayer(func() (err error) {
		next.Player, next.Touched = s.player.ID, s.Now()
		ending, err = s.store.Advance(next)
		return err
	})
	if errors.Is(err, store.ErrBehind) {
		return s.Sync()
	} else if err != nil {
		return err
	}
	s.round, s.last, s.caughtUp = next, turn, false
	s.Pause(false) // A team that guesses is on the clock.
	if next.Game.State() != game.Playing {
		s.totals, s.earned = ending.Totals, ending.Earned
	}
	return nil
}
