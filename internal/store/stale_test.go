package store

import (
	"slices"
	"testing"
)

// These act on a round as a window does that has not seen what another has done to it.

func TestAMoveKeepsANameGivenElsewhere(t *testing.T) {
	f := open(t, t.TempDir())
	r := f.begin("ox")
	f.must(f.NameRound(r, "mine"))
	f.play(r, "o")
	stored, err := f.Round(r.ID)
	f.must(err)
	if stored.Name != "mine" {
		t.Errorf("the name: got %q, want mine", stored.Name)
	}
}

func TestARoundFinishedElsewhereKeepsItsPlaceInTheHistory(t *testing.T) {
	for name, act := range map[string]func(fixture, Round) error{
		"deleted": func(f fixture, r Round) error { return f.DeleteRound(r.ID) },
		"named":   func(f fixture, r Round) error { return f.NameRound(r, "mine") },
	} {
		f := open(t, t.TempDir())
		stale := f.begin("ox")
		f.play(stale, "ox")
		later := f.play(f.begin("yak"), "yak")
		f.must(act(f, stale))

		results, err := f.ResultsAfter(f.player.ID, 0)
		f.must(err)
		var got []int64
		for _, result := range results {
			got = append(got, result.Round)
		}
		if want := []int64{stale.ID, later.ID}; !slices.Equal(got, want) {
			t.Errorf("the history after the first round is %s: got %v, want %v", name, got, want)
		}
	}
}
