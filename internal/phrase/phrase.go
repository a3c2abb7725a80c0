// Package phrase words what the game has to say, so that the window and the terminal say it alike.
package phrase

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"hangman/internal/game"
	"hangman/internal/say"
)

// Rules explains the game to a new player.
func Rules() string {
	return say.T("Guess the hidden word, one letter at a time. A right letter appears wherever it belongs. " +
		"A wrong one draws a part of the figure. Find the word before the figure is finished!")
}

// Scoring explains the score.
func Scoring() string {
	return say.F("A win earns %d points, plus %d for each of the word's difficulty stars and %d on Normal or %d on Tough, "+
		"less %d for each miss. Guessing the whole word early earns more. The clue costs two thirds of the points, and each revealed letter a share.",
		game.WinPoints, game.GradePoints, game.Normal.Bonus(), game.Tough.Bonus(), game.MissPrice)
}

// Level names a level: "Normal · 8 guesses".
func Level(level game.Level) string {
	names := map[game.Level]string{game.Relaxed: say.T("Relaxed"), game.Normal: say.T("Normal"), game.Tough: say.T("Tough")}
	return names[level] + " · " + say.N(int(level), "%s guess", "%s guesses")
}

// Sentence words an error for a player: with a capital and a full stop.
func Sentence(err error) string { return capital(strings.TrimSuffix(err.Error(), ".")) + "." }

func capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}
