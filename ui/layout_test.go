package ui

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/paint"
	"hangman/ui/internal/kit"
)

var sizes = []fyne.Size{kit.LeastSize, kit.UsualSize, {Width: 1920, Height: 1080}, {Width: 640, Height: 1000}, {Width: 1600, Height: 480}}

// checkLayout fails if any text is cut short, lies outside the window or runs into other text.
func (r rig) checkLayout(name string) {
	r.t.Helper()
	window := paint.Area{Size: r.frame.Canvas().Size()}
	var placed []shown
	for _, s := range r.visible() {
		text, ok := s.object.(*canvas.Text)
		if !ok || strings.TrimSpace(text.Text) == "" {
			continue
		}
		ink := s.area.Inset(1, s.area.Height/5) // Less the room for accents and tails.
		inside := window.Contains(ink.Position) && window.Contains(ink.Position.Add(ink.Size))
		if strings.HasSuffix(text.Text, "…") || !inside && !s.scrolledAway {
			r.t.Errorf("%s, %v: %q is cut off", name, window.Size, text.Text)
		}
		if s.scrolledAway {
			continue
		}
		for _, other := range placed {
			if o := other.area; ink.X < o.X+o.Width && o.X < ink.X+ink.Width && ink.Y < o.Y+o.Height && o.Y < ink.Y+ink.Height {
				r.t.Errorf("%s, %v: %q at %v runs into the text at %v", name, window.Size, text.Text, ink, o)
			}
		}
		placed = append(placed, shown{object: text, area: ink})
	}
}

func TestTheLongestPhraseClueAndAlphabetFit(t *testing.T) {
	french, _ := alphabet.Lookup("fr")
	clue := strings.Repeat("A clue that goes on and on. ", 18)[:game.MaxClue]
	for _, word := range []string{strings.Repeat("où est le château? ", 4) + "ici!", strings.Repeat("m", game.MaxWord), "x"} {
		round, err := game.New(game.Setup{Entry: game.Entry{Text: word, Clue: clue}, Keys: french.Alphabet(true).Keys(), Level: game.Relaxed})
		if err != nil {
			t.Fatal(err)
		}
		for _, action := range []game.Action{game.ShowClue, game.GiveUp} {
			round, _ = round.Play(game.Move{Action: action})
			r := newRig(t, "")
			v := r.session.View()
			v.Cells, v.State = round.Cells(), round.State()
			v.Entry.Clue = clue
			v.Alphabet = french.Alphabet(true)
			r.play.show(v, r.figures[0], r.session.Profile.Settings)
			for _, size := range sizes {
				r.frame.Resize(size)
				r.stage.Show(r.play)
				r.checkLayout(word)
			}
		}
	}
}

func TestPhrasesWrapBetweenWords(t *testing.T) {
	var cells []game.Cell
	for _, c := range "one two-three four seventeen" {
		cells = append(cells, game.Cell{Text: string(c), Letter: alphabet.IsLetter(c)})
	}
	rows, whole := wrapCells(cells, 8)
	var got []string
	for _, row := range rows {
		line := ""
		for _, cell := range row {
			line += cell.Text
		}
		got = append(got, line)
	}
	if want := []string{"one two-", "three", "four", "seventee", "n"}; whole || !slices.Equal(got, want) {
		t.Errorf("rows %q, whole %t", got, whole)
	}
}
