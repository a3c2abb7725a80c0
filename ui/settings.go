package ui

import (
	"fyne.io/fyne/v2"

	"hangman/extraparts"
	"hangman/internal/ink"
	"hangman/internal/kit"
	"hangman/internal/paint"
)

func (w *window) showSettings() {
	figures := extraparts.Figures()
	previews := kit.Grid(len(figures))
	var options []kit.Option[int]
	chosen := 0
	for i, figure := range figures {
		previews.Add(kit.Sized(130, preview(figure)))
		options = append(options, kit.Option[int]{Text: figure.Title, Value: i})
		if figure.Name == w.figure.Name {
			chosen = i
		}
	}
	d := w.stage.NewDialog("Settings", 660)
	d.Open(kit.Field("Figure", kit.Column(previews, kit.Options(chosen, func(i int) {
		w.figure = figures[i]
		w.render()
	}, options...))), d.Closer("Done", kit.Primary, nil))
}

// preview shows a figure with all its parts.
func preview(figure extraparts.Figure) fyne.CanvasObject {
	easel := ink.NewEasel()
	easel.Draw(figure.Scene, 0)
	for _, part := range figure.Parts {
		easel.Draw(part, 0)
	}
	return paint.NewPicture(func(p *paint.Painter) {
		p.Fill(p.Area(), kit.Zoom(10), figure.Backdrop)
		p.Put(easel, p.Area().Inset(kit.Zoom(4), kit.Zoom(4)))
	})
}
