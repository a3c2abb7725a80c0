package extraparts

import (
	"fyne.io/fyne/v2"

	"hangman/gallows"
)

// The picnic's misses bring ants, a wasp and the rain.
var picnicParts = []func(*fyne.Container){
	firstAnt, secondAnt, wasp, picnicCloud, antOnCake, picnicRain,
	antWithCrumb, secondPicnicCloud, picnicStorm, soggyRug,
}

var cakeFace = at(0.5, 0.385)

const cakeFaceRadius = 0.11

// picnicScene is a cake on a rug, waiting to be eaten.
func picnicScene(c *fyne.Container) {
	rug(c)
	cake(c)
	cherry(c)
	dotEyes(c, cakeFace, cakeFaceRadius)
	smile(c, cakeFace, cakeFaceRadius)
}

// rug is checked, and its far edge runs behind the cake.
func rug(c *fyne.Container) {
	pen := crayon(c, gallows.Berry, 0.9)
	lines(pen, at(0.3, 0.32), at(0.1, 0.32), at(0.03, 0.07), at(0.97, 0.07), at(0.9, 0.32), at(0.7, 0.32))
	pen.Width(0.5)
	lines(pen, at(0.055, 0.15), at(0.945, 0.15))
	lines(pen, at(0.078, 0.23), at(0.922, 0.23))
	lines(pen, at(0.19, 0.07), at(0.235, 0.32))
	lines(pen, at(0.81, 0.07), at(0.765, 0.32))
	lines(pen, at(0.39, 0.07), at(0.402, 0.23))
	lines(pen, at(0.61, 0.07), at(0.598, 0.23))
}

// cake is an iced sponge on a plate.
func cake(c *fyne.Container) {
	lines(crayon(c, gallows.Wood, 1), at(0.32, 0.27), at(0.32, 0.52))
	lines(crayon(c, gallows.Wood, 1), at(0.68, 0.27), at(0.68, 0.52))
	pen := crayon(c, gallows.Chalk, 1)
	pen.Jump(at(0.32, 0.52)).Face(90).Arc(0.05, -90).Forward(0.26).Arc(0.05, -90)
	scallops(pen, at(0.32, 0.52), 0.36, 4)
	lines(pen.Width(1.5), at(0.28, 0.26), at(0.72, 0.26))
}

func cherry(c *fyne.Container) {
	pen := crayon(c, gallows.Berry, 0.6).Jump(at(0.5, 0.61)).Dot(0.032)
	pen.Ink(gallows.Leaf).Face(90).Skip(0.032).Arc(0.06, -50)
}

// ant stands on a point, facing right if way is 1 and left if it is -1.
func ant(c *fyne.Container, feet gallows.Point, way float64) {
	pen := crayon(c, gallows.Carrot, 0.4)
	pen.Jump(beside(feet, -0.036*way, 0.042)).Dot(0.021).Jump(beside(feet, 0, 0.038)).Dot(0.014)
	pen.Jump(beside(feet, 0.03*way, 0.05)).Dot(0.017).Face(90-10*way).Arc(0.045, -55*way)
	lines(pen, beside(feet, -0.03, 0), beside(feet, 0, 0.038), beside(feet, 0.03, 0))
	lines(pen, feet, beside(feet, 0, 0.038))
}

func firstAnt(c *fyne.Container) { ant(c, at(0.252, 0.33), 1) }

func secondAnt(c *fyne.Container) { ant(c, at(0.745, 0.33), -1) }

// wasp has two wings, stripes and a sting.
func wasp(c *fyne.Container) {
	pen := crayon(c, gallows.Water, 0.5).Jump(at(0.17, 0.645)).Circle(0.024).Jump(at(0.212, 0.645)).Circle(0.019)
	pen.Ink(gallows.Sun).Jump(at(0.245, 0.595)).Dot(0.024)
	lines(pen, at(0.135, 0.585), at(0.105, 0.578))
	lines(pen.Width(1), at(0.15, 0.598), at(0.15, 0.576))
	lines(pen, at(0.177, 0.61), at(0.177, 0.566))
	lines(pen, at(0.204, 0.608), at(0.204, 0.57))
}

func picnicCloud(c *fyne.Container) { cloud(c, at(0.56, 0.81), 0.27) }

// antOnCake has reached the cherry.
func antOnCake(c *fyne.Container) { ant(c, at(0.395, 0.58), 1) }

func picnicRain(c *fyne.Container) {
	rain(c, at(0.6, 0.78), at(0.69, 0.77), at(0.78, 0.78), at(0.62, 0.68), at(0.72, 0.67), at(0.81, 0.68), at(0.76, 0.56))
}

// antWithCrumb has already had its share.
func antWithCrumb(c *fyne.Container) {
	ant(c, at(0.128, 0.33), 1)
	crayon(c, gallows.Chalk, 1).Jump(at(0.106, 0.412)).Dot(0.024)
}

func secondPicnicCloud(c *fyne.Container) { cloud(c, at(0.16, 0.81), 0.27) }

func picnicStorm(c *fyne.Container) {
	rain(c, at(0.19, 0.78), at(0.28, 0.77), at(0.37, 0.78), at(0.46, 0.77))
	lines(crayon(c, gallows.Sun, 1.2), at(0.93, 0.76), at(0.87, 0.64), at(0.94, 0.65), at(0.87, 0.51))
}

func soggyRug(c *fyne.Container) {
	puddle(c, at(0.3, 0.18), 0.42)
	puddle(c, at(0.16, 0.15), 0.68)
	puddle(c, at(0.36, 0.12), 0.28)
}

// glumCake will not be eaten today, except by ants.
func glumCake(c *fyne.Container) {
	dismay(c, cakeFace, cakeFaceRadius)
	drop(c, at(0.41, 0.35))
}

func happyCake(c *fyne.Container) {
	rug(c)
	cake(c)
	cherry(c)
	happyFace(c, cakeFace, cakeFaceRadius)
}

// partyCake has candles, and bunting overhead.
func partyCake(c *fyne.Container) {
	rug(c)
	cake(c)
	happyFace(c, cakeFace, cakeFaceRadius)
	for _, x := range []float64{0.41, 0.5, 0.59} {
		pen := crayon(c, gallows.Water, 1.3).Jump(at(x, 0.59)).Face(90).Forward(0.07)
		pen.Ink(gallows.Sun).Skip(0.038).Dot(0.017).Width(0.8).Forward(0.024)
	}
	lines(crayon(c, gallows.Chalk, 0.5), at(0.03, 0.93), at(0.97, 0.93))
	for i, role := range []gallows.Role{gallows.Berry, gallows.Sun, gallows.Leaf, gallows.Water, gallows.Carrot, gallows.Berry} {
		left := at(0.07+0.15*float64(i), 0.92)
		lines(crayon(c, role, 0.9), left, beside(left, 0.055, -0.1), beside(left, 0.11, 0))
	}
	confetti(c, at(0.12, 0.68), at(0.2, 0.5), at(0.26, 0.7), at(0.86, 0.68), at(0.8, 0.48), at(0.74, 0.66))
}
