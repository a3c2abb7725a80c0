package store

import (
	"errors"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"hangman/internal/game"
)

func (f fixture) trash() []Deleted {
	f.t.Helper()
	players, err := f.Trash(PlayerKind)
	f.must(err)
	lists, err := f.Trash(ListKind)
	f.must(err)
	return append(players, lists...)
}

func TestADeletedPlayerAndListComeBackWhole(t *testing.T) {
	f := open(t, t.TempDir())
	list, round := f.addList("Pets", 2), f.begin("ox")
	f.play(f.begin("a"), "a")
	want := f.everything()
	f.must(errors.Join(f.DeletePlayer(f.player.ID), f.DeleteList(list.ID)))
	if got := f.everything(); len(got) > 0 {
		t.Errorf("after deleting: got %q, want nothing", got)
	}
	if err := f.Advance(guess(round, 'o')); !errors.Is(err, ErrNoPlayer) {
		t.Errorf("a deleted player's move: got %v, want ErrNoPlayer", err)
	}
	for _, deleted := range f.trash() {
		f.must(f.BringBack(deleted.ID))
	}
	if got := f.everything(); !slices.Equal(got, want) || len(f.trash()) > 0 {
		t.Errorf("got %q, want %q and an empty trash", got, want)
	}
}

func TestAListThatComesBackToATakenNameGetsANumber(t *testing.T) {
	f := open(t, t.TempDir())
	old := f.addList("Pets", 2)
	f.must(f.DeleteList(old.ID))
	f.addList("pets", 1)
	f.must(f.BringBack(old.ID))
	if lists, err := f.Lists(); err != nil || lists[1].Name != "Pets 2" || lists[1].ID != old.ID {
		t.Errorf("got %v, %v; want the old list as Pets 2", lists, err)
	}
}

func TestTheTrashIsEmptiedAfterThirtyDays(t *testing.T) {
	f := open(t, t.TempDir())
	round := f.play(f.begin("a"), "a")
	f.must(errors.Join(f.DeleteList(f.addList("Pets", 2).ID), f.DeletePlayer(f.player.ID)))
	for _, c := range []struct{ days, want int }{{29, 2}, {31, 0}} {
		later, err := Open(filepath.Dir(f.Path()), func() time.Time { return time.Now().AddDate(0, 0, c.days) }, Patient)
		f.must(errors.Join(err, later.Close()))
		if got := len(f.trash()); got != c.want {
			t.Errorf("after %d days: got %d in the trash, want %d", c.days, got, c.want)
		}
	}
	if _, err := f.Round(round.ID); !errors.Is(err, ErrNoRound) {
		t.Errorf("the player's round: got %v, want ErrNoRound", err)
	}
}

func TestAnEditIsNotStoredOverOneMadeMeanwhile(t *testing.T) {
	f := open(t, t.TempDir())
	list := f.addList("Pets", 2)
	_, err := f.PutList(list, []game.Entry{{Text: "cat"}})
	f.must(err)
	if _, err := f.PutList(list, []game.Entry{{Text: "dog"}}); !errors.Is(err, ErrListChanged) {
		t.Errorf("got %v, want ErrListChanged", err)
	}
}
