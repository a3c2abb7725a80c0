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

// picturePicker is a grid of pictures, of which one is chosen.
func picturePicker(among []string, chosen *string) fyne.CanvasObject {
	grid := kit.Grid(6)
	var buttons []*kit.Button
	for _, id := range among {
		picture := newPicture(id)
		button := kit.NewButton(pictures.Emoji(id), kit.Plain, func() {
			*chosen = id
			for i, other := range buttons {
				other.Chosen = among[i] == id
			}
			grid.Refresh()
		})
		button.Chosen = id == *chosen
		button.Face = func(p *paint.Painter, area paint.Area) {
			p.Put(picture, area.Inset(0, area.Height*0.12))
			if button.Chosen {
				p.Mark(paint.Tick, paint.NewArea(area.Width-kit.Zoom(18), kit.Zoom(6), kit.Zoom(12), kit.Zoom(12)), kit.Color(kit.Ink))
			}
		}
		buttons = append(buttons, button)
		grid.Add(kit.Sized(58, button))
	}
	return grid
}
