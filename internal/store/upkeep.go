package store

import (
	"context"
	"sync/atomic"
	"time"
)

// upkeep is the store's work in the background. It uses connections of its own, so it never delays a move.
type upkeep struct {
	written chan struct{}
	// listsUncopied is set from a change to the lists until a safety copy has it.
	listsUncopied atomic.Bool
	cancel        context.CancelFunc
	done          chan struct{}
}

const (
	// idleTime is how long after a write the store takes itself to be idle.
	idleTime = 500 * time.Millisecond
	// settlingTime is how long after the start it copies what the last run left uncopied.
	settlingTime = 2 * time.Second
)

func (s *Store) startUpkeep() {
	ctx, cancel := context.WithCancel(context.Background())
	s.upkeep.written = make(chan struct{}, 1)
	s.upkeep.done = make(chan struct{})
	s.upkeep.cancel = cancel
	isBehind := s.newestCopyIsBehind()
	go func() {
		defer close(s.upkeep.done)
		idle := time.NewTimer(idleTime)
		settled := time.After(settlingTime)
		for {
			select {
			case <-ctx.Done():
				return
			case <-s.upkeep.written:
				idle.Reset(idleTime)
			case <-idle.C:
				if !s.onIdle(ctx) {
					idle.Reset(idleTime)
				}
			case <-settled:
				if isBehind {
					s.copyInBackground(ctx)
				}
			}
		}
	}()
}

// noteWrite starts the wait for the store to be idle again.
func (u *upkeep) noteWrite() {
	select {
	case u.written <- struct{}{}:
	default:
	}
}

// stop ends the upkeep, and reports whether it was running.
func (u *upkeep) stop() bool {
	if u.cancel == nil {
		return false
	}
	u.cancel()
	u.cancel = nil
	<-u.done
	return true
}

// onIdle moves the log into the file, so that hangman.db alone holds everything. It reports whether it is done.
func (s *Store) onIdle(ctx context.Context) (done bool) {
	if !s.catchUp() {
		return false
	}
	if s.Warning() != "" {
		return true
	}
	if db, err := openDB(s.fileURI() + "&mode=rw"); err == nil {
		_, _ = db.ExecContext(ctx, `PRAGMA wal_checkpoint(PASSIVE)`) // If it fails, the log still holds everything.
		_ = db.Close()
	}
	if s.upkeep.listsUncopied.Load() {
		s.copyInBackground(ctx)
	}
	return true
}

// copyInBackground takes a safety copy or, if that shows the file to be damaged, repairs it.
func (s *Store) copyInBackground(ctx context.Context) {
	copied := statOf(s.path)
	if s.Warning() != "" {
		return
	}
	if err := s.takeSafetyCopy(ctx); !isDamage(err) {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if sameFile(copied, s.file) {
		_ = s.recover(errDamaged) // If even memory fails, the next move says so.
	}
}
