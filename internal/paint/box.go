package paint

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Box draws a rectangle with round corners. Either colour may be nil.
func (p *Painter) Box(area Area, radius float32, fill, border color.Color, borderWidth float32) {
	if area.Width <= 0 || area.Height <= 0 {
		return
	}
	if border == nil {
		borderWidth = 0
	}
	// Without a graphics card, each pixel of Fyne's rectangle is slow, and those of its
	// line are fast. So a tall box is two rounded ends with a very thick line between them.
	end := floor(radius) + 4
	if border != nil || !isOpaque(fill) || area.Height < 8*end {
		box := p.rectangle(area, fill, border, borderWidth)
		box.CornerRadius = radius
		return
	}
	area = area.floored()
	middle := area.Inset(0, end-3)
	top := p.rectangle(area.CutTop(end), fill, nil, 0)
	top.TopLeftCornerRadius, top.TopRightCornerRadius = radius, radius
	bottom := p.rectangle(area.CutBottom(end), fill, nil, 0)
	bottom.BottomLeftCornerRadius, bottom.BottomRightCornerRadius = radius, radius

	y := middle.Centre().Y
	line := next[canvas.Line](p)
	line.StrokeColor, line.StrokeWidth = fill, middle.Height
	line.Position1, line.Position2 = fyne.NewPos(middle.X, y), fyne.NewPos(middle.X+middle.Width, y)
}

// Fill draws a rectangle with round corners and no border.
func (p *Painter) Fill(area Area, radius float32, fill color.Color) {
	p.Box(area, radius, fill, nil, 0)
}

func (p *Painter) rectangle(area Area, fill, border color.Color, borderWidth float32) *canvas.Rectangle {
	box := next[canvas.Rectangle](p)
	box.FillColor = fill
	box.StrokeColor, box.StrokeWidth = border, borderWidth
	box.CornerRadius = 0
	box.TopLeftCornerRadius, box.TopRightCornerRadius, box.BottomLeftCornerRadius, box.BottomRightCornerRadius = 0, 0, 0, 0
	area.Place(box)
	return box
}

func isOpaque(c color.Color) bool {
	if c == nil {
		return false
	}
	_, _, _, alpha := c.RGBA()
	return alpha == math.MaxUint16
}
