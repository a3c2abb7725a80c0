package extraparts

import (
	"fyne.io/fyne/v2"

	"hangman/gallows"
)

var snowmanParts = []func(*fyne.Container){
	snowBase, snowHead, leftTwig, rightTwig, snowFace, topHat, scarf, coalButtons, broom, robin,
}

var snowFaceCentre = at(0.5, 0.635)

const snowFaceRadius = 0.135

func snowdrift(c *fyne.Container) {
	gallows.NewPen(c).Ink(gallows.Faint).Width(0.8).Jump(at(0.04, 0.07)).Face(12).Arc(1.1, -24).Arc(1.1, 24)
}

func snowfield(c *fyne.Container) {
	snowdrift(c)
	pen := gallows.NewPen(c).Ink(gallows.Faint).Width(0.4)
	for _, flake := range []gallows.Point{at(0.1, 0.88), at(0.27, 0.8), at(0.08, 0.28), at(0.72, 0.94), at(0.93, 0.2), at(0.94, 0.6)} {
		star(pen, flake, 0.02, 3)
	}
}

func snowBase(c *fyne.Container) { gallows.NewPen(c).Jump(at(0.5, 0.29)).Circle(0.21) }

func snowHead(c *fyne.Container) { gallows.NewPen(c).Jump(snowFaceCentre).Circle(snowFaceRadius) }

func leftTwig(c *fyne.Container) { twig(c, at(0.305, 0.38), 165) }

func rightTwig(c *fyne.Container) { twig(c, at(0.695, 0.38), 15) }

func twig(c *fyne.Container, shoulder gallows.Point, heading float64) {
	pen := gallows.NewPen(c).Ink(gallows.Wood).Width(0.85).Jump(shoulder).Face(heading).Forward(0.13)
	for _, spread := range []float64{-40, 0, 40} {
		pen.Face(heading + spread).Forward(0.05).Skip(-0.05)
	}
}

func snowFace(c *fyne.Container) {
	dotEyes(c, snowFaceCentre, snowFaceRadius)
	carrotNose(c)
}

func carrotNose(c *fyne.Container) {
	pen := gallows.NewPen(c).Ink(gallows.Carrot).Jump(at(0.495, 0.622)).Face(-8)
	pen.Width(1.6).Forward(0.02).Width(1.15).Forward(0.025).Width(0.65).Forward(0.025)
}

func topHat(c *fyne.Container) { hat(c, at(0.5, 0.775), 0) }

func hat(c *fyne.Container, brim gallows.Point, tilt float64) {
	pen := gallows.NewPen(c).Ink(gallows.Water)
	pen.Jump(brim).Face(tilt).Skip(-0.12).Forward(0.24).Skip(-0.045)
	pen.Turn(90).Forward(0.12).Turn(90).Forward(0.15).Turn(90).Forward(0.12)
	pen.Skip(-0.03).Turn(90).Skip(0.018).Ink(gallows.Berry).Forward(0.114)
}

func scarf(c *fyne.Container) {
	pen := gallows.NewPen(c).Ink(gallows.Berry).Width(2.2)
	pen.Jump(at(0.41, 0.51)).Face(-25).Arc(0.213, 50)
	pen.Jump(at(0.565, 0.495)).Face(295).Arc(0.25, -25)
}

func coalButtons(c *fyne.Container) {
	pen := gallows.NewPen(c).Jump(at(0.5, 0.46)).Face(270)
	for range 3 {
		pen.Skip(0.08).Dot(0.017)
	}
}

func broom(c *fyne.Container) {
	pen := gallows.NewPen(c).Ink(gallows.Wood).Width(0.85).Jump(at(0.2, 0.11)).Face(94).Forward(0.46)
	pen.Ink(gallows.Sun).Width(0.55)
	for bristle := range 5 {
		pen.Face(70 + 12*float64(bristle)).Forward(0.11).Skip(-0.11)
	}
}

func robin(c *fyne.Container) {
	pen := gallows.NewPen(c).Ink(gallows.Berry).Jump(at(0.77, 0.445)).Dot(0.03)
	pen.Ink(gallows.Wood).Width(0.9).Face(160).Skip(0.028).Forward(0.03)
	pen.Jump(at(0.79, 0.482)).Dot(0.02).Ink(gallows.Sun).Width(0.5).Face(0).Skip(0.022).Forward(0.014)
}

// glumSnowman has seen the sun come out.
func glumSnowman(c *fyne.Container) {
	glumFace(c, snowFaceCentre, snowFaceRadius)
	pen := gallows.NewPen(c).Ink(gallows.Sun).Width(0.7).Jump(at(0.85, 0.8)).Dot(0.042)
	for range 8 {
		pen.Skip(0.062).Forward(0.025).Skip(-0.087).Turn(45)
	}
	pen.Ink(gallows.Water).Jump(at(0.66, 0.58)).Face(270).Forward(0.025).Dot(0.011)
}

// dancingSnowman throws his hat in the air.
func dancingSnowman(c *fyne.Container) {
	snowdrift(c)
	snowBase(c)
	snowHead(c)
	happyFace(c, snowFaceCentre, snowFaceRadius)
	carrotNose(c)
	twig(c, at(0.32, 0.41), 130)
	twig(c, at(0.68, 0.41), 50)
	scarf(c)
	coalButtons(c)
	hat(c, at(0.55, 0.825), -16)
	confetti(c, at(0.12, 0.86), at(0.3, 0.86), at(0.22, 0.72), at(0.8, 0.9), at(0.84, 0.72), at(0.92, 0.56),
		at(0.88, 0.3), at(0.14, 0.26), at(0.08, 0.52))
}
