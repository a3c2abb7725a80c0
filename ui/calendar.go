package ui

import (
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"hangman/internal/game"
	"hangman/internal/paint"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// calendar shows a month at a time, with a button for each day.
type calendar struct {
	session.Calendar
	dialog *kit.Dialog
	do     func(session.Action)

	month          time.Time // Its first day.
	earlier, later *kit.Button
	heading        *kit.Label
	days           *fyne.Container
}

func newCalendar(dialog *kit.Dialog, part session.Calendar, do func(session.Action)) fyne.CanvasObject {
	c := &calendar{
		Calendar: part, dialog: dialog, do: do, month: part.Today.AddDate(0, 0, 1-part.Today.Day()),
		heading: kit.NewLine("", kit.Strong.Sized(17).Centred()), days: kit.Grid(7),
	}
	c.earlier = kit.NewButton(say.T("Previous"), kit.Plain, func() { c.turn(-1) })
	c.earlier.Mark = paint.Back
	c.later = kit.NewButton(say.T("Next"), kit.Plain, func() { c.turn(1) })
	c.later.Mark = paint.Onward
	c.turn(0)
	note := kit.NewLine(part.Note, kit.Strong.Sized(17).In(kit.Good).Right())
	return kit.Stack(6, kit.Row([]float32{0, 1, 0, 1}, c.earlier, c.heading, c.later, note), c.days)
}

func (c *calendar) turn(months int) {
	c.month = c.month.AddDate(0, months, 0)
	c.heading.Text = phrase.Month(c.month)
	c.earlier.Off = !c.month.After(c.First)
	c.later.Off = c.month.AddDate(0, 1, 0).After(c.Today)
	var cells []fyne.CanvasObject
	for _, name := range phrase.Weekdays() {
		cells = append(cells, kit.NewLine(strings.ToUpper(name), kit.Caption.Centred()))
	}
	for range (c.month.Weekday() + 6) % 7 {
		cells = append(cells, kit.Column())
	}
	for date := c.month; date.Month() == c.month.Month(); date = date.AddDate(0, 0, 1) {
		cells = append(cells, c.dayButton(date))
	}
	c.days.Objects = cells
	c.dialog.Refresh()
}

func (c *calendar) dayButton(date time.Time) *kit.Button {
	pick := session.Action{Do: session.Then(func() error { return c.Pick(date) })}
	button := kit.NewButton(strconv.Itoa(date.Day()), kit.Plain, func() { c.do(pick) })
	button.Off = date.After(c.Today) || date.Before(c.First)
	day := c.Days[date]
	switch day.State {
	case game.Won:
		button.Kind, button.Before = kit.Success, paint.Tick
	case game.Lost:
		button.Kind, button.Before = kit.Danger, paint.Cross
	default:
	}
	button.Footnote = day.Note
	if date.Equal(c.Today) {
		button.Footnote = say.T("today")
	}
	return button
}
