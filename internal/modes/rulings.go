package modes

import (
	"hangman/internal/game"
	"hangman/internal/store"
)

// ruling is something that a teacher has done to a match. It notes how far the match had come, so that all can be undone in order.
type ruling struct {
	Kind rulingKind `json:"kind"`
	// Round is the Turn of the round in hand, and Moves the number that had been made in it.
	Round int `json:"round"`
	Moves int `json:"moves"`
	// Team and Points are for an award, and Length is the number of turns after which an ending comes.
	Team   int `json:"team,omitempty"`
	Points int `json:"points,omitempty"`
	Length int `json:"length,omitempty"`
}

type rulingKind string

const (
	award rulingKind = "award"
	// pass hands the word to the next team, which keeps its own turn too.
	pass rulingKind = "pass"
	// skip gives the team another word. After a forfeit it has none.
	skip    rulingKind = "skip"
	forfeit rulingKind = "forfeit"
	ending  rulingKind = "ending"
)

// count returns the number of a kind of ruling in the rounds from one to before another.
func (p plan) count(kind rulingKind, from, before int) (count int) {
	for _, r := range p.Rulings {
		if r.Kind == kind && from <= r.Round && r.Round < before {
			count++
		}
	}
	return count
}

// turnOf returns which turn a round is, from 0. One that was skipped took none.
func (p plan) turnOf(round int) int { return round - p.count(skip, 0, round) }

// guesser returns the index of the team that has a round.
func (p plan) guesser(round int) int {
	return (p.turnOf(round) + p.count(pass, round, round+1)) % len(p.Teams)
}

func (p plan) awarded(team int) (points int) {
	for _, r := range p.Rulings {
		if r.Kind == award && r.Team == team {
			points += r.Points
		}
	}
	return points
}

// length returns the number of turns that the match now has.
func (p plan) length() int {
	length := len(p.Words) - p.count(skip, 0, len(p.Words))
	if p.Length > 0 {
		length = min(length, p.Length)
	}
	if p.IsEven && length >= len(p.Teams) {
		length -= length % len(p.Teams)
	}
	for _, r := range p.Rulings {
		if r.Kind == ending {
			length = min(length, r.Length)
		}
	}
	return length
}

// taken returns the number of turns that have been had, given the latest round.
func (p plan) taken(latest store.Round) int {
	if latest.Game.State() != game.Playing || p.count(forfeit, latest.Turn, latest.Turn+1) > 0 {
		return p.turnOf(latest.Turn) + 1
	}
	return p.turnOf(latest.Turn)
}

func (p plan) isOver(latest store.Round) bool { return p.taken(latest) >= p.length() }

// latest returns the last ruling, if no move has been made since.
func (p plan) latest(inHand store.Round) (last ruling, ok bool) {
	if len(p.Rulings) == 0 {
		return last, false
	}
	last = p.Rulings[len(p.Rulings)-1]
	return last, last.Round == inHand.Turn && last.Moves >= len(inHand.Game.Moves())
}
