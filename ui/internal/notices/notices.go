// Package notices holds the licences and credits that must ship with the game.
package notices

import (
	_ "embed"
	"strings"

	"hangman"
)

//go:embed words.txt
var words string

// Paragraphs returns the game's licence and the notices of its word data, each
// paragraph on one line, so that it can be wrapped to any width.
func Paragraphs() []string {
	var paragraphs []string
	for paragraph := range strings.SplitSeq(strings.ReplaceAll(hangman.License+"\n"+words, "\r", ""), "\n\n") {
		if line := strings.Trim(strings.Join(strings.Fields(paragraph), " "), " =-"); line != "" {
			paragraphs = append(paragraphs, line)
		}
	}
	return paragraphs
}
