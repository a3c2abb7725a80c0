// Package wordlist reads and writes people's word files.
//
// A file's content decides its format. Each format's reader turns it into rows of
// cells or into entries, and one collector checks them and drops duplicates.
// Whatever had to be guessed is reported in the List and can be overridden in the Options.
package wordlist

import (
	"path/filepath"
	"strings"

	"hangman/internal/alphabet"
	"hangman/internal/game"
)

// The limits of a word file.
const (
	MaxBytes   = 32 << 20
	MaxEntries = 1_000_000
)

// NoColumn is the clue column of a list without clues.
const NoColumn = -1

// Header says whether a list's first row names its columns.
type Header int

// The choices of Header.
const (
	GuessHeader Header = iota
	HasHeader
	NoHeader
)

// Split says how lines of text become entries.
type Split int

// The choices of Split.
const (
	GuessSplit Split = iota
	WholeLines       // A phrase a line, never split into words.
	EveryWord        // Split on spaces and commas.
)

// Options override the guesses. The zero value guesses everything.
type Options struct {
	// Encoding is a Name from Encodings, in any case, or a common alias of one.
	Encoding string
	Language alphabet.Language
	// WordColumn and ClueColumn count from 1. ClueColumn may be NoColumn.
	WordColumn, ClueColumn int
	Header                 Header
	Split                  Split
	// Progress, unless nil, is called now and then with a share from 0 to 1.
	Progress func(share float64)
}

// List is what a file holds, and how it was read.
type List struct {
	// Title is the file's own, or empty.
	Title string
	// Entries are playable, and keep the file's order and spelling.
	Entries  []game.Entry
	Language alphabet.Language
	// Format names the kind of file: "text", "CSV", "TSV", "Anki", "Excel" or "KVTML".
	Format string
	// Encoding is empty where there is no choice of one, as in a workbook or pasted text.
	Encoding string
	// EncodingGuessed says that the file is not Unicode and a code page was picked.
	EncodingGuessed bool
	// Columns holds each column's header, or else its first value. Plain lists have none.
	Columns []string
	// WordColumn and ClueColumn are those used, from 1. ClueColumn may be NoColumn.
	WordColumn, ClueColumn int
	HasHeader              bool
	// CanSplit says whether Options.Split makes a difference to this file.
	CanSplit bool
	// Duplicates counts the entries dropped for repeating a word, case aside.
	Duplicates int
	// Skipped details the first 1000 of SkippedCount lines. Blank lines are not among them.
	Skipped      []Skip
	SkippedCount int
	Notes        []Note
}

// Skip is a line that gave no entry.
type Skip struct {
	Line int
	// Text is the start of the line, safe to show.
	Text string
	// Reason is a lower-case clause, such as "it is a header".
	Reason string
}

// Note is a whole sentence about a guess that the player may want to check.
type Note string

// HeaderIf returns the Header for a player's answer to whether there is one.
func HeaderIf(has bool) Header {
	if has {
		return HasHeader
	}
	return NoHeader
}

// NameOf returns the name that a file suggests for its list: its own, without folder or extension.
func NameOf(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }
