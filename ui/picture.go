package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"hangman/internal/paint"
	"hangman/internal/pictures"
	"hangman/internal/say"
	"hangman/ui/internal/kit"
)

// newPicture returns the drawing of a picture. Fyne draws an SVG afresh at each size, so it is sharp at any.
func newPicture(id string) fyne.CanvasObject {
	svg := pictures.SVG(id)
	if svg == nil { // The round was stored by a later version.
		return kit.Column()
	}
	image := canvas.NewImageFromResource(fyne.NewStaticResource(id+".svg", svg))
	image.FillMode = canvas.ImageFillContain
	// A screen reader has its own name for the emoji.
	return kit.NewIllustration(say.F("Picture: %s", pictures.Emoji(id)), func(p *paint.Painter) { p.Put(image, p.Area()) })
}

// pictureSlot keeps the last picture that it showed, so that a new drawing of the screen need not make it again.
type pictureSlot struct {
	id      string
	picture fyne.CanvasObject
}

func (s *pictureSlot) put(p *paint.Painter, id string, area paint.Area) {
	if id != s.id {
		s.id = id
		s.picture = newPicture(id)
	}
	p.Put(s.picture, area)
}

// withPicture sets a small picture, if there is one, before a row's text.
func withPicture(id string, text fyne.CanvasObject) fyne.CanvasObject {
	if id == "" {
		return text
	}
	return kit.Row([]float32{1, 7}, kit.Sized(34, newPicture(id)), text)
}
