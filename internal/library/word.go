package library

import (
	"slices"

	"hangman/internal/game"
)

// Word is a round on an entry, and the key of the list that has the entry. A match or a homework is made of them.
type Word struct {
	game.Setup
	List string `json:"list,omitempty"`
}

// Word returns a round on one of the category's entries.
func (c *Category) Word(entry game.Entry, level game.Level, p Preferences) Word {
	return Word{c.Setup(entry, level, p), c.holding(entry).Key}
}

// ToSpell returns a round for each of some of the category's entries, in which it is spelled.
func (c *Category) ToSpell(entries []game.Entry, p Preferences) []Word {
	words := make([]Word, len(entries))
	for _, list := range c.Lists() {
		own := slices.DeleteFunc(slices.Clone(entries), func(e game.Entry) bool { return c.holding(e) != list })
		for i, drill := range list.Drills(own, p) {
			words[slices.Index(entries, own[i])] = Word{drill.Spelling(), list.Key}
		}
	}
	return words
}

// Source returns the player's own list that a word is from, and the place that its entry now has there: -1 if
// it has been removed. The list is nil if it is gone, or is one of the game's own.
func (l *Library) Source(word Word) (list *Category, place int) {
	i := slices.IndexFunc(l.stored, func(c *Category) bool { return c.Key == word.List })
	if i < 0 {
		return nil, -1
	}
	return l.stored[i], slices.IndexFunc(l.stored[i].Entries(), func(e game.Entry) bool { return e.Identity() == word.Entry.Identity() })
}
