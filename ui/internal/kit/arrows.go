package kit

import (
	"fyne.io/fyne/v2"

	"hangman/internal/paint"
)

// Nearest returns which of some objects, all in one container, an arrow key leads
// to from one of them. With none in that direction, it goes to the previous or the next.
func Nearest[Object fyne.CanvasObject](objects []Object, from int, arrow fyne.KeyName) int {
	places := make([]paint.Area, len(objects))
	for i, object := range objects {
		places[i] = paint.Area{Position: object.Position(), Size: object.Size()}
	}
	if i, ok := neighbour(places, from, arrow); ok {
		return i
	}
	steps := map[fyne.KeyName]int{
		fyne.KeyLeft: -1, fyne.KeyUp: -1, fyne.KeyRight: 1, fyne.KeyDown: 1, fyne.KeyHome: -len(objects), fyne.KeyEnd: len(objects),
	}
	return min(max(0, from+steps[arrow]), len(objects)-1)
}

var directions = map[fyne.KeyName]fyne.Delta{fyne.KeyLeft: {DX: -1}, fyne.KeyRight: {DX: 1}, fyne.KeyUp: {DY: -1}, fyne.KeyDown: {DY: 1}}

// neighbour returns the closest place that lies in line with one of them, in an arrow's direction.
func neighbour(places []paint.Area, from int, arrow fyne.KeyName) (best int, ok bool) {
	direction := directions[arrow]
	start := places[from]
	var least float32
	for i, place := range places {
		offset := place.Centre().Subtract(start.Centre())
		ahead := offset.X*direction.DX + offset.Y*direction.DY
		sideways, reach := max(offset.X, -offset.X), (start.Width+place.Width)/2
		if direction.DX != 0 {
			sideways, reach = max(offset.Y, -offset.Y), (start.Height+place.Height)/2
		}
		distance := 100*ahead + sideways
		if ahead > 1 && sideways < reach-1 && (!ok || distance < least) {
			best, least = i, distance
			ok = true
		}
	}
	return best, ok
}

// buttonsIn returns the buttons that are on within nested containers, and their places from an origin.
func buttonsIn(object fyne.CanvasObject, origin fyne.Position) (buttons []*Button, places []paint.Area) {
	origin = origin.Add(object.Position())
	switch object := object.(type) {
	case *Button:
		if !object.Off {
			return []*Button{object}, []paint.Area{{Position: origin, Size: object.Size()}}
		}
	case *fyne.Container:
		for _, child := range object.Objects {
			childButtons, childPlaces := buttonsIn(child, origin)
			buttons = append(buttons, childButtons...)
			places = append(places, childPlaces...)
		}
	}
	return buttons, places
}
