package store

import (
	"cmp"
	"database/sql"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/cases"

	"hangman/internal/plain"
	"hangman/internal/say"
)

// MaxName is the longest name, in characters, of a player or anything that one names.
const MaxName = 40

// CleanName returns a name as it is stored, or says why it can't be one.
func CleanName(name string) (string, error) {
	name = plain.Line(name)
	switch {
	case name == "":
		return "", say.Error("a name can't be empty")
	case utf8.RuneCountInString(name) > MaxName:
		return "", say.Errorf("a name can have %d characters at most", MaxName)
	}
	return name, nil
}

// FreeName returns the wanted name if it is not taken, and else its start with the first number that makes it free.
func FreeName(wanted string, isTaken func(name string) bool) string {
	letters := []rune(wanted)
	stem, name := startOf(letters, MaxName-4), startOf(letters, MaxName)
	for n := 2; isTaken(name); n++ {
		name = fmt.Sprint(stem, " ", n)
		if strings.TrimRight(stem, "0123456789") != stem && len(letters) < MaxName-6 { // "Week 2 2" would read as week 22.
			name = fmt.Sprintf("%s (%d)", stem, n)
		}
	}
	return name
}

// startOf returns up to so many letters of a name. It ends at a space, and outside brackets, if that leaves half of them.
func startOf(letters []rune, most int) string {
	if len(letters) <= most {
		return strings.TrimSpace(string(letters))
	}
	for end := most; end > most/2; end-- {
		start := string(letters[:end])
		if letters[end] == ' ' && strings.Count(start, "(") <= strings.Count(start, ")") {
			return strings.TrimRight(start, " ,;:-–")
		}
	}
	return strings.TrimSpace(string(letters[:most]))
}

// FileNameFor returns a name without the characters that some system forbids in a file's.
func FileNameFor(name string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(`/\:*?"<>|`, r) {
			return '-'
		}
		return r
	}, name)
}

// A list in a folder is stored under the folder's name, a tab, and its own.
func cutFolder(stored string) (folder, name string) {
	if folder, name, ok := strings.Cut(stored, "\t"); ok {
		return plain.Line(folder), plain.Line(name)
	}
	return "", plain.Line(stored)
}

func inFolder(folder, sign, name string) string {
	if folder == "" {
		return name
	}
	return folder + sign + name
}

func shownName(stored string) string {
	folder, name := cutFolder(stored)
	return inFolder(folder, "/", name)
}

// freeInFolder is FreeName for a name as it is stored.
func freeInFolder(stored string, isTaken func(stored string) bool) string {
	folder, name := cutFolder(stored)
	return inFolder(folder, "\t", FreeName(name, func(name string) bool { return isTaken(inFolder(folder, "\t", name)) }))
}

func fold(stored string) string { return cases.Fold().String(shownName(stored)) }

// namesIn returns the names of the players or the lists, by their IDs.
func namesIn(tx *sql.Tx, table string) (map[int64]string, error) {
	names := map[int64]string{}
	_, err := collect(tx, func(row *sql.Rows) (id int64, err error) {
		var name string
		err = row.Scan(&id, &name)
		names[id] = name
		return id, err
	}, `SELECT id, name FROM `+table)
	return names, err
}

// namesake returns the name, in any case, that another row of a table has, or "".
func namesake(tx *sql.Tx, table, name string, id int64) (string, error) {
	names, err := namesIn(tx, table)
	for other, otherName := range names {
		if other != id && fold(otherName) == fold(name) {
			return plain.Line(otherName), err
		}
	}
	return "", err
}

// reconcile follows wherever rows from two sources have been put together. It drops
// the caches, and numbers each player or list that has the name of an older one.
func reconcile(tx *sql.Tx) error {
	err := statement(`DELETE FROM state WHERE key LIKE 'cache/%'`)(tx)
	for table, rename := range map[string]string{
		"players": `UPDATE players SET name = ?1, sum = checksum('players', id, ?1) WHERE id = ?2`,
		"lists":   `UPDATE lists SET name = ?1, sum = checksum('lists', id, ?1, language, size, edition, choices, entries) WHERE id = ?2`,
	} {
		names, namesErr := namesIn(tx, table)
		err = cmp.Or(err, namesErr)
		taken := map[string]bool{}
		for _, id := range slices.Sorted(maps.Keys(names)) {
			name := freeInFolder(names[id], func(name string) bool { return taken[fold(name)] })
			taken[fold(name)] = true
			if name != names[id] {
				err = cmp.Or(err, statement(rename, name, id)(tx))
			}
		}
	}
	return err
}
