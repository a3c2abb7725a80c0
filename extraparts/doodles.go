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

// star draws lines that cross at a point: two make a twinkle, three a snowflake.
func star(pen *gallows.Pen, centre gallows.Point, radius float64, lines int) {
	for i := range lines {
		pen.Jump(centre).Face(90 + 180*float64(i)/float64(lines)).Skip(-radius).Forward(2 * radius)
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
