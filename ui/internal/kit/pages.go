package kit

import (
	"fyne.io/fyne/v2"

	"hangman/internal/say"
)

// Pages returns a column of a dialog's rows, a page of them at a time, so that a
// list of any length opens at once. At first it shows the rows up to start, or from the top, and
// calls row only for those on show.
func Pages(d *Dialog, count, perPage, start int, row func(i int) fyne.CanvasObject) *fyne.Container {
	rows, place, first := Stack(6), NewLine("", Note.Centred()), max(0, start-perPage+1)
	earlier, later := NewButton(say.T("Previous"), Plain, nil), NewButton(say.T("Next"), Plain, nil)
	fill := func() {
		last := min(count, first+perPage)
		rows.Objects = nil
		for i := first; i < last; i++ {
			rows.Objects = append(rows.Objects, row(i))
		}
		place.Text = say.F("%d to %d of %d", first+1, last, count)
		earlier.Off, later.Off = first == 0, last == count
	}
	turn := func(by int) func() {
		return func() {
			first = max(0, first+by)
			fill()
			d.Refresh()
		}
	}
	earlier.OnTap, later.OnTap = turn(-perPage), turn(perPage)
	if fill(); count <= perPage {
		return rows
	}
	return Column(rows, Row([]float32{0, 1, 0}, earlier, place, later))
}
