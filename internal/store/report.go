package store

import (
	"cmp"
	"database/sql"
	"maps"
	"slices"
	"strings"
	"time"

	"hangman/internal/plain"
	"hangman/internal/say"
)

// report is what a rescue brought back, and what it did not.
type report struct {
	wasEmpty           bool
	fromFile, fromCopy contents
	// copied is the time of the safety copy that was used, if one was.
	copied time.Time
	// partLists came back damaged, and lostNames, of lists or players, not at all.
	partLists, lostNames []string
	lostRounds           int
	// kept is where the damaged file now is.
	kept string
}

// contents sums up a database.
type contents struct {
	lists, players   map[int64]string
	rounds, settings int
}

func contentsOf(tx *sql.Tx) (c contents, err error) {
	var listsErr, playersErr error
	c.lists, listsErr = namesIn(tx, "lists")
	c.players, playersErr = namesIn(tx, "players")
	err = tx.QueryRow(`SELECT (SELECT count(*) FROM rounds WHERE NOT (`+untouched+`)),
		(SELECT count(*) FROM state WHERE key NOT LIKE 'cache/%')`).Scan(&c.rounds, &c.settings)
	return c, cmp.Or(err, listsErr, playersErr)
}

func (c contents) String() string {
	return say.F("%s, %s and %s", say.N(len(c.lists), "%s word list", "%s word lists"), say.N(len(c.players), "%s player", "%s players"), rounds(c.rounds))
}

func (c contents) without(other contents) contents {
	maps.DeleteFunc(c.lists, func(id int64, _ string) bool { return other.lists[id] != "" })
	maps.DeleteFunc(c.players, func(id int64, _ string) bool { return other.players[id] != "" })
	c.rounds -= other.rounds
	c.settings -= other.settings
	return c
}

// findPartLists names the lists that lack some of their entries, and corrects their sizes.
func (r *report) findPartLists(tx *sql.Tx) error {
	lists, err := collect(tx, scanList, `SELECT `+listColumns+` FROM lists ORDER BY name`)
	for _, list := range lists {
		var text string
		err = cmp.Or(err, tx.QueryRow(`SELECT entries FROM lists WHERE id = ?`, list.ID).Scan(&text))
		if entries := DecodeEntries(text); len(entries) != list.Size {
			list.Size = len(entries)
			r.partLists = append(r.partLists, list.Path())
			err = cmp.Or(err, list.put(EncodeEntries(entries))(tx))
		}
	}
	return err
}

// findLosses looks in the damaged file's indexes for lists, players and finished rounds that have not come back.
func (r *report) findLosses(tx *sql.Tx, records []record) error {
	names, err := collect(tx, scanOne[string], `SELECT name FROM lists UNION SELECT name FROM players UNION SELECT name FROM trash`)
	if err != nil {
		return err
	}
	for id, name := range indexedNames(records) {
		known, err := isKnown(tx, id)
		if err != nil {
			return err
		}
		if !known && !slices.Contains(names, name) { // With the name there, it is the index that is damaged.
			r.lostNames = append(r.lostNames, name)
		}
	}
	slices.Sort(r.lostNames)
	indexed := 0
	for _, rec := range records { // An entry is a player, a place in their history, and a round.
		if _, isFinished := rec.values[1].(int64); rec.inIndex && len(rec.values) == 3 && isFinished {
			indexed++
		}
	}
	var found int
	err = tx.QueryRow(`SELECT count(finished) FROM rounds`).Scan(&found)
	r.lostRounds = max(0, indexed-found)
	return err
}

func (r report) String() string {
	var lines []string
	add := func(when bool, line string) {
		if when {
			lines = append(lines, line)
		}
	}
	add(r.wasEmpty, say.T("The file with your progress was empty or missing."))
	add(!r.wasEmpty, say.F("The file with your progress was damaged. The game could still read %s.", r.fromFile))

	taken := slices.Concat(slices.Sorted(maps.Values(r.fromCopy.lists)), slices.Sorted(maps.Values(r.fromCopy.players)))
	if r.fromCopy.rounds > 0 {
		taken = append(taken, rounds(r.fromCopy.rounds))
	}
	if r.fromCopy.settings > 0 {
		taken = append(taken, say.T("some settings"))
	}
	stamp := r.copied.Format("2006-01-02 15:04")
	add(len(taken) > 0, say.F("These came back from the safety copy of %s, as they were then: %s.", stamp, listOf(taken)))
	add(len(r.partLists) > 0, say.F("These lists came back only in part, so check their words: %s.", listOf(r.partLists)))

	lost := r.lostNames
	if r.lostRounds > 0 {
		lost = append(lost, rounds(r.lostRounds))
	}
	add(len(lost) > 0, say.F("These are lost: %s.", listOf(lost)))
	add(r.copied.IsZero(), say.T("There was no safety copy, so anything else that it held is lost."))
	add(len(taken) > 0, say.T("Anything newer that could not be read is lost."))
	add(len(taken)+len(lost)+len(r.partLists) == 0 && !r.copied.IsZero(), say.F("It lacks nothing that the safety copy of %s has.", stamp))
	add(r.kept != "", say.F("The damaged file is kept as %s", r.kept))
	return strings.Join(lines, "\n")
}

func rounds(n int) string { return say.N(n, "%s round", "%s rounds") }

func listOf(names []string) string {
	return plain.Line(strings.ReplaceAll(strings.Join(names, ", "), "\t", "/"))
}
