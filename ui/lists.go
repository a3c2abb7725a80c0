package ui

import (
	"context"
	"os"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"hangman/internal/catalog"
	"hangman/internal/phrase"
	"hangman/internal/safefile"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/store"
	"hangman/internal/wordlist"
	"hangman/ui/internal/kit"
)

func (w *window) showLists() {
	own := slices.DeleteFunc(w.session.Catalog().Own(), func(c *catalog.Category) bool { return c.List == 0 })
	d := w.stage.NewDialog(say.T("Your word lists"), 800)
	intro := say.T("They are in the category dropdown, for every player.")
	if len(own) == 0 {
		intro = say.T("None yet. Type a list in, paste words from a spreadsheet, or open a text, CSV, Excel or KVTML file. " +
			"You can also drop a file on the window.")
	}
	d.Open(kit.Column(kit.NewLabel(intro, kit.Note), kit.Pages(d, len(own), 20, 0, func(i int) fyne.CanvasObject {
		list := own[i]
		return kit.Panel(kit.Row([]float32{1, 0, 0, 0, 0},
			kit.Stack(0, kit.NewLine(list.Title, kit.Strong), kit.NewLine(phrase.Words(list.Size())+" · "+list.Language.Native, kit.Note)),
			d.Closer(say.T("Play"), kit.Plain, func() { w.playList(list) }),
			d.Closer(say.T("Edit"), kit.Plain, func() {
				w.editList(session.List{ID: list.List, Name: list.Name, Language: list.Language, Words: slices.Clone(list.Words())})
			}),
			kit.NewButton(say.T("Export"), kit.Plain, func() { w.exportList(list) }),
			kit.NewButton(say.T("Delete"), kit.Danger, func() { w.askDeleteList(d, list) })))
	})),
		d.Closer(say.T("Close"), kit.Plain, nil),
		d.Closer(say.T("Paste"), kit.Plain, w.paste),
		d.Closer(say.T("Open a file"), kit.Plain, w.openFile),
		d.Closer(say.T("New list"), kit.Primary, func() {
			w.editList(session.List{Name: w.session.FreeName(""), Language: w.session.Category().Language})
		}))
}

func (w *window) askDeleteList(lists *kit.Dialog, list *catalog.Category) {
	w.stage.Confirm(say.T("Delete this list?"), say.F("%s, with its %s, will be gone for good.", list.Title, phrase.Words(list.Size())),
		say.T("Keep"), say.T("Delete for good"), func() {
			lists.Close()
			w.try(w.session.DeleteList(list))
			w.showLists()
		})
}

// playList deals from a list at once. A round under way stays among the saved ones.
func (w *window) playList(list *catalog.Category) {
	if w.check(w.session.Choose(list, w.session.Level())) {
		w.try(w.session.DealClassic())
	}
}

// storeList stores a list, and closes the dialog that it came from. If it can't, the dialog stays.
func (w *window) storeList(from *kit.Dialog, list session.List, then func(*catalog.Category)) {
	var category *catalog.Category
	var err error
	w.run(job{title: say.T("Saving the list"), final: true, work: func(_ context.Context, progress func(float64)) {
		progress(0.5)
		category, err = w.session.StoreList(list)
	}, then: func() {
		if w.check(err) && w.check(w.session.Offer(category)) {
			from.Close()
			then(category)
		}
	}})
}

func (w *window) exportList(list *catalog.Category) {
	name := strings.Map(func(r rune) rune {
		if strings.ContainsRune(`/\:*?"<>|`, r) { // Some system forbids each of these in a file's name.
			return '-'
		}
		return r
	}, list.Name)
	w.stage.PickTarget(say.T("Export the list"), say.T("A CSV file opens in any spreadsheet, and can be opened here again."), name+".csv", func(path string) {
		if w.session.IsDataFile(path) {
			w.check(store.ErrOwnFile)
			return
		}
		var err error
		w.run(job{title: say.T("Writing the list"), final: true, work: func(context.Context, func(float64)) {
			err = safefile.Write(path, func(file *os.File) error {
				return wordlist.WriteCSV(file, list.Words(), wordlist.Separator(lang.SystemLocale().String()))
			})
		}, then: func() {
			if w.check(err) {
				w.stage.Tell(say.T("The list is exported"), say.F("It is in %s", path))
			}
		}})
	})
}
