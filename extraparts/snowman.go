package extraparts

import (
	"fyne.io/fyne/v2"

	"hangman/gallows"
)

// The snowman's misses bring the spring.
var snowmanParts = []func(*fyne.Container){
	sunComesOut, sunRays, firstDrips, smallPuddle, meltingBody, thaw,
	heatHaze, springFlowers, butterfly, duckPond,
}

var snowFace, thawSun = at(0.5, 0.655), at(0.83, 0.83)

const snowFaceRadius = 0.135

// snowmanScene is a finished snowman, happy in the cold.
func snowmanScene(c *fyne.Container) {
	pen := crayon(c, gallows.Faint, 0.8)
	curves(pen, -15, at(0.04, 0.15), at(0.36, 0.16))
	curves(pen, -15, at(0.64, 0.16), at(0.96, 0.15))
	snowBody(c)
	dotEyes(c, snowFace, snowFaceRadius)
	smile(c, snowFace, snowFaceRadius)
	twig(c, at(0.315, 0.41), 155)
	twig(c, at(0.685, 0.41), 25)
	topHat(c, at(0.5, 0.795), 0)
}

// snowBody is two snowballs with a carrot nose, a scarf and buttons.
func snowBody(c *fyne.Container) {
	pen := gallows.NewPen(c).Jump(at(0.5, 0.325)).Circle(0.195).Jump(snowFace).Circle(snowFaceRadius)
	pen.Jump(at(0.5, 0.41)).Dot(0.016).Jump(at(0.5, 0.34)).Dot(0.016)
	pen.Ink(gallows.Carrot).Jump(at(0.5, 0.651)).Face(-10)
	pen.Dot(0.014).Width(1.4).Forward(0.02).Width(1.05).Forward(0.025).Width(0.65).Forward(0.025)
	pen.Ink(gallows.Berry).Width(2.2).Jump(at(0.41, 0.53)).Face(-25).Arc(0.213, 50)
	pen.Jump(at(0.565, 0.515)).Face(295).Arc(0.22, -25)
}

// twig is an arm with three fingers.
func twig(c *fyne.Container, shoulder gallows.Point, heading float64) {
	pen := crayon(c, gallows.Wood, 0.85).Jump(shoulder).Face(heading).Forward(0.18).Skip(-0.05)
	pen.Turn(40).Forward(0.05).Skip(-0.05).Turn(-80).Forward(0.05)
}

// topHat is drawn from the middle of its brim.
func topHat(c *fyne.Container, brim gallows.Point, tilt float64) {
	pen := gallows.NewPen(c).Ink(gallows.Water)
	pen.Jump(brim).Face(tilt).Skip(-0.12).Forward(0.24).Skip(-0.045)
	pen.Turn(90).Forward(0.12).Turn(90).Forward(0.15).Turn(90).Forward(0.12)
	pen.Skip(-0.03).Turn(90).Skip(0.018).Ink(gallows.Berry).Forward(0.114)
}

func sunComesOut(c *fyne.Container) { crayon(c, gallows.Sun, 1).Jump(thawSun).Dot(0.065) }

func sunRays(c *fyne.Container) { rays(crayon(c, gallows.Sun, 0.8), thawSun, 0.09, 0.04, 8) }

func firstDrips(c *fyne.Container) {
	drop(c, at(0.325, 0.68))
	drop(c, at(0.67, 0.59))
	drop(c, at(0.77, 0.37))
}

func smallPuddle(c *fyne.Container) { puddle(c, at(0.35, 0.125), 0.3) }

// meltingBody sends trickles down the big snowball.
func meltingBody(c *fyne.Container) {
	pen := crayon(c, gallows.Water, 1)
	pen.Jump(at(0.405, 0.45)).Face(240).Arc(0.25, 40).Dot(0.017)
	pen.Jump(at(0.45, 0.3)).Face(265).Arc(0.3, 15).Dot(0.017)
	pen.Jump(at(0.625, 0.37)).Face(280).Arc(0.22, -35).Dot(0.017)
	drop(c, at(0.23, 0.37))
}

// thaw spreads the puddle, and the first flower comes up.
func thaw(c *fyne.Container) {
	puddle(c, at(0.22, 0.095), 0.54)
	flower(c, at(0.11, 0.16), gallows.Sun)
}

// heatHaze shimmers in the empty corner.
func heatHaze(c *fyne.Container) {
	for i := range 3 {
		pen := crayon(c, gallows.Carrot, 0.7).Jump(at(0.1+0.065*float64(i), 0.78)).Face(55)
		pen.Arc(0.06, 70).Arc(0.06, -70)
	}
}

func springFlowers(c *fyne.Container) {
	flower(c, at(0.78, 0.17), gallows.Berry)
	flower(c, at(0.9, 0.165), gallows.Carrot)
}

func butterfly(c *fyne.Container) {
	body := at(0.14, 0.63)
	for _, side := range []float64{-1, 1} {
		pen := crayon(c, gallows.Berry, 0.4).Jump(beside(body, 0.032*side, 0.014)).Dot(0.028)
		pen.Ink(gallows.Sun).Jump(beside(body, 0.024*side, -0.026)).Dot(0.019)
		lines(pen.Ink(gallows.Chalk), beside(body, 0, 0.03), beside(body, 0.016*side, 0.065))
	}
	lines(crayon(c, gallows.Chalk, 0.8), beside(body, 0, 0.03), beside(body, 0, -0.04))
}

// duckPond makes the puddle big enough for a duck.
func duckPond(c *fyne.Container) {
	puddle(c, at(0.08, 0.065), 0.84)
	puddle(c, at(0.2, 0.035), 0.56)
	pen := crayon(c, gallows.Sun, 3).Jump(at(0.63, 0.085)).Forward(0.04)
	pen.Width(1.2).Face(35).Forward(0.042).Jump(at(0.62, 0.127)).Dot(0.022)
	pen.Ink(gallows.Carrot).Width(0.8).Face(185).Skip(0.022).Forward(0.016)
}

// glumSnowman has felt the heat.
func glumSnowman(c *fyne.Container) {
	dismay(c, snowFace, snowFaceRadius)
	drop(c, at(0.425, 0.625))
}

// happySnowman waves both arms and throws his hat in the air.
func happySnowman(c *fyne.Container) {
	snowBody(c)
	happyFace(c, snowFace, snowFaceRadius)
	twig(c, at(0.33, 0.43), 130)
	twig(c, at(0.67, 0.43), 50)
	topHat(c, at(0.55, 0.835), -16)
}

// dancingSnowman has fresh snow.
func dancingSnowman(c *fyne.Container) {
	curves(crayon(c, gallows.Chalk, 1), -20, at(0.04, 0.075), at(0.96, 0.075))
	happySnowman(c)
	for _, flake := range []gallows.Point{
		at(0.1, 0.88), at(0.3, 0.87), at(0.2, 0.71), at(0.08, 0.52), at(0.16, 0.28),
		at(0.82, 0.9), at(0.78, 0.72), at(0.92, 0.6), at(0.86, 0.32),
	} {
		star(crayon(c, gallows.Water, 0.5), flake, 0.035, 3)
	}
}
