package profile

import (
	"reflect"
	"testing"
	"time"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/store"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func join(t *testing.T, folder string) *Profile {
	t.Helper()
	data, err := store.Open(folder, time.Now, store.Patient)
	must(t, err)
	t.Cleanup(func() { must(t, data.Close()) })
	p := New(data)
	must(t, p.Join(""))
	return p
}

// finish stores a scored round on "ox" that one move has ended, and returns its ID.
func finish(t *testing.T, p *Profile, move game.Move) int64 {
	t.Helper()
	round, err := game.New(game.NewSetup(game.Entry{Text: "ox", Grade: 1}, alphabet.English().Alphabet(false), game.Normal))
	must(t, err)
	r, err := p.store.Begin(store.Round{Player: p.Player.ID, Category: "easy", Scored: true, Game: round})
	must(t, err)
	r.Game, _ = r.Game.Play(move)
	must(t, p.store.Advance(r))
	return r.ID
}

var winningMove = game.Move{Action: game.GuessWord, Text: "ox"}

func TestTotalsAreRebuiltFromTheHistory(t *testing.T) {
	p := join(t, t.TempDir())
	finish(t, p, game.Move{Action: game.GiveUp})
	finish(t, p, winningMove)
	must(t, p.Join(""))
	want := p.Totals
	if want.Score != 180 || want.Record != (Record{2, 1}) {
		t.Fatalf("got %+v, want 180 points from 1 win in 2", want)
	}
	key := store.Key{Owner: p.Player.ID, Name: "cache/totals"}
	for name, spoil := range map[string]func() error{
		"another version": func() error { return store.Write(p.store, key, cache{Version: totalsVersion - 1, Through: 2}) },
		"junk":            func() error { return store.Write(p.store, key, "junk") },
	} {
		must(t, spoil())
		must(t, p.Join(""))
		if !reflect.DeepEqual(p.Totals, want) {
			t.Errorf("%s: got %+v, want %+v", name, p.Totals, want)
		}
	}
}

func TestARoundIsNotCreditedWithAnothersAchievements(t *testing.T) {
	p := join(t, t.TempDir())
	finish(t, p, winningMove) // As if in another window.
	earned, err := p.Refresh(finish(t, p, winningMove))
	if err != nil || len(earned) > 0 || p.Totals.Won != 2 {
		t.Errorf("got %v, %d wins and %v; want no achievement and 2 wins", earned, p.Totals.Won, err)
	}
}

func TestSettingsAreReadOverTheDefaults(t *testing.T) {
	p := join(t, t.TempDir())
	must(t, store.Write(p.store, settingsKey(p.Player.ID), struct {
		Theme           string
		Figure, Unheard int
	}{"dark", 7, 1}))
	must(t, p.Join(""))
	want := defaultSettings()
	want.Theme = "dark"
	if p.Settings != want {
		t.Errorf("got %+v, want %+v", p.Settings, want)
	}
}

func TestTwoWindowsUndoNoneOfEachOthersSettings(t *testing.T) {
	folder := t.TempDir()
	one, other := join(t, folder), join(t, folder)
	must(t, one.ChangeSettings(func(s *Settings) {
		s.Theme = "dark"
		must(t, other.ChangeSettings(func(s *Settings) { s.Figure = "rocket" })) // In the very middle of the change.
	}))
	if got := join(t, folder).Settings; got.Theme != "dark" || got.Figure != "rocket" {
		t.Errorf("got %+v, want both changes", got)
	}
}
