package ui

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// What the window does for a script that no font on the computer has: it says so, and shows no boxes.

// fontWarning is empty if every letter of text can be drawn.
func fontWarning(text string) string {
	script := kit.MissingScript(text)
	if script == "" {
		return ""
	}
	return say.F("No font on this computer has the %[1]s letters of these words, so numbers or dots stand in for them. "+
		"Install a font such as Noto Sans %[1]s, and start the game again.", script)
}

// legible replaces each letter that can't be drawn with the number of its key in a round, or else with a dot.
func legible(v session.View, text string) string {
	if kit.MissingScript(text) == "" {
		return text
	}
	var out strings.Builder
	for _, r := range text {
		key, onKeys := v.Alphabet.Key(r)
		switch {
		case unicode.IsMark(r):
		case kit.MissingScript(string(r)) == "":
			out.WriteRune(r)
		case onKeys:
			fmt.Fprint(&out, 1+slices.Index([]rune(v.Alphabet.Keys()), key))
		default:
			out.WriteRune('·')
		}
	}
	return out.String()
}

func keyLabel(v session.View, key rune) string {
	if unicode.IsMark(key) { // It sits on a dotted circle, as in a table of the script.
		return legible(v, "◌"+string(key))
	}
	return legible(v, v.Shown(string(key)))
}
