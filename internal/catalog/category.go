package catalog

import (
	"sync"

	"hangman/hangwords"
	"hangman/internal/alphabet"
	"hangman/internal/game"
)

// Group is the heading that a category stands under.
type Group int

// The groups.
const (
	Graded Group = iota
	Themed
	Own // The players' own lists.
)

// Category is a list of words that rounds are dealt from.
type Category struct {
	// Key is for stored rounds, Name for commands, and Title for people.
	Key, Name, Title string
	Language         alphabet.Language
	Group            Group
	// List and Changed are the ID and the edition of a stored list, or 0.
	List, Changed int64

	size  int // If it is known without reading the words.
	words func() []hangwords.Word
	keys  map[bool]string // By strictness. Finding them reads the whole list.
	order []rune          // The keys by frequency, once a grade has been estimated.
}

// NewCategory returns the category of a player's own list. It calls words once, when they are first needed.
func NewCategory(key, name string, language alphabet.Language, size int, words func() []hangwords.Word) *Category {
	return &Category{
		Key: key, Name: name, Title: name, Language: language, Group: Own,
		size: size, words: sync.OnceValue(words), keys: map[bool]string{},
	}
}

// Words returns the entries in the list's order. Callers must not change them.
func (c *Category) Words() []hangwords.Word { return c.words() }

// Size returns the number of entries.
func (c *Category) Size() int {
	if c.size > 0 {
		return c.size
	}
	return len(c.Words())
}

// Alphabet returns the keys that all of the category's rounds have.
func (c *Category) Alphabet(strict bool) alphabet.Alphabet {
	if c.keys[strict] == "" {
		c.keys[strict] = KeysFor(c.Language, c.Words(), strict).Keys()
	}
	return alphabet.New(c.Language.Code, c.keys[strict])
}

// Grade returns a word's measured grade, or else an estimate.
func (c *Category) Grade(word hangwords.Word) int {
	if word.Grade > 0 {
		return word.Grade
	}
	if c.order == nil {
		c.order = byFrequency(c.Words(), c.Alphabet(false))
	}
	return gradeAgainst(word.Text, c.order, c.Alphabet(false))
}

// Setup returns a round on one of the category's words.
func (c *Category) Setup(word hangwords.Word, level game.Level, strict bool) game.Setup {
	word.Grade = c.Grade(word)
	return SetupOf(word, c.Alphabet(strict), level)
}

// KeysFor returns the keys that a list in a language is played with.
func KeysFor(language alphabet.Language, words []hangwords.Word, strict bool) alphabet.Alphabet {
	return language.AlphabetFor(func(yield func(string) bool) {
		for _, word := range words {
			if !yield(word.Text) {
				return
			}
		}
	}, strict)
}
