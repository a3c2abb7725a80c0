package catalog

import (
	"hangman/hangwords"
	"hangman/internal/alphabet"
	"hangman/internal/game"
)

// Group is the heading that a category stands under.
type Group int

// The groups, in the order that menus show them.
const (
	Graded Group = iota
	Themed
)

// Category is a list of words that rounds are dealt from.
type Category struct {
	// Name is for commands and stored rounds, and Title for people.
	Name, Title string
	Language    alphabet.Language
	Group       Group

	words func() []hangwords.Word
	keys  map[bool]string // By strictness. Finding them reads the whole list.
}

// Words returns the entries in the list's order. Callers must not change them.
func (c *Category) Words() []hangwords.Word { return c.words() }

// Setup returns a round on one of the category's words.
func (c *Category) Setup(word hangwords.Word, level game.Level, strict bool) game.Setup {
	if c.keys == nil {
		c.keys = map[bool]string{}
	}
	if c.keys[strict] == "" {
		c.keys[strict] = c.Language.AlphabetFor(c.texts, strict).Keys()
	}
	keys := alphabet.New(c.Language.Code, c.keys[strict])
	if word.Grade == 0 {
		word.Grade = gradeAgainst(word.Text, byFrequency(c.Words(), keys), keys)
	}
	return setup(word, keys, level)
}

func (c *Category) texts(yield func(string) bool) {
	for _, word := range c.Words() {
		if !yield(word.Text) {
			return
		}
	}
}
