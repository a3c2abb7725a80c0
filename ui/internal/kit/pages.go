package kit

import (
	"fyne.io/fyne/v2"

	"hangman/internal/paint"
	"hangman/internal/say"
)

// Pages returns a column of a dialog's rows, a page of them at a time, so that a
// list of any length opens at once. At first it shows the rows up to start, or from the top, and
// calls row only for those on show.
func Pages(d *Dialog, count, perPage, start int, row func(i int) fyne.CanvasObject) *fyne.Container {
	pages, _ := PagesWithArrows(d, count, perPage, start, row)
	return pages
}

// PagesWithArrows is Pages for a page that is taller than the dialog. It also returns a second,
// small set of page buttons for the dialog's Corner, which is empty if there is only one page.
func PagesWithArrows(d *Dialog, count, perPage, start int, row func(i int) fyne.CanvasObject) (pages *fyne.Container, arrows []fyne.CanvasObject) {
	p := &pager{dialog: d, count: count, perPage: perPage, first: max(0, start-perPage+1), row: row, rows: Stack(6)}
	p.foot = p.newButtons(say.T("Previous"), say.T("Next"))
	p.corner = p.newButtons(say.T("Previous page"), say.T("Next page"))
	p.corner.previous.Mark, p.corner.previous.Small = paint.Back, true
	p.corner.next.Mark, p.corner.next.Small = paint.Onward, true
	p.fill()
	if count <= perPage {
		return p.rows, nil
	}
	pages = Column(p.rows, Row([]float32{0, 1, 0}, p.foot.previous, p.foot.caption, p.foot.next))
	return pages, []fyne.CanvasObject{p.corner.caption, p.corner.previous, p.corner.next}
}

// EndOfPage returns the start that shows the page of some row, or the first page for -1.
func EndOfPage(row, perPage int) int {
	return max(0, row)/perPage*perPage + perPage - 1
}

// pager knows which page is on show, and keeps both sets of buttons in step with it.
type pager struct {
	dialog                *Dialog
	count, perPage, first int
	row                   func(i int) fyne.CanvasObject
	rows                  *fyne.Container
	foot, corner          pageButtons
}

// pageButtons turn the page, and say which rows it has.
type pageButtons struct {
	previous, next *Button
	caption        *Label
}

func (p *pager) newButtons(previous, next string) pageButtons {
	return pageButtons{p.newButton(previous, -p.perPage), p.newButton(next, p.perPage), NewLine("", Note.Centred())}
}

// newButton returns a button that moves on by some rows. Unlike other buttons it takes the focus
// when it is clicked, so that Enter turns another page, and does not press the dialog's Primary button.
func (p *pager) newButton(text string, by int) *Button {
	button := NewButton(text, Plain, nil)
	button.OnTap = func() {
		p.dialog.stage.Focus(button) // First, since the last page turns it off, and Fyne would then refuse.
		p.first = max(0, p.first+by)
		p.fill()
		p.dialog.Refresh()
		p.dialog.ScrollTo(p.rows)
	}
	return button
}

func (p *pager) fill() {
	last := min(p.count, p.first+p.perPage)
	p.rows.Objects = nil
	for i := p.first; i < last; i++ {
		p.rows.Objects = append(p.rows.Objects, p.row(i))
	}
	for _, buttons := range []pageButtons{p.foot, p.corner} {
		buttons.caption.Text = say.F("%d to %d of %d", p.first+1, last, p.count)
		buttons.previous.Off = p.first == 0
		buttons.next.Off = last == p.count
	}
}
