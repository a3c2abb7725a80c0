package extraparts

import (
	"fyne.io/fyne/v2"

	"hangman/gallows"
)

// The doodles that several figures share. A face is given by its centre and radius.

func dotEyes(c *fyne.Container, face gallows.Point, radius float64) {
	pen := gallows.NewPen(c)
	pen.Jump(face).Face(155).Skip(radius * 0.42).Dot(radius * 0.12)
	pen.Jump(face).Face(25).Skip(radius * 0.42).Dot(radius * 0.12)
}

func frown(c *fyne.Container, face gallows.Point, radius float64) {
	gallows.NewPen(c).Width(0.65).Jump(face).Face(240).Skip(radius*0.62).Face(45).Arc(radius*0.44, -90)
}

// glumFace draws the eyes and the mouth too, since a tough round ends before their turn.
func glumFace(c *fyne.Container, face gallows.Point, radius float64) {
	dotEyes(c, face, radius)
	frown(c, face, radius)
	worriedBrows(c, face, radius)
}

func worriedBrows(c *fyne.Container, face gallows.Point, radius float64) {
	pen := gallows.NewPen(c).Width(0.5)
	pen.Jump(face).Face(112).Skip(radius * 0.6).Face(205).Forward(radius * 0.36)
	pen.Jump(face).Face(68).Skip(radius * 0.6).Face(335).Forward(radius * 0.36)
}

func happyFace(c *fyne.Container, face gallows.Point, radius float64) {
	pen := gallows.NewPen(c).Width(0.65)
	pen.Jump(face).Face(162).Skip(radius*0.58).Face(80).Arc(radius*0.18, -160)
	pen.Jump(face).Face(18).Skip(radius*0.58).Face(100).Arc(radius*0.18, 160)
	pen.Jump(face).Face(210).Skip(radius*0.56).Face(295).Arc(radius*0.535, 130)
}

// rainCloud starts from the left end of the cloud's underside.
func rainCloud(c *fyne.Container, corner gallows.Point) {
	pen := gallows.NewPen(c).Ink(gallows.Faint).Width(0.7)
	pen.Jump(corner).Face(0).Forward(0.13).Arc(0.028, 190).Face(90).Arc(0.042, 160).Face(150).Arc(0.038, 110)
	pen.Face(190).Arc(0.0165, 170)
	pen.Ink(gallows.Water)
	for drop := range 3 {
		pen.Jump(corner).Face(0).Skip(0.015 + 0.05*float64(drop)).Face(255).Skip(0.03 + 0.02*float64(drop%2)).Forward(0.035)
	}
}

// smile is half a circle, so that dismay can close it into an "oh".
func smile(c *fyne.Container, face gallows.Point, radius float64) {
	crayon(c, gallows.Chalk, 0.65).Jump(beside(face, -0.24*radius, -0.44*radius)).Face(270).Arc(0.24*radius, 180)
}

// dismay adds worried eyebrows to a smiling face, and rounds its mouth.
func dismay(c *fyne.Container, face gallows.Point, radius float64) {
	crayon(c, gallows.Chalk, 0.65).Jump(beside(face, -0.24*radius, -0.44*radius)).Face(90).Arc(0.24*radius, -180)
	worriedBrows(c, face, radius)
}

// cloud draws a cloud of some width, from the left end of its underside.
func cloud(c *fyne.Container, corner gallows.Point, width float64) {
	pen := crayon(c, gallows.Faint, 0.8)
	right := beside(corner, width, 0)
	lines(pen, corner, right)
	curves(pen, 160, right, beside(corner, 0.88*width, 0.32*width), beside(corner, 0.36*width, 0.36*width))
	curves(pen, 130, beside(corner, 0.36*width, 0.36*width), beside(corner, 0.04*width, 0.26*width), corner)
}

// rain draws a slanting streak down from each point.
func rain(c *fyne.Container, points ...gallows.Point) {
	for _, point := range points {
		crayon(c, gallows.Water, 0.7).Jump(point).Face(255).Forward(0.05)
	}
}

// drop draws a drop of water, pointed at the top.
func drop(c *fyne.Container, centre gallows.Point) {
	pen := crayon(c, gallows.Water, 0.6).Jump(centre).Dot(0.016)
	lines(pen, beside(centre, -0.009, 0.006), beside(centre, 0, 0.03), beside(centre, 0.009, 0.006))
}

// puddle draws a strip of water to the right of a point.
func puddle(c *fyne.Container, left gallows.Point, width float64) {
	crayon(c, gallows.Water, 2.2).Jump(left).Forward(width)
}

// flower draws a stalk with five petals.
func flower(c *fyne.Container, root gallows.Point, petals gallows.Role) {
	pen := gallows.NewPen(c).Ink(gallows.Leaf).Width(0.7).Jump(root).Face(90).Forward(0.08).Skip(0.02).Ink(petals)
	for range 5 {
		pen.Skip(0.024).Dot(0.014).Skip(-0.024).Turn(72)
	}
}

// confetti scatters curls and dots of every colour over some points.
func confetti(c *fyne.Container, points ...gallows.Point) {
	roles := []gallows.Role{gallows.Sun, gallows.Berry, gallows.Water, gallows.Leaf, gallows.Carrot}
	for i, point := range points {
		pen := gallows.NewPen(c).Ink(roles[i%len(roles)]).Width(0.8).Jump(point).Face(float64(i) * 67)
		switch i % 3 {
		case 0:
			star(pen, point, 0.025, 2)
		case 1:
			pen.Arc(0.022, 120).Arc(0.022, -120)
		default:
			pen.Dot(0.014)
		}
	}
}
