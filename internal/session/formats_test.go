package session_test

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"testing"
	"time"

	"hangman/internal/game"
	"hangman/internal/handout/handouttest"
	"hangman/internal/profile"
	"hangman/internal/store"
)

var newSample = flag.String("new-sample", "", "write a sample of the current format to this new file, such as testdata/format-3.db")

// writeSample stores a little of everything. A released sample is never written again.
func writeSample(t *testing.T, path string) {
	p := sit(t, t.TempDir())
	p.addPlayer("Zoë's 🐧")
	p.must(p.Profile.ChangeSettings(func(s *profile.Settings) { s.Figure, s.Theme = "rocket", "dark" }))
	p.start("classroom", p.addList("Pets", "en", "cat=It purrs.", "dog")).pick("1 minute").press("Start")
	p.win()
	p.next()
	p.guess("o")
	p.control("Add or take").row(1, 2)
	p.must(p.calendar().Pick(p.calendar().First))
	p.guess("e")
	p.start("evil", nil).pick("Relaxed").press("Take it on")
	p.guess("e")
	p.start("journey", nil).press("Set out")
	p.take(true)
	p.guess(p.wrong(2))
	p.start("homework", p.Library.Stored()[0]).write("Save the page")
	p.paste(handouttest.Code(p.latestHomework(), "Ana", "cat", "abcefhij"))
	t.Log("a code to mark later:", handouttest.Code(p.latestHomework(), "Zoë", "czat", "dog"))
	p.start("practice", p.Library.Stored()[0]).press("Practise")
	p.win()
	p.must(p.Saves.GoHome())
	p.choose("fr-food", game.Tough)
	p.win()
	p.supply("ox")
	p.guess("abcdef")
	p.supply("apple")
	p.guess("pz")
	p.must(p.Saves.PutAside("for later"))
	p.move(game.ShowClue, "")
	p.must(p.Store.Export(path))
}

func TestEveryFormatOpensWhole(t *testing.T) {
	if *newSample != "" {
		writeSample(t, *newSample)
	}
	samples, err := filepath.Glob("testdata/format-*.db")
	if err != nil || len(samples) == 0 {
		t.Fatalf("no samples: %v", err)
	}
	for _, sample := range samples {
		t.Run(filepath.Base(sample), func(t *testing.T) {
			folder := t.TempDir()
			data, err := os.ReadFile(sample)
			if err := errors.Join(err, os.WriteFile(filepath.Join(folder, store.FileName), data, 0o600)); err != nil {
				t.Fatal(err)
			}
			p := sit(t, folder)
			checkSample(t, p)
			if filepath.Base(sample) != "format-1.db" {
				checkJourney(t, p)
				checkSchoolwork(t, p)
			}
		})
		t.Run("restored from "+filepath.Base(sample), func(t *testing.T) {
			p := sit(t, t.TempDir())
			_, err := p.Store.Restore(sample)
			p.must(errors.Join(err, p.Saves.SwitchPlayer("")))
			checkSample(t, p)
		})
	}
}

func checkSample(t *testing.T, p seat) {
	expect(t, "the player", p.Profile.Player.Name, "Zoë's 🐧")
	expect(t, "the figure", p.Profile.Settings.Figure, "rocket")
	expect(t, "the warning", p.Store.Warning(), "")
	expect(t, "notices", len(p.Store.TakeNotices()), 0)

	recent, err := p.Profile.Recent()
	p.must(err)
	expect(t, "the record", p.Profile.Totals.Record, profile.Record{Played: 2, Won: 1})
	expect(t, "the streak", p.Profile.Totals.Streak, 1)
	expect(t, "the score", p.Profile.Totals.Score, recent[1].Points)
	expect(t, "the win earned 220 or more", recent[1].Points >= 220, true)
	expect(t, "the last word", recent[0].Setup.Entry.Text, "ox")

	v := p.View()
	expect(t, "the category in hand", v.Title, "La nourriture")
	expect(t, "its level", v.Level, game.Tough)
	expect(t, "its last move", v.Last.Action, game.ShowClue)

	saved := p.saved()
	if len(saved) != 2 {
		t.Fatalf("saved rounds: got %d, want 2", len(saved))
	}
	expect(t, "the saved round", saved[0].Name+" "+saved[0].Pattern, "for later _pp__")
	expect(t, "its guesses left", saved[0].Left, 5)
	p.must(p.Saves.Load(saved[1].ID))
	expect(t, "the evil round", p.View().Heading, "Evil host · It cheats")
	expect(t, "its hints", len(p.View().Hints), 0)
	expect(t, "it has a pool", len(store.DecodeEntries(p.Round().Extra)) >= 10, true)

	p.must(p.calendar().Pick(p.calendar().First))
	expect(t, "the daily word", p.View().Heading, "Daily word · No. 1 · Late")
	expect(t, "its moves", len(p.View().Turns), 1)

	list := p.Library.Stored()[0]
	expect(t, "the list's first entry", list.Entries()[0], game.Entry{Text: "cat", Clue: "It purrs."})
	expect(t, "its size", list.Size(), 2)

	p.start("classroom", nil).press("Resume the last match")
	expect(t, "the match's word", p.View().Pattern, "_o_")
	expect(t, "solved", p.solved(), "1 to 0")
	expect(t, "whose turn", p.View().Scoreboard.Turn, 1)
	expect(t, "its time", p.View().Timer.Left, time.Minute)
}

func checkJourney(t *testing.T, p seat) {
	p.start("journey", nil).press("Go on")
	expect(t, "guesses left on the journey", p.View().Left, 8)
	p.win()
	p.goOn()
	expect(t, "things in the bag", len(p.View().Hints), 1)
}

func checkSchoolwork(t *testing.T, p seat) {
	p.paste("HMR1-5T797A39-103Z6ZVYWB3T1M4F7-29DETCR").expect("[[Ana 1 of 2 dog] [Zoë 2 of 2 ]]")
	p.start("classroom", nil).press("Resume the last match")
	expect(t, "the points that were awarded", p.View().Scoreboard.Teams[1].Points, 10)
	p.start("practice", p.Library.Stored()[0]).press("Practise")
	expect(t, "steps of the sitting", p.View().Progress.All > 0, true)
}
