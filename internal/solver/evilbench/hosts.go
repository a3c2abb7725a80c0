package main

import (
	"fmt"
	"slices"
	"time"

	"hangman/internal/solver"
)

// host answers a guess, as solver.Dodge does.
type host func(fitting []string, tried string, letter rune, left int) int

// largestFamily is the usual evil host. It keeps the most words, and between
// equal families prefers the one that makes the letter a miss.
func largestFamily(fitting []string, _ string, letter rune, _ int) int {
	answers := make([]solver.Positions, len(fitting))
	sizes := make(map[solver.Positions]int)
	for i, word := range fitting {
		answers[i] = solver.PositionsOf(byte(letter), word)
		sizes[answers[i]]++
	}
	best := answers[0]
	for _, answer := range answers {
		if sizes[answer] > sizes[best] || sizes[answer] == sizes[best] && answer == 0 {
			best = answer
		}
	}
	return slices.Index(answers, best)
}

// stopwatch times the answers of solver.Dodge while more than one word fits.
type stopwatch struct {
	answers        int
	total, slowest time.Duration
}

// dodge is a host.
func (s *stopwatch) dodge(fitting []string, tried string, letter rune, left int) int {
	start := time.Now()
	kept := solver.Dodge(fitting, tried, letter, left)
	if took := time.Since(start); len(fitting) > 1 {
		s.answers++
		s.total += took
		s.slowest = max(s.slowest, took)
	}
	return kept
}

// String gives the mean and the slowest time, in milliseconds.
func (s *stopwatch) String() string {
	mean := s.total / time.Duration(max(s.answers, 1))
	return fmt.Sprintf("%.1f / %.0f", 1000*mean.Seconds(), 1000*s.slowest.Seconds())
}
