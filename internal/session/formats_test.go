package session

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"testing"
	"time"

	"hangman/hangwords"
	"hangman/internal/alphabet"
	"hangman/internal/daily"
	"hangman/internal/game"
	"hangman/internal/store"
)

var newSample = flag.String("new-sample", "", "write a sample of the current format to this new file, such as testdata/format-2.db")

// writeSample stores a little of everything. A released sample is never written again.
func writeSample(t *testing.T, path string) {
	p := sit(t, t.TempDir())
	p.must(p.AddPlayer("Zoë's 🐧"))
	p.must(p.ChangeSettings(func(s *store.Settings) { s.Figure, s.Theme = "rocket", "dark" }))
	list, err := p.StoreList(List{Name: "Pets", Language: alphabet.English(), Words: []hangwords.Word{{Text: "cat", Clue: "It purrs."}, {Text: "dog"}}})
	p.must(err)
	p.must(p.StartClass(Lesson{Teams: []string{"Owls", "Foxes"}, Category: list, Level: game.Normal, Turn: time.Minute}))
	p.win()
	p.must(p.Deal())
	p.guess("o")
	p.must(p.PlayDaily(daily.First))
	p.guess("e")
	p.must(p.StartEvil(game.Relaxed))
	p.guess("e")
	p.must(p.LeaveMode())
	p.must(p.Deal())
	p.choose("fr-food", game.Tough)
	p.win()
	p.must(p.Supply("ox", alphabet.English()))
	p.guess("abcdef")
	p.must(p.Supply("apple", alphabet.English()))
	p.guess("pz")
	p.must(p.PutAside("for later"))
	p.must(p.Play(game.Move{Action: game.ShowClue}))
	p.must(p.BackUp(path))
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
			checkSample(sit(t, folder))
		})
	}
}

func checkSample(p seat) {
	progress, err := p.Progress()
	p.must(err)
	if player := p.Player(); player.Name != "Zoë's 🐧" || player.Settings.Figure != "rocket" || p.Warning() != "" || len(p.TakeNotices()) > 0 {
		p.t.Errorf("player: %+v", player)
	}
	if won := progress.Recent[len(progress.Recent)-1]; progress.Played != 2 || progress.Streak != 1 || progress.Score != won.Points || won.Points < 220 {
		p.t.Errorf("progress: %+v", progress)
	}
	if v := p.View(); v.Title != "La nourriture" || v.Level != game.Tough || v.Clue == "" || v.Over() {
		p.t.Errorf("round in hand: %+v", v)
	}
	if saved := p.saved(); len(saved) != 2 || saved[0].Name != "for later" || saved[0].Pattern != "_pp__" || saved[0].Left != 5 {
		p.t.Errorf("saved rounds: %+v", saved)
	}
	if p.must(p.Load(p.saved()[1].ID)); p.View().Mode != Evil || p.View().HasHints || len(p.round.Pool) < 10 {
		p.t.Errorf("evil round: %+v", p.round)
	}
	if p.must(p.PlayDaily(daily.First)); len(p.View().Turns) != 1 || !p.View().Daily.Late {
		p.t.Errorf("daily round: %+v", p.round)
	}
	if list, err := p.Catalog().Find("Pets", ""); err != nil || list.Words()[0].Clue != "It purrs." || list.Size() != 2 {
		p.t.Errorf("list: %+v, %v", list, err)
	}
	last, err := p.LastMatch(Classroom)
	p.must(errors.Join(err, p.ResumeMatch(last)))
	if v := p.View(); v.Pattern != "_o_" || v.Match.Teams[0].Solved != 1 || v.Match.Turn != 1 || v.Match.TimeLeft != time.Minute {
		p.t.Errorf("match: %+v", v.Match)
	}
}
