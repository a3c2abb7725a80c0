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
	// Parts has ten functions, one for each miss. Each is a setback, and the first
	// six make a whole defeat.
	Parts []func(*fyne.Container)
	// Glum is added to the whole figure when the round is lost.
	Glum func(*fyne.Container)
	// Cheer is drawn on a wiped board when the round is won.
	Cheer func(*fyne.Container)
	// Encores are further celebrations that may take Cheer's place.
	Encores []func(*fyne.Container)
}

// Figures returns the figures that a player can choose from, the classic one first.
func Figures() []Figure {
	return []Figure{
		{
			Name: "hangman", Title: say.T("Gallows"), Backdrop: color.NRGBA{0x1f, 0x3a, 0x34, 0xff},
			Scene: gallows.Scaffold, Glum: glumPerson, Cheer: freePerson,
			Parts:   append(slices.Clone(gallows.Parts), Eyes, Mouth, Hands, Feet),
			Encores: []func(*fyne.Container){withTrophy(happyPerson), withBalloons(happyPerson)},
		},
		{
			Name: "snowman", Title: say.T("Snowman"), Backdrop: color.NRGBA{0x1b, 0x2e, 0x45, 0xff},
			Scene: snowmanScene, Parts: snowmanParts, Glum: glumSnowman, Cheer: dancingSnowman,
			Encores: []func(*fyne.Container){withFireworks(happySnowman), withTrophy(happySnowman)},
		},
		{
			Name: "rocket", Title: say.T("Rocket"), Backdrop: color.NRGBA{0x26, 0x21, 0x45, 0xff},
			Scene: rocketScene, Parts: rocketParts, Glum: groundedRocket, Cheer: flyingRocket,
			Encores: []func(*fyne.Container){moonLanding, withFireworks(liftOff)},
		},
		{
			Name: "sandcastle", Title: say.T("Sandcastle"), Backdrop: color.NRGBA{0x10, 0x38, 0x42, 0xff},
			Scene: sandcastleScene, Parts: sandcastleParts, Glum: glumSandcastle, Cheer: sunnySandcastle,
			Encores: []func(*fyne.Container){underRainbow(happySandcastle), withFireworks(happySandcastle)},
		},
		{
			Name: "picnic", Title: say.T("Picnic"), Backdrop: color.NRGBA{0x26, 0x35, 0x1c, 0xff},
			Scene: picnicScene, Parts: picnicParts, Glum: glumCake, Cheer: partyCake,
			Encores: []func(*fyne.Container){withBalloons(happyCake), underRainbow(happyCake)},
		},
		{
			Name: "dragon", Title: say.T("Dragon"), Backdrop: color.NRGBA{0x38, 0x1e, 0x2e, 0xff},
			Scene: dragonScene, Parts: dragonParts, Glum: grumpyDragon, Cheer: dragonRide,
			Encores: []func(*fyne.Container){carryOffTreasure, withFireworks(friendlyDragon)},
		},
	}
}
