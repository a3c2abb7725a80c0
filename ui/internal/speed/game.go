package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// The figures that only the game has.

// during starts a program, and does something once it has painted.
func (w *watcher) during(do func(pid int) error, path string, args ...string) (err error) {
	program := w.screen.Command(path, args...)
	if err := program.Start(); err != nil {
		return err
	}
	defer func() {
		err = errors.Join(err, program.Process.Kill())
		_ = program.Wait() // It only reports the kill.
	}()
	if w.screen.Xdotool("search", "--sync", "--onlyvisible", "--name", "^Hangman ·") == "" {
		return errors.New("no window opened")
	}
	time.Sleep(time.Second)
	return do(program.Process.Pid)
}

func (w *watcher) reportOnGame(path, home string) error {
	var idle, peak float64
	err := w.during(func(pid int) (err error) {
		w.screen.Xdotool("key", "Escape", "sleep", "0.5", "key", "equal", "a")
		idle, err = idleShare(pid, 5*time.Second)
		return err
	}, path, "--word", "idle")
	if err != nil {
		return err
	}
	fmt.Printf("Idle CPU with a text field focused: %.1f%%\n", idle)

	if err := w.importAMillion(path+"-cli", home); err != nil {
		return err
	}
	err = w.during(func(pid int) (err error) {
		for range 10 {
			w.screen.Xdotool("type", "--delay", "40", "etaoinshrdlucmfwypvbgkjqxz")
			w.screen.Xdotool("sleep", "1", "key", "Return", "sleep", "0.5")
		}
		peak, err = peakMemory(pid)
		return err
	}, path, "--category", "million")
	fmt.Printf("Peak memory over ten rounds on a list of a million: %.0f MB\n", peak)
	return err
}

func (w *watcher) importAMillion(terminal, home string) error {
	var text strings.Builder
	for n := range 1_000_000 {
		word := strings.Map(func(digit rune) rune { return rune("kaneritosl"[digit-'0']) }, fmt.Sprint(10_000_000+n))
		fmt.Fprintf(&text, "%s\tThe clue of %d\n", word, n)
	}
	path := filepath.Join(home, "million.txt")
	if err := os.WriteFile(path, []byte(text.String()), 0o600); err != nil {
		return err
	}
	return w.screen.Command(terminal, "import", path).Run()
}
