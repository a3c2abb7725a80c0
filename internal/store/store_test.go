package store

import (
	"errors"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"hangman/internal/game"
	"hangman/internal/stats"
)

// fixture is a store with one player.
type fixture struct {
	*Store
	t      testing.TB
	player Player
}

func open(t testing.TB, folder string) fixture {
	t.Helper()
	s, err := Open(folder, time.Now)
	f := fixture{Store: s, t: t}
	f.must(err)
	t.Cleanup(func() { f.must(s.Close()) })
	f.player, err = s.EnsurePlayer("", DefaultSettings())
	f.must(err)
	return f
}

func (f fixture) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f fixture) begin(word string) Round {
	f.t.Helper()
	round, err := game.New(game.Setup{Word: word, Clue: "A clue.", Grade: 1, Language: "en", Keys: "abcdefghijklmnopqrstuvwxyz", Level: game.Normal})
	f.must(err)
	r, err := f.Begin(Round{Player: f.player.ID, Mode: "classic", Category: "easy", Title: "Easy words", Scored: true, Game: round})
	f.must(err)
	return r
}

func guess(r Round, letter rune) Round {
	r.Game, _ = r.Game.Play(game.Move{Action: game.GuessLetter, Text: string(letter)})
	return r
}

func (f fixture) play(r Round, letters string) Round {
	f.t.Helper()
	for _, letter := range letters {
		r = guess(r, letter)
		_, err := f.Advance(r)
		f.must(err)
	}
	return r
}

func (f fixture) totals() stats.Totals {
	f.t.Helper()
	totals, err := f.Totals(f.player.ID)
	f.must(err)
	return totals
}

func TestAMoveIsStoredOnlyIfItIsTheNext(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "odd ?#%20 näme")
	one, other := open(t, folder), open(t, folder)
	start := one.begin("ox")
	ahead := one.play(start, "o")
	for _, stale := range []Round{guess(start, 'o'), guess(start, 'z'), guess(guess(start, 'z'), 'x')} {
		if _, err := other.Advance(stale); !errors.Is(err, ErrBehind) {
			t.Errorf("%v: %v", stale.Game.Moves(), err)
		}
	}
	other.play(ahead, "x")
	if _, err := one.Advance(guess(ahead, 'x')); !errors.Is(err, ErrBehind) || one.totals().Played != 1 || statOf(one.Path()) == nil {
		t.Errorf("a second ending gave %v, and %d rounds played", err, one.totals().Played)
	}
}

func TestTotalsAreRebuiltFromTheHistoryWithThePointsThatWereEarned(t *testing.T) {
	f := open(t, t.TempDir())
	first, second := f.begin("ox"), f.begin("a")
	f.play(second, "bcdefghi")
	f.play(first, "zox")
	want := f.totals()
	f.must(f.exec(`UPDATE rounds SET grade = 4`))
	for _, spoil := range []string{`totals_version = 0, totals = '{}'`, `totals = 'junk'`} {
		f.must(f.exec(`UPDATE players SET ` + spoil))
		if got := f.totals(); !reflect.DeepEqual(got, want) || got.Score != 160 || got.Streak != 1 {
			t.Errorf("%s: %+v, want %+v", spoil, got, want)
		}
	}
}

func TestNamesStayText(t *testing.T) {
	f := open(t, t.TempDir())
	for name, want := range map[string]string{
		`O'Neil"); DROP TABLE players;--`: `O'Neil"); DROP TABLE players;--`,
		"**b** ![x](y) {{.}} %s":          "**b** ![x](y) {{.}} %s",
		"🐧 Zoe\u0308":                     "🐧 Zoë",
		"\x1b[2Jred\x00\nline":            "[2Jred line",
	} {
		_, err := f.AddPlayer(name, DefaultSettings())
		f.must(err)
		r := f.begin("ox")
		f.must(f.NameRound(r, name))
		r, err = f.Round(r.ID)
		f.must(err)
		if p, err := f.PlayerNamed(strings.ToLower(name)); err != nil || p.Name != want || r.Name != want {
			t.Errorf("%q is stored as %q and %q: %v", name, p.Name, r.Name, err)
		}
	}
	for name, want := range map[string]string{"\x07 ": "empty", strings.Repeat("é", 41): "40 characters", "PLAYER 1": "already"} {
		if _, err := f.AddPlayer(name, DefaultSettings()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", name, err)
		}
	}
}

func TestDeletingAPlayerTakesTheirRounds(t *testing.T) {
	f := open(t, t.TempDir())
	r := f.begin("ox")
	f.must(f.DeletePlayer(f.player.ID))
	if _, err := f.Round(r.ID); !errors.Is(err, ErrNoRound) {
		t.Errorf("the round: %v", err)
	}
	if _, err := f.Advance(guess(r, 'o')); !errors.Is(err, ErrNoPlayer) {
		t.Errorf("a move: %v", err)
	}
}

func TestSettingsAreReadOverTheDefaults(t *testing.T) {
	f := open(t, t.TempDir())
	f.must(f.exec(`UPDATE players SET settings = '{"theme": "dark", "figure": 7, "unheard of": true}'`))
	want := DefaultSettings()
	want.Theme = "dark"
	if p, err := f.Player(f.player.ID); err != nil || p.Settings != want {
		t.Errorf("%+v, %v", p.Settings, err)
	}
}
