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
	if i, ok := beyond(places, from, arrow); ok {
		return i
	}
	steps := map[fyne.KeyName]int{
		fyne.KeyLeft: -1, fyne.KeyUp: -1, fyne.KeyRight: 1, fyne.KeyDown: 1, fyne.KeyHome: -len(objects), fyne.KeyEnd: len(objects),
	}
	return min(max(0, from+steps[arrow]), len(objects)-1)
}

// beyond returns the closest place that lies in line with one of them, in an arrow's direction.
func beyond(places []paint.Area, from int, arrow fyne.KeyName) (best int, ok bool) {
	way := map[fyne.KeyName]fyne.Delta{fyne.KeyLeft: {DX: -1}, fyne.KeyRight: {DX: 1}, fyne.KeyUp: {DY: -1}, fyne.KeyDown: {DY: 1}}[arrow]
	start, least := places[from], float32(0)
	for i, place := range places {
		offset := place.Centre().Subtract(start.Centre())
		ahead, aside, reach := offset.Y*way.DY, max(offset.X, -offset.X), (start.Width+place.Width)/2
		if way.DX != 0 {
			ahead, aside, reach = offset.X*way.DX, max(offset.Y, -offset.Y), (start.Height+place.Height)/2
		}
		if distance := 100*ahead + aside; ahead > 1 && aside < reach-1 && (!ok || distance < least) {
			best, least, ok = i, distance, true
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
			more, where := buttonsIn(child, origin)
			buttons, places = append(buttons, more...), append(places, where...)
		}
	}
	return buttons, places
}
