package extraparts

import (
	"math"

	"fyne.io/fyne/v2"

	"hangman/gallows"
	"hangman/internal/ink"
)

// at is short for a point in the drawing.
func at(x, y float64) gallows.Point { return gallows.Point{X: x, Y: y} }

// beside returns the point some way to the right of another, and above it.
func beside(point gallows.Point, right, up float64) gallows.Point {
	return at(point.X+right, point.Y+up)
}

// crayon returns a new pen of some colour and thickness.
func crayon(c *fyne.Container, role gallows.Role, width float64) *gallows.Pen {
	return gallows.NewPen(c).Ink(role).Width(width)
}

// lines joins the points with straight lines, as in a dot-to-dot puzzle.
func lines(pen *gallows.Pen, points ...gallows.Point) { curves(pen, 0, points...) }

// curves joins the points with arcs that each turn by bend degrees. Going from
// left to right, a positive bend makes dips and a negative one makes humps.
func curves(pen *gallows.Pen, bend float64, points ...gallows.Point) {
	for i := 1; i < len(points); i++ {
		from, to := points[i-1], points[i]
		distance := math.Hypot(to.X-from.X, to.Y-from.Y)
		heading := math.Atan2(to.Y-from.Y, to.X-from.X) * 180 / math.Pi
		pen.Jump(from).Face(heading - bend/2)
		if bend == 0 {
			pen.Forward(distance)
			continue
		}
		radius := distance / 2 / math.Sin(math.Abs(bend)/2*math.Pi/180)
		pen.Arc(radius, bend)
	}
}

// scallops draws a row of equal dips to the right of a point, for waves and icing.
func scallops(pen *gallows.Pen, left gallows.Point, width float64, dips int) {
	step := width / float64(dips)
	for range dips {
		curves(pen, 120, left, beside(left, step, 0))
		left.X += step
	}
}

// star draws lines that cross at a point: two make a twinkle, three a snowflake.
func star(pen *gallows.Pen, centre gallows.Point, radius float64, count int) {
	for i := range count {
		pen.Jump(centre).Face(90 + 180*float64(i)/float64(count)).Skip(-radius).Forward(2 * radius)
	}
}

// rays draws a ring of lines that point away from a centre, starting a gap from it.
func rays(pen *gallows.Pen, centre gallows.Point, gap, length float64, count int) {
	for i := range count {
		pen.Jump(centre).Face(360 * float64(i) / float64(count)).Skip(gap).Forward(length)
	}
}

// place adds a whole drawing at a share of its size, with the middle of its
// bottom edge at foot. It lets one character appear in several pictures.
func place(c *fyne.Container, draw func(*fyne.Container), size float64, foot gallows.Point) {
	before := len(c.Objects)
	draw(c)
	for _, object := range c.Objects[before:] {
		if stroke, ok := object.(*ink.Stroke); ok {
			from := stroke.Path.From
			stroke.Path.From = ink.Point(beside(foot, (from.X-0.5)*size, from.Y*size))
			stroke.Path.Length *= size
			stroke.Width *= size
		}
	}
}
