package ui

import (
	"context"
	"errors"
	"os"

	"fyne.io/fyne/v2/lang"

	"hangman/internal/library"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/store"
	"hangman/internal/wordlist"
	"hangman/ui/internal/kit"
)

// listsDialog plays, edits, exports and deletes the players' own lists. What it shows of them is in shelf.go.
type listsDialog struct {
	*shell
	session *session.Session
	prompts *prompter
	dialog  *kit.Dialog
	shelf
}

func (l *listsDialog) importer() importer { return importer{listsDialog: l} }

// shelfImporter is the importer that comes back to the lists if the player cancels.
func (l *listsDialog) shelfImporter() importer { return importer{l, l.open} }

// outsideFolders returns a command that first forgets the folder that was last open, so that a new list doesn't land in it.
func (l *listsDialog) outsideFolders(do func()) func() {
	return func() {
		l.folder = ""
		do()
	}
}

func (l *listsDialog) onNew() {
	draft := l.newDraft()
	l.newEditor().open(draft, draft)
}

// typeList is onNew from elsewhere, which it goes back to.
func (l *listsDialog) typeList(then func(*library.Category)) {
	l.folder = ""
	e := l.newEditor()
	e.onLeave = func(saved *library.Category) {
		if saved != nil {
			then(saved)
		}
	}
	e.open(l.newDraft(), l.newDraft())
}

func (l *listsDialog) newDraft() library.Draft {
	category, _ := l.session.Choice()
	draft := library.Draft{Name: l.session.Library.FreeName(l.folder, ""), Folder: l.folder, Language: category.Language}
	if folder := l.openFolder(); folder != nil { // It is likely to be like the last one there.
		last := folder.Members[len(folder.Members)-1]
		draft.Language, draft.Choices = last.Language, last.List.Choices
	}
	return draft
}

func (l *listsDialog) edit(list *library.Category) {
	var draft, original library.Draft
	l.runIfLong(list.Size(), say.T("Reading the words"), func() {
		draft = list.Draft()
		original = list.Draft()
	}, func() { l.newEditor().open(draft, original) })
}

func (l *listsDialog) newEditor() *editor {
	return &editor{shell: l.shell, library: l.session.Library, save: l.save, onLeave: l.openAt}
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

func (l *listsDialog) onDelete(lists ...*library.Category) {
	all := l.session.Library.Together(lists)
	question := say.N(len(lists), "Delete %s list?", "Delete %s lists?")
	l.stage.Confirm(question, say.F("%s, with its %s, can be brought back for %d days.", all.Title, phrase.Words(all.Size()), store.TrashDays),
		say.T("Keep"), say.T("Delete"), func() {
			for _, list := range lists {
				if !l.check(l.session.Library.Delete(list)) {
					break
				}
			}
			l.reopen()
		})
}

// reopen shows the lists as they now are.
func (l *listsDialog) reopen() {
	l.try(l.session.Library.Refresh())
	l.chosen = nil
	l.show()
}

// play deals from a list at once. A round under way stays among the saved ones.
func (l *listsDialog) play(list *library.Category) {
	_, level := l.session.Choice()
	if l.check(l.session.Choose(list, level)) {
		l.withList(list, l.session.Preferences(), func() { l.try(l.session.Modes.Home().Deal()) })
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

// saveFolder stores several lists, closes the dialog that they came from, and makes their folder the open one.
func (l *listsDialog) saveFolder(from *kit.Dialog, drafts []library.Draft, then func()) {
	var err error
	l.run(job{title: say.T("Saving the list"), final: true, work: func(_ context.Context, progress func(float64)) {
		for i := 0; i < len(drafts) && err == nil; i++ {
			progress(float64(i) / float64(len(drafts)))
			_, err = l.session.Library.Save(drafts[i])
		}
	}, then: func() {
		if l.check(err) {
			from.Close()
			l.render()
			l.folder = drafts[0].Folder
			then()
		}
	}})
}

func (l *listsDialog) askWhichVersion(draft library.Draft, save func(library.Draft)) {
	l.check(l.session.Library.Refresh())
	over, beside := draft, draft
	over.Edition = 0
	beside.ID, beside.Edition = 0, 0
	beside.Name = l.session.Library.FreeName(draft.Folder, draft.Name)
	d := l.stage.NewDialog(say.T("This list was changed in another window"), 600)
	d.Open(kit.NewLabel(say.F("You can keep both versions, with yours as %s, or replace the other with yours.", beside.Name), kit.Body),
		d.Closer(say.T("Keep editing"), kit.Plain, nil),
		d.Closer(say.T("Replace"), kit.Danger, func() { save(over) }),
		d.Closer(say.T("Keep both"), kit.Primary, func() { save(beside) }))
}

func (l *listsDialog) onExport(list *library.Category) {
	name := store.FileNameFor(list.Title)
	l.pickTarget(say.F("Export %s", list.Title), say.T("A CSV file opens in any spreadsheet, and can be opened here again."), name+".csv", func(path string) {
		separator := wordlist.Separator(lang.SystemLocale().String())
		var err error
		l.run(job{title: say.T("Writing the list"), final: true, work: func(context.Context, func(float64)) {
			err = l.session.Store.WriteFile(path, func(file *os.File) error { return list.Export(file, separator) })
		}, then: func() {
			if l.check(err) {
				l.stage.Tell(say.F("%s is exported", list.Title), say.F("It is in %s", path))
			}
		}})
	})
}
