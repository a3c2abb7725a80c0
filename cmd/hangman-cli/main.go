// Hangman-cli is the game for terminals, screen readers and scripts.
package main

import (
	"os"

	"hangman/internal/launch"
	"hangman/internal/term"
)

func main() {
	terminal := term.Terminal{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, World: launch.World()}
	os.Exit(terminal.Run(os.Args[1:]))
}
