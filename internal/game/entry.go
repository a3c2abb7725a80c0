package game

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"hangman/internal/alphabet"
	"hangman/internal/plain"
	"hangman/internal/say"
)

// The longest entry and the longest clue, in characters.
const (
	MaxWord = 80
	MaxClue = 500
)

// Entry is a word or phrase with all that belongs to it. It travels whole from a
// file to the screen, and is stored whole, so a new field needs no other change.
type Entry struct {
	Text string `json:"text"`
	Clue string `json:"clue,omitempty"`
	// Picture is the ID of a picture of it, which is part of its clue.
	Picture string `json:"picture,omitempty"`
	// Grade says how hard the word is, from 1 to 5, or is 0 if that is not yet known.
	Grade int `json:"grade,omitempty"`
	// ID is empty until the text is edited: see Identity.
	ID string `json:"id,omitempty"`
}

// Identity tells the entry from the others of its list, and survives edits. It is
// the text that the entry had when it joined the list.
func (e Entry) Identity() string { return cmp.Or(e.ID, e.Text) }

// Tidy returns the entry with its texts safe to show.
func (e Entry) Tidy() Entry {
	plain.Lines(&e.Text, &e.Clue)
	return e
}

// Check says why the entry can't be played in any language, or returns nil.
func (e Entry) Check() error {
	switch {
	case !strings.ContainsFunc(e.Text, alphabet.IsLetter):
		return say.Error("it has no letters")
	case utf8.RuneCountInString(e.Text) > MaxWord:
		return say.Errorf("it is longer than %d characters", MaxWord)
	case utf8.RuneCountInString(e.Clue) > MaxClue:
		return say.Errorf("its clue is longer than %d characters", MaxClue)
	}
	return nil
}
