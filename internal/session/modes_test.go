package session

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"hangman/hangwords"
	"hangman/internal/alphabet"
	"hangman/internal/daily"
	"hangman/internal/game"
)

// sitAt opens a session whose clock shows whatever now points to.
func sitAt(t *testing.T, folder string, now *time.Time) seat {
	t.Helper()
	return sitWith(t, folder, func() time.Time { return *now })
}

func (p seat) calendar() Calendar {
	p.t.Helper()
	c, err := p.Calendar()
	p.must(err)
	return c
}

func TestTheDailyWord(t *testing.T) {
	now := time.Date(2027, time.March, 10, 23, 59, 0, 0, time.FixedZone("west", -8*3600))
	folder, first := t.TempDir(), daily.DayOf(now)
	p := sitAt(t, folder, &now)
	p.choose("animals", game.Tough)
	p.must(p.PlayDaily(first))
	if v := p.View(); p.secret() != first.Word().Text || v.Level != game.Normal || p.PlayDaily(first+1) == nil {
		t.Fatalf("%+v", v)
	}

	now = now.Add(2 * time.Minute) // It is finished just after midnight, and still on time.
	p.win()
	p.must(p.PlayDaily(first + 1))
	p.guess("e")
	p.must(p.DeleteSaved(p.View().ID))
	again := sitAt(t, folder, &now)
	if again.must(again.PlayDaily(first + 1)); len(again.View().Turns) != 1 || p.calendar().Streak != 1 {
		t.Errorf("a second try began, or the streak is %d", p.calendar().Streak)
	}
	p.win()
	p.must(p.PlayDaily(first - 1))
	p.win()
	if c := p.calendar(); c.Streak != 2 || !c.Days[first-1].Late || c.Days[first].Late || !p.View().Daily.Late {
		t.Errorf("%+v", c)
	}
	if p.must(p.PlayDaily(first)); !p.View().Over() {
		t.Error("a finished day can be played again")
	}

	for _, want := range []int{2, 0} { // The streak lasts until a whole day has been missed.
		if now = now.AddDate(0, 0, 1); p.calendar().Streak != want {
			t.Errorf("on %v the streak is %d", now, p.calendar().Streak)
		}
	}
	p.must(p.AddPlayer("other"))
	if p.must(p.PlayDaily(first)); p.View().Over() || p.secret() != first.Word().Text {
		t.Error("another player has no try of their own at the same word")
	}
}

func TestTheEvilHostNeverContradictsItselfAndResumes(t *testing.T) {
	folder := t.TempDir()
	p := sit(t, folder)
	rapid.Check(t, func(rt *rapid.T) {
		p.must(p.StartEvil(rapid.SampledFrom(game.Levels()).Draw(rt, "level")))
		pool := p.round.Pool
		var shown []View
		for i, letter := range rapid.Permutation([]rune("eaiotnsrlucdphmgbfywkvxzjq")).Draw(rt, "letters") {
			if p.View().Over() {
				break
			}
			if p.guess(string(letter)); i == 2 {
				p.must(p.Load(p.View().ID))
			}
			shown = append(shown, p.View())
		}
		end := p.View()
		honest, err := game.New(p.round.Game.Setup())
		p.must(err)
		for _, v := range shown {
			if honest, _ = honest.Play(v.Last.Move); honest.Pattern() != v.Pattern || honest.Left() != v.Left {
				rt.Fatalf("%s would have shown %s, not %s", end.Word, honest.Pattern(), v.Pattern)
			}
		}
		progress, err := p.Progress()
		if p.must(err); !slices.ContainsFunc(pool, func(w hangwords.Word) bool { return w.Text == end.Word && w.Clue == end.Clue }) || end.Clue == "" || progress.Recent[0].Setup.Word != end.Word {
			rt.Fatalf("it ended on %s, %q", end.Word, end.Clue)
		}
	})
}

func TestAgainstTheEvilHostAWordWinsOnlyWhenNoOtherFits(t *testing.T) {
	p := sit(t, t.TempDir())
	p.must(p.StartEvil(game.Normal))
	p.round.Pool = p.round.Pool[:3]
	for _, action := range []game.Action{game.ShowClue, game.RevealLetter} {
		if p.must(p.Play(game.Move{Action: action})); p.View().Last.Result != game.NoHints {
			t.Errorf("%s was given", action)
		}
	}
	for _, want := range []game.Result{game.Miss, game.Miss, game.Hit} {
		if p.win(); p.View().Last.Result != want {
			t.Fatalf("turns: %+v", p.View().Turns)
		}
	}
}

func TestAReviewSaysWhatItMeasuredAgainst(t *testing.T) {
	p := sit(t, t.TempDir())
	list, err := p.StoreList(List{Name: "Mots", Language: alphabet.Languages()[2], Words: []hangwords.Word{{Text: "Été"}, {Text: "ami"}, {Text: "eau"}, {Text: "cœur"}}})
	p.must(errors.Join(err, p.Offer(list)))
	for p.choose("Mots", game.Normal); p.secret() != "Été"; {
		p.must(p.Deal())
	}
	if p.guess("ae"); p.Reviewer() != nil {
		t.Error("a review would give the word away")
	}
	p.guess("t")
	r := p.Reviewer()()
	if r.List != "Mots" || r.Size != 4 || r.Steps[0].Fitting != 3 || r.Steps[0].Chance != 2.0/3 || r.Steps[1].Chance != 1 || r.Steps[2].Cells[0].Text != "É" {
		t.Errorf("%+v", r)
	}

	p.must(p.Supply("ice cream", alphabet.English()))
	p.must(p.Play(game.Move{Action: game.RevealLetter}))
	p.guess("ceram")
	if r := p.Reviewer()(); r.List != "" || r.Size < 56000 || len(r.Steps) != 5 || r.Steps[0].Turn.Key != 'c' || r.Steps[0].Chance == 0 {
		t.Errorf("%+v", r)
	}
}

func TestTheComputerGuesses(t *testing.T) {
	p := sit(t, t.TempDir())
	for word, want := range map[string]game.State{"penguin": game.Won, "blorpingtonese": "", "qzxjqzxj": game.Lost} {
		g := p.NewGuessing(len(word), game.Tough)
		for !g.View().Over() {
			advice, err := g.Think()
			p.must(err)
			var places []int
			for i, letter := range word {
				if letter == advice.Letter {
					places = append(places, i)
				}
			}
			before := g.View()
			if g = g.Answer(advice.Letter, places); g.Undo().View().Pattern != before.Pattern || g.Undo().View().Left != before.Left {
				t.Fatalf("undo does not go back from %s", g.View().Pattern)
			}
		}
		if v := g.View(); want != "" && v.State != want || v.State == game.Won && v.Word != word || strings.Count(v.Pattern, "_") == 0 != (v.State == game.Won) {
			t.Errorf("%s: %+v", word, v)
		}
	}
}

func TestAClassReviewGivesAwayNoWordToCome(t *testing.T) {
	p := sit(t, t.TempDir())
	list := p.OfferFile(List{Name: "Pets", Language: alphabet.English(), Words: []hangwords.Word{{Text: "cat"}, {Text: "dog"}}})
	p.must(p.StartClass(Lesson{Teams: []string{"A", "B"}, Category: list, Level: game.Normal}))
	p.guess("cat")
	if first := p.Reviewer()().Steps[0]; first.Fitting != 2 || len(first.Examples) > 0 {
		t.Errorf("%+v", first)
	}
}

func TestADailyWordCatchesUpWithARestoredFile(t *testing.T) {
	now := daily.Day(9).Date()
	elsewhere, folder, backup := sitAt(t, t.TempDir(), &now), t.TempDir(), filepath.Join(t.TempDir(), "backup")
	elsewhere.must(elsewhere.PlayDaily(9))
	elsewhere.guess("e")
	elsewhere.must(elsewhere.BackUp(backup))

	now = now.Add(time.Hour)
	p := sitAt(t, folder, &now)
	p.must(p.PlayDaily(9))
	_, err := sitAt(t, folder, &now).Restore(backup)
	p.must(err)
	if p.guess("a"); !p.View().CaughtUp || p.View().Last.Key != 'e' {
		t.Errorf("%+v", p.View())
	}
}
