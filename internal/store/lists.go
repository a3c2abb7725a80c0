package store

import (
	"database/sql"
	"errors"
	"fmt"
	"strings"

	"hangman/hangwords"
	"hangman/internal/plain"
	"hangman/internal/say"
)

// List is one of the players' own word lists, without its words. All players share them.
type List struct {
	ID             int64
	Name, Language string
	Size           int
	// Changed differs after each change.
	Changed int64
}

// Lists returns the lists, by name.
func (s *Store) Lists() (lists []List, err error) {
	err = s.read(func(tx *sql.Tx) error {
		lists, err = collect(tx, func(row *sql.Rows) (l List, err error) {
			err = row.Scan(&l.ID, &l.Name, &l.Language, &l.Size, &l.Changed)
			l.Name = plain.Line(l.Name)
			return l, err
		}, `SELECT id, name, language, size, changed FROM lists ORDER BY folded`)
		return err
	})
	return lists, err
}

// ListWords returns a list's entries: none, if the list is gone.
func (s *Store) ListWords(id int64) ([]hangwords.Word, error) {
	var text string
	err := s.read(func(tx *sql.Tx) error { return tx.QueryRow(`SELECT entries FROM lists WHERE id = ?`, id).Scan(&text) })
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	return decodeWords(text), err
}

// PutList adds a list or, if it has an ID, replaces it. Its name must not be another list's.
func (s *Store) PutList(list List, words []hangwords.Word) (stored List, err error) {
	if list.Name, err = CleanName(list.Name); err != nil {
		return List{}, err
	}
	list.Size = len(words)
	entries := encodeWords(words)
	err = s.write(func(tx *sql.Tx) error {
		var taken bool
		if stored = list; list.ID == 0 {
			if stored.ID, err = s.newID(tx, "lists"); err != nil {
				return err
			}
		}
		if err := tx.QueryRow(`SELECT (SELECT count(*) FROM lists WHERE folded = ?1 AND id != ?2),
			max(?3, (SELECT coalesce(max(changed), 0) + 1 FROM lists WHERE id = ?2))`,
			fold(list.Name), stored.ID, s.now().UnixMicro()).Scan(&taken, &stored.Changed); err != nil {
			return err
		} else if taken {
			return say.Errorf("there is already a list called %s: choose another name", list.Name)
		}
		if _, err := tx.Exec(`REPLACE INTO lists (id, name, folded, language, size, changed, entries) VALUES (?, ?, ?, ?, ?, ?, ?)`,
			stored.ID, list.Name, fold(list.Name), list.Language, list.Size, stored.Changed, entries); err != nil {
			return err
		}
		// A new shuffle, so that a word that was just added is not left for the next pass.
		_, err := tx.Exec(`DELETE FROM decks WHERE category = ?`, stored.Key())
		return err
	})
	return stored, err
}

// Key is the category that the list's rounds and decks are stored under. A new name does not change it.
func (l List) Key() string { return fmt.Sprint("list:", l.ID) }

// DeleteList removes a list. The rounds that were dealt from it stay.
func (s *Store) DeleteList(list List) error {
	return s.exec(`DELETE FROM lists WHERE id = ?1; DELETE FROM decks WHERE category = ?2`, list.ID, list.Key())
}

// encodeWords writes a line for each entry: the word, a tab, the clue. One text is
// stored many times faster than a million rows, and so holds the lock for less time.
func encodeWords(words []hangwords.Word) string {
	size := 0
	for _, word := range words {
		size += len(word.Text) + len(word.Clue) + len("\t\n")
	}
	var text strings.Builder
	text.Grow(size)
	for _, word := range words {
		for _, part := range []string{plain.Line(word.Text), "\t", plain.Line(word.Clue), "\n"} {
			text.WriteString(part)
		}
	}
	return text.String()
}

func decodeWords(text string) []hangwords.Word {
	words := make([]hangwords.Word, 0, strings.Count(text, "\n"))
	for line := range strings.Lines(text) {
		word, clue, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
		words = append(words, hangwords.Word{Text: plain.Line(word), Clue: plain.Line(clue)})
	}
	return words
}
