package library

import (
	"cmp"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"sync"

	"hangman/hangwords"
	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/say"
	"hangman/internal/store"
)

// Group is the heading that a category stands under.
type Group int

// The groups, in the order of a language's categories.
const (
	Graded Group = iota
	Themed
	Learning // Sight words and spelling lists.
	Pictures
	Own // The players' own lists.
)

// Category is a list of entries that rounds are dealt from.
type Category struct {
	// Key is for stored rounds and decks, Name for commands, and Title for people.
	Key, Name, Title string
	// ShortTitle is for a menu that has already said the language and the group.
	ShortTitle string
	Language   alphabet.Language
	Group      Group
	// Members are the lists that it plays as one, if it is a folder or a choice of several.
	Members []*Category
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
		Key: name, Name: name, Title: c.Title, ShortTitle: c.Title, Language: language, Group: group,
		entries: sync.OnceValue(func() []game.Entry { return EntriesOf(c.Words()) }),
		// A test holds these lists to their language's keys, so start-up need not read them through.
		keys: map[bool]string{false: language.Alphabet(false).Keys()},
	}
}

// ownCategory calls load once, when the entries are first needed.
func ownCategory(list store.List, load func() []game.Entry) *Category {
	language, _ := alphabet.Lookup(list.Language)
	return &Category{
		Key: fmt.Sprint("list:", list.ID), Name: list.Path(), Title: list.Name, ShortTitle: list.Name,
		Language: cmp.Or(language, alphabet.English()), Group: Own, List: list,
		entries: sync.OnceValue(load), keys: map[bool]string{},
	}
}

// Entries returns the entries in the list's order. Callers must not change them.
func (c *Category) Entries() []game.Entry { return c.entries() }

// yields reports whether a player's list may have the category's name, and then comes first.
// Lists had such names before the game had these categories.
func (c *Category) yields() bool { return c.Group == Learning || c.Group == Pictures }

// Size returns the number of entries.
func (c *Category) Size() int {
	if c.Group == Own && c.Members == nil {
		return c.List.Size
	}
	return len(c.Entries())
}

// Alphabet returns the keys that the category's entries need between them.
func (c *Category) Alphabet(strict bool) alphabet.Alphabet {
	if c.keys[strict] == "" {
		c.keys[strict] = c.findKeys(strict)
	}
	return alphabet.New(c.Language.Code, c.keys[strict])
}

// LongList is the length past which a list takes long enough to go through for a player to notice.
const LongList = 100_000

// Loader returns the work of reading a long list, which may be done on another goroutine, and
// what to do after it. Both are nil if the list is short, or has been read.
func (c *Category) Loader(strict bool) (read, keep func()) {
	size, lists := 0, c.Lists()
	for _, list := range lists {
		size += list.List.Size
	}
	if size <= LongList || c.keys[strict] != "" {
		return nil, nil
	}
	if c.Members != nil {
		lists = append(slices.Clone(lists), c)
	}
	keys := make([]string, len(lists))
	read = func() {
		for i, list := range lists {
			keys[i] = list.findKeys(strict)
		}
	}
	keep = func() {
		for i, list := range lists {
			list.keys[strict] = keys[i]
		}
	}
	return read, keep
}

// Draw returns the places of some entries, at random and in no order.
func (c *Category) Draw(count int, random *rand.Rand) (places []int) {
	size := len(c.Entries())
	if size <= 2*count {
		return random.Perm(size)[:min(count, size)]
	}
	for len(places) < count {
		if place := random.IntN(size); !slices.Contains(places, place) {
			places = append(places, place)
		}
	}
	return places
}

// Answers yields the part of each entry that is guessed. It may be called on any goroutine.
func (c *Category) Answers() iter.Seq[string] {
	choices := c.List.Choices
	choices.Literal = choices.Literal || c.Group != Own
	return func(yield func(string) bool) {
		for _, entry := range c.Entries() {
			if !yield(choices.Answer(entry.Text, c.Language.Code)) {
				return
			}
		}
	}
}

// findKeys leaves out the letters that only notes have, as in "fog [fɒɡ]", unless a list may have those guessed.
func (c *Category) findKeys(strict bool) string {
	if c.List.Choices.Literal || c.Members != nil {
		return KeysFor(c.Language, c.Entries(), strict).Keys()
	}
	return c.Language.AlphabetFor(func(yield func(string) bool) {
		for _, entry := range c.Entries() {
			text := game.Masked(entry.Text)
			if text != entry.Text { // The answer may itself be in brackets.
				text += c.List.Choices.Answer(entry.Text, c.Language.Code)
			}
			if !yield(text) {
				return
			}
		}
	}, strict).Keys()
}

// KeysFor returns the keys for every letter of some entries in a language.
func KeysFor(language alphabet.Language, entries []game.Entry, strict bool) alphabet.Alphabet {
	return language.AlphabetFor(func(yield func(string) bool) {
		for _, entry := range entries {
			if !yield(entry.Text) {
				return
			}
		}
	}, strict)
}

// ErrNoWords is for a list whose entries can no longer be read.
const ErrNoWords = say.Error("that list has no words any more")
