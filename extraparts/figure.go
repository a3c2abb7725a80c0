// Package extraparts finishes the classic figure for the easier levels, and
// draws other figures with the same pen.
package extraparts

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"hangman/gallows"
	"hangman/internal/say"
)

// Figure is everything that is drawn in the course of a round.
type Figure struct {
	// Name is stored in the settings, and Title is shown.
	Name, Title string
	// Backdrop is the colour of the board. It is dark, like a blackboard.
	Backdrop color.Color
	// Scene is there from the start.
	Scene func(*fyne.Container)
	// Parts has ten functions, one for each miss. The first six make a whole figure.
	Parts []func(*fyne.Container)
	// Glum is added to the whole figure when the round is lost.
	Glum func(*fyne.Container)
	// Cheer is drawn on a wiped board when the round is won.
	Cheer func(*fyne.Container)
}

// Figures returns the figures that a player can choose from, the classic one first.
func Figures() []Figure {
	return []Figure{
		{
			Name: "hangman", Title: say.T("Gallows"), Backdrop: color.NRGBA{0x1f, 0x3a, 0x34, 0xff},
			Scene: gallows.Scaffold, Glum: glumPerson, Cheer: freePerson,
			Parts: append(slices.Clone(gallows.Parts), Eyes, Mouth, Hands, Feet),
		},
		{
			Name: "snowman", Title: say.T("Snowman"), Backdrop: color.NRGBA{0x1b, 0x2e, 0x45, 0xff},
			Scene: snowfield, Parts: snowmanParts, Glum: glumSnowman, Cheer: dancingSnowman,
		},
		{
			Name: "rocket", Title: say.T("Rocket"), Backdrop: color.NRGBA{0x26, 0x21, 0x45, 0xff},
			Scene: launchPad, Parts: rocketParts, Glum: groundedRocket, Cheer: flyingRocket,
		},
	}
}

// at is short for a point in the drawing.
func at(x, y float64) gallows.Point { return gallows.Point{X: x, Y: y} }
