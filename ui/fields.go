package ui

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/store"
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

// explained sets the name of a button or a key beside what it does.
func explained(name, does string) fyne.CanvasObject {
	return kit.Row([]float32{2, 5}, kit.NewLabel(name, kit.Strong.Sized(14)), kit.NewLabel(does, kit.Body.Sized(14)))
}

// setter returns a function that stores what a control has picked.
func setter[Value comparable](to *Value) func(Value) { return func(value Value) { *to = value } }

// folderPicker chooses one of the folders, none, or a new one.
func folderPicker(stage *kit.Stage, words *library.Library, folder *string) *kit.Button {
	button := kit.NewButton(cmp.Or(*folder, say.T("No folder")), kit.Dropdown, nil)
	button.OnTap = func() {
		pickFolder(stage, button, words, folder, func(name string) {
			*folder = name
			button.Text = cmp.Or(name, say.T("No folder"))
			button.Refresh()
		})
	}
	return button
}

func pickFolder(stage *kit.Stage, from *kit.Button, words *library.Library, chosen *string, onPick func(folder string)) {
	isChosen := func(folder string) bool { return chosen != nil && *chosen == folder }
	choices := []kit.Choice{{Text: say.T("No folder"), Chosen: isChosen(""), Do: func() { onPick("") }}}
	for _, folder := range words.Folders() {
		choices = append(choices, kit.Choice{Text: folder.Title, Chosen: isChosen(folder.Title), Do: func() { onPick(folder.Title) }})
	}
	choices = append(choices, kit.Choice{Text: say.T("New folder…"), Do: func() { askFolderName(stage, "", onPick) }})
	stage.Menu(from, 1+len(choices)/9, kit.Section{Choices: choices})
}

func askFolderName(stage *kit.Stage, name string, then func(name string)) {
	stage.Ask(kit.Question{
		Title: say.T("Name the folder"), Note: say.T("A folder keeps lists together, and can be played as one."), Suggestion: name, Button: say.T("OK"),
		Try: func(answer string) string {
			var err error
			if name, err = store.CleanName(answer); err != nil {
				return phrase.Sentence(err)
			}
			return ""
		},
		Then: func() { then(name) },
	})
}

func choiceToggles(list *library.Draft, changed func()) []fyne.CanvasObject {
	c := &list.Choices
	toggles := []fyne.CanvasObject{
		kit.Toggle(say.T("Clue from the start"), &c.ShowClue, changed),
		kit.Toggle(say.T("Give the articles"), &c.GiveArticles, changed),
		kit.Toggle(say.T("Exactly as written"), &c.Literal, changed),
		kit.Toggle(say.T("No pictures"), &c.NoPictures, changed),
	}
	hasNotes := func(e game.Entry) bool { return game.HasNotes(e.Text, list.Language.Code) }
	if c.HideNotes || slices.ContainsFunc(list.Entries[:min(len(list.Entries), 200)], hasNotes) {
		toggles = append(toggles, kit.Toggle(say.T("Hide the notes"), &c.HideNotes, changed))
	}
	return toggles
}

// borrowing is the choice that matters only to a list with words that lack a clue, and a note on it.
func borrowing(c *game.Choices, changed func()) (note, toggle fyne.CanvasObject) {
	return kit.NewLabel(say.T("A word with no clue borrows the game's own, which may be for another meaning."), kit.Note),
		kit.Toggle(say.T("Only my clues"), &c.OwnClues, changed)
}
