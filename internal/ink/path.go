// Package ink holds the strokes that a turtle pen leaves, and traces them on screen.
package ink

import "math"

// Point is a place in the unit square, with Y running up.
type Point struct{ X, Y float64 }

// Path is a walk that turns at a steady rate: an arc, or a line if Turn is 0,
// or a dot if Length is 0. Angles are in radians, anticlockwise.
type Path struct {
	From                  Point
	Heading, Length, Turn float64
}

// At returns the point that a share of the walk, from 0 to 1, leads to.
func (p Path) At(share float64) Point {
	chord := p.Length * share
	half := p.Turn * share / 2
	if half != 0 {
		chord *= math.Sin(half) / half
	}
	return p.From.toward(p.Heading+half, chord)
}

// HeadingAt returns the direction of the walk after a share of it.
func (p Path) HeadingAt(share float64) float64 { return p.Heading + p.Turn*share }

// corner returns where the tangents at two shares of an arc meet: the control
// point of the quadratic curve that follows the arc between them.
func (p Path) corner(from, to float64) Point {
	reach := p.Length * (to - from) / 2
	if half := p.Turn * (to - from) / 2; half != 0 {
		reach *= math.Tan(half) / half
	}
	return p.At(from).toward(p.HeadingAt(from), reach)
}

func (p Point) toward(heading, distance float64) Point {
	sin, cos := math.Sincos(heading)
	return Point{p.X + cos*distance, p.Y + sin*distance}
}
