package store

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestAFailedWriteLeavesTheOldFileAndNoDraft(t *testing.T) {
	path := fileWith(t, []byte("old"))
	failure := errors.New("unplugged")
	err := open(t, t.TempDir()).WriteFile(path, func(draft *os.File) error {
		_, err := draft.WriteString("half of the n")
		return errors.Join(err, failure)
	})
	if !errors.Is(err, failure) {
		t.Errorf("got the error %v, want %v", err, failure)
	}
	if got := string(bytesOf(t, path)); got != "old" {
		t.Errorf("the file holds %q, want old", got)
	}
	if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 1 {
		t.Errorf("the folder holds %v, want only the file", files)
	}
}

func TestNothingIsWrittenOverTheFileInUse(t *testing.T) {
	f := open(t, t.TempDir())
	roundabout := filepath.Dir(f.Path()) + "/./" + FileName
	for _, path := range []string{f.Path(), f.Path() + "-wal", roundabout} {
		if err := f.WriteFile(path, func(*os.File) error { return nil }); !errors.Is(err, ErrOwnFile) {
			t.Errorf("%s: got %v, want ErrOwnFile", path, err)
		}
	}
}

func TestAFileIsWrittenWithTheUsualPermissions(t *testing.T) {
	f, folder := open(t, t.TempDir()), t.TempDir()
	usual, backup := filepath.Join(folder, "usual"), filepath.Join(folder, "backup.db")
	f.must(errors.Join(os.WriteFile(usual, nil, 0o666), f.Export(backup)))
	if got, want := statOf(backup).Mode(), statOf(usual).Mode(); got != want {
		t.Errorf("a new file: got %v, want %v", got, want)
	}
	f.must(errors.Join(os.Chmod(usual, 0o640), os.Chmod(backup, 0o640), f.Export(backup)))
	if got, want := statOf(backup).Mode(), statOf(usual).Mode(); got != want {
		t.Errorf("a file that is replaced: got %v, want %v", got, want)
	}
}
