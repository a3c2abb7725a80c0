// Evilbench measures the evil host, and prints two Markdown tables: how many
// misses its look-ahead gains over keeping the largest family, and how often
// the solver beats it at each level. Only the times differ between runs.
package main

import (
	"flag"
	"fmt"
	"log"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"hangman/hangwords"
	"hangman/internal/solver"
)

// levels holds the miss that loses a round at each level.
var levels = []int{6, 8, 10}

// bench holds what the measurements share.
type bench struct {
	dictionary       *solver.Index
	guessers, rounds uint64
	seed             uint64
}

func main() {
	log.SetFlags(0)
	var b bench
	flag.Uint64Var(&b.guessers, "guessers", 60, "guessers for each row of the first table")
	flag.Uint64Var(&b.rounds, "rounds", 200, "rounds for each level in the second table")
	flag.Uint64Var(&b.seed, "seed", 1_000_000, "the first round's seed")
	flag.Parse()
	if b.guessers == 0 || b.rounds == 0 {
		log.Fatal("evilbench: -guessers and -rounds must be 1 or more")
	}

	var entries []solver.Entry
	for _, word := range hangwords.Categories()["dictionary"].Words() {
		entries = append(entries, solver.Entry{Text: word.Text, Weight: solver.Weight(word.Commonness)})
	}
	b.dictionary = solver.NewIndex(entries)

	for _, table := range []func() error{b.printGains, b.printWins} {
		if err := table(); err != nil {
			log.Fatal("evilbench: ", err)
		}
	}
}

// printGains compares the two hosts on whole lengths of the dictionary, and on real pools.
func (b bench) printGains() error {
	fmt.Println("| Pool | Misses, largest family | Misses, look-ahead | Gain | Answer in ms, mean / slowest |")
	fmt.Println("|---|---:|---:|---:|---:|")
	for _, length := range []int{6, 7, 8} {
		var words []string
		for entry := range b.dictionary.OfLength(length).All {
			words = append(words, entry.Text)
		}
		title := fmt.Sprintf("All %d words of %d letters", len(words), length)
		if err := b.printGain(title, func(uint64) []string { return words }); err != nil {
			return err
		}
	}
	for _, misses := range levels {
		title := fmt.Sprintf("Drawn for %d misses", misses)
		if err := b.printGain(title, func(seed uint64) []string { return draw(misses, seed) }); err != nil {
			return err
		}
	}
	return nil
}

// printGain lets each guesser play both hosts to the end, on the same pool.
func (b bench) printGain(title string, pool func(seed uint64) []string) error {
	var watch stopwatch
	var misses [2]int
	for seed := b.seed; seed < b.seed+b.guessers; seed++ {
		for i, answer := range []host{largestFamily, watch.dodge} {
			made, err := play(pool(seed), answer, sensible(b.dictionary, seed), endless)
			if err != nil {
				return err
			}
			misses[i] += made
		}
	}
	usual, ours := float64(misses[0])/float64(b.guessers), float64(misses[1])/float64(b.guessers)
	fmt.Printf("| %s | %.2f | %.2f | %+.2f | %s |\n", title, usual, ours, ours-usual, &watch)
	return nil
}

// score counts the solver's rounds.
type score struct{ won, played int }

func (s score) String() string { return fmt.Sprintf("%.0f%%", 100*float64(s.won)/float64(s.played)) }

// shape is the length of a pool's words, and their number.
type shape struct{ length, size int }

// printWins lets the solver play real rounds at each level.
func (b bench) printWins() error {
	fmt.Println("\n| Losing miss | Solver wins | By pool: words × letters |")
	fmt.Println("|---:|---:|---|")
	for _, limit := range levels {
		scores, err := b.solverScores(limit)
		if err != nil {
			return err
		}
		var total score
		var details []string
		shorter := func(a, b shape) int { return a.length - b.length }
		for _, pool := range slices.SortedFunc(maps.Keys(scores), shorter) {
			total.won += scores[pool].won
			total.played += scores[pool].played
			details = append(details, fmt.Sprintf("%d × %d: %s", pool.size, pool.length, scores[pool]))
		}
		fmt.Printf("| %d | %s | %s |\n", limit, total, strings.Join(details, "; "))
	}
	return nil
}

// solverScores plays one level's rounds, and scores each shape of pool apart.
func (b bench) solverScores(limit int) (map[shape]score, error) {
	scores := make(map[shape]score)
	for seed := b.seed; seed < b.seed+b.rounds; seed++ {
		pool := draw(limit, seed)
		misses, err := play(pool, solver.Dodge, ourSolver, limit)
		if err != nil {
			return nil, err
		}
		drawn := shape{length: len(pool[0]), size: len(pool)}
		s := scores[drawn]
		s.played++
		if misses < limit {
			s.won++
		}
		scores[drawn] = s
	}
	return scores, nil
}

// draw returns the words of a real pool.
func draw(misses int, seed uint64) []string {
	var words []string
	for _, word := range solver.DrawPool(misses, rand.New(rand.NewPCG(seed, 0))) {
		words = append(words, word.Text)
	}
	return words
}
