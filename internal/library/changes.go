package library

import "hangman/internal/game"

// Changes say how another version of a list differs from the stored one.
type Changes struct {
	// Added are only in the other version, and Gone only in the stored one. Reworded have another clue.
	Added, Gone, Reworded []game.Entry
	// OtherChoices is set if it is played in another way.
	OtherChoices bool
}

// ChangesIn compares another version with a stored list.
func (c *Category) ChangesIn(entries []game.Entry, choices game.Choices) Changes {
	changes := Changes{OtherChoices: choices != c.List.Choices}
	unmatched := map[string]game.Entry{}
	for _, old := range c.Entries() {
		unmatched[old.Text] = old
	}
	for _, entry := range entries {
		if old, isKnown := unmatched[entry.Text]; !isKnown {
			changes.Added = append(changes.Added, entry)
		} else if old.Clue != entry.Clue {
			changes.Reworded = append(changes.Reworded, entry)
		}
		delete(unmatched, entry.Text)
	}
	for _, old := range c.Entries() {
		if _, isGone := unmatched[old.Text]; isGone {
			changes.Gone = append(changes.Gone, old)
		}
	}
	return changes
}
