package ui

import (
	"fmt"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"hangman/internal/daily"
	"hangman/internal/game"
	"hangman/internal/paint"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// showCalendar is the way in to the daily word: today's, or that of a day that was missed.
func (w *window) showCalendar() {
	calendar, err := w.session.Calendar()
	if !w.check(err) {
		return
	}
	d := w.stage.NewDialog(say.T("Daily word"), 640)
	play := func(day daily.Day) func() { return func() { w.enter(w.session.PlayDaily(day)) } }
	buttons := []*kit.Button{d.Closer(say.T("Close"), kit.Plain, nil), d.Closer(say.T("Play today's word"), kit.Primary, play(calendar.Today))}
	if today, opened := calendar.Days[calendar.Today]; opened && today.State != game.Playing {
		buttons[1] = d.Closer(say.T("Classic game"), kit.Primary, w.leaveMode)
	}

	today := calendar.Today.Date()
	month := today.AddDate(0, 0, 1-today.Day())
	earlier, later := kit.NewButton(say.T("Previous"), kit.Plain, nil), kit.NewButton(say.T("Next"), kit.Plain, nil)
	earlier.Mark, later.Mark = paint.Back, paint.Onward
	turn := func(months int) {
		month = month.AddDate(0, months, 0)
		earlier.Off, later.Off = daily.DayOf(month) <= daily.First, daily.DayOf(month.AddDate(0, 1, 0)) > calendar.Today
		streak := say.N(calendar.Streak, "Streak: %s day", "Streak: %s days")
		d.Open(kit.Stack(6,
			kit.Row([]float32{0, 1, 0, 1}, earlier, kit.NewLine(phrase.Month(month), kit.Strong.Sized(17).Centred()), later,
				kit.NewLine(streak, kit.Strong.Sized(17).In(kit.Good).Right())),
			monthGrid(d, month, calendar, play), inEnglish(),
			kit.NewLabel(say.T("One word a day, the same for everyone. Pick a day that you missed to catch up: it is marked as late."), kit.Note),
		), buttons...)
	}
	earlier.OnTap, later.OnTap = func() { turn(-1) }, func() { turn(1) }
	turn(0)
}

func monthGrid(d *kit.Dialog, month time.Time, calendar session.Calendar, play func(daily.Day) func()) fyne.CanvasObject {
	grid := kit.Grid(7)
	for _, name := range phrase.Weekdays() {
		grid.Add(kit.NewLine(strings.ToUpper(name), kit.Caption.Centred()))
	}
	for range (month.Weekday() + 6) % 7 {
		grid.Add(kit.Column())
	}
	for date := month; date.Month() == month.Month(); date = date.AddDate(0, 0, 1) {
		day := daily.DayOf(date)
		button := d.Closer(fmt.Sprint(date.Day()), kit.Plain, play(day))
		button.Off = day > calendar.Today || day < daily.First
		played := calendar.Days[day]
		button.Before = map[game.State]paint.Mark{game.Won: paint.Tick, game.Lost: paint.Cross}[played.State]
		button.Kind = map[game.State]kit.Kind{game.Won: kit.Success, game.Lost: kit.Danger}[played.State]
		if played.Late {
			button.Footnote = say.T("late")
		} else if day == calendar.Today {
			button.Footnote = say.T("today")
		}
		grid.Add(button)
	}
	return grid
}
