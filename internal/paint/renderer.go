// Package paint lets a widget describe its look in one function, in place of a
// renderer that makes, lays out and refreshes each shape separately.
package paint

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// NewRenderer returns a renderer that calls draw whenever the widget is resized or
// refreshed. minSize may be nil, for a widget that fits itself to any size.
func NewRenderer(w fyne.Widget, draw func(*Painter), minSize func() fyne.Size) fyne.WidgetRenderer {
	return &renderer{widget: w, draw: draw, minSize: minSize}
}

type renderer struct {
	widget  fyne.Widget
	draw    func(*Painter)
	minSize func() fyne.Size
	painter Painter
}

func (r *renderer) Layout(size fyne.Size) { r.paint(size, false) }

func (r *renderer) Refresh() {
	r.paint(r.widget.Size(), true)
	canvas.Refresh(r.widget)
}

func (r *renderer) paint(size fyne.Size, refresh bool) {
	p := &r.painter
	p.Size = size
	p.used = 0
	p.parts = p.parts[:0]
	p.refresh = refresh
	r.draw(p)
	clear(p.objects[p.used:])
	p.objects = p.objects[:p.used]
}

func (r *renderer) MinSize() fyne.Size {
	if r.minSize == nil {
		return fyne.Size{}
	}
	return r.minSize()
}

func (r *renderer) Objects() []fyne.CanvasObject {
	if r.painter.objects == nil { // Fyne may drop an idle renderer, and make a new one without laying it out.
		r.painter.objects = []fyne.CanvasObject{}
		r.Layout(r.widget.Size())
	}
	return r.painter.objects
}

func (r *renderer) Destroy() {}

// Recorder lets a widget tell what is in it, which Fyne does not.
type Recorder struct{ painter *Painter }

// Record returns a drawing function whose parts the recorder keeps.
func (r *Recorder) Record(draw func(*Painter)) func(*Painter) {
	return func(p *Painter) {
		r.painter = p
		draw(p)
	}
}

// Parts returns what the last drawing put and wrote.
func (r *Recorder) Parts() []Part {
	if r.painter == nil {
		return nil
	}
	return r.painter.parts
}

// Picture is a widget that is nothing but a drawing function.
type Picture struct {
	widget.BaseWidget
	// Min is the least size that layouts give it.
	Min  fyne.Size
	draw func(*Painter)
	Recorder
}

// NewPicture returns a widget that looks as draw says.
func NewPicture(draw func(*Painter)) *Picture {
	p := &Picture{draw: draw}
	p.ExtendBaseWidget(p)
	return p
}

// CreateRenderer is for Fyne.
func (p *Picture) CreateRenderer() fyne.WidgetRenderer {
	return NewRenderer(p, p.Record(p.draw), func() fyne.Size { return p.Min })
}
