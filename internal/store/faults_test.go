package store

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// playedFile returns the bytes of a file in which one round was won, after some more SQL.
func playedFile(t *testing.T, statement string) []byte {
	t.Helper()
	f := open(t, t.TempDir())
	f.play(f.begin("ox"), "ox")
	f.must(f.exec(statement))
	f.must(f.Close())
	return bytesOf(t, f.Path())
}

func bytesOf(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func fileWith(t *testing.T, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), FileName)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func badFiles(t *testing.T) map[string][]byte {
	good := playedFile(t, `SELECT 1`)
	return map[string][]byte{
		"text":           []byte(strings.Repeat("not a database\n", 100)),
		"one byte":       {'x'},
		"cut short":      good[:len(good)/2],
		"spoilt pages":   append(bytes.Clone(good[:pageSize]), bytes.Repeat([]byte{0xff}, len(good)-pageSize)...),
		"a table short":  playedFile(t, `DROP TABLE trash`),
		"a wrong column": bytes.Replace(good, []byte("touched "), []byte("toughed "), 2),
		"someone else's": playedFile(t, `PRAGMA application_id = 7`),
	}
}

func TestADamagedFileIsKeptWholeAndPlayGoesOn(t *testing.T) {
	for name, data := range badFiles(t) {
		t.Run(name, func(t *testing.T) {
			f := open(t, filepath.Dir(fileWith(t, data)))
			f.play(f.begin("a"), "a")
			notices := f.TakeNotices()
			if len(notices) != 1 || f.Warning() != "" {
				t.Fatalf("got the notices %q and the warning %q, want one notice", notices, f.Warning())
			}
			_, kept, _ := strings.Cut(notices[0], "kept as ")
			if !bytes.Equal(bytesOf(t, kept), data) {
				t.Error("the file that was kept has changed")
			}
		})
	}
}

func TestAMistakeInOurOwnSQLIsAnOrdinaryError(t *testing.T) {
	f := open(t, t.TempDir())
	for _, mistake := range []string{`DELETE FROM nowhere`, `UPDATE players SET hat = 1`, `NONSENSE`, `INSERT INTO players (id) VALUES (5)`} {
		if err := f.exec(mistake); err == nil || f.Warning() != "" || len(f.TakeNotices()) > 0 {
			t.Errorf("%s: got the error %v and the warning %q, want just an error", mistake, err, f.Warning())
		}
	}
}

func TestANewerFileIsLeftUntouched(t *testing.T) {
	data := playedFile(t, `PRAGMA user_version = 999`)
	path := fileWith(t, data)
	f := open(t, filepath.Dir(path))
	f.play(f.begin("a"), "a")
	if !strings.Contains(f.Warning(), "newer version") || !bytes.Equal(bytesOf(t, path), data) {
		t.Errorf("the warning is %q, or the file has changed", f.Warning())
	}
}

func TestWhenWritingFailsTheGameGoesOnWithItsHistory(t *testing.T) {
	for pragma, want := range map[string]string{`PRAGMA max_page_count = 1`: "is full", `PRAGMA query_only = 1`: "can't write"} {
		f := open(t, t.TempDir())
		f.upkeep.stop() // It would soon find that a new connection can write.
		f.play(f.begin("a"), "a")
		_, err := f.db.Exec(pragma)
		f.must(err)
		for range 300 {
			f.play(f.begin("a"), "a")
		}
		if warning := f.Warning(); !strings.Contains(warning, "not being saved") || !strings.Contains(warning, want) || f.totals().Won != 301 {
			t.Errorf("%s: %d won, and the warning is %q", pragma, f.totals().Won, warning)
		}
		rescue := filepath.Join(t.TempDir(), FileName)
		if f.must(f.Export(rescue)); open(t, filepath.Dir(rescue)).totals().Won != 301 {
			t.Errorf("%s: a backup lacks what was played since", pragma)
		}
	}
}

func TestAFileThatIsRemovedIsMadeAgain(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows does not let an open file be removed")
	}
	f := open(t, t.TempDir())
	f.must(os.RemoveAll(filepath.Dir(f.Path())))
	_, err := f.PutPlayer(Player{Name: "next"})
	if f.must(err); open(t, filepath.Dir(f.Path())).player.Name != "next" {
		t.Error("the store went on writing to the file that was removed")
	}
}

func TestRestore(t *testing.T) {
	source := open(t, t.TempDir())
	source.play(source.begin("ox"), "ox")
	backup := filepath.Join(t.TempDir(), "back up#.db")
	source.must(source.Export(backup))

	folder := t.TempDir()
	f := open(t, folder)
	f.play(f.begin("a"), "bcdefghi")
	bad := badFiles(t)
	bad["newer"], bad["empty"] = playedFile(t, `PRAGMA user_version = 999`), nil
	for name, data := range bad {
		if _, err := f.Restore(fileWith(t, data)); err == nil || f.totals().Played != 1 {
			t.Errorf("%s: %v", name, err)
		}
	}
	if err := f.Export(f.Path()); err == nil {
		t.Error("a backup replaced the file in use")
	}

	kept, err := f.Restore(backup)
	f.must(err)
	if now, old := open(t, folder).totals(), open(t, filepath.Dir(fileWith(t, bytesOf(t, kept)))).totals(); now.Won != 1 || old.Played != 1 || old.Won != 0 {
		t.Errorf("restored %v, and kept %v", now, old)
	}
}
