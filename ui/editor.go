package ui

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/paint"
	"hangman/internal/say"
	"hangman/internal/wordlist"
	"hangman/ui/internal/kit"
)

// editor changes a copy of a list. The list itself stays as it is until Save.
type editor struct {
	*shell
	library *library.Library
	save    func(from *kit.Dialog, draft library.Draft, then func(*library.Category))
	// onLeave is given the list that was saved, or nil.
	onLeave func(saved *library.Category)
	note    string // What to say above the entries, in place of how to type them.

	dialog         *kit.Dialog
	list, original library.Draft
	// matches has the indexes of the entries that a search has found, or is nil if there is no search.
	matches []int
	find    *kit.Entry
	head    *fyne.Container
	words   map[int]*kit.Entry // The word fields that have been made, by their entry's index.
}

const editorRows = 7

// open starts editing a list. Leaving asks no question while it is the same as the original, which has entries of its own.
func (e *editor) open(list, original library.Draft) {
	e.list, e.original = list, original
	e.note = cmp.Or(e.note, say.T("Enter moves from a word to its clue, and on to the next word. You can paste many rows at once."))
	e.dialog = e.stage.NewDialog(say.T("Edit the list"), 900)
	e.dialog.Tall = true
	e.dialog.OnEscape = e.onCancel
	e.dialog.OnQuit = e.onQuit
	e.dialog.OnClose = func() { e.check(e.library.KeepUnsaved(library.Draft{})) }
	e.keepUnsaved()
	e.find = kit.NewEntry(say.T("A word or a clue"))
	e.find.OnEnter = e.onSearch
	e.find.OnChanged = func(text string) {
		if text == "" || len(e.list.Entries) <= library.LongList { // In a long list it waits for Enter.
			e.onSearch()
		}
	}
	e.makeHead()
	if len(list.Entries) == 0 {
		e.add()
	} else {
		e.show(0)
	}
}

func (e *editor) makeHead() {
	e.head = kit.Column(kit.Grid(4,
		labelled(say.T("Name"), kit.Filled(&e.list.Name, "")),
		labelled(say.T("Folder"), folderPicker(e.stage, e.library, &e.list.Folder)),
		labelled(say.T("Language"), e.languages.picker(alphabet.Languages(), e.list.Language, setter(&e.list.Language))),
		labelled(say.T("Find"), e.find)), kit.Grid(4, choiceToggles(&e.list, func() {})...))
	if slices.ContainsFunc(e.list.Entries, func(entry game.Entry) bool { return entry.Text != "" && entry.Clue == "" }) {
		note, toggle := borrowing(&e.list.Choices, func() {})
		e.head.Add(kit.Row([]float32{1, 0}, note, toggle))
	}
}

func (e *editor) onSearch() {
	search := strings.ToLower(e.find.Text)
	if search == "" {
		e.matches = nil
		e.show(0)
		return
	}
	matches := []int{}
	e.runIfLong(len(e.list.Entries), say.T("Find"), func() {
		for i, word := range e.list.Entries {
			if strings.Contains(strings.ToLower(word.Text), search) || strings.Contains(strings.ToLower(word.Clue), search) {
				matches = append(matches, i)
			}
		}
	}, func() {
		e.matches = matches
		e.show(0)
	})
}

// show lists the entries that match the search, from the page that has the one at an index.
func (e *editor) show(index int) {
	count, start, row := len(e.list.Entries), index, e.row
	if matches := e.matches; matches != nil {
		count = len(matches)
		start, _ = slices.BinarySearch(matches, index)
		row = func(i int) fyne.CanvasObject { return e.row(matches[i]) }
	}
	e.words = map[int]*kit.Entry{}
	rows := kit.Pages(e.dialog, count, editorRows, max(0, min(start, count-1)), row)
	e.dialog.Open(kit.Column(e.head, kit.NewLabel(e.note, kit.Note), rows),
		kit.NewButton(say.T("Swap words and clues"), kit.Plain, e.onSwap),
		kit.NewButton(say.T("Add a word"), kit.Plain, e.add),
		kit.NewButton(say.T("Cancel"), kit.Plain, e.onCancel),
		kit.NewButton(say.T("Save"), kit.Primary, e.onSave))
}

// onSwap leaves alone the entries that have no clue.
func (e *editor) onSwap() {
	for i, entry := range e.list.Entries {
		if entry.Clue != "" {
			e.list.Entries[i] = game.Entry{Text: entry.Clue, Clue: entry.Text}
		}
	}
	e.note = say.T("The words and the clues have changed places. Check the language.")
	e.makeHead() // Other choices may matter now.
	e.show(0)
}

func (e *editor) row(i int) fyne.CanvasObject {
	word := kit.Filled(&e.list.Entries[i].Text, say.T("Word or phrase"))
	clue := kit.Filled(&e.list.Entries[i].Clue, say.T("Clue, if you like"))
	e.words[i] = word
	word.OnPaste = func(text string) bool { return e.pasteRows(i, text) }
	clue.OnPaste = func(text string) bool {
		return e.pasteClues(i, text) || strings.Contains(text, "\t") && e.pasteRows(i, text)
	}
	word.OnEnter = func() { e.stage.Focus(clue) }
	clue.OnEnter = func() {
		if i+1 == len(e.list.Entries) {
			e.add()
		} else {
			e.goTo(i + 1)
		}
	}
	remove := kit.NewButton(say.T("Remove"), kit.Danger, func() {
		e.list.Entries = slices.Delete(e.list.Entries, i, i+1)
		if at, isFound := slices.BinarySearch(e.matches, i); isFound {
			e.matches = slices.Delete(e.matches, at, at+1)
			for later := at; later < len(e.matches); later++ {
				e.matches[later]--
			}
		}
		e.show(i)
	})
	remove.Mark = paint.Cross
	return kit.Row([]float32{0.7, 4, 7, 0}, kit.NewLine(say.Number(i+1), kit.Note.Right()), word, clue, remove)
}

func (e *editor) add() {
	if n := len(e.list.Entries); n == 0 || e.list.Entries[n-1] != (game.Entry{}) {
		e.list.Entries = append(e.list.Entries, game.Entry{})
	}
	e.goTo(len(e.list.Entries) - 1)
}

func (e *editor) goTo(index int) {
	e.find.SetText("")
	e.show(index)
	e.stage.Focus(e.words[index])
}

// onSave first offers another language for a new list that has letters which its own lacks.
func (e *editor) onSave() {
	saveIn := func(language alphabet.Language) func() {
		return func() {
			list := e.list
			list.Language = language
			e.save(e.dialog, list, e.onLeave)
		}
	}
	chosen, likely := e.list.Language, e.list.Language
	isForeign := func(entry game.Entry) bool { return !chosen.Writes(entry.Text) }
	if e.list.ID == 0 && chosen == e.original.Language && slices.ContainsFunc(e.list.Entries, isForeign) {
		likely = wordlist.GuessLanguage(e.list.Entries)
	}
	if likely == chosen {
		saveIn(chosen)()
		return
	}
	d := e.stage.NewDialog(say.T("Which language are these words in?"), 540)
	d.Open(kit.NewLabel(say.T("It decides the keys and the voice."), kit.Body),
		d.Closer(e.languages.name(chosen), kit.Plain, saveIn(chosen)), d.Closer(e.languages.name(likely), kit.Primary, saveIn(likely)))
}

func (e *editor) onCancel() {
	leave := func() {
		e.dialog.Close()
		e.onLeave(nil)
	}
	if !e.hasChanges() {
		leave()
		return
	}
	confirmLeaving(e.stage, leave)
}

func (e *editor) hasChanges() bool {
	rest := e.original.Entries
	for _, entry := range e.list.Entries {
		switch {
		case entry == game.Entry{}:
		case len(rest) == 0 || entry != rest[0]:
			return true
		default:
			rest = rest[1:]
		}
	}
	return len(rest) > 0 || e.list.Name != e.original.Name || e.list.Folder != e.original.Folder || e.list.Choices != e.original.Choices ||
		e.list.Language != e.original.Language
}

func (e *editor) onQuit(quit func()) {
	if !e.hasChanges() {
		quit()
		return
	}
	askBeforeQuitting(e.stage, e.dialog, quit, func() { e.save(e.dialog, e.list, func(*library.Category) { quit() }) })
}

// keepUnsaved stores what has been typed every few seconds, for when the game is ended with no chance to ask.
func (e *editor) keepUnsaved() {
	const mostEntries = 5000 // A longer list was not typed, and would take too long.
	e.clock.after(3*time.Second, func() {
		if !e.dialog.IsOpen() || len(e.list.Entries) > mostEntries {
			return
		}
		if !e.hasChanges() || e.check(e.library.KeepUnsaved(e.list)) {
			e.keepUnsaved()
		}
	})
}
