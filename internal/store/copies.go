package store

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"
)

// SafetyCopy is a checked copy of the file, which the store has made by itself.
type SafetyCopy struct {
	Path string
	// Time is that of the last change which it holds.
	Time time.Time
	// number tells which is newer, whatever the clock has done.
	number int
}

const (
	copyStamp = "2006-01-02-150405"
	// copiedAtExit is the size up to which a file is copied as the program ends. A
	// larger one would hold up the exit, and is copied soon after the next start.
	copiedAtExit = 4 << 20
	// exitTimeout is how long the exit waits for a copy, also of a large file whose lists have just changed.
	exitTimeout = 3 * time.Second
)

func (s *Store) copiesFolder() string { return filepath.Join(filepath.Dir(s.path), "safety-copies") }

// suspicionPath names a file that is there from when damage is found at the exit until it is repaired.
func (s *Store) suspicionPath() string { return filepath.Join(s.copiesFolder(), "check-at-start") }

// SafetyCopies returns the safety copies, the newest first.
func (s *Store) SafetyCopies() []SafetyCopy {
	if s.path == "" {
		return nil
	}
	files, _ := os.ReadDir(s.copiesFolder()) // With no folder there are none.
	var copies []SafetyCopy
	for _, file := range files {
		c := SafetyCopy{Path: filepath.Join(s.copiesFolder(), file.Name())}
		var rest string
		if _, err := fmt.Sscanf(file.Name(), "hangman-%d-%s", &c.number, &rest); err != nil {
			continue
		}
		if stamp, err := time.ParseInLocation(copyStamp+".db", rest, time.Local); err == nil {
			c.Time = stamp
			copies = append(copies, c)
		}
	}
	slices.SortFunc(copies, func(a, b SafetyCopy) int { return cmp.Or(b.number-a.number, b.Time.Compare(a.Time)) })
	return copies
}

// lastChange returns when the file or its log was last written.
func (s *Store) lastChange() (last time.Time) {
	for _, path := range []string{s.path, s.path + "-wal"} {
		if file := statOf(path); sizeOf(file) > 0 && file.ModTime().After(last) {
			last = file.ModTime()
		}
	}
	return last
}

// newestCopyIsBehind goes by the time of the last change, which a copy has as its own.
func (s *Store) newestCopyIsBehind() bool {
	copies := s.SafetyCopies()
	if len(copies) == 0 {
		return true
	}
	newest := statOf(copies[0].Path)
	return newest == nil || !newest.ModTime().Equal(s.lastChange())
}

func (s *Store) takeSafetyCopy(ctx context.Context) error {
	hadLists := s.upkeep.listsUncopied.Swap(false)
	changed := s.lastChange()
	db, err := openDB(s.fileURI() + "&mode=rw")
	if err == nil {
		err = s.addSafetyCopy(ctx, db, changed)
		_ = db.Close() // It has only been read.
	}
	if err != nil && hadLists {
		s.upkeep.listsUncopied.Store(true)
	}
	return err
}

func (s *Store) addSafetyCopy(ctx context.Context, db *sql.DB, changed time.Time) error {
	if err := os.MkdirAll(s.copiesFolder(), 0o700); err != nil {
		return err
	}
	number := 1
	if copies := s.SafetyCopies(); len(copies) > 0 {
		number = copies[0].number + 1
	}
	path := filepath.Join(s.copiesFolder(), fmt.Sprintf("hangman-%d-%s.db", number, changed.Local().Format(copyStamp)))
	if err := replaceFile(path, func(draft *os.File) error { return snapshot(ctx, db, draft.Name()) }); err != nil {
		return err
	}
	_ = os.Chtimes(path, changed, changed) // Without it, the next start merely takes another copy.
	s.removeSpareCopies()
	return nil
}

// snapshot writes a database to an empty file, and checks that through.
func snapshot(ctx context.Context, db *sql.DB, path string) error {
	if _, err := db.ExecContext(ctx, `VACUUM INTO ?`, uri(path, "")); err != nil {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		return diagnose(db, err)
	}
	written, err := openDB(uri(path, "mode=ro"))
	if err != nil {
		return err
	}
	return cmp.Or(check(ctx, written), written.Close())
}

func (s *Store) removeSpareCopies() {
	for _, spare := range spareCopies(s.SafetyCopies()) {
		_ = os.Remove(spare.Path) // The next copy tries again.
	}
	drafts, _ := os.ReadDir(s.copiesFolder())
	for _, draft := range drafts { // A program that was killed may have left one.
		if info, err := draft.Info(); err == nil && isDraft(draft.Name()) && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(filepath.Join(s.copiesFolder(), draft.Name()))
		}
	}
}

// spareCopies returns those of some copies, the newest first, that need not be kept.
// Three recent ones are, and the last of each of three days, three weeks and three months.
func spareCopies(copies []SafetyCopy) (spare []SafetyCopy) {
	const kept = 3
	var seen [4][]string
	for _, c := range copies {
		year, week := c.Time.ISOWeek()
		needed := false
		for kind, period := range []string{c.Path, c.Time.Format(time.DateOnly), fmt.Sprint(year, week), c.Time.Format("2006-01")} {
			if len(seen[kind]) < kept && !slices.Contains(seen[kind], period) {
				seen[kind] = append(seen[kind], period)
				needed = true
			}
		}
		if !needed {
			spare = append(spare, c)
		}
	}
	return spare
}

// copyAtExit leaves any damage that it finds to the next start, where the player can be told.
func (s *Store) copyAtExit() {
	isQuick := sizeOf(statOf(s.path)) <= copiedAtExit
	if !s.newestCopyIsBehind() || !isQuick && !s.upkeep.listsUncopied.Load() {
		return
	}
	if !isQuick {
		runtime.GC() // Checking a long list needs the memory that storing it has just used.
	}
	ctx, cancel := context.WithTimeout(context.Background(), exitTimeout)
	defer cancel()
	if err := s.takeSafetyCopy(ctx); isDamage(err) {
		_ = os.WriteFile(s.suspicionPath(), nil, 0o600) // Without it, the copy after the next start finds the damage again.
	}
}
