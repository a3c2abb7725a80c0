package catalog

import (
	"math/rand/v2"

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

// Deck remembers which of a category's words have been dealt. It holds the words
// themselves, not their places, so that it stays right when the list changes.
type Deck struct {
	Dealt map[string]bool
	Last  string
}

// Deal picks a word that the deck has not dealt, and adds it to the deck. When
// none is left the deck starts afresh, though not with the word just played.
func (c *Category) Deal(deck *Deck, random *rand.Rand) hangwords.Word {
	word, ok := c.pick(random, func(text string) bool { return !deck.Dealt[text] })
	if !ok {
		deck.Dealt = nil
		if word, ok = c.pick(random, func(text string) bool { return text != deck.Last }); !ok {
			word = c.Words()[0]
		}
	}
	if deck.Dealt == nil {
		deck.Dealt = map[string]bool{}
	}
	deck.Dealt[word.Text], deck.Last = true, word.Text
	return word
}

// pick returns one of the free words, each as likely as the next.
func (c *Category) pick(random *rand.Rand, free func(string) bool) (hangwords.Word, bool) {
	words := c.Words()
	const tries = 20 // Nearly always enough, and spares a pass over a long list.
	for range tries {
		if word := words[random.IntN(len(words))]; free(word.Text) {
			return word, true
		}
	}
	var picked hangwords.Word
	seen := 0
	for _, word := range words {
		if free(word.Text) {
			if seen++; random.IntN(seen) == 0 {
				picked = word
			}
		}
	}
	return picked, seen > 0
}
