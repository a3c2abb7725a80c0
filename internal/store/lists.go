package store

import (
	"database/sql"
	"encoding/json"
	"strings"

	"hangman/internal/game"
	"hangman/internal/plain"
	"hangman/internal/say"
)

// List is one of the players' own word lists, without its entries. All players share them.
type List struct {
	ID             int64
	Name, Language string
	Size           int
	// Edition grows with each change.
	Edition int64
}

// Lists returns the lists, by name.
func (s *Store) Lists() ([]List, error) {
	return queryRows(s, func(row *sql.Rows) (l List, err error) {
		err = row.Scan(&l.ID, &l.Name, &l.Language, &l.Size, &l.Edition)
		l.Name = plain.Line(l.Name)
		return l, err
	}, `SELECT id, name, language, size, changed FROM lists ORDER BY folded`)
}

// Entries returns a list's entries: none, if the list is gone.
func (s *Store) Entries(id int64) ([]game.Entry, error) {
	var text string
	err := s.read(func(tx *sql.Tx) error {
		return tx.QueryRow(`SELECT coalesce((SELECT entries FROM lists WHERE id = ?), '')`, id).Scan(&text)
	})
	return DecodeEntries(text), err
}

// PutList adds a list or, if it has an ID, replaces it. Its name must not be another list's.
func (s *Store) PutList(list List, entries []game.Entry) (stored List, err error) {
	list.Name, err = CleanName(list.Name)
	if err != nil {
		return List{}, err
	}
	list.Size = len(entries)
	text := EncodeEntries(entries)
	err = s.write(func(tx *sql.Tx) error {
		var taken bool
		var edition int64
		err := tx.QueryRow(`SELECT (SELECT count(*) FROM lists WHERE folded = ?1 AND id != ?2),
			(SELECT coalesce(max(changed), 0) FROM lists WHERE id = ?2)`, fold(list.Name), list.ID).Scan(&taken, &edition)
		if err != nil {
			return err
		}
		if taken {
			return say.Errorf("there is already a list called %s: choose another name", list.Name)
		}
		stored = list
		stored.Edition = max(edition+1, s.now().UnixMicro())
		if stored.ID, err = s.idOr(tx, list.ID, "lists"); err != nil {
			return err
		}
		_, err = tx.Exec(`REPLACE INTO lists (id, name, folded, language, size, changed, entries) VALUES (?, ?, ?, ?, ?, ?, ?)`,
			stored.ID, list.Name, fold(list.Name), list.Language, list.Size, stored.Edition, text)
		return err
	})
	return stored, err
}

// DeleteList removes a list. The rounds that were dealt from it stay.
func (s *Store) DeleteList(id int64) error { return s.exec(`DELETE FROM lists WHERE id = ?`, id) }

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
