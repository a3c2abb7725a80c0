package ui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hangman/hangwords"
	"hangman/internal/catalog"
	"hangman/internal/paint"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// editor changes a copy of a list. Nothing is stored until Save.
type editor struct {
	window         *window
	dialog         *kit.Dialog
	list, original session.List
	search         string
	find           *kit.Entry
	head           fyne.CanvasObject
	words          map[int]*kit.Entry // The word fields that have been made, by their entry's index.
}

const editorRows = 8

func (w *window) editList(list session.List) {
	e := &editor{window: w, dialog: w.stage.NewDialog(say.T("Edit the list"), 900), list: list, original: list}
	e.original.Words = slices.Clone(list.Words)
	e.dialog.Tall, e.dialog.OnEscape = true, e.onCancel
	e.find = kit.NewEntry(say.T("A word or a clue"))
	e.find.OnEnter = func() {}
	e.find.OnChanged = func(text string) {
		e.search = strings.ToLower(text)
		e.show(0)
	}
	e.head = kit.Grid(3,
		labelled(say.T("Name"), kit.Filled(&e.list.Name, "")),
		labelled(say.T("Language"), w.languagePicker(list.Language, setter(&e.list.Language))),
		labelled(say.T("Find"), e.find))
	if len(list.Words) == 0 {
		e.add()
	} else {
		e.show(0)
	}
}

// show lists the entries that match the search, from the page that has the one at an index.
func (e *editor) show(index int) {
	var matches []int
	for i, word := range e.list.Words {
		if e.search == "" || strings.Contains(strings.ToLower(word.Text), e.search) || strings.Contains(strings.ToLower(word.Clue), e.search) {
			matches = append(matches, i)
		}
	}
	start, _ := slices.BinarySearch(matches, index)
	e.words = map[int]*kit.Entry{}
	rows := kit.Pages(e.dialog, len(matches), editorRows, max(0, min(start, len(matches)-1)), func(i int) fyne.CanvasObject { return e.row(matches[i]) })
	e.dialog.Open(kit.Column(e.head, kit.NewLabel(say.T("Enter moves from a word to its clue, and on to the next word."), kit.Note), rows),
		kit.NewButton(say.T("Add a word"), kit.Plain, e.add),
		kit.NewButton(say.T("Cancel"), kit.Plain, e.onCancel),
		kit.NewButton(say.T("Save"), kit.Primary, e.onSave))
}

func (e *editor) row(i int) fyne.CanvasObject {
	word, clue := kit.Filled(&e.list.Words[i].Text, say.T("Word or phrase")), kit.Filled(&e.list.Words[i].Clue, say.T("Clue, if you like"))
	e.words[i] = word
	word.OnEnter = func() { e.window.stage.Focus(clue) }
	clue.OnEnter = func() {
		if i+1 == len(e.list.Words) {
			e.add()
		} else {
			e.goTo(i + 1)
		}
	}
	remove := kit.NewButton(say.T("Remove"), kit.Danger, func() {
		e.list.Words = slices.Delete(e.list.Words, i, i+1)
		e.show(i)
	})
	remove.Mark = paint.Cross
	return kit.Row([]float32{0.7, 4, 7, 0}, kit.NewLine(say.Number(i+1), kit.Note.Right()), word, clue, remove)
}

func (e *editor) add() {
	if n := len(e.list.Words); n == 0 || e.list.Words[n-1] != (hangwords.Word{}) {
		e.list.Words = append(e.list.Words, hangwords.Word{})
	}
	e.goTo(len(e.list.Words) - 1)
}

func (e *editor) goTo(index int) {
	if e.search != "" {
		e.find.SetText("")
	}
	e.show(index)
	e.window.stage.Focus(e.words[index])
}

func (e *editor) onSave() {
	e.window.storeList(e.dialog, e.list, func(*catalog.Category) {
		e.window.render()
		e.window.showLists()
	})
}

func (e *editor) onCancel() {
	leave := func() {
		e.dialog.Close()
		e.window.showLists()
	}
	typed := slices.DeleteFunc(slices.Clone(e.list.Words), func(w hangwords.Word) bool { return w == hangwords.Word{} })
	if e.list.Name == e.original.Name && e.list.Language == e.original.Language && slices.Equal(typed, e.original.Words) {
		leave()
		return
	}
	e.window.stage.Confirm(say.T("Leave without saving?"), say.T("Your changes to this list will be lost."), say.T("Keep editing"), say.T("Leave"), leave)
}
