package store

import (
	"database/sql"
	"embed"
	"fmt"
	"math/bits"
	"sync"

	"hangman/internal/say"
)

// applicationID marks a SQLite file as ours. It spells "Hang".
const applicationID = 0x48616e67

const errNewer = say.Error("it was written by a newer version of Hangman")

// Script N takes a file from version N-1 to N. A released one is never edited.
//
//go:embed migrations/*.sql
var scripts embed.FS

var migrations = sync.OnceValue(func() []string {
	var all []string
	for {
		script, err := scripts.ReadFile(fmt.Sprintf("migrations/%d.sql", len(all)+1))
		if err != nil {
			return all
		}
		all = append(all, string(script))
	}
})

// versionOf returns the format's version, which is 0 in a new file, or says why the file is not for us.
func versionOf(tx *sql.Tx, steps []string) (int, error) {
	var owner, version int
	err := tx.QueryRow(`SELECT * FROM pragma_application_id, pragma_user_version`).Scan(&owner, &version)
	switch {
	case err != nil:
		return 0, err
	case owner == 0 && version == 0 && isEmpty(tx):
		return 0, nil
	case version > 255 && bits.OnesCount(uint(version^len(steps))) == 1: // One flipped bit, and no real version.
		return 0, errDamaged
	case version > len(steps):
		return 0, errNewer
	case owner != applicationID || version < 1:
		return 0, errDamaged
	}
	return version, nil
}

func isEmpty(tx *sql.Tx) bool {
	var tables int
	return tx.QueryRow(`SELECT count(*) FROM sqlite_schema`).Scan(&tables) == nil && tables == 0
}

// migrate brings a database up to date, whole or not at all.
func migrate(db *sql.DB, steps []string) error {
	version := 0
	look := func(tx *sql.Tx) (err error) {
		version, err = versionOf(tx, steps)
		return err
	}
	if err := inTransaction(db, true, look); err != nil || version == len(steps) {
		return err
	}
	return inTransaction(db, false, func(tx *sql.Tx) error {
		if err := look(tx); err != nil { // Again, now that no other program can be at it.
			return err
		}
		for _, step := range steps[version:] {
			if _, err := tx.Exec(step); err != nil {
				return err
			}
		}
		_, err := tx.Exec(fmt.Sprintf(`PRAGMA application_id = %d; PRAGMA user_version = %d`, applicationID, len(steps)))
		return err
	})
}
