package session

import (
	"database/sql"
	"errors"
	"math/rand/v2"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/store"
)

// seeds gives each session other random numbers, and each run of the tests the same.
var seeds atomic.Uint64

// seat is a session under test.
type seat struct {
	*Session
	t testing.TB
}

// sit opens a window's session on a data folder.
func sit(t testing.TB, folder string) seat {
	t.Helper()
	return sitWith(t, folder, time.Now)
}

func sitWith(t testing.TB, folder string, now func() time.Time) seat {
	t.Helper()
	s, err := Open(World{Folder: folder, Now: now, Random: rand.New(rand.NewPCG(seeds.Add(1), 0)), Remembers: true})
	p := seat{s, t}
	p.must(err)
	t.Cleanup(func() { p.must(s.Close()) })
	p.must(s.SwitchPlayer(""))
	return p
}

func (p seat) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p seat) secret() string { return p.round.Game.Setup().Word }

func (p seat) guess(letters string) {
	p.t.Helper()
	for _, letter := range letters {
		p.must(p.Play(game.Move{Action: game.GuessLetter, Text: string(letter)}))
	}
}

func (p seat) win() {
	p.t.Helper()
	p.must(p.Play(game.Move{Action: game.GuessWord, Text: p.secret()}))
}

func (p seat) choose(name string, level game.Level) {
	p.t.Helper()
	category, err := p.catalog.Find(name, "")
	p.must(err)
	p.must(p.Choose(category, level))
	p.must(p.Deal())
}

func (p seat) saved() []Saved {
	p.t.Helper()
	saved, err := p.SavedRounds()
	p.must(err)
	return saved
}

func TestTheViewKeepsTheSecretUntilTheEnd(t *testing.T) {
	p := sit(t, t.TempDir())
	if v := p.View(); v.Word != "" || v.Clue != "" || strings.Trim(v.Pattern, "_") != "" || v.Cells[0] != (game.Cell{Letter: true}) {
		t.Errorf("at the start: %+v", v)
	}
	p.must(p.Play(game.Move{Action: game.GiveUp}))
	if v := p.View(); v.Word != p.secret() || v.Clue == "" {
		t.Errorf("at the end: %+v", v)
	}
}

func TestTheOrderOfWordsSurvivesRestartsAndRoundsForFun(t *testing.T) {
	folder := t.TempDir()
	p := sit(t, folder)
	p.choose("fr-food", game.Normal)
	seen := map[string]bool{}
	for i := range p.Category().Words() {
		if seen[p.secret()] {
			t.Fatalf("%s came again after %d words", p.secret(), i)
		}
		if seen[p.secret()] = true; i%10 == 0 {
			p.Seed(int64(i))
			p.must(p.Deal())
			p.seeded = nil
			p.must(p.AddPlayer(p.secret() + strings.Repeat("!", i/10)))
			p.must(p.SwitchPlayer("Player 1"))
			p = sit(t, folder)
		}
		p.must(p.Deal())
	}
}

func TestRoundsForFunEarnNothing(t *testing.T) {
	p := sit(t, t.TempDir())
	p.win()
	score := p.View().Score
	p.must(p.Supply("ox", alphabet.English()))
	p.guess("abcdefgh")
	p.Seed(1)
	p.must(p.Deal())
	p.win()
	if got, err := p.Progress(); err != nil || got.Played != 3 || got.Won != 2 || got.Streak != 1 || got.Score != score || score == 0 || p.View().Points != 0 {
		t.Errorf("%+v, %v", got.Totals, err)
	}
}

func TestARoundOutlivesChangesToTheSettings(t *testing.T) {
	folder := t.TempDir()
	p := sit(t, folder)
	p.choose("fr-food", game.Tough)
	p.guess("e")
	p.must(p.Choose(p.Category(), game.Relaxed))
	p.must(p.ChangeSettings(func(s *store.Settings) { s.StrictAccents = true }))

	again := sit(t, folder)
	if !reflect.DeepEqual(again.View(), p.View()) {
		t.Errorf("it was %+v\nand is %+v", p.View(), again.View())
	}
	if again.must(again.Deal()); again.View().Level != game.Relaxed || !strings.Contains(again.View().Alphabet.Keys(), "é") {
		t.Errorf("the next round is %+v", again.View())
	}
}

func TestASavedRoundIsFinishedOnlyOnce(t *testing.T) {
	p := sit(t, t.TempDir())
	p.must(p.Deal()) // The untouched first round is dropped.
	first := p.View().ID
	p.must(p.PutAside("first"))
	second := p.View().ID
	p.must(p.Load(first))
	if saved := p.saved(); len(saved) != 1 || saved[0].ID != second || saved[0].Word != "" {
		t.Fatalf("after loading, the saved rounds are %+v", saved)
	}
	p.win()
	if p.must(p.Deal()); p.Load(first) == nil || p.View().Streak != 1 {
		t.Error("a finished round was loaded again")
	}
}

func TestPlayGoesOnWhenAnotherWindowDeletesTheRoundOrThePlayer(t *testing.T) {
	folder := t.TempDir()
	p, other := sit(t, folder), sit(t, folder)
	p.must(p.AddPlayer("second"))
	p.must(other.DeleteSaved(p.View().ID))
	p.must(p.Play(game.Move{Action: game.ShowClue}))
	p.must(other.DeletePlayer(p.Player().ID))
	p.win()
	if notices := p.TakeNotices(); len(notices) != 1 || p.View().Streak != 1 || p.Player().Name != "second" {
		t.Errorf("notices %q, view %+v", notices, p.View())
	}
}

func TestAnyBytesInAGuessLeaveTheRoundPlayable(t *testing.T) {
	folder := t.TempDir()
	p := sit(t, folder)
	for _, guess := range []string{"caf\xe9", "a\u2028<\x00>", strings.Repeat("long", 1e5)} {
		p.must(p.Play(game.Move{Action: game.GuessWord, Text: guess}))
		p = sit(t, folder)
	}
	if p.win(); p.View().State != game.Won || p.View().Misses() != 3 || len(p.View().Turns[2].Text) > 1000 {
		t.Errorf("%s after %d misses", p.View().State, p.View().Misses())
	}
}

func TestRoundsNeverBegunDoNotCrowdOutOneThatWas(t *testing.T) {
	folder := t.TempDir()
	p := sit(t, folder)
	p.guess("e")
	for range 3 {
		terminal := sit(t, folder)
		terminal.must(terminal.Deal())
		terminal.must(terminal.Load(p.View().ID))
	}
	other := sit(t, folder)
	if other.must(other.Resume()); other.View().ID != p.View().ID || len(other.saved()) != 1 {
		t.Errorf("it resumed %+v, and has %d saved", other.View(), len(other.saved()))
	}
}

func TestPlayGoesOnWhenDamageIsFoundInTheMiddleOfARound(t *testing.T) {
	p := sit(t, t.TempDir())
	p.must(p.Play(game.Move{Action: game.ShowClue}))
	db, err := sql.Open("sqlite", p.DataFile())
	p.must(err)
	_, err = db.Exec(`DROP TABLE rounds`)
	p.must(errors.Join(err, db.Close()))
	p.win()
	if notices := p.TakeNotices(); len(notices) == 0 || !strings.Contains(notices[0], "damaged") || p.View().Streak != 1 || p.Warning() != "" {
		t.Errorf("notices %q, view %+v", notices, p.View())
	}
}
