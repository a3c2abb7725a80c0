package ui

import (
	"strings"

	"fyne.io/fyne/v2"

	"hangman/internal/paint"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// waysDialog has a card for each way to play, which says what waits there.
type waysDialog struct {
	*prompter
	// openLists and openProgress are for the buttons under the cards.
	openLists    func()
	openProgress func(progressPage)
	dialog       *kit.Dialog
}

func (w *waysDialog) open() {
	w.dialog = w.stage.NewDialog(say.T("Ways to play"), 980)
	shelves := map[session.Shelf][]fyne.CanvasObject{}
	for _, mode := range w.session.Modes {
		if mode.About().Shelf == session.NoShelf {
			continue
		}
		card, err := w.session.CardOf(mode)
		if !w.check(err) {
			return
		}
		about := mode.About()
		shelves[about.Shelf] = append(shelves[about.Shelf], w.card(card, about))
	}
	shelf := func(heading string, which session.Shelf) fyne.CanvasObject {
		return kit.Stack(4, caption(heading), kit.Grid(len(shelves[which]), shelves[which]...))
	}
	earned, all := w.session.Profile.Totals.CountAchievements()
	d := w.dialog
	d.Open(kit.Column(shelf("", session.Featured), shelf(say.T("On your own"), session.Alone), shelf(say.T("Together"), session.Together)),
		d.Closer(say.T("Your word lists"), kit.Plain, w.openLists),
		d.Closer(say.T("Your progress"), kit.Plain, func() { w.openProgress(statisticsPage) }),
		d.Closer(say.F("Achievements · %d of %d", earned, all), kit.Plain, func() { w.openProgress(achievementsPage) }),
		d.Closer(say.T("Back to your word"), kit.Primary, nil))
}

func (w *waysDialog) card(card session.Card, about session.About) fyne.CanvasObject {
	button := w.dialog.Closer(about.Title, kit.Plain, func() {
		if about.TakesList {
			w.withList(w.session.Suggested(), w.session.Preferences(), func() { w.follow(card.Do()) })
		} else {
			w.follow(card.Do())
		}
	})
	button.Footnote = strings.TrimSpace(strings.TrimPrefix(card.Title, about.Title) + " " + card.Note)
	picture := newPicture(about.Picture)
	button.Face = func(p *paint.Painter, area paint.Area) { drawCardFace(p, area, picture, card) }
	face := kit.Sized(cardHeight(w.frame), button)
	if card.More.Label == "" {
		return face
	}
	return kit.Row([]float32{1, 0}, face, w.dialog.Closer(card.More.Label, kit.Plain, func() { w.follow(card.More.Do()) }))
}

// cardHeight is lower in a small window, so that all the cards fit.
func cardHeight(frame fyne.Window) float32 {
	return min(112, (frame.Canvas().Size().Height/kit.Zoom(1)-250)/3)
}

func drawCardFace(p *paint.Painter, area paint.Area, picture fyne.CanvasObject, card session.Card) {
	area = area.Inset(min(kit.Zoom(14), area.Width/24), kit.Zoom(6))
	side := min(kit.Zoom(60), area.Width*0.24)
	p.Put(picture, area.CutLeft(side).Square())
	area.CutLeft(side / 5)

	if card.Progress.All > 0 {
		drawProgressBar(p, area.CutBottom(kit.Zoom(8)), card.Progress)
	}
	title, note := kit.Strong.Sized(17).Font(), kit.Note.Font()
	if card.Caption != "" {
		title = kit.Heading.Sized(20).Font()
	} else if area.Width < kit.Zoom(150) {
		title.Size = kit.Zoom(14)
		note.Size = kit.Zoom(12.5)
	}
	lines := []struct {
		text string
		font paint.Font
	}{{strings.ToUpper(card.Caption), kit.Caption.Font()}, {card.Title, title}, {card.Note, note}}
	var heights []float32
	var total float32
	for _, line := range lines {
		height := float32(0)
		if line.text != "" {
			height = line.font.Height(line.text, area.Width)
		}
		heights = append(heights, height)
		total += height
	}
	area = area.Middle(area.Width, total)
	squeeze := area.Height / total
	for i, line := range lines {
		if line.text != "" {
			p.Paragraph(line.text, area.CutTop(heights[i]*squeeze), line.font)
		}
	}
}
