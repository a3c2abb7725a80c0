package ui

import (
	"runtime"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"hangman/internal/paint"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
	"hangman/ui/internal/sound"
)

// The widgets for each part of a prompt.

var toneStyles = map[session.Tone]kit.Style{
	session.Plain:    kit.Body.Sized(16),
	session.Quiet:    kit.Note,
	session.Warning:  kit.Note.In(kit.Bad),
	session.Cheerful: kit.Heading.In(kit.Good).Centred(),
}

// wideDialog is the width of a prompt that has much side by side.
const wideDialog = 860

// build returns a part's object, and the label to put by it, if it needs one.
func (d *promptDialog) build(part session.Part) (label string, object fyne.CanvasObject) {
	switch part := part.(type) {
	case session.Text:
		return "", kit.NewLabel(part.Text, toneStyles[part.Tone])
	case session.Table:
		return "", d.table(part)
	case session.Rows:
		return "", d.rows(part)
	case session.Podium:
		return "", d.podium(part)
	case session.Group:
		return "", d.group(part)
	case session.Field:
		return part.Label, d.field(part)
	case session.Pick:
		var options []kit.Option[int]
		for i, text := range part.Options {
			options = append(options, option(text, i))
		}
		const mostInAColumn = 12
		return part.Label, kit.Picker(d.stage, 1+(len(options)-1)/mostInAColumn, part.Chosen, func(chosen int) {
			part.Choose(chosen)
			d.picked()
		}, options...)
	case session.PickPicture:
		return part.Label, picturePicker(part.Among, part.Value)
	case session.Progress:
		return "", kit.Sized(12, paint.NewPicture(func(p *paint.Painter) { drawProgressBar(p, p.Area(), part) }))
	case session.PickList:
		return part.Label, categoryPicker(d.prompter, part.Value, d.picked)
	case session.PickLanguage:
		return part.Label, d.languages.picker(part.Among, *part.Value, setter(part.Value))
	case session.PickScreen:
		full := true
		d.applyScreen = func() { d.frame.SetFullScreen(full) }
		_, key := systemKeys(runtime.GOOS)
		return say.F("Screen (%s switches)", command{key: key}.keys()),
			kit.Picker(d.stage, 1, full, setter(&full), option(say.T("Full screen"), true), option(say.T("Window"), false))
	case session.Names:
		return "", d.names(part)
	case session.Buttons:
		return "", d.buttons(part)
	case session.Calendar:
		return "", newCalendar(d.dialog, part, d.do)
	}
	return "", kit.Column()
}

func (d *promptDialog) table(table session.Table) fyne.CanvasObject {
	d.dialog.Width = wideDialog
	row := func(texts []string, first, rest kit.Style) fyne.CanvasObject {
		cells := []fyne.CanvasObject{kit.NewLabel(texts[0], first)}
		for _, text := range texts[1:] {
			cells = append(cells, kit.NewLabel(text, rest))
		}
		weights := slices.Repeat([]float32{3 / float32(len(cells)-1)}, len(cells))
		weights[0] = 2
		if table.Columns != nil {
			weights[0] = 1.2
			weights[len(weights)-1] = 2
		}
		return kit.Row(weights, cells...)
	}
	if table.Columns == nil {
		rows := kit.Pages(d.dialog, len(table.Rows), 25, 0, func(i int) fyne.CanvasObject { return row(table.Rows[i], kit.Heading, kit.Body.Sized(18)) })
		return kit.Column(caption(table.Heading), kit.Panel(rows))
	}
	rows := kit.Pages(d.dialog, len(table.Rows), 40, 0, func(i int) fyne.CanvasObject { return row(table.Rows[i], kit.Strong, kit.Body) })
	return kit.Column(caption(table.Heading), kit.Panel(kit.Column(row(table.Columns, kit.Caption, kit.Caption), rows)))
}

func (d *promptDialog) group(parts session.Group) fyne.CanvasObject {
	const mostColumns = 3
	if len(parts) >= mostColumns {
		d.dialog.Width = wideDialog
	}
	grid := kit.Grid(min(len(parts), mostColumns))
	for _, part := range parts {
		grid.Add(labelled(d.build(part)))
	}
	return grid
}

func (d *promptDialog) field(field session.Field) fyne.CanvasObject {
	if field.FromClipboard != nil {
		*field.Value = field.FromClipboard(d.app.Clipboard().Content())
	}
	entry := kit.Filled(field.Value, field.Hint)
	entry.Password = field.Hidden
	if d.firstField == nil && *field.Value == "" {
		d.firstField = entry
	}
	return entry
}

func (d *promptDialog) names(names session.Names) fyne.CanvasObject {
	fields := kit.Grid(3)
	setCount := func(count int) {
		*names.Count = count
		fields.Objects = nil
		for i := range count {
			fields.Objects = append(fields.Objects, kit.Filled(&names.Names[i], ""))
		}
		d.dialog.Refresh()
	}
	setCount(*names.Count)
	var counts []kit.Option[int]
	for count := names.Least; count <= len(names.Names); count++ {
		counts = append(counts, option(strconv.Itoa(count), count))
	}
	return kit.Column(labelled(names.Label, kit.Options(*names.Count, setCount, counts...)), fields)
}

// buttons lets one whose label is a single character be typed as well.
func (d *promptDialog) buttons(actions session.Buttons) fyne.CanvasObject {
	grid := kit.Grid(min(len(actions), 8))
	for _, action := range actions {
		grid.Add(d.button(action))
	}
	d.dialog.OnRune = func(r rune) {
		if i := slices.IndexFunc(actions, func(a session.Action) bool { return a.Label == string(r) }); i >= 0 {
			d.do(actions[i])
		}
	}
	return grid
}

func (d *promptDialog) rows(rows session.Rows) fyne.CanvasObject {
	if len(rows.Rows) == 0 {
		return kit.Column()
	}
	return kit.Column(caption(rows.Heading), kit.Pages(d.dialog, len(rows.Rows), 20, 0, func(i int) fyne.CanvasObject {
		row := rows.Rows[i]
		objects := []fyne.CanvasObject{kit.Stack(0, kit.NewLabel(row.Title, kit.Strong), kit.NewLabel(row.Note, kit.Note))}
		weights := []float32{1}
		for _, action := range row.Actions {
			objects = append(objects, d.button(action))
			weights = append(weights, 0)
		}
		return kit.Panel(kit.Row(weights, objects...))
	}))
}

func (d *promptDialog) podium(teams session.Podium) fyne.CanvasObject {
	d.dialog.Width = wideDialog
	d.sounds.play(sound.Win)
	return newPodium(teams, d.session.Profile.Settings.Animation)
}
