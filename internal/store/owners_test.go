package store

import (
	"testing"
	"time"
)

func TestDeletingAPlayerTakesTheirStateAndNoOneElses(t *testing.T) {
	f := open(t, t.TempDir())
	other, err := f.PutPlayer(Player{Name: "other"})
	f.must(err)
	stays := map[int64]bool{f.player.ID: false, other.ID: true, Machine: true}
	for owner := range stays {
		f.must(Write(f.Store, Key{Owner: owner, Name: "note"}, "text"))
	}
	f.must(f.DeletePlayer(f.player.ID))
	f.now = func() time.Time { return time.Now().AddDate(0, 0, TrashDays+1) }
	f.must(f.emptyOldTrash())
	for owner, want := range stays {
		got, err := Read(f.Store, Key{Owner: owner, Name: "note"}, new(string))
		f.must(err)
		if got != want {
			t.Errorf("the state of owner %d stays: got %v, want %v", owner, got, want)
		}
	}
}
