package paint

import "fyne.io/fyne/v2"

// Area is a rectangle. Layouts work by cutting pieces off one.
type Area struct {
	fyne.Position
	fyne.Size
}

// NewArea returns the rectangle that has its top left corner at x and y.
func NewArea(x, y, width, height float32) Area {
	return Area{fyne.NewPos(x, y), fyne.NewSize(max(0, width), max(0, height))}
}

// Place moves and resizes an object to fill the area.
func (a Area) Place(object fyne.CanvasObject) {
	object.Move(a.Position)
	object.Resize(a.Size)
}

// Centre returns the middle of the area.
func (a Area) Centre() fyne.Position { return fyne.NewPos(a.X+a.Width/2, a.Y+a.Height/2) }

// Contains reports whether a point lies in the area.
func (a Area) Contains(p fyne.Position) bool {
	return p.X >= a.X && p.Y >= a.Y && p.X < a.X+a.Width && p.Y < a.Y+a.Height
}

// Inset returns the area less a margin at the sides, and one at the top and bottom.
func (a Area) Inset(x, y float32) Area { return NewArea(a.X+x, a.Y+y, a.Width-2*x, a.Height-2*y) }

// Middle returns the centred part of the area that has at most this size.
func (a Area) Middle(width, height float32) Area {
	return a.Inset(max(0, a.Width-width)/2, max(0, a.Height-height)/2)
}

// Square returns the largest square in the middle of the area.
func (a Area) Square() Area { return a.Middle(a.Height, a.Width) }

func (a Area) floored() Area { return NewArea(floor(a.X), floor(a.Y), floor(a.Width), floor(a.Height)) }

// CutTop removes a strip from the top of the area, and returns it.
func (a *Area) CutTop(height float32) Area {
	strip := NewArea(a.X, a.Y, a.Width, height)
	*a = NewArea(a.X, a.Y+height, a.Width, a.Height-height)
	return strip
}

// CutBottom removes a strip from the bottom of the area, and returns it.
func (a *Area) CutBottom(height float32) Area {
	a.Height = max(0, a.Height-height)
	return NewArea(a.X, a.Y+a.Height, a.Width, height)
}

// CutLeft removes a strip from the left of the area, and returns it.
func (a *Area) CutLeft(width float32) Area {
	strip := NewArea(a.X, a.Y, width, a.Height)
	*a = NewArea(a.X+width, a.Y, a.Width-width, a.Height)
	return strip
}

// CutRight removes a strip from the right of the area, and returns it.
func (a *Area) CutRight(width float32) Area {
	a.Width = max(0, a.Width-width)
	return NewArea(a.X+a.Width, a.Y, width, a.Height)
}
