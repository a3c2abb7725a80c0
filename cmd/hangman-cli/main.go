// Hangman-cli is the game for terminals, screen readers and scripts.
package main

import (
	"math/rand/v2"
	"os"

	"hangman/internal/term"
)

func main() {
	terminal := term.Terminal{
		In: os.Stdin, Out: os.Stdout, Err: os.Stderr,
		Random: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())),
	}
	os.Exit(terminal.Run(os.Args[1:]))
}
