package store

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"hangman/internal/say"
)

// ErrOwnFile refuses to write over the store's own file.
const ErrOwnFile = say.Error("that is the file that the game is using: choose another name")

// IsOwnFile reports whether a path leads to the store's file or its log, which nothing else may open or replace.
func (s *Store) IsOwnFile(path string) bool {
	return slices.ContainsFunc([]string{"", "-wal", "-shm"}, func(suffix string) bool {
		return sameFile(statOf(path), statOf(s.path+suffix))
	})
}

// WriteFile is the way out for every backup and export. It has fill write an empty
// draft, and gives that the name only once it is whole, so a failure spoils nothing.
func (s *Store) WriteFile(path string, fill func(draft *os.File) error) error {
	if s.IsOwnFile(path) {
		return ErrOwnFile
	}
	err := replaceFile(path, fill)
	if err == nil {
		return nil
	}
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err // Without the draft's name, which means nothing to a player.
	}
	return say.Errorf("the file %s could not be written: %w", filepath.Base(path), err)
}

// freePath returns a dated name in the data folder that no file has.
func (s *Store) freePath(kind string, date time.Time) string {
	stem := fmt.Sprintf("%s-%s-%s", strings.TrimSuffix(s.path, filepath.Ext(s.path)), kind, date.Format(copyStamp))
	path := stem + ".db"
	for n := 2; statOf(path) != nil; n++ {
		path = fmt.Sprintf("%s-%d.db", stem, n)
	}
	return path
}

const draftPrefix = ".hangman-"

func isDraft(name string) bool { return strings.HasPrefix(name, draftPrefix) }

func replaceFile(path string, fill func(draft *os.File) error) error {
	// Unlike a temporary file, it gets the usual permissions, or those of the file that it replaces.
	draft, err := os.OpenFile(filepath.Join(filepath.Dir(path), draftPrefix+rand.Text()), os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if old := statOf(path); old != nil {
		_ = draft.Chmod(old.Mode().Perm() | 0o600) // A USB stick may have no permissions to set.
	}
	err = errors.Join(fill(draft), draft.Sync(), draft.Close())
	if err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // The first failure is the one to report.
	}
	return err
}
