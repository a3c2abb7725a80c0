package extraparts

import (
	"math"

	"fyne.io/fyne/v2"

	"hangman/gallows"
)

// The rocket's misses call off the launch.
var rocketParts = []func(*fyne.Container){
	leftCloud, rightCloud, drizzle, cloudOverhead, lightning, barrier,
	downpour, noEntrySign, floodedPad, rocketUmbrella,
}

// rocket is where the ship's tail is and which way it points, so that the same
// strokes draw it on the ground and in flight.
type rocket struct {
	tail    gallows.Point
	heading float64
}

var upright = rocket{at(0.5, 0.28), 90}

const portholeAhead, portholeRadius = 0.33, 0.1

// pen returns a pen that faces the way the rocket does, ahead of its tail and to the left.
func (r rocket) pen(c *fyne.Container, ahead, left float64) *gallows.Pen {
	return gallows.NewPen(c).Jump(r.point(ahead, left)).Face(r.heading)
}

func (r rocket) point(ahead, left float64) gallows.Point {
	sin, cos := math.Sincos(r.heading * math.Pi / 180)
	return at(r.tail.X+ahead*cos-left*sin, r.tail.Y+ahead*sin+left*cos)
}

func (r rocket) face() gallows.Point { return r.point(portholeAhead, 0) }

// ship draws the whole rocket, with an empty porthole.
func (r rocket) ship(c *fyne.Container) {
	r.pen(c, 0, 0.1).Turn(-90).Forward(0.2)
	r.half(c, 1)
	r.half(c, -1)
	r.pen(c, 0.507, 0.1).Ink(gallows.Berry).Turn(-90).Forward(0.2)
	r.pen(c, 0.16, 0.105).Ink(gallows.Sun).Width(1.6).Turn(-90).Forward(0.21)
	r.pen(c, portholeAhead, 0).Ink(gallows.Water).Circle(portholeRadius)
}

// half draws one side of the hull and the nose, and a fin: side is 1 for the left, -1 for the right.
func (r rocket) half(c *fyne.Container, side float64) {
	r.pen(c, 0, 0.1*side).Turn(18*side).Arc(0.82, -36*side).Ink(gallows.Berry).Arc(0.431, -26*side)
	r.pen(c, 0.19, 0.145*side).Ink(gallows.Berry).Turn(135*side).Arc(0.31, 58*side).Turn(128 * side).Forward(0.165)
}

// fly draws the rocket with its engine lit and its pilot beaming.
func (r rocket) fly(c *fyne.Container) {
	r.ship(c)
	happyFace(c, r.face(), portholeRadius)
	r.pen(c, -0.03, 0.055).Ink(gallows.Carrot).Turn(165).Arc(0.23, 57)
	r.pen(c, -0.03, -0.055).Ink(gallows.Carrot).Turn(-165).Arc(0.23, -57)
	r.pen(c, -0.05, 0).Ink(gallows.Sun).Width(2.2).Turn(180).Forward(0.08)
}

// onPad adds a drawing of the upright rocket, small enough to leave room for the weather.
func onPad(c *fyne.Container, draw func(*fyne.Container)) { place(c, draw, 0.78, at(0.5, -0.03)) }

// rocketScene is a rocket beside its tower, ready to go.
func rocketScene(c *fyne.Container) {
	lines(crayon(c, gallows.Faint, 1), at(0.04, 0.095), at(0.96, 0.095))
	onPad(c, func(c *fyne.Container) {
		upright.ship(c)
		dotEyes(c, upright.face(), portholeRadius)
		smile(c, upright.face(), portholeRadius)
	})
	pen := crayon(c, gallows.Wood, 0.7)
	lines(pen, at(0.15, 0.11), at(0.15, 0.53), at(0.39, 0.53))
	pen.Jump(at(0.234, 0.53)).Face(270).Forward(0.42)
	for rung := range 5 {
		pen.Face(135 - 90*float64(rung%2)).Forward(0.119)
	}
}

func leftCloud(c *fyne.Container) { cloud(c, at(0.07, 0.79), 0.22) }

func rightCloud(c *fyne.Container) { cloud(c, at(0.7, 0.79), 0.22) }

func drizzle(c *fyne.Container) {
	rain(c, at(0.1, 0.75), at(0.18, 0.74), at(0.26, 0.75), at(0.92, 0.75))
}

func cloudOverhead(c *fyne.Container) { cloud(c, at(0.395, 0.855), 0.2) }

func lightning(c *fyne.Container) {
	lines(crayon(c, gallows.Sun, 1.3), at(0.83, 0.76), at(0.76, 0.65), at(0.84, 0.66), at(0.76, 0.52))
}

// barrier closes the pad with a red and white bar.
func barrier(c *fyne.Container) {
	pen := crayon(c, gallows.Chalk, 1.2)
	lines(pen, at(0.29, 0.11), at(0.29, 0.24))
	lines(pen, at(0.71, 0.11), at(0.71, 0.24))
	pen.Width(2.6).Jump(at(0.283, 0.245)).Face(0)
	for stripe := range 7 {
		pen.Ink([]gallows.Role{gallows.Berry, gallows.Chalk}[stripe%2]).Forward(0.062)
	}
}

func downpour(c *fyne.Container) {
	rain(c, at(0.07, 0.65), at(0.15, 0.64), at(0.23, 0.64), at(0.32, 0.65), at(0.09, 0.52), at(0.07, 0.38),
		at(0.31, 0.5), at(0.69, 0.62), at(0.71, 0.5), at(0.93, 0.63), at(0.88, 0.53))
}

func noEntrySign(c *fyne.Container) {
	pen := crayon(c, gallows.Chalk, 0.9).Jump(at(0.87, 0.11)).Face(90).Forward(0.24)
	pen.Ink(gallows.Berry).Dot(0.065).Ink(gallows.Chalk).Width(1.3).Face(0).Skip(-0.033).Forward(0.066)
}

func floodedPad(c *fyne.Container) {
	puddle(c, at(0.1, 0.085), 0.8)
	puddle(c, at(0.25, 0.055), 0.45)
}

// rocketUmbrella opens over the nose: nobody is going anywhere today.
func rocketUmbrella(c *fyne.Container) {
	pen := crayon(c, gallows.Leaf, 0.9)
	curves(pen, -130, at(0.38, 0.745), at(0.62, 0.745))
	curves(pen, -70, at(0.38, 0.745), at(0.46, 0.745), at(0.54, 0.745), at(0.62, 0.745))
	lines(pen, at(0.5, 0.755), at(0.5, 0.72))
}

// groundedRocket has had its launch rained off, and drips.
func groundedRocket(c *fyne.Container) {
	onPad(c, func(c *fyne.Container) { dismay(c, upright.face(), portholeRadius) })
	drop(c, at(0.66, 0.39))
	drop(c, at(0.33, 0.38))
}

func liftOff(c *fyne.Container) { upright.fly(c) }

// flyingRocket zooms past a ringed planet.
func flyingRocket(c *fyne.Container) {
	rocket{at(0.35, 0.33), 55}.fly(c)
	pen := gallows.NewPen(c).Ink(gallows.Sun).Jump(at(0.8, 0.2)).Dot(0.06)
	pen.Ink(gallows.Carrot).Width(0.7).Face(20).Skip(-0.105).Forward(0.21)
	confetti(c, at(0.12, 0.86), at(0.3, 0.8), at(0.46, 0.92), at(0.9, 0.62), at(0.76, 0.44), at(0.58, 0.1),
		at(0.1, 0.58), at(0.88, 0.9), at(0.22, 0.68))
}

// moonLanding plants a flag among the craters, with the Earth far behind.
func moonLanding(c *fyne.Container) {
	pen := crayon(c, gallows.Sun, 1)
	curves(pen, -70, at(0.03, 0.1), at(0.97, 0.1))
	pen.Width(0.6).Jump(at(0.28, 0.11)).Circle(0.035).Jump(at(0.52, 0.14)).Circle(0.05).Jump(at(0.72, 0.09)).Circle(0.028)
	landed := rocket{at(0.43, 0.35), 97}
	place(c, func(c *fyne.Container) {
		landed.ship(c)
		happyFace(c, landed.face(), portholeRadius)
	}, 0.85, at(0.48, 0.03))
	lines(pen.Ink(gallows.Chalk).Width(0.8), at(0.73, 0.225), at(0.77, 0.52))
	lines(pen.Ink(gallows.Leaf), at(0.77, 0.52), at(0.9, 0.45), at(0.757, 0.42))
	pen.Ink(gallows.Water).Jump(at(0.82, 0.82)).Dot(0.075)
	pen.Ink(gallows.Leaf).Width(2).Jump(at(0.785, 0.845)).Face(20).Arc(0.03, -110).Jump(at(0.85, 0.79)).Dot(0.018)
	confetti(c, at(0.12, 0.86), at(0.1, 0.5), at(0.18, 0.68), at(0.62, 0.92), at(0.66, 0.66))
}
