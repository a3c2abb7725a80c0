package gallows

import (
	"math"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"hangman/internal/ink"
)

func TestThePenWalksLikeATurtle(t *testing.T) {
	test.NewTempApp(t)
	for name, c := range map[string]struct {
		walk    func(*Pen) *Pen
		end     Point // Of the last stroke.
		strokes int
	}{
		"forward":        {func(p *Pen) *Pen { return p.Forward(0.2) }, Point{0.7, 0.5}, 1},
		"backward":       {func(p *Pen) *Pen { return p.Forward(-0.2) }, Point{0.3, 0.5}, 1},
		"turn left":      {func(p *Pen) *Pen { return p.Turn(90).Forward(0.1).Turn(90).Forward(0.1) }, Point{0.4, 0.6}, 2},
		"jump and skip":  {func(p *Pen) *Pen { return p.Jump(Point{0, 1}).Face(270).Skip(0.5).Dot(0.1) }, Point{0, 0.5}, 1},
		"arc left":       {func(p *Pen) *Pen { return p.Arc(0.2, 90) }, Point{0.7, 0.7}, 1},
		"arc, then on":   {func(p *Pen) *Pen { return p.Arc(0.2, -180).Forward(0.1) }, Point{0.4, 0.1}, 2},
		"circle":         {func(p *Pen) *Pen { return p.Circle(0.3) }, Point{0.5, 0.8}, 1},
		"circle and off": {func(p *Pen) *Pen { return p.Circle(0.3).Forward(0.1) }, Point{0.6, 0.5}, 2},
	} {
		paper := &fyne.Container{}
		c.walk(NewPen(paper))
		last, ok := paper.Objects[len(paper.Objects)-1].(*ink.Stroke)
		if !ok || len(paper.Objects) != c.strokes {
			t.Fatalf("%s: drew %v, want %d strokes", name, paper.Objects, c.strokes)
		}
		if end := last.Path.At(1); math.Hypot(end.X-c.end.X, end.Y-c.end.Y) > 1e-9 {
			t.Errorf("%s: ends at %v, want %v", name, end, c.end)
		}
	}
}

func TestPartsDrawIntoAPlainContainer(t *testing.T) {
	test.NewTempApp(t)
	paper := &fyne.Container{}
	for i, part := range Parts {
		part(paper)
		if len(paper.Objects) != i+1 {
			t.Fatalf("part %d leaves %d strokes, want %d", i, len(paper.Objects), i+1)
		}
	}
	paper.Resize(fyne.NewSize(300, 200))
	if head := paper.Objects[0]; head.Size() != fyne.NewSquareSize(200) || head.Position().X != 50 {
		t.Errorf("the drawing is %v at %v, want 200 square at x = 50", head.Size(), head.Position())
	}
}
