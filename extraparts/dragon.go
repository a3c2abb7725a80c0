package extraparts

import (
	"fyne.io/fyne/v2"

	"hangman/gallows"
)

// The dragon's misses wake it, until the treasure is out of reach.
var dragonParts = []func(*fyne.Container){
	snoringStops, oneEyeOpens, otherEyeOpens, nearWing, padlock, puffOfFire,
	smokeRings, farWing, chains, biggerFire,
}

var dragonLeftEye, dragonRightEye = at(0.475, 0.555), at(0.565, 0.555)

const dragonEyeRadius = 0.03

// dragonScene is a chest of gold beside a dragon who is fast asleep.
func dragonScene(c *fyne.Container) {
	dragon(c)
	eyelid(c, dragonLeftEye, 180)
	eyelid(c, dragonRightEye, 180)
	snore(c, at(0.33, 0.75), 0.04)
	snore(c, at(0.38, 0.84), 0.06)
	chest(c)
}

// dragon draws everything but the eyes and the wings.
func dragon(c *fyne.Container) {
	dragonHead(c)
	dragonBody(c)
}

// dragonHead faces left, with a long snout and two horns.
func dragonHead(c *fyne.Container) {
	pen := crayon(c, gallows.Leaf, 1)
	curves(pen, 215, at(0.61, 0.46), at(0.405, 0.53))
	curves(pen, -25, at(0.405, 0.53), at(0.32, 0.53))
	curves(pen, 170, at(0.32, 0.53), at(0.32, 0.4))
	curves(pen, 15, at(0.32, 0.4), at(0.5, 0.395))
	pen.Jump(at(0.31, 0.492)).Dot(0.012)
	curves(pen.Width(0.6), 40, at(0.33, 0.448), at(0.48, 0.465))
	pen.Ink(gallows.Sun).Width(0.8)
	lines(pen, at(0.48, 0.675), at(0.525, 0.755), at(0.53, 0.68))
	lines(pen, at(0.57, 0.668), at(0.645, 0.72), at(0.61, 0.635))
}

// dragonBody has two feet, a spiky back and a tail with an arrow tip.
func dragonBody(c *fyne.Container) {
	pen := crayon(c, gallows.Leaf, 1)
	curves(pen, 55, at(0.5, 0.395), at(0.47, 0.15))
	curves(pen, 180, at(0.47, 0.15), at(0.47, 0.08))
	lines(pen, at(0.47, 0.08), at(0.76, 0.08))
	curves(pen, 105, at(0.76, 0.08), at(0.94, 0.33))
	curves(pen, -105, at(0.94, 0.33), at(0.83, 0.2))
	curves(pen, 55, at(0.83, 0.2), at(0.61, 0.46))
	curves(pen.Width(0.8), 200, at(0.74, 0.22), at(0.66, 0.14))
	curves(pen, 160, at(0.66, 0.14), at(0.63, 0.085))
	pen.Ink(gallows.Berry)
	lines(pen, at(0.9, 0.335), at(0.93, 0.41), at(0.975, 0.345), at(0.9, 0.335))
	lines(pen, at(0.735, 0.405), at(0.8, 0.41), at(0.785, 0.345), at(0.845, 0.335), at(0.818, 0.285))
}

// eyelid is half of an eye: the lower half if degrees is 180, the upper if it is -180.
func eyelid(c *fyne.Container, eye gallows.Point, degrees float64) {
	curves(crayon(c, gallows.Chalk, 0.6), degrees, beside(eye, -dragonEyeRadius, 0), beside(eye, dragonEyeRadius, 0))
}

// snore is a letter Z, from its top left corner.
func snore(c *fyne.Container, corner gallows.Point, size float64) {
	lines(crayon(c, gallows.Water, 0.7), corner, beside(corner, size, 0), beside(corner, 0, -size), beside(corner, size, -size))
}

// chest is heaped with gold coins.
func chest(c *fyne.Container) {
	lines(crayon(c, gallows.Wood, 1), at(0.07, 0.23), at(0.085, 0.08), at(0.325, 0.08), at(0.34, 0.23), at(0.07, 0.23))
	pen := crayon(c, gallows.Sun, 1)
	for row, coins := range []int{4, 3} {
		pen.Jump(at(0.124+0.027*float64(row), 0.265+0.045*float64(row)))
		for range coins {
			pen.Dot(0.024).Skip(0.054)
		}
	}
}

// snoringStops crosses out the snores.
func snoringStops(c *fyne.Container) {
	pen := crayon(c, gallows.Berry, 0.9).Jump(at(0.385, 0.78)).Circle(0.095)
	pen.Face(135).Skip(-0.095).Forward(0.19)
}

// openEye turns a shut eye into one that stares at the treasure.
func openEye(c *fyne.Container, eye gallows.Point) {
	eyelid(c, eye, -180)
	crayon(c, gallows.Sun, 1).Jump(beside(eye, -0.006, -0.003)).Dot(0.016)
}

func oneEyeOpens(c *fyne.Container) { openEye(c, dragonLeftEye) }

func otherEyeOpens(c *fyne.Container) { openEye(c, dragonRightEye) }

func nearWing(c *fyne.Container) {
	pen := crayon(c, gallows.Leaf, 0.9)
	lines(pen, at(0.66, 0.445), at(0.74, 0.7), at(0.97, 0.66))
	curves(pen, 80, at(0.97, 0.66), at(0.89, 0.56), at(0.82, 0.48), at(0.7, 0.425))
	lines(pen.Width(0.5), at(0.89, 0.56), at(0.74, 0.7), at(0.82, 0.48))
}

func padlock(c *fyne.Container) {
	crayon(c, gallows.Chalk, 3).Jump(at(0.192, 0.135)).Forward(0.026)
	crayon(c, gallows.Chalk, 0.65).Jump(at(0.183, 0.15)).Face(90).Forward(0.025).Arc(0.022, -180).Forward(0.025)
	crayon(c, gallows.Berry, 1).Jump(at(0.205, 0.135)).Dot(0.01)
}

func puffOfFire(c *fyne.Container) {
	pen := crayon(c, gallows.Carrot, 0.9)
	curves(pen, 90, at(0.23, 0.465), at(0.11, 0.51))
	lines(pen, at(0.11, 0.51), at(0.135, 0.485), at(0.08, 0.465), at(0.135, 0.45), at(0.11, 0.42))
	curves(pen, 90, at(0.11, 0.42), at(0.23, 0.465))
}

func smokeRings(c *fyne.Container) {
	pen := crayon(c, gallows.Faint, 0.7)
	pen.Jump(at(0.28, 0.58)).Circle(0.018).Jump(at(0.22, 0.65)).Circle(0.03).Jump(at(0.14, 0.75)).Circle(0.048)
}

func farWing(c *fyne.Container) {
	pen := crayon(c, gallows.Leaf, 0.9)
	lines(pen, at(0.7, 0.58), at(0.69, 0.82), at(0.9, 0.88))
	curves(pen, 80, at(0.9, 0.88), at(0.85, 0.77), at(0.82, 0.69))
	lines(pen.Width(0.5), at(0.69, 0.82), at(0.85, 0.77))
}

// chains run from the padlock to the corners of the chest.
func chains(c *fyne.Container) {
	pen := crayon(c, gallows.Faint, 0.9)
	lines(pen, at(0.085, 0.215), at(0.16, 0.145), at(0.095, 0.095))
	lines(pen, at(0.325, 0.215), at(0.25, 0.145), at(0.315, 0.095))
}

func biggerFire(c *fyne.Container) {
	pen := crayon(c, gallows.Berry, 0.9)
	curves(pen, 70, at(0.235, 0.5), at(0.05, 0.57))
	lines(pen, at(0.05, 0.57), at(0.075, 0.515), at(0.02, 0.465), at(0.075, 0.425), at(0.05, 0.375))
	curves(pen, 60, at(0.05, 0.375), at(0.235, 0.43))
}

// grumpyDragon frowns and sticks out its tongue: it wanted a lie-in.
func grumpyDragon(c *fyne.Container) {
	pen := crayon(c, gallows.Chalk, 0.8)
	lines(pen, at(0.455, 0.618), at(0.505, 0.595))
	lines(pen, at(0.585, 0.618), at(0.535, 0.595))
	lines(pen.Ink(gallows.Berry).Width(2), at(0.39, 0.425), at(0.385, 0.38))
}

// friendlyDragon beams, with a wing spread.
func friendlyDragon(c *fyne.Container) {
	dragon(c)
	eyelid(c, dragonLeftEye, -180)
	eyelid(c, dragonRightEye, -180)
	nearWing(c)
}

// dragonRide takes the winner up above the clouds, on the dragon's head.
func dragonRide(c *fyne.Container) {
	place(c, friendlyDragon, 0.9, at(0.44, 0.06))
	rider(c)
	fluffyCloud(c, at(0.18, 0.2))
	fluffyCloud(c, at(0.85, 0.07))
	confetti(c, at(0.12, 0.86), at(0.26, 0.74), at(0.1, 0.62), at(0.76, 0.88), at(0.9, 0.76), at(0.28, 0.92))
}

// rider sits between the horns with both arms in the air.
func rider(c *fyne.Container) {
	face := at(0.47, 0.89)
	pen := crayon(c, gallows.Chalk, 0.8).Jump(face).Circle(0.07)
	happyFace(c, face, 0.07)
	lines(pen, at(0.47, 0.82), at(0.46, 0.68), at(0.39, 0.68), at(0.36, 0.62))
	curves(pen, 90, at(0.35, 0.83), at(0.59, 0.83))
}

// carryOffTreasure holds the chest high, and leaves the dragon asleep.
func carryOffTreasure(c *fyne.Container) {
	place(c, happyPerson, 0.75, at(0.27, 0))
	place(c, chest, 1.2, at(0.624, 0.51))
	place(c, func(c *fyne.Container) {
		dragon(c)
		eyelid(c, dragonLeftEye, 180)
		eyelid(c, dragonRightEye, 180)
	}, 0.58, at(0.69, 0.05))
	snore(c, at(0.8, 0.58), 0.04)
	snore(c, at(0.86, 0.68), 0.06)
	confetti(c, at(0.08, 0.92), at(0.5, 0.9), at(0.56, 0.74), at(0.7, 0.86))
}
