package session

import "cmp"

// DataFile returns the path of the file that everything is stored in.
func (s *Session) DataFile() string { return s.store.Path() }

// IsDataFile reports whether a path leads to that file, which nothing else may open or replace.
func (s *Session) IsDataFile(path string) bool { return s.store.IsOwnFile(path) }

// BackUp writes everything to one file.
func (s *Session) BackUp(path string) error { return s.store.Export(path) }

// Restore replaces everything with a backup, and returns where it kept what was there before.
func (s *Session) Restore(path string) (kept string, err error) {
	if kept, err = s.store.Restore(path); err != nil {
		return "", err
	}
	return kept, cmp.Or(s.loadLists(), s.SwitchPlayer(""))
}
