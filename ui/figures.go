package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"hangman/extraparts"
	"hangman/internal/ink"
	"hangman/internal/paint"
	"hangman/internal/profile"
	"hangman/internal/say"
	"hangman/ui/internal/kit"
)

// figureNamed returns the figure that has a name, or else the first.
func figureNamed(figures []extraparts.Figure, name string) extraparts.Figure {
	return figures[max(0, slices.IndexFunc(figures, func(f extraparts.Figure) bool { return f.Name == name }))]
}

// blankFigure is a figure's board with nothing on it, for before the player has chosen one.
func blankFigure(figure extraparts.Figure) extraparts.Figure {
	nothing := func(*fyne.Container) {}
	return extraparts.Figure{Backdrop: figure.Backdrop, Scene: nothing, Glum: nothing, Cheer: nothing}
}

// figurePicker is a row of the figures that the player has and, if asked, of those still to be earned. A choice applies at once.
func figurePicker(sh *shell, player *profile.Profile, withLocked bool) fyne.CanvasObject {
	var buttons []fyne.CanvasObject
	row := kit.Column()
	for _, figure := range extraparts.Figures() {
		lock, hasLock := player.Totals.FigureLocks()[figure.Name]
		isLocked := hasLock && !lock.Earned()
		if isLocked && !withLocked {
			continue
		}
		button := kit.NewButton(figure.Title, kit.Plain, nil)
		button.Chosen = player.Settings.Figure == figure.Name
		picture := thumbnail(figure)
		button.OnTap = func() {
			for _, other := range buttons {
				other.(*kit.Button).Chosen = other == button
			}
			row.Refresh()
			sh.try(player.ChangeSettings(func(s *profile.Settings) { s.Figure = figure.Name }))
		}
		if isLocked {
			picture = newPicture("locked")
			button.Footnote = lock.Goal
			button.OnTap = func() { sh.stage.Tell(say.F("%s is still to be earned", figure.Title), lock.Goal) }
		}
		button.Face = func(p *paint.Painter, area paint.Area) { drawFigureFace(p, area, button, picture) }
		buttons = append(buttons, button)
	}
	grid := kit.Grid(len(buttons))
	for _, button := range buttons {
		grid.Add(kit.Sized(112, button))
	}
	row.Add(grid)
	return row
}

func drawFigureFace(p *paint.Painter, area paint.Area, button *kit.Button, picture fyne.CanvasObject) {
	area = area.Inset(kit.Zoom(5), kit.Zoom(5))
	font := kit.Strong.Sized(14).Centred().Font()
	name := area.CutBottom(kit.Zoom(30))
	if button.Footnote != "" {
		p.Paragraph(button.Footnote, area.CutBottom(area.Height/2), kit.Note.Sized(12).Centred().Font())
	}
	p.Put(picture, area)
	if button.Chosen {
		p.Mark(paint.Tick, name.CutRight(kit.Zoom(13)), kit.Color(kit.Ink))
	}
	p.Paragraph(button.Text, name, font)
}

// thumbnail shows a figure's celebration, which has no gallows in it.
func thumbnail(figure extraparts.Figure) fyne.CanvasObject {
	easel := ink.NewEasel()
	easel.Draw(figure.Cheer, 0)
	return paint.NewPicture(func(p *paint.Painter) {
		p.Fill(p.Area(), kit.Zoom(7), figure.Backdrop)
		p.Put(easel, p.Area().Inset(kit.Zoom(4), kit.Zoom(4)))
	})
}
