package store

import (
	"cmp"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"hangman/internal/game"
	"hangman/internal/plain"
	"hangman/internal/say"
)

// List is one of the players' own word lists, without its entries. All players share them.
type List struct {
	ID             int64
	Name, Language string
	// Folder is empty for a list that is in none.
	Folder  string
	Choices game.Choices
	Size    int
	// Edition grows with each change.
	Edition int64
}

// ErrListChanged refuses to store an edit over one that was made elsewhere meanwhile.
const ErrListChanged = say.Error("the list has been changed in another window")

const listColumns = `id, name, language, size, edition, choices`

func scanList(row *sql.Rows) (l List, err error) {
	var choices []byte
	if row.Scan(&l.ID, &l.Name, &l.Language, &l.Size, &l.Edition, &choices) != nil {
		return l, errDamaged
	}
	l.Folder, l.Name = cutFolder(l.Name)
	_ = json.Unmarshal(choices, &l.Choices) // Without them, it is played in the usual way.
	return l, nil
}

// Path returns the list's name after its folder's: "French/Week 1".
func (l List) Path() string { return inFolder(l.Folder, "/", l.Name) }

// put returns the change that stores the list with its encoded entries.
func (l List) put(entries string) change {
	name := inFolder(l.Folder, "\t", l.Name)
	choices := jsonOf(l.Choices)
	// Unlike putRow, this spares SQLite two more copies of what may be tens of megabytes.
	sum := checksum([]driver.Value{"lists", l.ID, name, l.Language, int64(l.Size), l.Edition, choices, entries})
	return statement(`REPLACE INTO lists VALUES (?, ?, ?, ?, ?, ?, ?, ?)`, sum, l.ID, name, l.Language, l.Size, l.Edition, choices, entries)
}

// Lists returns the lists by folder and name, with Week 2 before Week 10.
func (s *Store) Lists() ([]List, error) {
	lists, err := queryRows(s, scanList, `SELECT `+listColumns+` FROM lists`)
	if len(lists) > 1 {
		order := collate.New(language.Und, collate.Numeric)
		slices.SortFunc(lists, func(a, b List) int {
			return cmp.Or(order.CompareString(a.Folder, b.Folder), order.CompareString(a.Name, b.Name))
		})
	}
	return lists, err
}

// Entries returns a list's entries: none, if the list is gone.
func (s *Store) Entries(id int64) ([]game.Entry, error) {
	text, err := query(s, func(tx *sql.Tx) (text string, err error) {
		var sum, size, edition int64
		var name, code, choices string
		err = tx.QueryRow(`SELECT sum, name, language, size, edition, choices, entries FROM lists WHERE id = ?`, id).
			Scan(&sum, &name, &code, &size, &edition, &choices, &text)
		switch {
		case errors.Is(err, sql.ErrNoRows):
			return "", nil
		case codeOf(err) != 0:
			return "", err
		case err != nil || sum != checksum([]driver.Value{"lists", id, name, code, size, edition, choices, text}):
			return "", errDamaged
		}
		return text, nil
	})
	return DecodeEntries(text), err
}

// PutList adds a list or, if it has an ID, replaces it. Its name must not be that of another in its folder.
// If it has an edition, that must still be the stored one.
func (s *Store) PutList(list List, entries []game.Entry) (stored List, err error) {
	list.Name, err = CleanName(list.Name)
	list.Folder = plain.Line(list.Folder)
	if err == nil && list.Folder != "" {
		list.Folder, err = CleanName(list.Folder)
	}
	if err != nil {
		return List{}, err
	}
	list.Size = len(entries)
	text := EncodeEntries(entries)
	defer s.noteListChange()
	err = s.write(func(tx *sql.Tx) (change, error) {
		var edition int64
		err := tx.QueryRow(`SELECT coalesce(max(edition), 0) FROM lists WHERE id = ?`, list.ID).Scan(&edition)
		other, namesErr := namesake(tx, "lists", list.Path(), list.ID)
		switch {
		case err != nil || namesErr != nil:
			return nil, cmp.Or(err, namesErr)
		case edition != 0 && list.Edition != 0 && edition != list.Edition:
			return nil, ErrListChanged
		case other != "":
			return nil, say.Errorf("there is already a list called %s: choose another name", list.Path())
		}
		stored = list
		stored.Edition = max(edition+1, list.Edition+1, s.now().UnixMicro())
		stored.ID, err = s.idOr(tx, list.ID)
		return outOfTrash(stored.ID, stored.put(text)), err
	})
	return stored, err
}

// noteListChange has a safety copy taken as soon as the store is idle.
func (s *Store) noteListChange() {
	s.upkeep.listsUncopied.Store(true)
	s.upkeep.noteWrite()
}

// playable leaves out the entries that damage has spoilt past playing.
func playable(entries []game.Entry) []game.Entry {
	return slices.DeleteFunc(entries, func(entry game.Entry) bool { return entry.Check() != nil })
}

// EncodeEntries writes a line for each entry: its text, a tab and its clue or, if it
// has more than those, a tab and its JSON. One text is stored many times faster than
// a million rows, and so holds the lock for less time.
func EncodeEntries(entries []game.Entry) string {
	size := 0
	for _, entry := range entries {
		size += len(entry.Text) + len(entry.Clue) + len("\t\n")
	}
	var text strings.Builder
	text.Grow(size)
	for _, entry := range entries {
		entry = entry.Tidy()
		before, after := entry.Text, entry.Clue
		if entry != (game.Entry{Text: before, Clue: after}) {
			before, after = "", jsonOf(entry)
		}
		for _, part := range []string{before, "\t", after, "\n"} {
			text.WriteString(part)
		}
	}
	return text.String()
}

// DecodeEntries reads what EncodeEntries wrote.
func DecodeEntries(text string) []game.Entry {
	entries := make([]game.Entry, 0, strings.Count(text, "\n"))
	for line := range strings.Lines(text) {
		before, after, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
		entry := game.Entry{Text: before, Clue: after}
		if before == "" {
			entry = decodeEntry(after)
		}
		if entry.Text != "" {
			entries = append(entries, entry.Tidy())
		}
	}
	return entries
}

func decodeEntry(text string) (entry game.Entry) {
	_ = json.Unmarshal([]byte(text), &entry) // One that makes no sense has no text, and is left out.
	return entry
}
