package store

import (
	"cmp"
	"database/sql"
	"database/sql/driver"
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"

	"hangman/internal/plain"
	"hangman/internal/say"
)

// salvage returns a database in memory with every row of the file that can be read,
// and the others from the newest sound safety copy. It writes nothing.
func (s *Store) salvage() (*sql.DB, report, error) {
	file, _ := os.ReadFile(s.path) // Whatever could be read before an error is there.
	log, _ := os.ReadFile(s.path + "-wal")
	records := slices.Collect(readPages(file, log).records())
	db, err := databaseOf(records)
	if err != nil {
		return nil, report{}, err
	}
	r := report{wasEmpty: len(file) == 0}
	err = inTransaction(db, false, func(tx *sql.Tx) error {
		if r.fromFile, err = contentsOf(tx); err != nil {
			return err
		}
		if err := s.fillFromCopy(tx, &r); err != nil {
			return err
		}
		return cmp.Or(keepPartLists(tx, records), r.findPartLists(tx), adoptOrphans(tx, records, &r), reconcile(tx), r.findLosses(tx, records))
	})
	if err != nil {
		return nil, report{}, errors.Join(err, db.Close())
	}
	return db, r, nil
}

// databaseOf returns an up-to-date database of some records. Their format is the latest
// that any of them fits, since the file's header may be damaged too.
func databaseOf(records []record) (*sql.DB, error) {
	for version := len(migrations()); version > 0; version-- {
		db, err := inMemory("", migrations()[:version])
		if err != nil {
			return nil, err
		}
		rows := 0
		err = inTransaction(db, false, func(tx *sql.Tx) error {
			rows, err = insertRecords(tx, records)
			return err
		})
		if err == nil && rows > 0 && migrate(db, migrations()) == nil {
			return db, nil
		}
		if err := errors.Join(err, db.Close()); err != nil {
			return nil, err
		}
	}
	return inMemory("", migrations())
}

// insertRecords puts each record into the table that it fits, and counts them.
func insertRecords(tx *sql.Tx, records []record) (rows int, err error) {
	tables, err := tablesOf(tx)
	if err != nil {
		return 0, err
	}
	for _, t := range tables {
		for _, r := range records {
			values, fits := r.asRowOf(t)
			if !fits {
				continue
			}
			added, err := insertRow(tx, t, values)
			if err != nil {
				return 0, err
			}
			if added {
				rows++
			}
		}
	}
	return rows, nil
}

// asRowOf returns the record's values, and whether it is a sound row of a table. It is if
// its checksum is right or, in format 1, where each table's width is its own, if it has that width.
func (r record) asRowOf(t table) (values []driver.Value, fits bool) {
	if r.inIndex || len(r.values) != len(t.columns) {
		return nil, false
	}
	values = slices.Clone(r.values)
	id := slices.Index(t.columns, "id")
	if id >= 0 { // SQLite keeps it apart from the record.
		if values[id] != nil {
			return nil, false
		}
		values[id] = r.rowID
	}
	if !t.hasChecksum() {
		return values, id >= 0
	}
	return values, values[0] == checksum(append([]driver.Value{t.name}, values[1:]...))
}

// insertRow adds a row unless there is one with any of its keys.
func insertRow(tx *sql.Tx, t table, values []driver.Value) (added bool, err error) {
	args := make([]any, len(values))
	for i, value := range values {
		args[i] = value
	}
	verb := `INSERT OR IGNORE`
	if t.name == "machine" { // Format 1 starts with a blank row there.
		verb = `INSERT OR REPLACE`
	}
	result, err := tx.Exec(verb+` INTO `+t.name+` VALUES (?`+strings.Repeat(", ?", len(args)-1)+`)`, args...)
	if err != nil {
		return false, err
	}
	n, err := result.RowsAffected()
	return n > 0, err
}

// fillFromCopy adds the rows that only the newest sound safety copy has.
func (s *Store) fillFromCopy(tx *sql.Tx, r *report) error {
	for _, c := range s.SafetyCopies() {
		source, err := readBackup(c.Path)
		if err != nil {
			continue
		}
		r.copied = c.Time
		err = inTransaction(source, false, func(from *sql.Tx) error { return copyMissingRows(from, tx) })
		if err := errors.Join(err, source.Close()); err != nil {
			return err
		}
		all, err := contentsOf(tx)
		r.fromCopy = all.without(r.fromFile)
		return err
	}
	return nil
}

func copyMissingRows(from, to *sql.Tx) error {
	// What has been deleted or brought back since stays so, and a word that was dealt and dropped is no loss.
	known, err := collect(to, scanOne[int64], `SELECT id FROM players UNION SELECT id FROM lists UNION SELECT id FROM trash`)
	for _, id := range known {
		err = cmp.Or(err, statement(`DELETE FROM players WHERE id = ?1; DELETE FROM lists WHERE id = ?1; DELETE FROM trash WHERE id = ?1`, id)(from))
	}
	err = cmp.Or(err, statement(`DELETE FROM rounds WHERE `+untouched)(from))
	tables, tablesErr := tablesOf(to)
	if err := cmp.Or(err, tablesErr); err != nil {
		return err
	}
	for _, t := range tables {
		_, err := collect(from, func(row *sql.Rows) (bool, error) {
			values := make([]driver.Value, len(t.columns))
			targets := make([]any, len(t.columns))
			for i := range values {
				targets[i] = (*any)(&values[i]) // Scan puts a NULL into an any, but not into a driver.Value.
			}
			if err := row.Scan(targets...); err != nil {
				return false, err
			}
			return insertRow(to, t, values)
		}, `SELECT * FROM `+t.name)
		if err != nil {
			return err
		}
	}
	return nil
}

func isKnown(tx *sql.Tx, id int64) (known bool, err error) {
	err = tx.QueryRow(`SELECT ?1 IN (SELECT id FROM players UNION SELECT id FROM lists UNION SELECT id FROM trash)
		OR EXISTS (SELECT 1 FROM rounds WHERE id = ?1)`, id).Scan(&known)
	return known, err
}

// unknownSize marks a damaged list until findPartLists counts it.
const unknownSize = -1

// keepPartLists adds what can be read of each damaged list that no copy has.
func keepPartLists(tx *sql.Tx, records []record) error {
	for _, rec := range records {
		if rec.inIndex || len(rec.values) != 8 || rec.values[1] != nil { // The columns of a list.
			continue
		}
		name, isName := rec.values[2].(string)
		language, isLanguage := rec.values[3].(string)
		text, isText := rec.values[7].(string)
		known, err := isKnown(tx, rec.rowID)
		if err != nil {
			return err
		}
		if known || !isName || !isLanguage || !isText {
			continue
		}
		entries := playable(DecodeEntries(strings.ToValidUTF8(text, "")))
		list := List{ID: rec.rowID, Language: plain.Line(language), Size: unknownSize, Edition: 1}
		list.Folder, list.Name = cutFolder(strings.ToValidUTF8(name, ""))
		if _, err := CleanName(list.Name); err != nil || len(entries) == 0 {
			continue
		}
		if other, err := namesake(tx, "lists", list.Path(), rec.rowID); err != nil || other != "" { // It is its ID that is damaged.
			continue
		}
		if err := list.put(EncodeEntries(entries))(tx); err != nil {
			return err
		}
	}
	return nil
}

// indexedNames returns the names of players and lists, by their IDs, as the indexes have them.
func indexedNames(records []record) map[int64]string {
	names := map[int64]string{}
	for _, r := range records {
		name, isName := r.values[0].(string)
		id, isID := r.values[1].(int64)
		if r.inIndex && len(r.values) == 2 && isName && isID {
			names[id] = strings.ToValidUTF8(name, "")
		}
	}
	return names
}

// adoptOrphans makes a player again whose rounds or settings have outlived their row.
func adoptOrphans(tx *sql.Tx, records []record, r *report) error {
	orphans, err := collect(tx, scanOne[int64], `SELECT player FROM rounds UNION SELECT owner FROM state WHERE owner != 0
		EXCEPT SELECT id FROM players EXCEPT SELECT id FROM trash`)
	names := indexedNames(records)
	for _, id := range orphans {
		r.fromFile.players[id] = cmp.Or(plain.Line(names[id]), say.T("Rescued player"))
		err = cmp.Or(err, putRow("players", id, r.fromFile.players[id])(tx))
	}
	return err
}

// unrepaired is damage that is still there, for a cause.
type unrepaired struct{ cause error }

func (u unrepaired) Error() string {
	return say.Errorf("it is damaged, and can't be replaced: %w", u.cause).Error()
}

func (u unrepaired) Unwrap() []error { return []error{errDamaged, u.cause} }

// repair replaces a damaged file with what salvage finds, and keeps the damaged one, with its log.
// The store must not have it open.
func (s *Store) repair(damaged os.FileInfo) error {
	isOurs := func() bool { // Another program may be repairing it too.
		now := statOf(s.path)
		return sameFile(damaged, now) || now == nil
	}
	if !isOurs() {
		return nil
	}
	if err := os.Rename(s.path, s.path); isOpenElsewhere(err) { // This only asks, before any work is done.
		return unrepaired{err}
	}
	db, r, err := s.salvage()
	if err != nil {
		return err
	}
	defer func() { _ = db.Close() }() // It is only in memory.
	errRepaired := errors.New("another program has repaired it")
	err = replaceFile(s.path, func(draft *os.File) error {
		if _, err := db.Exec(`VACUUM INTO ?`, uri(draft.Name(), "")); err != nil {
			return err
		}
		if !isOurs() {
			return errRepaired
		}
		r.kept, err = s.keepDamaged()
		return err
	})
	if errors.Is(err, errRepaired) {
		return nil
	}
	if err != nil {
		return unrepaired{err}
	}
	_ = os.Remove(s.suspicionPath()) // It is seldom there.
	s.Notify(r.String())
	s.noteListChange()
	return nil
}

// keepDamaged moves the file and its logs to a name of their own, and returns that, or "" if there was nothing to keep.
func (s *Store) keepDamaged() (kept string, err error) {
	file := statOf(s.path)
	if sizeOf(file)+sizeOf(statOf(s.path+"-wal")) == 0 {
		return "", nil
	}
	kept = s.freePath("damaged", s.lastChange())
	// With a link, the file is never missing while another program might look for it.
	if file != nil && os.Link(s.path, kept) != nil {
		if err := os.Rename(s.path, kept); err != nil {
			return "", err
		}
	}
	for _, suffix := range []string{"-wal", "-shm", "-journal"} {
		if err := os.Rename(s.path+suffix, kept+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	return kept, nil
}
