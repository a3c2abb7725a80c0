package ui

import (
	"context"
	"errors"
	"os"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"hangman/internal/library"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/store"
	"hangman/internal/wordlist"
	"hangman/ui/internal/kit"
)

// listsDialog plays, edits, exports and deletes the players' own lists.
type listsDialog struct {
	*shell
	session *session.Session
	prompts *prompter
	dialog  *kit.Dialog
}

func (l *listsDialog) importer() importer { return importer{l} }

func (l *listsDialog) open() {
	l.check(l.session.Library.Refresh()) // Another program may have added some.
	own := l.session.Library.Stored()
	d := l.stage.NewDialog(say.T("Your word lists"), 800)
	l.dialog = d
	intro := say.T("They are in the category dropdown, for every player.")
	if len(own) == 0 {
		intro = say.T("None yet. Type a list in, paste words from a spreadsheet, or open a text, CSV, Excel or KVTML file. " +
			"You can also drop a file on the window.")
	}
	d.Open(kit.Column(kit.NewLabel(intro, kit.Note), kit.Pages(d, len(own), 20, 0, func(i int) fyne.CanvasObject { return l.row(own[i]) }),
		trashRows(l.shell, l.session.Store, store.ListKind, l.reopen)),
		d.Closer(say.T("Close"), kit.Plain, nil),
		d.Closer(say.T("Paste"), kit.Plain, l.importer().paste),
		d.Closer(say.T("Open a file"), kit.Plain, l.importer().openFile),
		d.Closer(say.T("New list"), kit.Primary, l.onNew))
}

func (l *listsDialog) row(list *library.Category) fyne.CanvasObject {
	return kit.Panel(kit.Row([]float32{1, 0, 0, 0, 0},
		kit.Stack(0, kit.NewLine(list.Title, kit.Strong), kit.NewLine(phrase.Words(list.Size())+" · "+list.Language.Native, kit.Note)),
		l.dialog.Closer(say.T("Play"), kit.Plain, func() { l.play(list) }),
		l.dialog.Closer(say.T("Edit"), kit.Plain, func() { l.edit(list.Draft()) }),
		kit.NewButton(say.T("Export"), kit.Plain, func() { l.onExport(list) }),
		kit.NewButton(say.T("Delete"), kit.Danger, func() { l.onDelete(list) })))
}

func (l *listsDialog) onNew() {
	category, _ := l.session.Choice()
	l.edit(library.Draft{Name: l.session.Library.FreeName(""), Language: category.Language})
}

func (l *listsDialog) edit(draft library.Draft) {
	l.newEditor().open(draft, draft)
}

func (l *listsDialog) newEditor() *editor {
	return &editor{shell: l.shell, library: l.session.Library, save: l.save, onLeave: l.open}
}

// reopenUnsaved goes back to a list that was being typed when the game was stopped.
func (l *listsDialog) reopenUnsaved() {
	draft, err := l.session.Library.Unsaved()
	if l.check(err) && len(draft.Entries) > 0 {
		e := l.newEditor()
		e.note = say.T("This list had not been saved when the game last ended.")
		e.open(draft, library.Draft{})
	}
}

func (l *listsDialog) onDelete(list *library.Category) {
	l.stage.Confirm(say.T("Delete this list?"), say.F("%s, with its %s, can be brought back for %d days.", list.Title, phrase.Words(list.Size()), store.TrashDays),
		say.T("Keep"), say.T("Delete"), func() {
			if l.check(l.session.Library.Delete(list)) {
				l.reopen()
			}
		})
}

// reopen shows the lists as they now are.
func (l *listsDialog) reopen() {
	l.dialog.Close()
	l.try(l.session.Library.Refresh())
	l.open()
}

// play deals from a list at once. A round under way stays among the saved ones.
func (l *listsDialog) play(list *library.Category) {
	_, level := l.session.Choice()
	if l.check(l.session.Choose(list, level)) {
		l.try(l.session.Modes.Home().Deal())
	}
}

// save stores a list, and closes the dialog that it came from. If it can't, the dialog stays.
func (l *listsDialog) save(from *kit.Dialog, draft library.Draft, then func(*library.Category)) {
	var category *library.Category
	var err error
	l.run(job{title: say.T("Saving the list"), final: true, work: func(_ context.Context, progress func(float64)) {
		progress(0.5)
		category, err = l.session.Library.Save(draft)
	}, then: func() {
		if errors.Is(err, store.ErrListChanged) {
			l.askWhichVersion(draft, func(settled library.Draft) { l.save(from, settled, then) })
		} else if l.check(err) && l.check(l.session.Library.Refresh(category)) {
			from.Close()
			l.render()
			then(category)
		}
	}})
}

func (l *listsDialog) askWhichVersion(draft library.Draft, save func(library.Draft)) {
	l.check(l.session.Library.Refresh())
	over, beside := draft, draft
	over.Edition = 0
	beside.ID, beside.Edition = 0, 0
	beside.Name = l.session.Library.FreeName(draft.Name)
	d := l.stage.NewDialog(say.T("This list was changed in another window"), 600)
	d.Open(kit.NewLabel(say.F("You can keep both versions, with yours as %s, or replace the other with yours.", beside.Name), kit.Body),
		d.Closer(say.T("Keep editing"), kit.Plain, nil),
		d.Closer(say.T("Replace"), kit.Danger, func() { save(over) }),
		d.Closer(say.T("Keep both"), kit.Primary, func() { save(beside) }))
}

func (l *listsDialog) onExport(list *library.Category) {
	name := strings.Map(func(r rune) rune {
		if strings.ContainsRune(`/\:*?"<>|`, r) { // Some system forbids each of these in a file's name.
			return '-'
		}
		return r
	}, list.Name)
	l.pickTarget(say.T("Export the list"), say.T("A CSV file opens in any spreadsheet, and can be opened here again."), name+".csv", func(path string) {
		separator := wordlist.Separator(lang.SystemLocale().String())
		var err error
		l.run(job{title: say.T("Writing the list"), final: true, work: func(context.Context, func(float64)) {
			err = l.session.Store.WriteFile(path, func(file *os.File) error { return wordlist.WriteCSV(file, list.Entries(), separator) })
		}, then: func() {
			if l.check(err) {
				l.stage.Tell(say.T("The list is exported"), say.F("It is in %s", path))
			}
		}})
	})
}
