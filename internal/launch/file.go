package launch

import (
	"cmp"
	"context"

	"hangman/internal/wordlist"
)

// Reading holds the flags that override the guesses about a word file.
type Reading struct {
	Encoding   string  `group:"Reading a file" placeholder:"NAME" help:"Its encoding, such as utf-8 or windows-1250."`
	WordColumn uint16  `group:"Reading a file" placeholder:"N" help:"The column with the words, counted from 1."`
	ClueColumn *uint16 `group:"Reading a file" placeholder:"N" help:"The column with the clues, or 0 for none."`
	Header     *bool   `group:"Reading a file" negatable:"" help:"Whether the first row names the columns."`
	Split      *bool   `group:"Reading a file" negatable:"" help:"Whether a line of text is several words, and not one phrase."`
	Sheet      string  `group:"Reading a file" placeholder:"NAME" help:"The sheet of a workbook. The default is the active one."`
	AllSheets  bool    `group:"Reading a file" help:"Read every sheet of a workbook."`
}

// Read reads a word file in a language, or in the one that it seems to have if lang is empty.
func (r Reading) Read(path, lang string) (wordlist.List, error) {
	language, err := Language(lang)
	if err != nil {
		return wordlist.List{}, err
	}
	options := wordlist.Options{Encoding: r.Encoding, Language: language, WordColumn: int(r.WordColumn), Sheet: r.Sheet, AllSheets: r.AllSheets}
	if r.ClueColumn != nil {
		options.ClueColumn = cmp.Or(int(*r.ClueColumn), wordlist.NoColumn)
	}
	if r.Header != nil {
		options.Header = wordlist.HeaderIf(*r.Header)
	}
	if r.Split != nil && *r.Split {
		options.Layout = wordlist.EveryWord
	} else if r.Split != nil {
		options.Layout = wordlist.WholeLines
	}
	return wordlist.ReadFile(context.Background(), path, options)
}
