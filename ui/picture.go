package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"hangman/internal/paint"
	"hangman/internal/pictures"
	"hangman/internal/say"
	"hangman/ui/internal/kit"
)

// pictureSlot shows one picture after another with the same objects. Fyne draws an SVG afresh at each size, so it is sharp at any.
type pictureSlot struct {
	id      string
	image   *canvas.Image
	picture *kit.Illustration
}

func (s *pictureSlot) show(id string) fyne.CanvasObject {
	if s.picture == nil {
		s.image = &canvas.Image{FillMode: canvas.ImageFillContain}
		s.picture = kit.NewIllustration("", func(p *paint.Painter) { p.Put(s.image, p.Area()) })
	}
	if id != s.id {
		s.id = id
		s.image.Resource = nil
		if svg := pictures.SVG(id); svg != nil { // A round from a later version may have one that this lacks.
			s.image.Resource = fyne.NewStaticResource(id+".svg", svg)
		}
		s.picture.Description = say.F("Picture: %s", pictures.Emoji(id)) // A screen reader has its own name for the emoji.
		s.image.Refresh()
	}
	return s.picture
}

func (s *pictureSlot) put(p *paint.Painter, id string, area paint.Area) { p.Put(s.show(id), area) }

func newPicture(id string) fyne.CanvasObject { return new(pictureSlot).show(id) }

// withPicture sets a small picture, or the room for one, before a row's text.
func withPicture(id string, text fyne.CanvasObject) fyne.CanvasObject {
	var picture fyne.CanvasObject = kit.Column()
	if id != "" {
		picture = newPicture(id)
	}
	return kit.Row([]float32{1, 9}, kit.Sized(28, picture), text)
}
