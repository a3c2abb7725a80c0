package store

import (
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hangman/internal/game"
)

var flips = flag.Int("flips", 40, "how many bits TestAFlippedBitLosesNothing flips in turn")

func (f fixture) addList(name string, size int) List {
	f.t.Helper()
	entries := make([]game.Entry, size)
	for i := range entries {
		entries[i] = game.Entry{Text: fmt.Sprint(name, " word ", i), Clue: "A clue of some length, to fill a few pages."}
	}
	list, err := f.PutList(List{Name: name, Language: "en"}, entries)
	f.must(err)
	return list
}

// everything describes all the players, lists and finished rounds, as the game reads them.
func (f fixture) everything() []string {
	f.t.Helper()
	var lines []string
	players, err := f.Players()
	f.must(err)
	for _, player := range players {
		results, err := f.ResultsAfter(player.ID, 0)
		f.must(err)
		lines = append(lines, player.Name, fmt.Sprint(results))
	}
	lists, err := f.Lists()
	f.must(err)
	for _, list := range lists {
		entries, err := f.Entries(list.ID)
		f.must(err)
		lines = append(lines, fmt.Sprint(list.Name, " ", list.Language, " ", list.Size), fmt.Sprint(entries))
	}
	return lines
}

// term is a closed file with a term's work in it, and its safety copy.
type term struct {
	t          *testing.T
	file, copy []byte
	want       []string
}

func newTerm(t *testing.T) term {
	f := open(t, t.TempDir())
	for week := 1; week <= 6; week++ {
		f.addList(fmt.Sprint("Week ", week), 5*week*week)
	}
	f.must(f.DeleteList(f.addList("Deleted", 3).ID))
	for range 30 {
		f.play(f.begin("ox"), "zox")
	}
	f.play(f.begin("half played"), "hz")
	f.must(Write(f.Store, Key{Owner: f.player.ID, Name: "settings"}, "some"))
	want := f.everything()
	f.must(f.Close())
	return term{t, bytesOf(t, f.Path()), bytesOf(t, f.SafetyCopies()[0].Path), want}
}

// reopen opens a folder that has the term's safety copy, and another file.
func (m term) reopen(file []byte) fixture {
	folder := filepath.Dir(fileWith(m.t, file))
	f := fixture{t: m.t}
	f.must(os.Mkdir(filepath.Join(folder, "safety-copies"), 0o700))
	f.must(os.WriteFile(filepath.Join(folder, "safety-copies", "hangman-1-2027-03-10-120000.db"), m.copy, 0o600))
	return open(m.t, folder)
}

func (m term) expectWhole(name string, file []byte) {
	m.t.Helper()
	f := m.reopen(file)
	f.must(Write(f.Store, Key{Name: "a write"}, 1))
	if got := f.everything(); !slices.Equal(got, m.want) || f.Warning() != "" {
		m.t.Errorf("%s: got %d lines and the warning %q after %q, want the %d lines as they were", name, len(got), f.Warning(), f.TakeNotices(), len(m.want))
	}
	f.upkeep.stop()
	f.must(f.Close())
}

func TestWithAnyOnePageDamagedEverythingComesBack(t *testing.T) {
	if testing.Short() {
		t.Skip("it rescues many files")
	}
	m, noise := newTerm(t), rand.NewChaCha8([32]byte{})
	for start := 0; start < len(m.file); start += pageSize {
		file := bytes.Clone(m.file)
		clear(file[start : start+pageSize])
		m.expectWhole(fmt.Sprint("zeros in page ", start/pageSize+1), file)
		_, _ = noise.Read(file[start : start+pageSize]) // It never fails.
		m.expectWhole(fmt.Sprint("noise in page ", start/pageSize+1), file)
	}
}

func TestAFileThatIsCutShortOrEmptiedComesBack(t *testing.T) {
	m := newTerm(t)
	for _, size := range []int{0, 1, 50, 100, pageSize, len(m.file) / 3, len(m.file) - pageSize, len(m.file) - 100} {
		m.expectWhole(fmt.Sprint("cut to ", size), m.file[:size])
	}
	if notices := m.reopen(nil).TakeNotices(); len(notices) != 1 || !strings.Contains(notices[0], "empty") || !strings.Contains(notices[0], "Week 6, Player 1, 31 rounds") {
		t.Errorf("got %q, want to be told that it was empty, and what came back", notices)
	}
}

func TestAFileThatIsEmptiedBeforeAnyCopySaysSo(t *testing.T) {
	path := fileWith(t, nil)
	if notices := open(t, filepath.Dir(path)).TakeNotices(); len(notices) != 1 || !strings.Contains(notices[0], "was empty") {
		t.Errorf("got %q, want to be told that it was empty", notices)
	}
}

func TestAFileWhoseMakingWasInterruptedIsNoLoss(t *testing.T) {
	path := fileWith(t, nil)
	if err := os.WriteFile(path+"-new", nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if notices := open(t, filepath.Dir(path)).TakeNotices(); len(notices) != 0 || statOf(path+"-new") != nil {
		t.Errorf("got %q, want no notice, and the mark gone", notices)
	}
}

func TestAFlippedBitInTheHeaderLosesNothing(t *testing.T) {
	if testing.Short() {
		t.Skip("it rescues many files")
	}
	m := newTerm(t)
	for at := 16; at < 100; at++ {
		file := bytes.Clone(m.file)
		file[at] ^= 4
		if at != 63 { // That makes version 6, which a newer game may well write.
			m.expectWhole(fmt.Sprint("a bit of byte ", at), file)
		}
	}
}

func TestAFlippedBitLosesNothing(t *testing.T) {
	if testing.Short() {
		t.Skip("it rescues many files")
	}
	m, random := newTerm(t), rand.New(rand.NewPCG(1, 2))
	for done := 0; done < *flips; {
		at := random.IntN(len(m.file))
		if m.file[at] == 0 { // Most such bytes are unused.
			continue
		}
		done++
		file := bytes.Clone(m.file)
		file[at] ^= 1 << random.IntN(8)
		m.expectWhole(fmt.Sprint("a bit of byte ", at), file)
	}
}

// spoilt returns a file with zeros in each page that has a text.
func spoilt(file []byte, text string) []byte {
	file = bytes.Clone(file)
	for page := range slices.Chunk(file, pageSize) {
		if bytes.Contains(page, []byte(text)) {
			clear(page)
		}
	}
	return file
}

func TestWithNoSafetyCopyTheRescueSaysWhatItLost(t *testing.T) {
	m := newTerm(t)
	for text, want := range map[string][]string{
		"SQLite format 3": {"could still read 6 word lists, 1 player and 31 rounds"},
		"Week 1 word 0\t": {"These are lost: ", "Week 1"},
		"Week 6 word 179": {"only in part, so check their words: Week 6."},
		`"text":"ox"`:     {"These are lost: 30 rounds."},
	} {
		notice := strings.Join(open(t, filepath.Dir(fileWith(t, spoilt(m.file, text)))).TakeNotices(), "")
		for _, part := range want {
			if !strings.Contains(notice, part) {
				t.Errorf("without %q: got %q, want %q in it", text, notice, part)
			}
		}
	}
}

func TestARescueKeepsWhatIsNewerThanTheCopyAndOnlyInTheLog(t *testing.T) {
	m := newTerm(t)
	f := m.reopen(m.file)
	f.upkeep.stop()
	lists, err := f.Lists()
	f.must(err)
	f.must(f.DeleteList(lists[0].ID))
	f.addList("Newest", 2)
	f.play(f.begin("a"), "a")
	want := f.everything()

	killed := m.reopen(m.file)
	killed.must(killed.Close())
	killed.must(os.WriteFile(killed.Path(), spoilt(bytesOf(t, f.Path()), "Week 6 word 100\t"), 0o600))
	killed.must(os.WriteFile(killed.Path()+"-wal", bytesOf(t, f.Path()+"-wal"), 0o600))
	again := open(t, filepath.Dir(killed.Path()))
	if got := again.everything(); !slices.Equal(got, want) {
		t.Errorf("got %.60q, want %.60q, after %q", got, want, again.TakeNotices())
	}
}

func TestADamagedSafetyCopyIsPassedOver(t *testing.T) {
	m := newTerm(t)
	f := m.reopen(m.file)
	f.must(f.Close())
	f.must(os.WriteFile(filepath.Join(f.copiesFolder(), "hangman-9-2027-03-11-120000.db"), spoilt(m.copy, "Week 6 word 100\t"), 0o600))
	f.must(os.Remove(f.Path()))
	if got := open(t, filepath.Dir(f.Path())).everything(); !slices.Equal(got, m.want) {
		t.Errorf("got %.60q, want %.60q", got, m.want)
	}
}

func TestADamagedFileOfVersion1IsRescued(t *testing.T) {
	folder := fileOfVersion1(t, `INSERT INTO lists VALUES (2, 'Pets', 'pets', 'en', 1, 1, 'cat' || char(9) || 'It purrs.' || char(10));
		INSERT INTO decks VALUES (1, 'a shuffle', 1, 1)`)
	good := bytesOf(t, filepath.Join(folder, FileName))
	for _, file := range [][]byte{spoilt(good, "a shuffle"), spoilt(good, "SQLite format 3"), bytes.Replace(good, []byte("changed "), []byte("chanted "), 1)} {
		f := open(t, filepath.Dir(fileWith(t, file)))
		if got := f.everything(); len(got) != 4 || got[3] != fmt.Sprint([]game.Entry{{Text: "cat", Clue: "It purrs."}}) || len(f.TakeNotices()) != 1 {
			t.Errorf("got %q, want the player and the list, and a notice", got)
		}
	}
}

func TestAListOfVersion1ThatIsCutShortIsReported(t *testing.T) {
	folder := fileOfVersion1(t, `INSERT INTO lists VALUES (2, 'Long', 'long', 'en', 2000, 1,
		replace(hex(zeroblob(2000)), '00', 'cat' || char(9) || 'It purrs.' || char(10)))`)
	good := bytesOf(t, filepath.Join(folder, FileName))
	f := open(t, filepath.Dir(fileWith(t, good[:len(good)-100])))
	if notices := f.TakeNotices(); len(notices) != 1 || !strings.Contains(notices[0], "check their words: Long.") {
		t.Errorf("got %q, want Long named", notices)
	}
}

// hideDamage spoils a list behind the back of an open store, where no query of the game's will notice.
func (f fixture) hideDamage() {
	_, err := f.db.Exec(`UPDATE lists SET entries = 'junk' WHERE name = 'Week 2'`)
	f.must(err)
}

func TestHiddenDamageBlocksNeitherABackupNorARestore(t *testing.T) {
	m, backup := newTerm(t), filepath.Join(t.TempDir(), "backup.db")
	f := m.reopen(m.file)
	f.hideDamage()
	f.must(f.Export(backup))

	other := m.reopen(m.file)
	other.addList("Another", 1)
	other.hideDamage()
	_, err := other.Restore(backup)
	other.must(err)
	if got := other.everything(); !slices.Equal(got, m.want) {
		t.Errorf("got %.60q, want %.60q", got, m.want)
	}
}

func TestDamageInALargeFileIsFoundByItsCopy(t *testing.T) {
	m := newTerm(t)
	f := m.reopen(m.file)
	f.addList("Long", checkedAtStart/50)
	f.hideDamage()
	f.must(f.Close())
	if copies := f.SafetyCopies(); len(copies) != 1 {
		t.Errorf("got %d safety copies, want none of the damaged file", len(copies))
	}
	again := open(t, filepath.Dir(f.Path()))
	if notices := again.TakeNotices(); len(notices) != 1 || !strings.Contains(notices[0], "as they were then: Week 2.") {
		t.Errorf("at the next start: got %q, want Week 2 brought back", notices)
	}

	again.must(again.takeSafetyCopy(t.Context()))
	again.hideDamage()
	again.copyInBackground(t.Context())
	if notices := again.TakeNotices(); len(notices) != 1 {
		t.Errorf("in the background: got %q, want one notice", notices)
	}
}

func FuzzPages(f *testing.F) {
	f.Add([]byte{tableLeaf, 0, 0, 0, 1, 0, 0, 0, 0, 10, 4, 1, 3, 1, 15, 'a'}, []byte{})
	f.Add([]byte{indexInterior, 0, 0, 0xff, 0xff}, make([]byte, 60))
	f.Fuzz(func(t *testing.T, page, log []byte) {
		for r := range readPages(append(make([]byte, pageSize), page...), log).records() {
			if len(r.values) < 2 {
				t.Errorf("got the record %v, want two values or more", r)
			}
		}
	})
}
