// Speed times desktop programs side by side on Linux, by watching the pixels of a
// private X screen. docs/speed.md has the method.
//
//	go run ./ui/internal/speed NAME=COMMAND...
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"
	"text/tabwriter"

	"hangman/ui/internal/xscreen"
)

func main() {
	runs := flag.Int("runs", 15, "how many times to run each program")
	game := flag.String("game", "", "the path of the game, beside hangman-cli, to take the figures that only it has")
	flag.Parse()
	if err := compare(flag.Args(), *runs, *game); err != nil {
		log.Fatal(err)
	}
}

func compare(programs []string, runs int, game string) (err error) {
	home, err := os.MkdirTemp("", "hangman-speed")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(home)) }()
	screen, err := xscreen.Start(home)
	if err != nil {
		return err
	}
	defer screen.Stop()
	watcher, err := newWatcher(screen)
	if err != nil {
		return err
	}

	// The programs take turns, so that a busy moment hits them alike. The first turn only warms the caches.
	results := make([][]figures, len(programs))
	for turn := range runs + 1 {
		for i, program := range programs {
			_, command, _ := strings.Cut(program, "=")
			measured, err := watcher.measure(strings.Split(command, " "), turn)
			if err != nil {
				return fmt.Errorf("%s: %w", program, err)
			}
			if turn > 0 {
				results[i] = append(results[i], measured)
			}
		}
	}

	table := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, "median of", runs, "\tstart, ms\tkey, ms\tpeak memory, MB\tidle CPU, %")
	for i, program := range programs {
		name, _, _ := strings.Cut(program, "=")
		for figure := range len(figures{}) {
			name += "\t" + summary(results[i], figure)
		}
		fmt.Fprintln(table, name)
	}
	if err := table.Flush(); err != nil || game == "" {
		return err
	}
	return watcher.reportOnGame(game, home)
}

// summary returns the median of one figure over some runs.
func summary(runs []figures, figure int) string {
	var values []float64
	for _, run := range runs {
		values = append(values, run[figure])
	}
	if middle := median(values); middle != unanswered {
		return fmt.Sprintf("%.1f", middle)
	}
	return "-"
}

// median leaves out what was unanswered.
func median(values []float64) float64 {
	values = slices.DeleteFunc(slices.Sorted(slices.Values(values)), func(value float64) bool { return value == unanswered })
	if len(values) == 0 {
		return unanswered
	}
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}
