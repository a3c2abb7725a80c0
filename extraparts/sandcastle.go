package extraparts

import (
	"fyne.io/fyne/v2"

	"hangman/gallows"
)

// The sandcastle's misses bring in the tide, and a crab.
var sandcastleParts = []func(*fyne.Container){
	farTide, nearTide, crab, crackedTower, bigWave, highTide,
	seagulls, crumblingTower, leapingFish, seaSpray,
}

var castleFace = at(0.5, 0.56)

const castleFaceRadius = 0.095

// sandcastleScene is a finished castle on a dry beach.
func sandcastleScene(c *fyne.Container) {
	castle(c)
	dotEyes(c, castleFace, castleFaceRadius)
	smile(c, castleFace, castleFaceRadius)
}

// castle is a keep with a door and a flag, between two towers.
func castle(c *fyne.Container) {
	pen := crayon(c, gallows.Wood, 1)
	lines(pen, at(0.2, 0.25), at(0.96, 0.25))
	sandTower(c, 0.315)
	sandTower(c, 0.685)
	lines(pen, at(0.4, 0.25), at(0.41, 0.67))
	lines(pen, at(0.6, 0.25), at(0.59, 0.67))
	lines(pen, at(0.39, 0.67), at(0.5, 0.8), at(0.61, 0.67), at(0.39, 0.67))
	pen.Jump(at(0.455, 0.25)).Face(90).Forward(0.1).Arc(0.045, -180).Forward(0.1)
	lines(pen.Ink(gallows.Chalk).Width(0.7), at(0.5, 0.81), at(0.5, 0.94))
	lines(pen.Ink(gallows.Berry).Width(0.9), at(0.51, 0.94), at(0.61, 0.905), at(0.51, 0.87))
	bucket(c)
}

// sandTower has a sloping outer wall and a notch on top. Its middle is at x.
func sandTower(c *fyne.Container, x float64) {
	out := 1.0
	if x < 0.5 {
		out = -1
	}
	pen := crayon(c, gallows.Wood, 1)
	lines(pen, at(x+0.095*out, 0.25), at(x+0.07*out, 0.53))
	pen.Face(90 + 90*out).Forward(0.045).Turn(90 * out).Forward(0.04).Turn(-90 * out).Forward(0.045)
	pen.Turn(-90 * out).Forward(0.04).Turn(90 * out).Forward(0.065)
}

// bucket stands by the castle.
func bucket(c *fyne.Container) {
	pen := crayon(c, gallows.Berry, 0.9)
	lines(pen, at(0.83, 0.37), at(0.845, 0.265), at(0.925, 0.265), at(0.94, 0.37), at(0.83, 0.37))
	curves(pen.Ink(gallows.Chalk).Width(0.5), -170, at(0.835, 0.38), at(0.935, 0.38))
}

func farTide(c *fyne.Container) { scallops(crayon(c, gallows.Water, 1), at(0.04, 0.08), 0.92, 5) }

func nearTide(c *fyne.Container) { scallops(crayon(c, gallows.Water, 1), at(0.13, 0.18), 0.74, 4) }

// crab has climbed the right-hand tower, and claims it.
func crab(c *fyne.Container) {
	body := at(0.745, 0.585)
	crayon(c, gallows.Berry, 3.4).Jump(beside(body, -0.022, 0)).Forward(0.044)
	pen := crayon(c, gallows.Berry, 0.6)
	curves(pen, -130, beside(body, -0.075, -0.045), beside(body, 0.075, -0.045))
	curves(pen, -170, beside(body, -0.042, -0.052), beside(body, 0.042, -0.052))
	for _, side := range []float64{-1, 1} {
		lines(pen.Ink(gallows.Berry).Width(0.6), beside(body, 0.04*side, 0.01), beside(body, 0.068*side, 0.055))
		curves(pen.Width(1), 250, beside(body, 0.072*side-0.017, 0.095), beside(body, 0.072*side+0.017, 0.095))
		pen.Ink(gallows.Chalk).Jump(beside(body, 0.018*side, 0.038)).Dot(0.012)
	}
}

func crackedTower(c *fyne.Container) {
	lines(crayon(c, gallows.Chalk, 0.65), at(0.315, 0.48), at(0.29, 0.43), at(0.335, 0.4), at(0.305, 0.345))
}

// bigWave curls over at the left of the castle.
func bigWave(c *fyne.Container) {
	pen := crayon(c, gallows.Water, 1.2)
	curves(pen, -35, at(0.02, 0.29), at(0.07, 0.59))
	curves(pen, -130, at(0.07, 0.59), at(0.21, 0.57))
	curves(pen, 130, at(0.21, 0.57), at(0.125, 0.51))
	curves(pen, 65, at(0.125, 0.51), at(0.2, 0.31))
}

// highTide washes right through the castle.
func highTide(c *fyne.Container) { scallops(crayon(c, gallows.Water, 1.3), at(0.2, 0.31), 0.76, 5) }

func seagulls(c *fyne.Container) {
	pen := crayon(c, gallows.Chalk, 0.7)
	curves(pen, -100, at(0.7, 0.87), at(0.76, 0.85), at(0.82, 0.87))
	curves(pen, -100, at(0.84, 0.79), at(0.89, 0.78), at(0.94, 0.8))
}

// crumblingTower cracks the crab's tower, and lumps of sand fall off.
func crumblingTower(c *fyne.Container) {
	lines(crayon(c, gallows.Chalk, 0.65), at(0.685, 0.48), at(0.71, 0.43), at(0.665, 0.4), at(0.695, 0.345))
	crayon(c, gallows.Wood, 1).Jump(at(0.795, 0.5)).Dot(0.015).Jump(at(0.812, 0.45)).Dot(0.011)
}

// leapingFish is on its way to move in.
func leapingFish(c *fyne.Container) {
	pen := crayon(c, gallows.Carrot, 0.8)
	nose, tail := at(0.29, 0.83), at(0.15, 0.8)
	curves(pen, 110, nose, tail, nose)
	lines(pen, tail, at(0.1, 0.82), at(0.115, 0.76), tail)
	pen.Ink(gallows.Chalk).Jump(at(0.25, 0.826)).Dot(0.009)
}

func seaSpray(c *fyne.Container) {
	for _, point := range []gallows.Point{at(0.08, 0.68), at(0.16, 0.7), at(0.24, 0.66), at(0.29, 0.6), at(0.33, 0.68)} {
		crayon(c, gallows.Water, 1).Jump(point).Dot(0.016)
	}
}

// glumSandcastle has wet feet, and sheds a tear or two.
func glumSandcastle(c *fyne.Container) {
	dismay(c, castleFace, castleFaceRadius)
	drop(c, at(0.445, 0.5))
	drop(c, at(0.555, 0.47))
}

func happySandcastle(c *fyne.Container) {
	castle(c)
	happyFace(c, castleFace, castleFaceRadius)
}

// sunnySandcastle flies more flags under the sun, with a starfish for company.
func sunnySandcastle(c *fyne.Container) {
	happySandcastle(c)
	for _, x := range []float64{0.265, 0.73} {
		lines(crayon(c, gallows.Chalk, 0.7), at(x, 0.54), at(x, 0.67))
		lines(crayon(c, gallows.Leaf, 0.9), at(x+0.01, 0.67), at(x+0.08, 0.64), at(x+0.01, 0.61))
	}
	sun := at(0.15, 0.84)
	rays(crayon(c, gallows.Sun, 0.8).Jump(sun).Dot(0.06), sun, 0.085, 0.035, 8)
	rays(crayon(c, gallows.Carrot, 1.2), at(0.28, 0.13), 0, 0.06, 5)
	confetti(c, at(0.76, 0.9), at(0.9, 0.78), at(0.5, 0.13), at(0.1, 0.52), at(0.9, 0.58), at(0.34, 0.8), at(0.72, 0.12))
}
