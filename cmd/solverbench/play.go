package main

import (
	"strings"
	"time"

	"hangman/internal/solver"
)

// guesser picks a letter for a position.
type guesser func(solver.Position) (rune, error)

// advised returns the guesser that follows a solver's advice.
func advised(s *solver.Solver, assume solver.Assume) guesser {
	return func(p solver.Position) (rune, error) {
		advice, err := s.Advise(p, assume)
		return advice.Letter, err
	}
}

// result sums up one guesser's rounds.
type result struct {
	rounds, won, moves int
	thinking, slowest  time.Duration
	// retimed is the slowest move when each is given the best of three tries.
	// Where it is far below slowest, the machine was busy with something else.
	retimed time.Duration
}

// play plays a round on each secret, which must be spelled in a to z.
func play(guess guesser, secrets []string, misses int) (result, error) {
	r := result{rounds: len(secrets)}
	for pattern, group := range byPattern(secrets, "") {
		if err := r.playOn(guess, solver.Position{Pattern: pattern, Left: misses}, "", group); err != nil {
			return result{}, err
		}
	}
	return r, nil
}

// playOn finishes the rounds of all the secrets that have reached one position.
// Advice is deterministic, so it is asked for once. Its time counts once for each
// round, just as if they had been played apart.
func (r *result) playOn(guess guesser, p solver.Position, tried string, secrets []string) error {
	if p.Left == 0 {
		return nil
	}
	if !strings.ContainsRune(p.Pattern, solver.Blank) {
		r.won += len(secrets)
		return nil
	}
	start := time.Now()
	letter, err := guess(p)
	if err != nil {
		return err
	}
	took := time.Since(start)
	r.moves += len(secrets)
	r.thinking += took * time.Duration(len(secrets))
	r.slowest = max(r.slowest, took)
	for try := 1; try < 3 && took > r.retimed; try++ {
		start = time.Now()
		_, _ = guess(p) // It has just succeeded.
		took = min(took, time.Since(start))
	}
	r.retimed = max(r.retimed, took)

	tried += string(letter)
	for pattern, group := range byPattern(secrets, tried) {
		next := solver.Position{Pattern: pattern, Missed: p.Missed, Left: p.Left}
		if pattern == p.Pattern {
			next.Missed += string(letter)
			next.Left--
		}
		if err := r.playOn(guess, next, tried, group); err != nil {
			return err
		}
	}
	return nil
}

// byPattern groups secrets by how they look once the given letters are tried.
func byPattern(secrets []string, tried string) map[string][]string {
	groups := make(map[string][]string)
	for _, secret := range secrets {
		pattern := strings.Map(func(r rune) rune {
			if strings.ContainsRune(tried, r) {
				return r
			}
			return solver.Blank
		}, secret)
		groups[pattern] = append(groups[pattern], secret)
	}
	return groups
}
