// Package gallows draws the classic hangman figure with a turtle pen.
//
// A drawing is a function that adds strokes to a container. The strokes are
// vectors in a unit square, so they stay sharp at any size.
package gallows

import (
	"math"

	"fyne.io/fyne/v2"

	"hangman/internal/ink"
)

// Point is a place in the drawing: X runs from 0 at the left to 1 at the right,
// and Y from 0 at the bottom to 1 at the top.
type Point struct{ X, Y float64 }

// Role says what a stroke depicts. Whoever shows the drawing picks its colour.
type Role int

// The roles of a stroke.
const (
	Chalk  = Role(ink.Chalk) // The figure itself.
	Wood   = Role(ink.Wood)
	Faint  = Role(ink.Faint) // Scenery.
	Berry  = Role(ink.Berry)
	Carrot = Role(ink.Carrot)
	Sun    = Role(ink.Sun)
	Leaf   = Role(ink.Leaf)
	Water  = Role(ink.Water)
)

const lineWidth = 0.017

// Pen is a turtle: it has a place and a heading, and leaves a stroke where it
// walks. Each method returns the pen, so that a drawing reads as a chain.
type Pen struct {
	paper   *fyne.Container
	at      Point
	heading float64
	role    Role
	width   float64
}

// NewPen returns a Chalk pen in the middle of the drawing, facing right. If c has
// no layout, it gets one that fits the drawing to its size.
func NewPen(c *fyne.Container) *Pen {
	if c.Layout == nil {
		c.Layout = ink.Square{}
	}
	return &Pen{paper: c, at: Point{0.5, 0.5}, width: lineWidth}
}

// Ink sets the role of the strokes to come.
func (p *Pen) Ink(role Role) *Pen {
	p.role = role
	return p
}

// Width sets the thickness of the strokes to come. The usual one is 1.
func (p *Pen) Width(times float64) *Pen {
	p.width = times * lineWidth
	return p
}

// Jump moves to a point without drawing.
func (p *Pen) Jump(to Point) *Pen {
	p.at = to
	return p
}

// Face sets the heading in degrees: 0 is right, 90 up, 180 left and 270 down.
func (p *Pen) Face(degrees float64) *Pen {
	p.heading = degrees
	return p
}

// Turn turns left on the spot, or right if degrees is negative.
func (p *Pen) Turn(degrees float64) *Pen { return p.Face(p.heading + degrees) }

// Skip moves ahead without drawing.
func (p *Pen) Skip(distance float64) *Pen {
	sin, cos := math.Sincos(radians(p.heading))
	return p.Jump(Point{p.at.X + cos*distance, p.at.Y + sin*distance})
}

// Forward draws a straight line ahead.
func (p *Pen) Forward(distance float64) *Pen { return p.walk(distance, 0) }

// Arc draws ahead along a circle until it has turned by degrees: to the left, or
// to the right if degrees is negative.
func (p *Pen) Arc(radius, degrees float64) *Pen {
	return p.walk(radius*math.Abs(radians(degrees)), degrees)
}

// Circle draws a circle around the pen, which stays where it is.
func (p *Pen) Circle(radius float64) *Pen {
	rim := *p
	rim.Face(90).Skip(radius).Turn(90).Arc(radius, 360)
	return p
}

// Dot draws a filled circle around the pen.
func (p *Pen) Dot(radius float64) *Pen {
	fat := *p
	fat.width = 2 * radius
	fat.Forward(0)
	return p
}

func (p *Pen) walk(distance, degrees float64) *Pen {
	path := ink.Path{From: ink.Point(p.at), Heading: radians(p.heading), Length: distance, Turn: radians(degrees)}
	if distance < 0 { // Backwards.
		path.Heading += math.Pi
		path.Length = -distance
	}
	p.paper.Add(ink.NewStroke(path, p.width, ink.Role(p.role)))
	return p.Jump(Point(path.At(1))).Turn(degrees)
}

func radians(degrees float64) float64 { return degrees * math.Pi / 180 }
