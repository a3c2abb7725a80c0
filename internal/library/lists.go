package library

import (
	"cmp"
	"fmt"
	"slices"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/plain"
	"hangman/internal/say"
	"hangman/internal/store"
	"hangman/internal/wordlist"
)

// Draft is one of the players' own lists, as it is being made or edited.
type Draft struct {
	// ID is 0 for a list that is not yet stored. Edition is the one that the draft began from, or 0 to replace any.
	ID, Edition  int64
	Name, Folder string
	Choices      game.Choices
	Language     alphabet.Language
	Entries      []game.Entry
	// Checked marks entries that come straight from package wordlist, and so need no second check.
	Checked bool
	// Replaces marks one that takes the place of another version, which then goes to the trash.
	Replaces bool `json:"-"`
}

// DraftOf returns what was read from a file as a list with a free name, as like a wish as it can be.
func (l *Library) DraftOf(read wordlist.List, wish string) Draft {
	return Draft{Name: l.FreeName("", wish), Language: read.Language, Entries: read.Entries, Checked: true}
}

// Draft returns a copy of a stored list to edit. Its entries keep their identities, whatever becomes of their texts.
func (c *Category) Draft() Draft {
	entries := slices.Clone(c.Entries())
	for i := range entries {
		entries[i].ID = entries[i].Identity()
	}
	return Draft{
		ID: c.List.ID, Edition: c.List.Edition, Name: c.List.Name, Folder: c.List.Folder,
		Choices: c.List.Choices, Language: c.Language, Entries: entries,
	}
}

// checked returns the entries without the blank ones, or names the first that is at fault.
func (d Draft) checked() ([]game.Entry, error) {
	var entries []game.Entry
	var rows []int // Where each stands in the draft, from 1.
	refuse := func(row int, cause error) error { return say.Errorf("word %d can't be used: %v", row, cause) }
	for i, entry := range d.Entries {
		entry = entry.Tidy()
		if entry.Text+entry.Clue == "" {
			continue
		}
		if err := entry.Check(); err != nil {
			return nil, refuse(i+1, err)
		}
		entries = append(entries, entry)
		rows = append(rows, i+1)
	}
	for repeat, first := range wordlist.Duplicates(entries, d.Language) {
		return nil, refuse(rows[repeat], say.Errorf("it is the same as word %d", rows[first]))
	}
	settleIdentities(entries)
	return entries, nil
}

// settleIdentities drops the IDs that say no more than the text does, and gives one to
// a new entry whose text is the identity of another, which has been edited since.
func settleIdentities(entries []game.Entry) {
	taken := map[string]bool{}
	for i, entry := range entries {
		if entry.ID == entry.Text {
			entries[i].ID = ""
		} else if entry.ID != "" {
			taken[entry.ID] = true
		}
	}
	for i, entry := range entries {
		if entry.ID != "" {
			continue
		}
		for n := 2; taken[entries[i].Identity()]; n++ {
			entries[i].ID = fmt.Sprint(entry.Text, "\t", n) // No text has a tab.
		}
	}
}

// Save stores a list, and returns its category, ready to deal from. Alone among the
// methods it may run on another goroutine, since a long list takes a while. Refresh
// then brings the category into the library.
func (l *Library) Save(d Draft) (*Category, error) {
	if plain.Line(d.Folder) == "" && hasName(l.builtIn, plain.Line(d.Name)) {
		return nil, say.Errorf("%s is the name of one of the game's own categories: choose another", plain.Line(d.Name))
	}
	entries := d.Entries
	if !d.Checked {
		var err error
		if entries, err = d.checked(); err != nil {
			return nil, err
		}
	}
	if len(entries) == 0 {
		return nil, say.Error("a list needs at least one word")
	}
	if d.Replaces {
		if err := l.store.TrashCopy(d.ID); err != nil {
			return nil, err
		}
	}
	list, err := l.store.PutList(store.List{
		ID: d.ID, Edition: d.Edition, Name: d.Name, Folder: d.Folder, Choices: d.Choices, Language: d.Language.Code,
	}, entries)
	if err != nil {
		return nil, err
	}
	category := ownCategory(list, func() []game.Entry { return entries })
	category.Alphabet(false)
	// New shuffles, so that a word that was just added is not left for the next pass.
	return category, l.store.Forget(deckName(category))
}

// Category returns the draft as one that can be played, without storing it.
func (d Draft) Category() *Category {
	list := store.List{Name: d.Name, Language: d.Language.Code, Choices: d.Choices, Size: len(d.Entries)}
	return ownCategory(list, func() []game.Entry { return d.Entries })
}

// Lend puts a list into the library for as long as the program runs, without storing it.
func (l *Library) Lend(d Draft) *Category {
	category := d.Category()
	category.Key = "file:" + d.Name
	l.lent = append(l.lent, category)
	return category
}

// Refresh brings the library up to date with the file. It keeps the categories that
// have not changed, and those just saved, so that their entries are not read again.
func (l *Library) Refresh(saved ...*Category) error {
	lists, err := l.store.Lists()
	if err != nil {
		return err
	}
	known := map[store.List]*Category{}
	for _, category := range slices.Concat(l.stored, saved) {
		known[category.List] = category
	}
	l.stored = nil
	for _, list := range lists {
		category := known[list]
		if category == nil {
			category = ownCategory(list, func() []game.Entry {
				entries, _ := l.store.Entries(list.ID) // Whoever wants them reports that there are none.
				return entries
			})
		}
		l.stored = append(l.stored, category)
	}
	l.refreshFolders()
	return nil
}

// Delete moves one of the stored lists to the trash.
func (l *Library) Delete(category *Category) error {
	return cmp.Or(l.store.DeleteList(category.List.ID), l.store.Forget(deckName(category)), l.Refresh())
}

// FreeName returns a name for a list in a folder, or in none, as like a wish as the rules and the names in use allow.
func (l *Library) FreeName(folder, wish string) string {
	return store.FreeName(cmp.Or(plain.Line(wish), say.T("My words")), func(name string) bool {
		return hasName(l.All(), store.List{Folder: folder, Name: name}.Path())
	})
}

// Twin returns a stored list that has just these words and clues, or nil.
func (l *Library) Twin(entries []game.Entry) *Category {
	for _, list := range l.stored {
		if list.Size() == len(entries) && slices.EqualFunc(list.Entries(), entries, func(a, b game.Entry) bool { return a.Text == b.Text && a.Clue == b.Clue }) {
			return list
		}
	}
	return nil
}

// unsaved is a draft as it is stored.
type unsaved struct {
	Draft
	Language string
}

var unsavedKey = store.Key{Owner: store.Machine, Name: "unsaved list"}

// KeepUnsaved stores a list that is still being edited. An empty draft forgets it.
func (l *Library) KeepUnsaved(d Draft) error {
	return store.Write(l.store, unsavedKey, unsaved{d, d.Language.Code})
}

// Unsaved returns what KeepUnsaved last stored.
func (l *Library) Unsaved() (Draft, error) {
	var u unsaved
	_, err := store.Read(l.store, unsavedKey, &u)
	language, _ := alphabet.Lookup(u.Language)
	u.Draft.Language = cmp.Or(language, alphabet.English())
	u.Checked = false
	return u.Draft, err
}
