package paint

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Painter takes the shapes of a widget, from the back to the front. It reuses
// the canvas objects of the last drawing, so drawing again is cheap.
type Painter struct {
	// Size is the size of the widget.
	Size fyne.Size

	objects  []fyne.CanvasObject
	reusable []bool // Whether the painter made the object, and so may reuse it.
	used     int
	refresh  bool
	parts    []Part
}

// Part is a child that a drawing has put, or else a text that it has written, whole, and where.
type Part struct {
	Child fyne.CanvasObject
	Text  string
	Area  Area
}

// RGB returns the colour that has a hexadecimal code, such as 0xf6f2e8.
func RGB(code uint32) color.NRGBA {
	return color.NRGBA{R: uint8(code >> 16), G: uint8(code >> 8), B: uint8(code), A: 0xff}
}

// Area returns the whole widget.
func (p *Painter) Area() Area { return Area{Size: p.Size} }

// Put places a child in an area. Children are refreshed along with the widget.
func (p *Painter) Put(child fyne.CanvasObject, area Area) {
	p.add(child, false)
	p.parts = append(p.parts, Part{Child: child})
	area.Place(child)
	if p.refresh {
		child.Refresh()
	}
}

// Objects returns all that has been drawn or put so far.
func (p *Painter) Objects() []fyne.CanvasObject { return p.objects[:p.used] }

// RefreshChildren has Put refresh children even though the widget is only being resized.
func (p *Painter) RefreshChildren() { p.refresh = true }

func (p *Painter) add(object fyne.CanvasObject, reusable bool) {
	if p.used == len(p.objects) {
		p.objects = append(p.objects, nil)
		p.reusable = append(p.reusable[:p.used], false)
	}
	p.objects[p.used] = object
	p.reusable[p.used] = reusable
	p.used++
}

type shape interface {
	canvas.Rectangle | canvas.Line | canvas.Raster | canvas.Circle | canvas.Text | canvas.BezierCurve | canvas.ArbitraryPolygon
}

// next returns the shape that had this turn in the last drawing, if it is of the
// right kind, or else a new one.
func next[Shape shape, P interface {
	*Shape
	fyne.CanvasObject
}](p *Painter) P {
	if p.used < len(p.objects) && p.reusable[p.used] {
		if old, ok := p.objects[p.used].(P); ok {
			p.used++
			return old
		}
	}
	fresh := P(new(Shape))
	p.add(fresh, true)
	return fresh
}

// Disc draws a filled circle.
func (p *Painter) Disc(centre fyne.Position, radius float32, fill color.Color) {
	p.circle(centre, radius, fill, nil, 0)
}

// Ring draws a circle. The radius reaches to the middle of its line.
func (p *Painter) Ring(centre fyne.Position, radius, width float32, c color.Color) {
	p.circle(centre, radius+width/2, color.Transparent, c, width)
}

func (p *Painter) circle(centre fyne.Position, radius float32, fill, border color.Color, width float32) {
	circle := next[canvas.Circle](p)
	circle.FillColor = fill
	circle.StrokeColor, circle.StrokeWidth = border, width
	NewArea(centre.X-radius, centre.Y-radius, 2*radius, 2*radius).Place(circle)
}

// Line draws a straight line with round ends.
func (p *Painter) Line(from, to fyne.Position, width float32, c color.Color) {
	if math.Hypot(float64(to.X-from.X), float64(to.Y-from.Y)) < 1.5 {
		p.Disc(from, width/2, c) // Fyne's shader divides by the length, once rounded to pixels.
		return
	}
	if abs(to.Y-from.Y) < 0.1 || abs(to.X-from.X) < 0.1 { // Horizontal or vertical. A box is several times cheaper to draw.
		line := NewArea(min(from.X, to.X), min(from.Y, to.Y), abs(to.X-from.X), abs(to.Y-from.Y))
		box := p.rectangle(line.Inset(-width/2, -width/2), c, nil, 0)
		box.CornerRadius = width / 2
		return
	}
	p.bezier(width, c, from, to)
}

// Lines draws a line through some points.
func (p *Painter) Lines(width float32, c color.Color, points ...fyne.Position) {
	for i := 1; i < len(points); i++ {
		p.Line(points[i-1], points[i], width, c)
	}
}

// Curve draws a quadratic curve with round ends.
func (p *Painter) Curve(from, control, to fyne.Position, width float32, c color.Color) {
	if bend := math.Hypot(float64(from.X-2*control.X+to.X), float64(from.Y-2*control.Y+to.Y)); bend < 3 {
		p.Line(from, to, width, c) // The shader divides by the bend too, and this one is under a pixel.
		return
	}
	p.bezier(width, c, from, to, control)
}

// bezier takes the two ends, then any control point. Fyne clamps them all to the
// object's bounds, so those get a margin.
func (p *Painter) bezier(width float32, c color.Color, points ...fyne.Position) {
	low, high := points[0], points[0]
	for _, point := range points {
		low = fyne.NewPos(min(low.X, point.X), min(low.Y, point.Y))
		high = fyne.NewPos(max(high.X, point.X), max(high.Y, point.Y))
	}
	bounds := NewArea(low.X, low.Y, high.X-low.X, high.Y-low.Y).Inset(-width/2-1.5, -width/2-1.5)
	bounds.Position = fyne.NewPos(floor(bounds.X), floor(bounds.Y)) // On whole pixels, so that joined curves round alike.

	curve := next[canvas.BezierCurve](p)
	curve.StrokeColor, curve.StrokeWidth = c, width
	curve.StartPoint = points[0].Subtract(bounds.Position)
	curve.EndPoint = points[1].Subtract(bounds.Position)
	curve.ControlPoints = curve.ControlPoints[:0]
	for _, control := range points[2:] {
		curve.ControlPoints = append(curve.ControlPoints, control.Subtract(bounds.Position))
	}
	bounds.Place(curve)
}

func floor(x float32) float32 { return float32(math.Floor(float64(x))) }

func abs(x float32) float32 { return max(x, -x) }
