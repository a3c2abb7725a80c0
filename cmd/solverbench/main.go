// Command solverbench plays the solver against whole word lists and the evil
// host, and prints the tables of docs/solver.md. It needs Debian's scowl.
//
// With -tune it plays other words and pools than the reported ones, so that
// constants can be chosen without fitting them to the results.
package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"

	"hangman/internal/solver"
)

// row is one row of the table of word lists.
type row struct {
	name    string
	solver  *solver.Solver
	assume  solver.Assume
	secrets []string
	misses  int
}

func main() {
	dir := flag.String("scowl", "/usr/share/dict/scowl", "the `folder` of SCOWL's lists")
	tune := flag.Bool("tune", false, "play the tuning words and pools instead of the reported ones")
	only := flag.String("only", "", "play only the rows whose name holds this `text`")
	flag.Parse()
	if err := run(*dir, *tune, *only); err != nil {
		fmt.Fprintln(os.Stderr, "solverbench:", err)
		os.Exit(1)
	}
}

func run(dir string, tune bool, only string) error {
	words, err := readSCOWL(dir)
	if err != nil {
		return err
	}
	rows := reportedRows(words)
	var seed uint64
	if tune {
		rows = tuningRows(words)
		seed = 1
	}
	fmt.Println("| Secrets, assumption | Words | Misses | Won | Mean move | Slowest |")
	fmt.Println("|---|--:|--:|--:|--:|--:|")
	for _, r := range rows {
		if !strings.Contains(r.name, only) {
			continue
		}
		if err := r.print(); err != nil {
			return fmt.Errorf("%s: %w", r.name, err)
		}
	}
	const evilName = "Evil host"
	if !strings.Contains(evilName, only) {
		return nil
	}
	return printEvil(seed)
}

func reportedRows(words []string) []row {
	kept, held := holdOut(words, 0)
	whole := solver.New(words)
	partial := solver.New(kept)
	english := solver.English()
	graded := builtIn("easy", "medium", "hard")
	return []row{
		{"Listed, `listed`", whole, solver.Listed, words, 6},
		{"Listed, `listed`", whole, solver.Listed, words, 8},
		{"Unlisted, `unlisted`", partial, solver.Unlisted, held, 6},
		{"Listed, `either`", whole, solver.Either, words, 6},
		{"Unlisted, `either`", partial, solver.Either, held, 6},
		{"Built-in graded words, `either`", english, solver.Either, graded, 6},
		{"Built-in graded words, `either`", english, solver.Either, graded, 8},
		{"Built-in dictionary, `either`", english, solver.Either, builtIn("dictionary"), 6},
	}
}

// tuningRows never sees the tenth that reportedRows holds out, in training or in play.
func tuningRows(words []string) []row {
	words, _ = holdOut(words, 0)
	kept, held := holdOut(words, 1)
	_, sample := holdOut(kept, 2)
	partial := solver.New(kept)
	return []row{
		{"Listed, `listed`", partial, solver.Listed, kept, 6},
		{"Unlisted, `unlisted`", partial, solver.Unlisted, held, 6},
		{"Listed, `either`", partial, solver.Either, sample, 6},
		{"Unlisted, `either`", partial, solver.Either, held, 6},
	}
}

func (r row) print() error {
	// A solver trains its letter model once, which is no part of a move.
	if _, err := r.solver.Advise(solver.Position{Pattern: "qq_", Left: 1}, solver.Unlisted); err != nil {
		return err
	}
	got, err := play(followAdvice(r.solver, r.assume), r.secrets, r.misses)
	if err != nil {
		return err
	}
	percent := 100 * float64(got.won) / float64(len(r.secrets))
	meanMilliseconds := 1000 * got.total.Seconds() / float64(got.moves)
	fmt.Printf("| %s | %d | %d | %.2f%% | %.1f ms | %d ms |\n",
		r.name, len(r.secrets), r.misses, percent, meanMilliseconds, got.slowest.Milliseconds())
	return nil
}

// printEvil plays the game's own solver against the evil host at each level.
func printEvil(seed uint64) error {
	const rounds = 1000
	guess := followAdvice(solver.English(), solver.Either)
	fmt.Println("\n| Evil host: misses | Rounds | Won |")
	fmt.Println("|--:|--:|--:|")
	for _, misses := range []int{6, 8, 10} {
		random := rand.New(rand.NewPCG(seed, 0))
		wins := 0
		for range rounds {
			won, err := playEvil(guess, texts(solver.DrawPool(misses, random)), misses)
			if err != nil {
				return err
			}
			if won {
				wins++
			}
		}
		fmt.Printf("| %d | %d | %.1f%% |\n", misses, rounds, 100*float64(wins)/rounds)
	}
	return nil
}
