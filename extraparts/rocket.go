package extraparts

import (
	"math"

	"fyne.io/fyne/v2"

	"hangman/gallows"
)

var rocketParts = []func(*fyne.Container){
	parked.hull, parked.nose, parked.leftFin, parked.rightFin, parked.porthole, parked.engine,
	parked.stripes, parked.pilot, launchTower, flag,
}

// rocket is where the ship's tail is and which way it points, so that the same
// parts draw it on the ground and in flight.
type rocket struct {
	tail    gallows.Point
	heading float64
}

var parked = rocket{at(0.52, 0.2), 90}

// pen returns a pen that faces the way the rocket does, ahead of its tail and to the left.
func (r rocket) pen(c *fyne.Container, ahead, left float64) *gallows.Pen {
	return gallows.NewPen(c).Jump(r.point(ahead, left)).Face(r.heading)
}

func (r rocket) point(ahead, left float64) gallows.Point {
	sin, cos := math.Sincos(r.heading * math.Pi / 180)
	return at(r.tail.X+ahead*cos-left*sin, r.tail.Y+ahead*sin+left*cos)
}

const portholeAhead, portholeRadius = 0.33, 0.088

func (r rocket) hull(c *fyne.Container) {
	r.pen(c, 0, 0.1).Turn(-90).Forward(0.2)
	r.pen(c, 0, 0.1).Turn(18).Arc(0.82, -36)
	r.pen(c, 0, -0.1).Turn(-18).Arc(0.82, 36)
}

func (r rocket) nose(c *fyne.Container) {
	r.pen(c, 0.507, 0.1).Ink(gallows.Berry).Turn(-90).Forward(0.2)
	r.pen(c, 0.507, 0.1).Ink(gallows.Berry).Turn(-18).Arc(0.431, -26)
	r.pen(c, 0.507, -0.1).Ink(gallows.Berry).Turn(18).Arc(0.431, 26)
}

func (r rocket) leftFin(c *fyne.Container) { r.fin(c, 1) }

func (r rocket) rightFin(c *fyne.Container) { r.fin(c, -1) }

func (r rocket) fin(c *fyne.Container, side float64) {
	r.pen(c, 0.19, 0.145*side).Ink(gallows.Berry).Turn(135*side).Arc(0.31, 58*side).Turn(128 * side).Forward(0.165)
}

func (r rocket) porthole(c *fyne.Container) {
	r.pen(c, portholeAhead, 0).Ink(gallows.Water).Circle(portholeRadius)
}

func (r rocket) engine(c *fyne.Container) {
	r.pen(c, -0.012, 0.045).Ink(gallows.Wood).Turn(160).Forward(0.055).Turn(110).Forward(0.128).Turn(110).Forward(0.055)
}

func (r rocket) stripes(c *fyne.Container) {
	r.pen(c, 0.16, 0.115).Ink(gallows.Sun).Turn(-90).Forward(0.23)
	r.pen(c, 0.11, 0.107).Ink(gallows.Sun).Turn(-90).Forward(0.214)
}

func (r rocket) pilot(c *fyne.Container) { dotEyes(c, r.point(portholeAhead, 0), portholeRadius) }

func launchPad(c *fyne.Container) {
	pen := gallows.NewPen(c).Ink(gallows.Faint).Jump(at(0.06, 0.07)).Forward(0.88).Width(0.4)
	for _, point := range []gallows.Point{at(0.1, 0.9), at(0.33, 0.84), at(0.66, 0.94), at(0.92, 0.56), at(0.78, 0.48), at(0.06, 0.5)} {
		star(pen, point, 0.018, 2)
	}
}

func launchTower(c *fyne.Container) {
	pen := gallows.NewPen(c).Ink(gallows.Wood).Width(0.7)
	pen.Jump(at(0.13, 0.08)).Face(90).Forward(0.56).Turn(-90).Forward(0.25)
	pen.Jump(at(0.21, 0.64)).Face(270).Forward(0.56).Face(135)
	for rung := range 7 {
		pen.Face(135 - 90*float64(rung%2)).Forward(0.113)
	}
}

func flag(c *fyne.Container) {
	pen := gallows.NewPen(c).Width(0.7).Jump(at(0.85, 0.08)).Face(90).Forward(0.24)
	pen.Ink(gallows.Leaf).Face(-22).Forward(0.1).Face(202).Forward(0.1)
}

// groundedRocket has had its launch rained off.
func groundedRocket(c *fyne.Container) {
	glumFace(c, parked.point(portholeAhead, 0), portholeRadius)
	rainCloud(c, at(0.73, 0.8))
}

func flyingRocket(c *fyne.Container) {
	r := rocket{at(0.35, 0.33), 55}
	for _, part := range []func(*fyne.Container){r.hull, r.nose, r.leftFin, r.rightFin, r.porthole, r.engine, r.stripes} {
		part(c)
	}
	happyFace(c, r.point(portholeAhead, 0), portholeRadius)
	r.pen(c, -0.085, 0.045).Ink(gallows.Carrot).Turn(165).Arc(0.22, 54)
	r.pen(c, -0.085, -0.045).Ink(gallows.Carrot).Turn(-165).Arc(0.22, -54)
	r.pen(c, -0.1, 0).Ink(gallows.Sun).Width(1.6).Turn(180).Forward(0.08)

	pen := gallows.NewPen(c).Ink(gallows.Sun).Jump(at(0.8, 0.2)).Dot(0.06)
	pen.Ink(gallows.Carrot).Width(0.7).Face(20).Skip(-0.105).Forward(0.21)
	confetti(c, at(0.12, 0.86), at(0.3, 0.8), at(0.46, 0.92), at(0.9, 0.62), at(0.76, 0.44), at(0.58, 0.1),
		at(0.1, 0.58), at(0.88, 0.9), at(0.22, 0.68))
}
