// Package safefile writes files so that a failure never spoils the one that was there.
package safefile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"hangman/internal/say"
)

// Write has fill write an empty draft beside path, and then gives the draft that name.
func Write(path string, fill func(draft *os.File) error) error {
	draft, err := os.CreateTemp(filepath.Dir(path), ".hangman-*")
	if err == nil {
		if err = errors.Join(fill(draft), draft.Sync(), draft.Close()); err == nil {
			err = os.Rename(draft.Name(), path)
		}
		if err == nil {
			return nil
		}
		_ = os.Remove(draft.Name()) // The first failure is the one to report.
	}
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err // Without the draft's name, which means nothing to a player.
	}
	return say.Errorf("the file %s could not be written: %w", filepath.Base(path), err)
}
