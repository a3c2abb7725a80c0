package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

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

func replaceFile(path string, fill func(draft *os.File) error) error {
	draft, err := os.CreateTemp(filepath.Dir(path), ".hangman-*")
	if err != nil {
		return err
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
