package session

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"hangman/hangwords"
	"hangman/internal/game"
	"hangman/internal/say"
	"hangman/internal/store"
)

// MatchView is the state of a game between teams, or between two players.
type MatchView struct {
	Teams []Team
	// Turn is the index of the team that is guessing.
	Turn int
	// Number counts the words from 1. Of is how many there are, or 0 if there is no end.
	Number, Of int
	// Missed holds the words that were not solved.
	Missed []hangwords.Word
	// Timed says whether a turn has a limit, and TimeLeft how much of that remains.
	Timed, Paused bool
	TimeLeft      time.Duration
}

// Team is a side in a match.
type Team struct {
	Name           string
	Points, Solved int
}

// match is what the two kinds of match share: a plan, and the rounds played under it.
type match struct {
	plan store.Match
	// earlier holds the rounds before the one in hand.
	earlier []game.Round
}

func (m *match) slot(turn int) string { return fmt.Sprintf("match/%d/%05d", m.plan.ID, turn) }

func (m *match) rounds(s *Session) ([]store.Round, error) {
	return s.store.InSlots(s.player.ID, fmt.Sprintf("match/%d/", m.plan.ID))
}

// played returns the match's rounds, up to the one in hand.
func (m *match) played(s *Session) []game.Round { return append(slices.Clip(m.earlier), s.round.Game) }

// view has credit give each finished round to the teams.
func (m *match) view(s *Session, credit func(r game.Round, guesser, other *Team)) *MatchView {
	n := len(m.plan.Teams)
	v := &MatchView{Turn: len(m.earlier) % n, Number: len(m.earlier) + 1, Of: len(m.plan.Words)}
	for _, name := range m.plan.Teams {
		v.Teams = append(v.Teams, Team{Name: name})
	}
	for i, r := range m.played(s) {
		switch r.State() {
		case game.Playing:
			continue
		case game.Won:
			v.Teams[i%n].Solved++
		case game.Lost:
			v.Missed = append(v.Missed, hangwords.Word{Text: r.Setup().Word, Clue: r.Setup().Clue, Grade: r.Setup().Grade})
		}
		credit(r, &v.Teams[i%n], &v.Teams[(i+1)%n])
	}
	return v
}

// matchOf returns the mode of a round in a match, or else the classic one, if the match is gone.
func (s *Session) matchOf(r store.Round) (mode, error) {
	var id int64
	var turn int
	if _, err := fmt.Sscanf(r.Slot, "match/%d/%d", &id, &turn); err != nil {
		return nil, err
	}
	plan, err := s.store.Match(id)
	if errors.Is(err, store.ErrNoMatch) {
		return classic{}, nil
	}
	m := match{plan: plan}
	rounds, roundsErr := m.rounds(s)
	for _, earlier := range rounds[:min(turn, len(rounds))] {
		m.earlier = append(m.earlier, earlier.Game)
	}
	if Mode(plan.Mode) == TwoPlayers {
		return &duel{m}, cmp.Or(err, roundsErr)
	}
	// A turn that was interrupted has its full time again, and waits for the teacher.
	return &class{match: m, left: time.Duration(plan.Seconds) * time.Second, paused: true}, cmp.Or(err, roundsErr)
}

func (s *Session) addMatch(plan store.Match) (m match, err error) {
	const mostTeams = 6
	if len(plan.Teams) < 2 || len(plan.Teams) > mostTeams {
		return m, say.Errorf("a match needs 2 to %d teams", mostTeams)
	}
	plan.Teams = slices.Clone(plan.Teams)
	for i := range plan.Teams {
		if plan.Teams[i], err = store.CleanName(plan.Teams[i]); err != nil {
			return m, err
		}
		if slices.Contains(plan.Teams[:i], plan.Teams[i]) {
			return m, say.Errorf("two sides are called %s", plan.Teams[i])
		}
	}
	err = s.asPlayer(func() (err error) {
		m.plan, err = s.store.AddMatch(s.player.ID, plan)
		return err
	})
	return m, err
}

// LastMatch is the latest match of a mode.
type LastMatch struct {
	Teams []string
	// Unfinished says whether ResumeMatch has anything to go on with.
	Unfinished bool
	round      store.Round
}

// LastMatch returns the player's latest match of a mode. It has no teams if there is none.
func (s *Session) LastMatch(mode Mode) (LastMatch, error) {
	plan, err := s.store.LatestMatch(s.player.ID, string(mode))
	if errors.Is(err, store.ErrNoMatch) {
		return LastMatch{}, nil
	}
	rounds, roundsErr := (&match{plan: plan}).rounds(s)
	last := LastMatch{Teams: plan.Teams}
	if n := len(rounds); n > 0 {
		last.round = rounds[n-1]
		last.Unfinished = n != len(plan.Words) || last.round.Game.State() == game.Playing
	}
	return last, cmp.Or(err, roundsErr)
}

// ResumeMatch takes a match up where it was left.
func (s *Session) ResumeMatch(last LastMatch) error { return s.takeUp(last.round) }
