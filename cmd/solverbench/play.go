package main

import (
	"strings"
	"time"

	"hangman/internal/solver"
)

// guesser picks a letter for a position.
type guesser func(solver.Position) (rune, error)

// followAdvice returns the guesser that does as a solver advises.
func followAdvice(s *solver.Solver, assume solver.Assume) guesser {
	return func(p solver.Position) (rune, error) {
		advice, err := s.Advise(p, assume)
		return advice.Letter, err
	}
}

// result sums up one guesser's rounds.
type result struct {
	won, moves int
	// total is the time of all the moves, and slowest that of the longest.
	total, slowest time.Duration
}

// play plays a round on each secret, which must be spelled in a to z.
func play(guess guesser, secrets []string, misses int) (result, error) {
	var r result
	for pattern, group := range byPattern(secrets, "") {
		if err := r.playFrom(guess, solver.Position{Pattern: pattern, Left: misses}, group); err != nil {
			return result{}, err
		}
	}
	return r, nil
}

// playFrom finishes the rounds of all the secrets that have reached one position.
// Advice is deterministic, so it is asked for once. Its time counts once for each
// round, just as if they had been played apart.
func (r *result) playFrom(guess guesser, p solver.Position, secrets []string) error {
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
	r.total += took * time.Duration(len(secrets))
	r.slowest = max(r.slowest, took)

	for _, group := range byPattern(secrets, p.Pattern+string(letter)) {
		if err := r.playFrom(guess, afterGuess(p, letter, group[0]), group); err != nil {
			return err
		}
	}
	return nil
}

// playEvil plays one round against the evil host, with a guesser that does not know the pool.
func playEvil(guess guesser, pool []string, misses int) (won bool, err error) {
	p := solver.Position{Pattern: patternOf(pool[0], ""), Left: misses}
	for p.Left > 0 && strings.ContainsRune(p.Pattern, solver.Blank) {
		letter, err := guess(p)
		if err != nil {
			return false, err
		}
		p = afterGuess(p, letter, pool[solver.Dodge(pool, letter)])
		pool = byPattern(pool, p.Pattern+p.Missed)[p.Pattern]
	}
	return p.Left > 0, nil
}

// afterGuess returns the position once letter has been tried against secret.
func afterGuess(p solver.Position, letter rune, secret string) solver.Position {
	p.Pattern = patternOf(secret, p.Pattern+string(letter))
	if !strings.ContainsRune(secret, letter) {
		p.Missed += string(letter)
		p.Left--
	}
	return p
}

// byPattern groups secrets by how they look once the given letters are tried.
func byPattern(secrets []string, tried string) map[string][]string {
	groups := make(map[string][]string)
	for _, secret := range secrets {
		pattern := patternOf(secret, tried)
		groups[pattern] = append(groups[pattern], secret)
	}
	return groups
}

func patternOf(secret, tried string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(tried, r) {
			return r
		}
		return solver.Blank
	}, secret)
}
