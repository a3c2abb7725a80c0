// Hangman-cli is the game for terminals, screen readers and scripts.
package main

import (
	"os"
	"runtime/debug"

	"hangman/internal/launch"
	"hangman/internal/term"
)

func main() {
	debug.SetGCPercent(25) // So that a list of a million words fits under a cap of 1 GB, of which Go reserves most.
	terminal := term.Terminal{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, World: launch.World()}
	os.Exit(terminal.Run(os.Args[1:]))
}
