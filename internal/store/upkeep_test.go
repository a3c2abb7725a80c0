package store

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"hangman/internal/game"
)

// await has a limit only so that a failure ends. It measures no speed.
func await(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}

func (f fixture) newestCopy() fixture {
	t := f.t.(*testing.T)
	return open(t, filepath.Dir(fileWith(t, bytesOf(t, f.SafetyCopies()[0].Path))))
}

func TestASafetyCopyFollowsAChangeToTheListsAndTheExit(t *testing.T) {
	t.Parallel()
	f := open(t, t.TempDir())
	f.addList("Pets", 2)
	await(t, "a copy with the list", func() bool { return len(f.SafetyCopies()) > 0 && len(f.newestCopy().everything()) == 4 })
	f.play(f.begin("ox"), "ox")
	f.must(f.Close())
	if got := f.newestCopy().totals().Won; got != 1 {
		t.Errorf("wins in the copy taken at the exit: got %d, want 1", got)
	}

	before := f.SafetyCopies()
	again := open(t, filepath.Dir(f.Path()))
	again.must(again.Close())
	if after := f.SafetyCopies(); !slices.Equal(after, before) {
		t.Errorf("after a sitting with no change: got %v, want %v", after, before)
	}
}

func TestWhatAKilledSittingLeftIsCopiedAfterTheNextStart(t *testing.T) {
	t.Parallel()
	killed := open(t, t.TempDir())
	killed.upkeep.stop()
	killed.play(killed.begin("ox"), "ox")
	next := open(t, filepath.Dir(killed.Path()))
	await(t, "a copy with the round", func() bool { return len(next.SafetyCopies()) > 0 && next.newestCopy().totals().Won == 1 })
}

func TestTheFileAloneHoldsEverythingOnceTheStoreIsIdle(t *testing.T) {
	t.Parallel()
	f := open(t, t.TempDir())
	f.play(f.begin("ox"), "ox")
	await(t, "a checkpoint", func() bool { return open(t, filepath.Dir(fileWith(t, bytesOf(t, f.Path())))).totals().Won == 1 })
}

func TestAFewRecentCopiesAreKeptAndAFewOlder(t *testing.T) {
	var copies []SafetyCopy
	start := time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC)
	for hours := 0; hours < 100*24; hours += 6 { // As they are made, over a hundred days.
		copies = slices.Insert(copies, 0, SafetyCopy{Path: fmt.Sprint(hours), Time: start.Add(time.Duration(hours) * time.Hour)})
		spare := spareCopies(copies)
		copies = slices.DeleteFunc(copies, func(c SafetyCopy) bool { return slices.Contains(spare, c) })
	}
	var kept []string
	for _, c := range copies {
		kept = append(kept, c.Time.Format("Jan 2 15h"))
	}
	want := "Apr 10 18h, Apr 10 12h, Apr 10 06h, Apr 9 18h, Apr 8 18h, Apr 4 18h, Mar 31 18h, Mar 28 18h, Feb 28 18h"
	if got := strings.Join(kept, ", "); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// lock takes the file's lock as another program would, and returns the function that lets go.
func (f fixture) lock() (release func()) {
	db, err := openDB(f.fileURI())
	f.must(err)
	tx, err := db.Begin()
	f.must(err)
	return func() {
		f.must(tx.Rollback())
		f.must(db.Close())
	}
}

func TestWhatIsPlayedUnderAnotherProgramsLockIsSavedOnceItLetsGo(t *testing.T) {
	t.Parallel()
	f := open(t, t.TempDir())
	other := open(t, filepath.Dir(f.Path()))
	f.play(f.begin("a"), "a")
	release := f.lock()
	f.upkeep.stop()
	f.play(f.begin("ox"), "ox")
	f.addList("Pets", 2)
	if !strings.Contains(f.Warning(), "Another program") || f.totals().Won != 2 {
		t.Errorf("under the lock: got %d wins and the warning %q, want 2 and one about the lock", f.totals().Won, f.Warning())
	}

	release()
	other.play(other.begin("be"), "be") // It takes the next place in the history, and the list's name.
	other.addList("PETS", 1)
	f.startUpkeep()
	await(t, "the warning to go", func() bool { return f.Warning() == "" })
	lists, err := other.Lists()
	if err != nil || len(lists) != 2 || lists[1].Name != "PETS 2" || other.totals().Won != 3 {
		t.Errorf("afterwards: got %d wins and the lists %v, %v; want 3 wins, Pets and PETS 2", other.totals().Won, lists, err)
	}
}

func TestWhatALockKeptOutToTheEndIsSavedAtTheNextStart(t *testing.T) {
	f := open(t, t.TempDir())
	edited, begun := f.addList("Edited", 2), f.begin("ox")
	release := f.lock()
	f.play(begun, "ox")
	f.addList("New", 2)
	_, err := f.PutList(edited, []game.Entry{{Text: "changed"}})
	f.must(err)
	want := f.everything()
	f.must(f.Close())
	release()

	for _, wantNotices := range []int{1, 0} {
		next := open(t, filepath.Dir(f.Path()))
		if got, notices := next.everything(), next.TakeNotices(); !slices.Equal(got, want) || len(notices) != wantNotices {
			t.Errorf("got %q and the notices %q, want %q and %d", got, notices, want, wantNotices)
		}
	}
}

func TestUnderALockOnAShareTheGamePlaysOnWithAllThatItHad(t *testing.T) {
	f := open(t, t.TempDir())
	f.upkeep.stop()
	f.addList("Pets", 2)
	f.play(f.begin("half played"), "h")
	f.must(f.takeSafetyCopy(t.Context()))
	f.must(f.chooseJournal(f.db, true))
	want := f.everything()
	other, err := openDB(f.fileURI())
	f.must(err)
	_, err = other.Exec(`BEGIN EXCLUSIVE`) // With that journal, it keeps readers out too.
	f.must(err)
	if got := f.everything(); !slices.Equal(got, want) || !strings.Contains(f.Warning(), "Another program") {
		t.Errorf("got %q and the warning %q, want %q and one about the lock", got, f.Warning(), want)
	}
	f.must(other.Close())
}

func TestOnAShareTheFileHasNoWriteAheadLog(t *testing.T) {
	f := open(t, t.TempDir())
	f.upkeep.stop()
	f.play(f.begin("ox"), "o")
	f.must(f.chooseJournal(f.db, true))
	f.play(f.begin("a"), "a")
	if log := statOf(f.Path() + "-wal"); log != nil || f.Warning() != "" {
		t.Errorf("got the log %v and the warning %q, want neither", log, f.Warning())
	}
}
