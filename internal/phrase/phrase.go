// Package phrase words what the game has to say, so that the window and the terminal say it alike.
package phrase

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"hangman/internal/game"
)

// Rules explains the game to a new player.
const Rules = "Guess the hidden word, one letter at a time. A right letter appears wherever it belongs. " +
	"A wrong one draws a part of the figure. Find the word before the figure is finished!"

// Scoring explains the score in one sentence.
func Scoring() string {
	return fmt.Sprintf("A win earns %d points, plus %d for each of the word's difficulty stars and %d on Normal or %d on Tough, "+
		"less %d for each miss and the price of any hints, and never less than zero.",
		game.WinPoints, game.GradePoints, game.Normal.Bonus(), game.Tough.Bonus(), game.MissPrice)
}

// Level names a level: "Normal · 8 guesses".
func Level(level game.Level) string {
	return capital(level.String()) + " · " + Count(int(level), "%s guess", "%s guesses")
}

// Number writes a number with commas between its thousands.
func Number(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Count picks the form that suits n, and puts n in place of any %s in it.
func Count(n int, one, many string) string {
	if n == 1 {
		many = one
	}
	return strings.Replace(many, "%s", Number(n), 1)
}

// Sentence words an error for a player: with a capital and a full stop.
func Sentence(err error) string { return capital(strings.TrimSuffix(err.Error(), ".")) + "." }

func capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}
