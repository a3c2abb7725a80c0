package store

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hangman/internal/game"
)

// fixture is a store with one player.
type fixture struct {
	*Store
	t      testing.TB
	player Player
}

func open(t testing.TB, folder string) fixture {
	t.Helper()
	s, err := Open(folder, time.Now, Impatient)
	f := fixture{Store: s, t: t}
	f.must(err)
	t.Cleanup(func() { f.must(s.Close()) })
	players, err := s.Players()
	f.must(err)
	if len(players) > 0 {
		f.player = players[0]
		return f
	}
	f.player, err = s.PutPlayer(Player{Name: "Player 1"})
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
	round, err := game.New(game.Setup{Entry: game.Entry{Text: word, Clue: "A clue.", Grade: 1}, Language: "en", Keys: "abcdefghijklmnopqrstuvwxyz", Level: game.Normal})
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
		f.must(f.Advance(r))
	}
	return r
}

// tally counts the rounds in the player's history.
type tally struct{ Played, Won int }

func (f fixture) totals() (total tally) {
	f.t.Helper()
	results, err := f.ResultsAfter(f.player.ID, 0)
	f.must(err)
	for _, result := range results {
		total.Played++
		if result.Won {
			total.Won++
		}
	}
	return total
}

func TestAMoveIsStoredOnlyIfItIsTheNext(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "odd #%20 näme")
	one, other := open(t, folder), open(t, folder)
	start := one.begin("ox")
	ahead := one.play(start, "o")
	for _, stale := range []Round{guess(start, 'o'), guess(start, 'z'), guess(guess(start, 'z'), 'x')} {
		if err := other.Advance(stale); !errors.Is(err, ErrBehind) {
			t.Errorf("%v: %v", stale.Game.Moves(), err)
		}
	}
	other.play(ahead, "x")
	if err := one.Advance(guess(ahead, 'x')); !errors.Is(err, ErrBehind) || one.totals().Played != 1 || statOf(one.Path()) == nil {
		t.Errorf("a second ending gave %v, and %d rounds played", err, one.totals().Played)
	}
}

func TestAFinishedRoundKeepsThePointsThatItEarned(t *testing.T) {
	f := open(t, t.TempDir())
	f.play(f.begin("ox"), "zox")
	f.must(f.exec(`UPDATE rounds SET setup = json_set(setup, '$.entry.grade', 4)`))
	if results, err := f.Recent(f.player.ID); err != nil || results[0].Points != 160 {
		t.Errorf("got %+v, %v; want 160 points", results, err)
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
		p, err := f.PutPlayer(Player{Name: name})
		f.must(err)
		r := f.begin("ox")
		f.must(f.NameRound(r, name))
		r, err = f.Round(r.ID)
		f.must(err)
		if !p.IsCalled(strings.ToLower(name)) || p.Name != want || r.Name != want {
			t.Errorf("%q is stored as %q and %q, want %q", name, p.Name, r.Name, want)
		}
	}
	for name, want := range map[string]string{"\x07 ": "empty", strings.Repeat("é", 41): "40 characters", "PLAYER 1": "already"} {
		if _, err := f.PutPlayer(Player{Name: name}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", name, err)
		}
	}
}
