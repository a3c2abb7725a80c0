package ui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hangman/internal/alphabet"
	"hangman/internal/library"
	"hangman/internal/say"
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

func languagePicker(stage *kit.Stage, chosen alphabet.Language, onPick func(alphabet.Language)) *kit.Button {
	var options []kit.Option[alphabet.Language]
	for _, l := range alphabet.Languages() {
		options = append(options, option(l.Native, l))
	}
	slices.SortFunc(options[4:], func(a, b kit.Option[alphabet.Language]) int { return strings.Compare(a.Text, b.Text) })
	return kit.Picker(stage, 4, chosen, onPick, options...)
}

func categoryPicker(stage *kit.Stage, words *library.Library, chosen **library.Category) *kit.Button {
	button := kit.NewButton((*chosen).Title, kit.Dropdown, nil)
	button.OnTap = func() {
		categoryMenu{stage, button, words, *chosen, func(picked *library.Category) {
			*chosen = picked
			button.Text = picked.Title
			button.Refresh()
		}}.open((*chosen).Language)
	}
	return button
}

// categoryMenu drops the categories down from a button: the players' own, and one language's.
type categoryMenu struct {
	stage   *kit.Stage
	from    *kit.Button
	library *library.Library
	chosen  *library.Category
	onPick  func(*library.Category)
}

func (m categoryMenu) open(shown alphabet.Language) {
	languages := kit.Section{Heading: say.T("Language")}
	groups := []kit.Section{
		library.Graded: {Heading: say.T("Words")}, library.Themed: {Heading: say.T("Themes")}, library.Own: {Heading: say.T("Your lists")},
	}
	all := m.library.All()
	if !slices.ContainsFunc(all, func(c *library.Category) bool { return c.Group != library.Own && c.Language == shown }) {
		shown = all[0].Language
	}
	for i, category := range all {
		language := category.Language
		if category.Group != library.Own && (i == 0 || language != all[i-1].Language) {
			languages.Choices = append(languages.Choices, kit.Choice{Text: language.Native, Chosen: language == shown, Do: func() { m.open(language) }})
		}
		if language == shown || category.Group == library.Own {
			groups[category.Group].Choices = append(groups[category.Group].Choices, kit.Choice{
				Text: category.Title, Chosen: category.Key == m.chosen.Key, Do: func() { m.onPick(category) },
			})
		}
	}
	m.stage.Menu(m.from, 4, languages, groups[library.Own], groups[library.Graded], groups[library.Themed])
}
