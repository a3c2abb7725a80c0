package ui

import (
	"context"
	"os"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"hangman/internal/library"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/session"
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
	own := l.session.Library.Stored()
	d := l.stage.NewDialog(say.T("Your word lists"), 800)
	l.dialog = d
	intro := say.T("They are in the category dropdown, for every player.")
	if len(own) == 0 {
		intro = say.T("None yet. Type a list in, paste words from a spreadsheet, or open a text, CSV, Excel or KVTML file. " +
			"You can also drop a file on the window.")
	}
	d.Open(kit.Column(kit.NewLabel(intro, kit.Note), kit.Pages(d, len(own), 20, 0, func(i int) fyne.CanvasObject { return l.row(own[i]) })),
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
	(&editor{shell: l.shell, save: l.save, onLeave: l.open}).open(draft)
}

func (l *listsDialog) onDelete(list *library.Category) {
	l.stage.Confirm(say.T("Delete this list?"), say.F("%s, with its %s, will be gone for good.", list.Title, phrase.Words(list.Size())),
		say.T("Keep"), say.T("Delete for good"), func() {
			l.dialog.Close()
			l.try(l.session.Library.Delete(list))
			l.open()
		})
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
		if l.check(err) && l.check(l.session.Library.Refresh(category)) {
			from.Close()
			l.render()
			then(category)
		}
	}})
}

func (l *listsDialog) onExport(list *library.Category) {
	name := strings.Map(func(r rune) rune {
		if strings.ContainsRune(`/\:*?"<>|`, r) { // Some system forbids each of these in a file's name.
			return '-'
		}
		return r
	}, list.Name)
	l.stage.PickTarget(say.T("Export the list"), say.T("A CSV file opens in any spreadsheet, and can be opened here again."), name+".csv", func(path string) {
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
