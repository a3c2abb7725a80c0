package store

import (
	"errors"

	"hangman/internal/say"
)

// While the file can't be written, the store works on a copy in memory, and keeps
// each change to make on the file later.

func canCatchUp(fault error) bool {
	return !errors.Is(fault, errNoFolder) && !errors.Is(fault, errNewer)
}

// goOnInMemory moves the store into memory, with all of the file that can be read.
func (s *Store) goOnInMemory(fault error) (err error) {
	s.disconnect()
	s.fault = fault
	s.setWarning(say.T("Progress is not being saved.") + " " + explain(fault, s.path))
	if !canCatchUp(fault) {
		s.db, err = inMemory("", migrations())
		return err
	}
	s.upkeep.noteWrite()
	if !isDamage(fault) {
		if s.db, err = inMemory(uri(s.path, "mode=ro"), migrations()); err == nil {
			return nil
		}
	}
	s.db, _, err = s.salvage() // It needs no lock, and no leave to write the log's index.
	return err
}

// catchUp tries to go back from memory to the file. It reports whether there is nothing more to try.
func (s *Store) catchUp() (done bool) {
	s.mu.Lock()
	needed := s.file == nil && canCatchUp(s.fault)
	s.mu.Unlock()
	if !needed {
		return true
	}
	// Waiting for the file's lock holds up no move, since the store's own is taken only afterwards.
	db, file, err := s.openFile()
	if err != nil {
		return false
	}
	tx, err := db.Begin()
	if err != nil {
		_ = db.Close() // The warning already says why.
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, missed := range append(s.pending, reconcile) {
		if err = missed(tx); err != nil {
			break
		}
	}
	if err != nil || tx.Commit() != nil {
		_ = tx.Rollback()
		_ = db.Close()
		return false
	}
	s.disconnect()
	s.db, s.file = db, file
	s.fault, s.pending = nil, nil
	s.setWarning("")
	return true
}
