package library

import (
	"cmp"
	"fmt"
	"sync"

	"hangman/hangwords"
	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/store"
)

// Group is the heading that a category stands under.
type Group int

// The groups.
const (
	Graded Group = iota
	Themed
	Own // The players' own lists.
)

// Category is a list of entries that rounds are dealt from.
type Category struct {
	// Key is for stored rounds and decks, Name for commands, and Title for people.
	Key, Name, Title string
	Language         alphabet.Language
	Group            Group
	// List says which stored list this is, and in which edition, if it is one.
	List store.List

	entries func() []game.Entry
	keys    map[bool]string // By strictness. Finding them reads the whole list.
	order   []rune          // The keys by frequency, once a grade has been estimated.
}

// EntriesOf returns built-in words as entries.
func EntriesOf(words []hangwords.Word) []game.Entry {
	entries := make([]game.Entry, len(words))
	for i, word := range words {
		entries[i] = game.Entry{Text: word.Text, Clue: word.Clue, Grade: word.Grade}
	}
	return entries
}

func builtIn(name string, c hangwords.Category, group Group) *Category {
	language, _ := alphabet.Lookup(c.Language)
	return &Category{
		Key: name, Name: name, Title: c.Title, Language: language, Group: group,
		entries: sync.OnceValue(func() []game.Entry { return EntriesOf(c.Words()) }),
		// A test holds these lists to their language's keys, so start-up need not read them through.
		keys: map[bool]string{false: language.Alphabet(false).Keys()},
	}
}

// ownCategory calls load once, when the entries are first needed.
func ownCategory(list store.List, load func() []game.Entry) *Category {
	language, _ := alphabet.Lookup(list.Language)
	return &Category{
		Key: fmt.Sprint("list:", list.ID), Name: list.Name, Title: list.Name,
		Language: cmp.Or(language, alphabet.English()), Group: Own, List: list,
		entries: sync.OnceValue(load), keys: map[bool]string{},
	}
}

// Entries returns the entries in the list's order. Callers must not change them.
func (c *Category) Entries() []game.Entry { return c.entries() }

// Size returns the number of entries.
func (c *Category) Size() int {
	if c.Group == Own {
		return c.List.Size
	}
	return len(c.Entries())
}

// Alphabet returns the keys that all of the category's rounds have.
func (c *Category) Alphabet(strict bool) alphabet.Alphabet {
	if c.keys[strict] == "" {
		c.keys[strict] = KeysFor(c.Language, c.Entries(), strict).Keys()
	}
	return alphabet.New(c.Language.Code, c.keys[strict])
}

// Graded returns one of the category's entries with its measured grade, or else an estimate.
func (c *Category) Graded(entry game.Entry) game.Entry {
	if entry.Grade > 0 {
		return entry
	}
	if c.order == nil {
		c.order = byFrequency(c.Entries(), c.Alphabet(false))
	}
	entry.Grade = gradeAgainst(entry.Text, c.order, c.Alphabet(false))
	return entry
}

// KeysFor returns the keys that a list in a language is played with.
func KeysFor(language alphabet.Language, entries []game.Entry, strict bool) alphabet.Alphabet {
	return language.AlphabetFor(func(yield func(string) bool) {
		for _, entry := range entries {
			if !yield(entry.Text) {
				return
			}
		}
	}, strict)
}
