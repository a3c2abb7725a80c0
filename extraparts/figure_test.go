package extraparts

import (
	"slices"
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
		if len(figure.Encores) != 2 {
			t.Errorf("%s has %d encores, want 2", figure.Name, len(figure.Encores))
		}
		drawings := []func(*fyne.Container){figure.Scene, figure.Glum, figure.Cheer}
		for i, draw := range slices.Concat(drawings, figure.Parts, figure.Encores) {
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

func TestCelebrationsDifferAndShowNoGallows(t *testing.T) {
	test.NewTempApp(t)
	scaffold := pathsOf(Figures()[0].Scene)
	for _, figure := range Figures() {
		var earlier [][]ink.Path
		for i, draw := range append([]func(*fyne.Container){figure.Cheer}, figure.Encores...) {
			paths := pathsOf(draw)
			for j, other := range earlier {
				if slices.Equal(paths, other) {
					t.Errorf("%s: celebration %d repeats celebration %d", figure.Name, i, j)
				}
			}
			if slices.ContainsFunc(paths, func(p ink.Path) bool { return slices.Contains(scaffold, p) }) {
				t.Errorf("%s: celebration %d shows the gallows", figure.Name, i)
			}
			earlier = append(earlier, paths)
		}
	}
}

// pathsOf returns the path of each stroke in a drawing.
func pathsOf(draw func(*fyne.Container)) []ink.Path {
	easel := ink.NewEasel()
	easel.Draw(draw, 0)
	var paths []ink.Path
	for _, stroke := range easel.Strokes() {
		paths = append(paths, stroke.Path)
	}
	return paths
}
