package phrase

import (
	"strings"

	"hangman/internal/say"
	"hangman/internal/wordlist"
)

// Words counts a list's entries.
func Words(n int) string { return say.N(n, "%s word", "%s words") }

// Tally sums up what was read from a file: "20 words · 1 duplicate dropped".
func Tally(list wordlist.List) string {
	parts := []string{Words(len(list.Entries))}
	if list.Duplicates > 0 {
		parts = append(parts, say.N(list.Duplicates, "%s duplicate dropped", "%s duplicates dropped"))
	}
	if list.SkippedCount > 0 {
		parts = append(parts, say.N(list.SkippedCount, "%s line skipped", "%s lines skipped"))
	}
	return strings.Join(parts, " · ")
}

// Guesses returns what the player should know about the way that a file was read.
func Guesses(list wordlist.List) []string {
	var guesses []string
	if list.EncodingGuessed {
		guesses = append(guesses, say.F("The file does not name its encoding, so %s is a guess. If letters look wrong, choose another.", list.Encoding))
	}
	for _, note := range list.Notes {
		guesses = append(guesses, say.T(string(note)))
	}
	return guesses
}

// Skipped says why a line was left out.
func Skipped(skip wordlist.Skip) string {
	return say.F("Line %d, “%s”, was skipped: %s.", skip.Line, skip.Text, say.T(skip.Reason))
}

// Remarks returns the guesses about a file, and what was left out of it.
func Remarks(list wordlist.List) []string {
	const mostLines = 20
	remarks := Guesses(list)
	for _, skip := range list.Skipped[:min(mostLines, len(list.Skipped))] {
		remarks = append(remarks, Skipped(skip))
	}
	if list.Duplicates+list.SkippedCount > 0 {
		remarks = append(remarks, Tally(list))
	}
	return remarks
}
