package kit

import "fyne.io/fyne/v2"

// Nearest returns which of some objects, all in one container, an arrow key leads
// to from one of them. With none in that direction, it goes to the previous or the next.
func Nearest[Object fyne.CanvasObject](objects []Object, from int, arrow fyne.KeyName) int {
	way, ok := map[fyne.KeyName]fyne.Delta{
		fyne.KeyLeft: {DX: -1}, fyne.KeyRight: {DX: 1}, fyne.KeyUp: {DY: -1}, fyne.KeyDown: {DY: 1},
	}[arrow]
	switch {
	case arrow == fyne.KeyHome:
		return 0
	case arrow == fyne.KeyEnd:
		return len(objects) - 1
	case !ok:
		return from
	}
	size := objects[from].Size()
	best, least := min(max(0, from+int(way.DX+way.DY)), len(objects)-1), float32(0)
	for i, object := range objects {
		offset := object.Position().Subtract(objects[from].Position())
		ahead, aside, reach := offset.Y*way.DY, max(offset.X, -offset.X), size.Width
		if way.DX != 0 {
			ahead, aside, reach = offset.X*way.DX, max(offset.Y, -offset.Y), size.Height
		}
		if distance := 100*ahead + aside; ahead > 1 && aside < reach-1 && (least == 0 || distance < least) {
			best, least = i, distance
		}
	}
	return best
}
