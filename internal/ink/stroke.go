package ink

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"hangman/internal/paint"
)

// Role says what a stroke depicts.
type Role int

// The roles, which package gallows passes on to those who draw.
const (
	Chalk Role = iota
	Wood
	Faint
	Berry
	Carrot
	Sun
	Leaf
	Water
)

// Stroke is one line, arc or dot of a drawing. Its size is that of the whole drawing.
type Stroke struct {
	widget.BaseWidget
	Path  Path
	Width float64
	Role  Role

	shown float64 // How much of the path is traced, from 0 to 1.
}

// NewStroke returns a stroke that is fully drawn.
func NewStroke(path Path, width float64, role Role) *Stroke {
	s := &Stroke{Path: path, Width: width, Role: role, shown: 1}
	s.ExtendBaseWidget(s)
	return s
}

// CreateRenderer is for Fyne. It serves a stroke in a plain container: an easel draws its strokes itself.
func (s *Stroke) CreateRenderer() fyne.WidgetRenderer {
	return paint.NewRenderer(s, func(p *paint.Painter) { s.draw(p, p.Area(), theme.Color(theme.ColorNameForeground)) }, nil)
}

func (s *Stroke) draw(p *paint.Painter, square paint.Area, c color.Color) {
	if s.shown == 0 {
		return
	}
	side := square.Width
	width := max(1, float32(s.Width)*side)
	switch {
	case s.Path.Length == 0:
		p.Disc(s.Path.From.on(square), width/2*float32(s.shown), c)
	case s.Path.Turn == 0:
		p.Line(s.Path.From.on(square), s.Path.At(s.shown).on(square), width, c)
	case math.Abs(s.Path.Turn)*s.shown >= 2*math.Pi:
		radius := s.Path.Length / s.Path.Turn
		centre := s.Path.From.toward(s.Path.Heading+math.Pi/2, radius)
		p.Ring(centre.on(square), float32(math.Abs(radius))*side, width, c)
	default:
		// A quadratic curve strays from an eighth of a circle by 0.3% of the radius at most.
		// A small arc gets fewer pieces, since Fyne rounds each one's ends to whole pixels.
		piece := math.Pi / 4
		if radius := s.Path.Length / math.Abs(s.Path.Turn); radius*float64(side) < 20 {
			piece = math.Pi / 2
		}
		pieces := max(1, math.Ceil(math.Abs(s.Path.Turn)/piece-0.01))
		for i := 0.0; i/pieces < s.shown; i++ {
			from, to := i/pieces, min((i+1)/pieces, s.shown)
			p.Curve(s.Path.At(from).on(square), s.Path.corner(from, to).on(square), s.Path.At(to).on(square), width, c)
		}
	}
}

// on returns the point's position in a drawing that fills a square.
func (p Point) on(square paint.Area) fyne.Position {
	return fyne.NewPos(square.X+float32(p.X)*square.Width, square.Y+float32(1-p.Y)*square.Height)
}

// Square lays every stroke over the largest square that fits in the middle of its container.
type Square struct{}

// Layout is for Fyne.
func (Square) Layout(strokes []fyne.CanvasObject, size fyne.Size) {
	square := paint.Area{Size: size}.Square()
	for _, stroke := range strokes {
		square.Place(stroke)
	}
}

// MinSize is for Fyne.
func (Square) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }
