// Benchmark plays whole word lists through the solver, and prints how often it
// wins and how long it thinks. It needs Debian's scowl.
//
// With -tune it leaves the reported held-out words alone, and plays another tenth.
package main

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"time"

	"hangman/internal/solver"
)

// trial is one row of the table.
type trial struct {
	name    string
	solver  *solver.Solver
	assume  solver.Assume
	secrets []string
	misses  int
	// baseline and target are quoted for comparison, not measured here.
	baseline, target string
}

func main() {
	dir := flag.String("scowl", "/usr/share/dict/scowl", "the `folder` of SCOWL's lists")
	tune := flag.Bool("tune", false, "play the tuning words instead of the reported ones")
	only := flag.String("only", "", "play only the rows whose name holds this `text`")
	flag.Parse()
	if err := run(*dir, *tune, *only); err != nil {
		fmt.Fprintln(os.Stderr, "benchmark:", err)
		os.Exit(1)
	}
}

func run(dir string, tune bool, only string) error {
	words, err := readSCOWL(dir)
	if err != nil {
		return err
	}
	trials := reported(words)
	if tune {
		trials = tuning(words)
	}
	fmt.Println("| Secrets, assumption | Words | Misses | Won | Mean move | Slowest | Retimed | Target | Baseline |")
	fmt.Println("|---|--:|--:|--:|--:|--:|--:|--:|---|")
	for _, t := range trials {
		if !strings.Contains(t.name, only) {
			continue
		}
		if err := t.print(); err != nil {
			return fmt.Errorf("%s: %w", t.name, err)
		}
	}
	return nil
}

func reported(words []string) []trial {
	kept, held := holdOut(words, 0)
	whole, partial, english := solver.New(words), solver.New(kept), solver.English()
	return []trial{
		{"Listed, `listed`", whole, solver.Listed, words, 6, "greedy 93.53%, search 94.63%", "94.6%"},
		{"Listed, `listed`", whole, solver.Listed, words, 8, "greedy 98.01%, search 98.45%", "98.4%"},
		{"Unlisted, `unlisted`", partial, solver.Unlisted, held, 6, "6-gram 69.3%, Kneser-Ney 81.6%", "82%"},
		{"Listed, `either`", whole, solver.Either, words, 6, "", ""},
		{"Unlisted, `either`", partial, solver.Either, held, 6, "", ""},
		{"Built-in graded words, `either`", english, solver.Either, builtIn("easy", "medium", "hard"), 6, "", ""},
		{"Built-in graded words, `either`", english, solver.Either, builtIn("easy", "medium", "hard"), 8, "", ""},
		{"Built-in dictionary, `either`", english, solver.Either, builtIn("dictionary"), 6, "", ""},
	}
}

// tuning never sees the tenth that reported holds out, in training or in play.
func tuning(words []string) []trial {
	words, _ = holdOut(words, 0)
	kept, held := holdOut(words, 1)
	_, sample := holdOut(kept, 2)
	partial := solver.New(kept)
	return []trial{
		{"Listed, `listed`", partial, solver.Listed, kept, 6, "", ""},
		{"Unlisted, `unlisted`", partial, solver.Unlisted, held, 6, "", ""},
		{"Listed, `either`", partial, solver.Either, sample, 6, "", ""},
		{"Unlisted, `either`", partial, solver.Either, held, 6, "", ""},
	}
}

func (t trial) print() error {
	// A solver trains its letter model once, which is no part of a move.
	if _, err := t.solver.Advise(solver.Position{Pattern: "qq_", Left: 1}, solver.Unlisted); err != nil {
		return err
	}
	r, err := play(advised(t.solver, t.assume), t.secrets, t.misses)
	if err != nil {
		return err
	}
	fmt.Printf("| %s | %d | %d | %.2f%% | %.1f ms | %.0f ms | %.0f ms | %s | %s |\n",
		t.name, r.rounds, t.misses, 100*float64(r.won)/float64(r.rounds),
		milliseconds(r.thinking)/float64(r.moves), milliseconds(r.slowest), milliseconds(r.retimed), t.target, t.baseline)
	return nil
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
