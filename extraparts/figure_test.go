package extraparts

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"hangman/internal/ink"
)

func TestEveryDrawingShowsAndStaysOnTheBoard(t *testing.T) {
	test.NewTempApp(t)
	for _, figure := range Figures() {
		if len(figure.Parts) != 10 {
			t.Errorf("%s has %d parts, want 10", figure.Name, len(figure.Parts))
		}
		for i, draw := range append([]func(*fyne.Container){figure.Scene, figure.Glum, figure.Cheer}, figure.Parts...) {
			easel := ink.NewEasel()
			easel.Draw(draw, 0)
			if len(easel.Strokes()) == 0 {
				t.Errorf("%s: drawing %d is empty", figure.Name, i)
			}
			for _, stroke := range easel.Strokes() {
				for share := 0.0; share <= 1; share += 0.125 {
					if p := stroke.Path.At(share); !(min(p.X, p.Y) >= 0 && max(p.X, p.Y) <= 1) {
						t.Errorf("%s: drawing %d reaches %v, want it within 0 to 1", figure.Name, i, p)
					}
				}
			}
		}
	}
}
