package profile

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"hangman/internal/game"
	"hangman/internal/pictures"
	"hangman/internal/store"
)

func result(day string, won, scored bool) store.Result {
	r := store.Result{Setup: game.Setup{Entry: game.Entry{Text: "apple"}, Level: game.Normal}, Category: "easy", Day: day, Won: won, Scored: scored, Misses: 2}
	if won && scored {
		r.Points = 100
	}
	return r
}

func sum(results ...store.Result) (t Totals) {
	for _, r := range results {
		t.Add(r)
	}
	return t
}

const sunday, monday = "2027-01-03", "2027-01-04"

func TestRoundsForFunCountAsPlayedButLeaveTheStreakAlone(t *testing.T) {
	got := sum(result(monday, true, true), result(monday, false, false), result(monday, true, false), result(monday, true, true))
	if got.Record != (Record{4, 3}) || got.Streak != 2 || got.Score != 200 || got.WinsByMisses[2] != 3 || got.Feats["win"] != 2 {
		t.Errorf("%+v", got)
	}
}

func TestLeaderboards(t *testing.T) {
	win, loss := func(day string) store.Result { return result(day, true, true) }, result(monday, false, true)
	players := map[string]Totals{
		"early": sum(win(sunday), win(sunday), win(sunday), win(monday)),
		"late":  sum(win(monday), loss, win(monday)),
		"new":   {},
	}
	for board, want := range map[Board][]Standing{
		{}:                                   {{1, "early", 400, 4}, {2, "late", 200, 1}, {3, "new", 0, 0}},
		{Week: "2027-01-10"}:                 {{1, "late", 200, 1}, {2, "early", 100, 1}, {3, "new", 0, 0}},
		{Week: "2027-01-10", ByStreak: true}: {{1, "early", 100, 1}, {1, "late", 200, 1}, {3, "new", 0, 0}},
		{Week: "2026-12-28"}:                 {{1, "early", 300, 3}, {2, "late", 0, 0}, {2, "new", 0, 0}},
	} {
		if got := board.rank(players); !reflect.DeepEqual(got, want) {
			t.Errorf("%+v: %v", board, got)
		}
	}
}

func TestPeriodsCoverTheWholeHistory(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var totals Totals
		for i := range rapid.IntRange(1, 700).Draw(t, "rounds") {
			totals.Add(result(monday, i%3 > 0, true))
		}
		var all Record
		for _, p := range totals.Periods {
			all = Record{all.Played + p.Played, all.Won + p.Won}
		}
		if all != totals.Record || len(totals.Periods) > maxPeriods {
			t.Fatalf("%d periods hold %v of %v", len(totals.Periods), all, totals.Record)
		}
	})
}

func TestEveryAchievementIsAnnouncedOnce(t *testing.T) {
	var totals Totals
	var announced []string
	for i := range 1000 {
		before := totals.Achievements()
		totals.Add(store.Result{
			Setup: game.Setup{Entry: game.Entry{Text: []string{"jazz", "internationalization"}[i%2], Grade: 5}, Level: game.Tough, Language: fmt.Sprint(i % 3)},
			Moves: []game.Move{{Action: game.GuessWord}}, Category: fmt.Sprint(i%10, "-pictures"), Misses: i % 6,
			Day: Day(time.Unix(int64(i)*3600, 0).UTC()), Scored: true, Won: true, Points: 100,
		})
		if i >= 900 {
			mode := []string{Daily, Evil, Guessing, Duel, Classroom, Challenge, Journey}[i%7]
			setup := game.Setup{Entry: game.Entry{Text: "a"}, Keys: "a", Level: game.Normal}
			totals.Add(store.Result{
				Mode: mode, Series: mode, Turn: (i - 900) / 10, Setup: setup, Moves: []game.Move{{Action: game.GuessLetter, Text: "a"}}, Won: mode != Guessing,
			})
		}
		totals.Add(store.Result{Mode: Practice, Setup: game.Setup{Spelled: true}, Won: true, Uncounted: true})
		for _, achievement := range totals.EarnedSince(before) {
			announced = append(announced, achievement.Title)
			if pictures.SVG(achievement.Picture) == nil {
				t.Errorf("%s has no picture %q", achievement.Title, achievement.Picture)
			}
		}
		if i == 0 && !slices.Equal(announced, []string{"First word", "Clean slate", "Mind reader"}) {
			t.Errorf("the first round earns %q", announced)
		}
	}
	slices.Sort(announced)
	if all := len(totals.Achievements()); all < 20 || len(announced) != all || len(slices.Compact(announced)) != all {
		t.Errorf("of %d, these were announced: %q", all, announced)
	}
}

func TestOneLossDoesNotSinkTheWinRate(t *testing.T) {
	var totals Totals
	for i := range 21 {
		totals.Add(result(monday, true, i < 20))
	}
	if rates := totals.WinRates(); rates[len(rates)-1].Percent() < 90 {
		t.Errorf("after 20 wins and a loss: got %v, want the last above 90%%", rates)
	}
}
