package handout_test

import (
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/handout"
	"hangman/internal/library"
	"hangman/internal/modes"
	"hangman/internal/profile"
	"hangman/internal/session"
)

// desk is a teacher's session.
type desk struct {
	*session.Session
	t testing.TB
}

func newDesk(t testing.TB) desk {
	t.Helper()
	now := func() time.Time { return time.Date(2027, time.March, 1, 9, 0, 0, 0, time.UTC) }
	s, err := session.Open(session.World{Folder: t.TempDir(), Now: now, Random: rand.New(rand.NewPCG(1, 0)), NewModes: modes.All})
	must(t, err)
	t.Cleanup(func() { must(t, s.Store.Close()) })
	must(t, s.Join(""))
	return desk{s, t}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expect[Value comparable](t testing.TB, what string, got, want Value) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// list stores one whose entries are each a word or "word==clue".
func (d desk) list(name, language string, entries ...string) *library.Category {
	d.t.Helper()
	draft := library.Draft{Name: name}
	draft.Language, _ = alphabet.Lookup(language)
	for _, entry := range entries {
		text, clue, _ := strings.Cut(entry, "==")
		draft.Entries = append(draft.Entries, game.Entry{Text: text, Clue: clue})
	}
	list, err := d.Library.Save(draft)
	must(d.t, err)
	must(d.t, d.Library.Refresh(list))
	return list
}

func (d desk) category(name string) *library.Category {
	d.t.Helper()
	category, err := d.Library.Find(name, "")
	must(d.t, err)
	return category
}

var (
	asHangman  = profile.HomeworkChoices{Level: game.Normal}
	asSpelling = profile.HomeworkChoices{Spelled: true}
)

// write returns the homework, and the path of its file.
func (d desk) write(list *library.Category, choices profile.HomeworkChoices, kind handout.Kind) (handout.Homework, string) {
	d.t.Helper()
	h, err := handout.New(d.Session, list, "", choices)
	must(d.t, err)
	path := filepath.Join(d.t.TempDir(), "handout.html")
	must(d.t, h.Save(d.Session, kind, path))
	return h, path
}

func (d desk) mark(text string) handout.Report {
	d.t.Helper()
	report, err := handout.MarkAll(d.Session, text)
	must(d.t, err)
	return report
}
