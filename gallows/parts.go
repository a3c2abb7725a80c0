package gallows

import "fyne.io/fyne/v2"

// Parts holds the six classic parts, in the order that misses draw them.
var Parts = []func(*fyne.Container){Head, Body, LeftArm, RightArm, LeftLeg, RightLeg}

var (
	face     = Point{0.66, 0.68}
	neck     = Point{0.66, 0.57}
	shoulder = Point{0.66, 0.52}
	hip      = Point{0.66, 0.35}
)

const limb = 0.16

// Scaffold draws the gallows, which stands from the start of a round.
func Scaffold(c *fyne.Container) {
	pen := NewPen(c).Ink(Wood).Width(1.3)
	pen.Jump(Point{0.08, 0.05}).Face(0).Forward(0.62)
	pen.Jump(Point{0.22, 0.05}).Face(90).Forward(0.89).Turn(-90).Forward(0.44)
	pen.Jump(Point{0.22, 0.80}).Face(45).Forward(0.198)
	pen.Jump(Point{0.12, 0.05}).Face(50).Forward(0.155).Face(-50).Forward(0.155)
	pen.Jump(Point{0.66, 0.94}).Width(0.8).Face(270).Forward(0.145)
}

// Head draws the figure's head.
func Head(c *fyne.Container) {
	NewPen(c).Jump(face).Circle(face.Y - neck.Y)
}

// Body draws the figure's body, from the neck to the hip.
func Body(c *fyne.Container) {
	NewPen(c).Jump(neck).Face(270).Forward(neck.Y - hip.Y)
}

// LeftArm draws the arm on the left, from the shoulder down and out.
func LeftArm(c *fyne.Container) {
	NewPen(c).Jump(shoulder).Face(220).Forward(limb)
}

// RightArm draws the arm on the right, from the shoulder down and out.
func RightArm(c *fyne.Container) {
	NewPen(c).Jump(shoulder).Face(320).Forward(limb)
}

// LeftLeg draws the leg on the left, from the hip.
func LeftLeg(c *fyne.Container) {
	NewPen(c).Jump(hip).Face(243).Forward(limb * 1.2)
}

// RightLeg draws the leg on the right, from the hip.
func RightLeg(c *fyne.Container) {
	NewPen(c).Jump(hip).Face(297).Forward(limb * 1.2)
}
