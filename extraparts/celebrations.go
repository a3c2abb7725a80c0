package extraparts

import (
	"fyne.io/fyne/v2"

	"hangman/gallows"
)

// The celebrations that figures share. Each takes a character that fills the
// board, and returns a drawing of it, made smaller, with a treat.

// withFireworks lights up the sky over a character.
func withFireworks(character func(*fyne.Container)) func(*fyne.Container) {
	return func(c *fyne.Container) {
		place(c, character, 0.72, at(0.5, 0))
		firework(c, at(0.17, 0.74), gallows.Berry, gallows.Sun)
		firework(c, at(0.5, 0.85), gallows.Sun, gallows.Water)
		firework(c, at(0.83, 0.74), gallows.Water, gallows.Leaf)
	}
}

// firework is a burst of long rays with short sparks between them.
func firework(c *fyne.Container, centre gallows.Point, burst, sparks gallows.Role) {
	rays(crayon(c, burst, 0.7), centre, 0.03, 0.065, 8)
	pen := crayon(c, sparks, 1).Face(22.5)
	for range 8 {
		pen.Jump(centre).Skip(0.115).Dot(0.01).Turn(45)
	}
}

// withBalloons lets balloons go on both sides of a character.
func withBalloons(character func(*fyne.Container)) func(*fyne.Container) {
	return func(c *fyne.Container) {
		place(c, character, 0.85, at(0.5, 0))
		balloon(c, at(0.11, 0.58), gallows.Berry)
		balloon(c, at(0.23, 0.84), gallows.Sun)
		balloon(c, at(0.77, 0.86), gallows.Water)
		balloon(c, at(0.89, 0.62), gallows.Leaf)
		confetti(c, at(0.42, 0.92), at(0.56, 0.87), at(0.07, 0.8), at(0.93, 0.84))
	}
}

// balloon has a knot, a shine and a wavy string.
func balloon(c *fyne.Container, centre gallows.Point, role gallows.Role) {
	pen := crayon(c, role, 1).Jump(centre).Dot(0.07).Face(270).Skip(0.022).Dot(0.058).Skip(0.064).Dot(0.012)
	pen.Ink(gallows.Chalk).Width(0.35).Skip(0.014).Face(250).Arc(0.11, 40).Arc(0.11, -40)
	pen.Width(0.6).Jump(beside(centre, -0.045, 0.01)).Face(80).Arc(0.046, -50)
}

// underRainbow arches a rainbow over a character, from cloud to cloud.
func underRainbow(character func(*fyne.Container)) func(*fyne.Container) {
	return func(c *fyne.Container) {
		place(c, character, 0.85, at(0.5, -0.01))
		for i, role := range []gallows.Role{gallows.Berry, gallows.Carrot, gallows.Sun, gallows.Leaf, gallows.Water} {
			radius := 0.42 - 0.028*float64(i)
			crayon(c, role, 1.5).Jump(at(0.5-radius, 0.53)).Face(90).Arc(radius, -180)
		}
		fluffyCloud(c, at(0.135, 0.51))
		fluffyCloud(c, at(0.865, 0.51))
	}
}

// fluffyCloud is a solid white fair-weather cloud.
func fluffyCloud(c *fyne.Container, centre gallows.Point) {
	pen := crayon(c, gallows.Chalk, 4).Jump(beside(centre, -0.07, -0.01)).Forward(0.14)
	pen.Jump(beside(centre, -0.03, 0.02)).Dot(0.047).Jump(beside(centre, 0.04, 0.015)).Dot(0.038)
}

// withTrophy stands a golden cup beside a character.
func withTrophy(character func(*fyne.Container)) func(*fyne.Container) {
	return func(c *fyne.Container) {
		place(c, character, 0.85, at(0.28, 0.02))
		trophy(c)
		confetti(c, at(0.62, 0.76), at(0.76, 0.86), at(0.9, 0.72), at(0.52, 0.92), at(0.1, 0.88), at(0.76, 0.68))
	}
}

// trophy is a cup with two handles, on a plinth.
func trophy(c *fyne.Container) {
	pen := crayon(c, gallows.Sun, 1.1)
	pen.Jump(at(0.65, 0.57)).Face(270).Forward(0.12).Arc(0.1, 180).Forward(0.12).Turn(90).Forward(0.2)
	curves(pen, 190, at(0.65, 0.53), at(0.655, 0.42))
	curves(pen, -190, at(0.85, 0.53), at(0.845, 0.42))
	lines(pen.Width(1.8), at(0.75, 0.34), at(0.75, 0.24))
	lines(pen, at(0.69, 0.23), at(0.81, 0.23))
	lines(pen.Ink(gallows.Wood).Width(1), at(0.65, 0.2), at(0.85, 0.2), at(0.85, 0.12), at(0.65, 0.12), at(0.65, 0.2))
	pen.Ink(gallows.Berry).Width(0.7).Jump(at(0.705, 0.485)).Face(0)
	for range 5 {
		pen.Forward(0.09).Turn(-144)
	}
}
