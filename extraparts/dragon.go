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

var dragonLeftEye, dragonRightEye = at(0.478, 0.538), at(0.562, 0.538)

const dragonEyeRadius = 0.03

// dragonScene is a chest of gold beside a dragon who is fast asleep.
func dragonScene(c *fyne.Container) {
	sleepingDragon(c)
	snore(c, at(0.315, 0.785), 0.04)
	snore(c, at(0.365, 0.865), 0.06)
	chest(c)
}

// sleepingDragon has its eyes shut and its wings tucked away.
func sleepingDragon(c *fyne.Container) {
	dragonHead(c)
	dragonBody(c)
	eyelid(c, dragonLeftEye, 180)
	eyelid(c, dragonRightEye, 180)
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
	lines(pen, at(0.488, 0.645), at(0.53, 0.73), at(0.539, 0.647))
	lines(pen, at(0.578, 0.632), at(0.65, 0.685), at(0.616, 0.598))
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
	lines(pen, at(0.72, 0.405), at(0.78, 0.415), at(0.768, 0.355), at(0.83, 0.35), at(0.807, 0.293), at(0.862, 0.277), at(0.83, 0.235))
}

// eyelid is half of an eye: the lower half if degrees is 180, the upper if it is -180.
func eyelid(c *fyne.Container, eye gallows.Point, degrees float64) {
	curves(crayon(c, gallows.Chalk, 0.6), degrees, beside(eye, -dragonEyeRadius, 0), beside(eye, dragonEyeRadius, 0))
}

// snore is a letter Z, from its top left corner.
func snore(c *fyne.Container, corner gallows.Point, size float64) {
	lines(crayon(c, gallows.Water, 0.7), corner, beside(corner, size, 0), beside(corner, 0, -size), beside(corner, size, -size))
}

// chest has a gold rim, and is heaped with coins and a ruby.
func chest(c *fyne.Container) {
	lines(crayon(c, gallows.Wood, 1), at(0.075, 0.23), at(0.075, 0.08), at(0.335, 0.08), at(0.335, 0.23))
	pen := crayon(c, gallows.Sun, 1.6)
	lines(pen, at(0.07, 0.225), at(0.34, 0.225))
	pen.Jump(at(0.11, 0.265)).Face(0)
	for range 5 {
		pen.Dot(0.022).Skip(0.0475)
	}
	pen.Jump(at(0.15, 0.305)).Dot(0.022).Skip(0.11).Dot(0.022)
	pen.Ink(gallows.Berry).Jump(at(0.205, 0.315)).Dot(0.028)
	star(crayon(c, gallows.Chalk, 0.45), at(0.335, 0.325), 0.022, 2)
	pen.Ink(gallows.Wood).Jump(at(0.205, 0.135)).Dot(0.014).Width(0.8).Face(270).Forward(0.017)
}

// snoringStops crosses out the snores.
func snoringStops(c *fyne.Container) {
	pen := crayon(c, gallows.Berry, 0.9).Jump(at(0.372, 0.808)).Circle(0.1)
	pen.Face(135).Skip(-0.1).Forward(0.2)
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
	pen.Jump(at(0.28, 0.58)).Circle(0.018).Jump(at(0.23, 0.64)).Circle(0.03).Jump(at(0.14, 0.7)).Circle(0.042)
}

func farWing(c *fyne.Container) {
	pen := crayon(c, gallows.Leaf, 0.9)
	lines(pen, at(0.715, 0.62), at(0.69, 0.82), at(0.9, 0.88))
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

// grumpyDragon frowns and sticks out its tongue: the treasure stays here.
func grumpyDragon(c *fyne.Container) {
	pen := crayon(c, gallows.Chalk, 0.8)
	lines(pen, at(0.468, 0.598), at(0.506, 0.582))
	lines(pen, at(0.572, 0.598), at(0.534, 0.582))
	lines(pen.Ink(gallows.Berry).Width(2), at(0.39, 0.425), at(0.39, 0.37))
	pen.Dot(0.017)
	rainCloud(c, at(0.06, 0.88))
}

func friendlyHead(c *fyne.Container) {
	dragonHead(c)
	eyelid(c, dragonLeftEye, -180)
	eyelid(c, dragonRightEye, -180)
}

// friendlyDragon beams, and shares its treasure.
func friendlyDragon(c *fyne.Container) {
	friendlyHead(c)
	dragonBody(c)
	nearWing(c)
	chest(c)
}

// dragonRide takes the winner up above the clouds.
func dragonRide(c *fyne.Container) {
	flyingDragon(c)
	rider(c)
	fluffyCloud(c, at(0.17, 0.2))
	fluffyCloud(c, at(0.82, 0.09))
	confetti(c, at(0.12, 0.86), at(0.3, 0.9), at(0.08, 0.7), at(0.74, 0.88), at(0.9, 0.8), at(0.42, 0.08))
}

// flyingDragon is stretched out, with its legs trailing.
func flyingDragon(c *fyne.Container) {
	place(c, friendlyHead, 1, at(0.3, 0.05))
	pen := crayon(c, gallows.Leaf, 1)
	curves(pen, 115, at(0.3, 0.445), at(0.91, 0.39))
	curves(pen, 45, at(0.41, 0.51), at(0.91, 0.39))
	lines(pen, at(0.4, 0.325), at(0.41, 0.24), at(0.47, 0.2), at(0.455, 0.25), at(0.47, 0.285))
	lines(pen, at(0.65, 0.255), at(0.7, 0.195), at(0.78, 0.185), at(0.73, 0.225), at(0.73, 0.27))
	lines(pen.Ink(gallows.Berry), at(0.885, 0.42), at(0.965, 0.44), at(0.94, 0.36), at(0.885, 0.42))
	place(c, nearWing, 1, at(0.5, -0.045))
}

// rider sits on the dragon's back, holds on with one hand and waves with the other.
func rider(c *fyne.Container) {
	face, shoulder := at(0.565, 0.7), at(0.555, 0.58)
	pen := crayon(c, gallows.Chalk, 0.9).Jump(face).Circle(0.075)
	happyFace(c, face, 0.075)
	lines(pen, at(0.56, 0.625), at(0.545, 0.45), at(0.48, 0.41), at(0.5, 0.345))
	lines(pen, at(0.445, 0.55), shoulder)
	curves(pen, 80, shoulder, at(0.7, 0.7))
	lines(pen.Ink(gallows.Berry).Width(1.6), at(0.5, 0.34), at(0.465, 0.335))
}

// carryOffTreasure holds the chest high, and leaves the dragon asleep.
func carryOffTreasure(c *fyne.Container) {
	treasureBearer(c)
	place(c, chest, 1.12, at(0.6, 0.535))
	place(c, sleepingDragon, 0.62, at(0.68, 0.05))
	snore(c, at(0.8, 0.58), 0.04)
	snore(c, at(0.86, 0.68), 0.06)
	confetti(c, at(0.06, 0.9), at(0.54, 0.9), at(0.56, 0.72), at(0.7, 0.84))
}

// treasureBearer runs off with both arms stretched up.
func treasureBearer(c *fyne.Container) {
	face, hip := at(0.27, 0.51), at(0.27, 0.26)
	pen := crayon(c, gallows.Chalk, 0.9).Jump(face).Circle(0.08)
	happyFace(c, face, 0.08)
	lines(pen, at(0.27, 0.43), hip)
	curves(pen, 90, at(0.14, 0.61), at(0.27, 0.385), at(0.4, 0.61))
	lines(pen, at(0.19, 0.1), at(0.18, 0.2), hip, at(0.32, 0.17), at(0.41, 0.15))
	pen.Ink(gallows.Berry).Width(1.6)
	lines(pen, at(0.19, 0.095), at(0.15, 0.095))
	lines(pen, at(0.415, 0.15), at(0.41, 0.11))
}
