package ink

import (
	"image/color"
	"math"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"hangman/internal/paint"
)

// Colors returns the colour of each role. They are made for a dark board.
func Colors() map[Role]color.Color {
	return map[Role]color.Color{
		Chalk: paint.RGB(0xf6f2e8), Wood: paint.RGB(0xd9b777), Faint: paint.RGB(0x98a5ab),
		Berry: paint.RGB(0xff7d7d), Carrot: paint.RGB(0xffa257), Sun: paint.RGB(0xffd666),
		Leaf: paint.RGB(0x7fd99a), Water: paint.RGB(0x86c5ff),
	}
}

// Easel is the widget around a drawing. It colours the strokes that are added,
// and has a pen trace them one after another.
type Easel struct {
	widget.BaseWidget
	paper *fyne.Container

	queue     []job // Strokes still to trace. The pen is on the first.
	animation *fyne.Animation
}

type job struct {
	stroke   *Stroke
	duration time.Duration
	// erases is set if the pen goes back over the stroke, to rub it out.
	erases bool
}

// NewEasel returns an easel with an empty drawing.
func NewEasel() *Easel {
	e := &Easel{paper: &fyne.Container{Layout: noLayout{}}}
	e.ExtendBaseWidget(e)
	return e
}

// Strokes returns the strokes of the drawing, traced or waiting.
func (e *Easel) Strokes() []*Stroke { return strokesIn(e.paper.Objects) }

// Wipe empties the drawing.
func (e *Easel) Wipe() {
	e.queue = nil
	e.animate()
	e.paper.Objects = nil
	e.Refresh()
}

// Draw calls part on the drawing, and traces its strokes in the given time. It
// returns at once: strokes that come while the pen is busy wait their turn.
func (e *Easel) Draw(part func(*fyne.Container), duration time.Duration) {
	before := len(e.paper.Objects)
	part(e.paper)
	strokes := strokesIn(e.paper.Objects[before:])
	total := 0.0
	for _, s := range strokes {
		total += s.effort()
	}
	if duration > 0 && fyne.CurrentApp().Settings().ShowAnimations() {
		for _, s := range strokes {
			s.shown = 0
			share := time.Duration(float64(duration) * s.effort() / total)
			e.queue = append(e.queue, job{stroke: s, duration: share})
		}
		e.animate()
	}
	e.Refresh()
}

// RubOut has the pen erase all but the first strokes, the last one first, in the given time.
func (e *Easel) RubOut(keep int, duration time.Duration) {
	gone := e.Strokes()[keep:]
	e.paper.Objects = e.paper.Objects[:len(e.paper.Objects)-len(gone)]
	if duration > 0 && fyne.CurrentApp().Settings().ShowAnimations() {
		for _, s := range slices.Backward(gone) {
			e.queue = append(e.queue, job{stroke: s, duration: duration / time.Duration(len(gone)), erases: true})
		}
		e.animate()
	}
	e.Refresh()
}

// effort is the stroke's share of the pen's time. Even a dot takes a moment.
func (s *Stroke) effort() float64 { return s.Path.Length + 0.03 }

// maxLag is how far the pen may fall behind a fast typist. Beyond it, it hurries.
const maxLag = time.Second

// animate starts one animation for all that is left to trace, in place of the last.
func (e *Easel) animate() {
	if e.animation != nil {
		e.animation.Stop()
	}
	var left, spent time.Duration
	for _, j := range e.queue {
		left += j.left()
	}
	if left == 0 {
		return
	}
	e.animation = fyne.NewAnimation(min(left, maxLag), func(share float32) {
		due := time.Duration(float64(left) * float64(share))
		if share >= 1 {
			due += time.Second // Rounding must not leave the last stroke short.
		}
		e.advance(due - spent)
		spent = due
	})
	e.animation.Curve = fyne.AnimationLinear
	e.animation.Start()
}

func (j job) left() time.Duration {
	if j.erases {
		return time.Duration(float64(j.duration) * j.stroke.shown)
	}
	return time.Duration(float64(j.duration) * (1 - j.stroke.shown))
}

// advance moves the pen on by some time.
func (e *Easel) advance(by time.Duration) {
	for len(e.queue) > 0 && by > 0 {
		j := e.queue[0]
		left := j.left()
		progress := float64(min(by, left+1)) / float64(j.duration)
		if j.erases {
			progress = -progress
		}
		j.stroke.shown = min(max(j.stroke.shown+progress, 0), 1)
		if by < left {
			break
		}
		by -= left
		e.queue = e.queue[1:]
	}
	e.Refresh()
}

// drawTurtle draws the turtle: an arrowhead at the end of the stroke being traced.
func (e *Easel) drawTurtle(p *paint.Painter, square paint.Area) {
	if len(e.queue) == 0 {
		return
	}
	s := e.queue[0].stroke
	tip, heading := s.Path.At(s.shown), s.Path.HeadingAt(s.shown)
	var corners []fyne.Position
	for _, angle := range []float64{0, 0.75 * math.Pi, -0.75 * math.Pi, 0} {
		corners = append(corners, tip.toward(heading+angle, 0.018).on(square))
	}
	p.Lines(square.Width*0.022, Colors()[Sun], corners...)
}

// CreateRenderer is for Fyne.
func (e *Easel) CreateRenderer() fyne.WidgetRenderer {
	return paint.NewRenderer(e, func(p *paint.Painter) {
		square := p.Area().Square()
		colors := Colors()
		for _, s := range e.Strokes() {
			s.draw(p, square, colors[s.Role])
		}
		for _, j := range e.queue {
			if j.erases {
				j.stroke.draw(p, square, colors[j.stroke.Role])
			}
		}
		e.drawTurtle(p, square)
	}, nil)
}

func strokesIn(objects []fyne.CanvasObject) []*Stroke {
	var strokes []*Stroke
	for _, object := range objects {
		if s, ok := object.(*Stroke); ok {
			strokes = append(strokes, s)
		}
	}
	return strokes
}

// noLayout is the layout of an easel's paper, whose strokes are never on screen
// as widgets. Placing them would have Fyne make and cache a renderer for each.
type noLayout struct{ Square }

func (noLayout) Layout([]fyne.CanvasObject, fyne.Size) {}
