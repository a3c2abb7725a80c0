// Package store keeps everything that players do, in one SQLite file.
//
// A store always works. If its file is damaged it rescues what it can and fills the
// gaps from a safety copy. If it can't write, it carries on in memory, and catches
// up when it can. Either way it says so.
//
// No method runs a caller's function while it holds the store's lock, so no use of it can deadlock.
package store

import (
	"database/sql"
	"os"
	"path/filepath"
	"sync"
	"time"
)

// FileName is the name of the file in the data folder.
const FileName = "hangman.db"

// How long a store waits for another program's lock before it carries on in memory.
const (
	Patient   = 15 * time.Second
	Impatient = 200 * time.Millisecond // For a window, which must not freeze.
)

// Store is an open data file. Any number of programs may have the same one open.
type Store struct {
	path     string
	now      func() time.Time
	patience time.Duration
	upkeep   upkeep

	mu      sync.Mutex
	db      *sql.DB
	file    os.FileInfo // Which file db is. It is nil in memory.
	rescues int
	// fault is why the store is in memory, and pending what it has done there since.
	fault   error
	pending []change

	// The warning and the notices have a lock of their own, so that asking for them never waits for a long write.
	noticeMu sync.Mutex
	warning  string
	notices  []string
	onNotice func()
}

// Open opens the file in a folder, and makes both if need be. With no folder, nothing is saved.
func Open(folder string, now func() time.Time, patience time.Duration) (*Store, error) {
	s := &Store{now: now, patience: patience}
	if folder == "" {
		return s, s.fallBackToMemory(errNoFolder)
	}
	s.path = filepath.Join(folder, FileName)
	if err := s.recover(s.connect()); err != nil {
		return nil, err
	}
	s.startUpkeep()
	s.mergeUnsaved()
	return s, s.emptyOldTrash()
}

// Close closes the file, and takes a safety copy. No move is lost if it is never called.
func (s *Store) Close() error {
	if !s.upkeep.stop() {
		return s.db.Close()
	}
	s.catchUp()
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.file == nil {
		s.keepUnsaved()
		return s.db.Close()
	}
	err := s.db.Close()
	s.copyAtExit()
	return err
}

// Path returns where the file is.
func (s *Store) Path() string { return s.path }

// Warning says why progress is not being saved. It is empty while all is well.
func (s *Store) Warning() string {
	s.noticeMu.Lock()
	defer s.noticeMu.Unlock()
	return s.warning
}

func (s *Store) setWarning(warning string) {
	s.noticeMu.Lock()
	defer s.noticeMu.Unlock()
	s.warning = warning
}

// Notify adds to what the player should be told once.
func (s *Store) Notify(notices ...string) {
	s.noticeMu.Lock()
	defer s.noticeMu.Unlock()
	s.notices = append(s.notices, notices...)
	if s.onNotice != nil && len(notices) > 0 {
		go s.onNotice()
	}
}

// OnNotice has a function called, on a goroutine of its own, whenever there is something new to tell.
func (s *Store) OnNotice(tell func()) {
	s.noticeMu.Lock()
	defer s.noticeMu.Unlock()
	s.onNotice = tell
}

// TakeNotices returns what the player has not yet been told, such as what became of a damaged file.
func (s *Store) TakeNotices() []string {
	s.noticeMu.Lock()
	defer s.noticeMu.Unlock()
	notices := s.notices
	s.notices = nil
	return notices
}
