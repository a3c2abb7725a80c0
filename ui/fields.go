package ui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hangman/hangwords"
	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// The pieces that several dialogs share.

func caption(text string) *kit.Label { return kit.NewLabel(strings.ToUpper(text), kit.Caption) }

func option[Value comparable](text string, value Value) kit.Option[Value] {
	return kit.Option[Value]{Text: text, Value: value}
}

// labelled sets a control under its name.
func labelled(name string, control fyne.CanvasObject) fyne.CanvasObject {
	return kit.Stack(2, kit.NewLine(name, kit.Caption), control)
}

// setter returns a function that stores what a control has picked.
func setter[Value comparable](to *Value) func(Value) { return func(value Value) { *to = value } }

func (w *window) languagePicker(chosen alphabet.Language, onPick func(alphabet.Language)) *kit.Button {
	var options []kit.Option[alphabet.Language]
	for _, l := range alphabet.Languages() {
		options = append(options, option(l.Native, l))
	}
	slices.SortFunc(options[4:], func(a, b kit.Option[alphabet.Language]) int { return strings.Compare(a.Text, b.Text) })
	return kit.Picker(w.stage, 4, chosen, onPick, options...)
}

func (w *window) levelPicker(level *game.Level) *kit.Button {
	var options []kit.Option[game.Level]
	for _, l := range game.Levels() {
		options = append(options, option(phrase.Level(l), l))
	}
	return kit.Picker(w.stage, 1, *level, setter(level), options...)
}

func wordRow(word hangwords.Word) fyne.CanvasObject {
	return kit.Row([]float32{2, 5},
		kit.NewLabel(legible(session.View{}, word.Text), kit.Strong), kit.NewLabel(legible(session.View{}, word.Clue), kit.Note))
}

// submit returns a dialog's Primary button. If try fails, the dialog stays, and
// shows why in a label that is part of its body.
func (w *window) submit(d *kit.Dialog, text string, problem *kit.Label, try func() error) *kit.Button {
	return kit.NewButton(text, kit.Primary, func() {
		if problem.Text = complaint(try()); problem.Text != "" {
			d.Refresh()
			d.ScrollTo(problem)
			return
		}
		d.Close()
		w.render()
	})
}

func problemLabel() *kit.Label { return kit.NewLabel("", kit.Strong.In(kit.Bad)) }

// inEnglish warns those who play in another language that a mode's words are English.
func inEnglish() *kit.Label {
	label := kit.NewLabel("", kit.Strong.Sized(14))
	if say.Language() != "en" {
		label.Text = say.T("The words and clues are in English.")
	}
	return label
}
