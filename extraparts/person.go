package extraparts

import (
	"fyne.io/fyne/v2"

	"hangman/gallows"
)

// Where the classic parts leave the figure's face, wrists and ankles.
var (
	personFace            = at(0.66, 0.68)
	leftWrist, rightWrist = at(0.537, 0.417), at(0.783, 0.417)
	leftAnkle, rightAnkle = at(0.573, 0.179), at(0.747, 0.179)
)

const personRadius = 0.11

// Eyes draws the classic figure's eyes: the seventh miss.
func Eyes(c *fyne.Container) { dotEyes(c, personFace, personRadius) }

// Mouth draws the classic figure's mouth: the eighth miss.
func Mouth(c *fyne.Container) { frown(c, personFace, personRadius) }

// Hands draws the classic figure's hands: the ninth miss.
func Hands(c *fyne.Container) {
	pen := gallows.NewPen(c).Width(0.8)
	pen.Jump(leftWrist).Face(220).Skip(0.026).Circle(0.024)
	pen.Jump(rightWrist).Face(320).Skip(0.026).Circle(0.024)
}

// Feet draws the classic figure's red shoes: the tenth miss.
func Feet(c *fyne.Container) {
	pen := gallows.NewPen(c).Ink(gallows.Berry).Width(2)
	pen.Jump(leftAnkle).Face(172).Forward(0.05)
	pen.Jump(rightAnkle).Face(8).Forward(0.05)
}

func glumPerson(c *fyne.Container) {
	glumFace(c, personFace, personRadius)
	rainCloud(c, at(0.80, 0.83))
}

// happyPerson jumps for joy.
func happyPerson(c *fyne.Container) {
	face, shoulder, hip := at(0.5, 0.68), at(0.5, 0.51), at(0.5, 0.34)
	pen := gallows.NewPen(c)
	pen.Jump(face).Circle(personRadius).Face(270).Skip(personRadius).Forward(0.23)
	happyFace(c, face, personRadius)
	pen.Jump(shoulder).Face(175).Arc(0.22, -60).Skip(0.026).Circle(0.024)
	pen.Jump(shoulder).Face(5).Arc(0.22, 60).Skip(0.026).Circle(0.024)
	pen.Jump(hip).Face(228).Forward(0.2).Ink(gallows.Berry).Width(2).Face(145).Forward(0.05)
	pen.Jump(hip).Ink(gallows.Chalk).Width(1).Face(312).Forward(0.2).Ink(gallows.Berry).Width(2).Face(35).Forward(0.05)
}

// freePerson celebrates in a meadow, with no gallows in sight.
func freePerson(c *fyne.Container) {
	happyPerson(c)
	crayon(c, gallows.Leaf, 1).Jump(at(0.08, 0.05)).Face(10).Arc(2.42, -20)
	flower(c, at(0.17, 0.065), gallows.Sun)
	flower(c, at(0.83, 0.065), gallows.Water)
	confetti(c, at(0.14, 0.86), at(0.3, 0.88), at(0.5, 0.92), at(0.7, 0.9), at(0.86, 0.8), at(0.9, 0.62),
		at(0.82, 0.44), at(0.2, 0.42), at(0.1, 0.6), at(0.2, 0.74))
}
