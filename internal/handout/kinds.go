package handout

import (
	"os"

	"hangman/internal/session"
)

// Kind is a form that homework takes.
type Kind string

// The kinds, by the names that the terminal has for them.
const (
	Page   Kind = "page"
	SCORM  Kind = "scorm"
	Sheets Kind = "sheets"
)

// Save writes the homework to a file. Unless that is only for printing, it keeps the homework to mark its codes by.
func (h Homework) Save(s *session.Session, kind Kind, path string) error {
	err := s.Store.WriteFile(path, func(file *os.File) error {
		switch kind {
		case SCORM:
			return h.writeSCORM(file, s)
		case Sheets:
			return h.writeSheets(file)
		default:
			return h.writePage(file, s)
		}
	})
	if err != nil || kind == Sheets {
		return err
	}
	return h.keep(s)
}
