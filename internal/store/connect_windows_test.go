package store

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestURIsOfDrivesAndShares(t *testing.T) {
	for path, want := range map[string]string{
		`C:\Users\Zoë 100%\#1.db`:   "file:///C:/Users/Zo%C3%AB%20100%25/%231.db",
		`\\school\pupils$\ann\a.db`: "file:////school/pupils$/ann/a.db",
	} {
		if got := uri(path, ""); got != want {
			t.Errorf("%s: got %s, want %s", path, got, want)
		}
	}
}

func TestADamagedFileThatIsOpenElsewhereIsRepairedOnceItIsClosed(t *testing.T) {
	m := newTerm(t)
	f := m.reopen(m.file)
	other := open(t, filepath.Dir(f.Path()))
	f.hideDamage()
	f.copyInBackground(t.Context())
	f.play(f.begin("ox"), "ox")
	want := f.everything()
	if !strings.Contains(f.Warning(), "Another program") {
		t.Errorf("while it is open: got the warning %q, want one about the other program", f.Warning())
	}

	f.must(other.db.Close())
	await(t, "the warning to go", func() bool { return f.Warning() == "" })
	if got := open(t, filepath.Dir(f.Path())).everything(); !slices.Equal(got, want) {
		t.Errorf("afterwards: got %.60q, want %.60q", got, want)
	}
	if kept, _ := filepath.Glob(filepath.Join(filepath.Dir(f.Path()), "*damaged*.db")); len(kept) != 1 {
		t.Errorf("got the damaged files %q, want one", kept)
	}
}
