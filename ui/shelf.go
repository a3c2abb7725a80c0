package ui

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/paint"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/store"
	"hangman/ui/internal/kit"
)

// shelf is which of the lists the dialog shows, and which of them are ticked.
type shelf struct {
	folder string // The open one, or "".
	search string
	find   *kit.Entry
	chosen []*library.Category
}

func (l *listsDialog) open() { l.openAt(nil) }

// openAt opens the dialog with a list in view, among the others of its folder. With no list, it opens as it was.
func (l *listsDialog) openAt(list *library.Category) {
	var id int64
	if list != nil {
		l.folder, id = list.List.Folder, list.List.ID
	}
	l.check(l.session.Library.Refresh()) // Another program may have added some.
	if l.dialog != nil {
		l.dialog.Close()
	}
	l.dialog = l.stage.NewDialog("", 820)
	l.dialog.Tall = len(l.session.Library.Stored()) > 1 // So that it holds still during a search.
	l.dialog.OnPaste = func() {
		l.dialog.Close()
		l.shelfImporter().paste()
	}
	l.search, l.chosen = "", nil
	l.find = kit.NewEntry(say.T("Find a list or a word"))
	l.find.OnEnter = func() {}
	l.find.OnChanged = func(text string) {
		l.search = searchable(strings.TrimSpace(text))
		l.show()
	}
	l.showWith(id)
}

func (l *listsDialog) openFolder() *library.Category {
	for _, folder := range l.session.Library.Folders() {
		if folder.Title == l.folder {
			return folder
		}
	}
	return nil
}

func (l *listsDialog) goTo(folder string) {
	l.folder, l.chosen = folder, nil
	l.find.SetText("")
	l.show()
	l.dialog.ScrollToTop()
}

func (l *listsDialog) show() { l.showWith(0) }

// showWith turns and scrolls to the list that has an ID, if it is on show.
func (l *listsDialog) showWith(id int64) {
	const perPage = 40
	d, shown := l.dialog, l.onShow()
	at := slices.IndexFunc(shown, func(c *library.Category) bool { return c.Members == nil && c.List.ID == id })
	var wanted fyne.CanvasObject
	body := kit.Column(l.head())
	if len(shown) == 0 && l.search != "" {
		body.Add(kit.NewLabel(say.T("No list has that in its name or its words."), kit.Note))
	}
	pages, arrows := kit.PagesWithArrows(d, len(shown), perPage, kit.EndOfPage(at, perPage), func(i int) fyne.CanvasObject {
		row := l.row(shown[i])
		if i == at {
			wanted = row
		}
		return row
	})
	d.Corner = arrows
	body.Add(pages)
	body.Add(trashRows(l.shell, l.session.Store, store.ListKind, l.reopen))
	d.Open(body, l.buttons()...)
	if wanted != nil {
		d.ScrollTo(wanted)
	}
}

// onShow returns what a search finds anywhere, or else the open folder's lists, or else the folders and the lists that are in none.
func (l *listsDialog) onShow() []*library.Category {
	all, folder := slices.Concat(l.session.Library.Folders(), l.session.Library.Stored()), l.openFolder()
	if folder == nil {
		l.folder = ""
	}
	switch {
	case l.search != "":
		return slices.DeleteFunc(all, func(c *library.Category) bool { return !l.matches(c) })
	case folder != nil:
		return folder.Members
	}
	return slices.DeleteFunc(all, func(c *library.Category) bool { return c.Members == nil && c.List.Folder != "" })
}

func (l *listsDialog) matches(c *library.Category) bool {
	const mostSearched = 5000 // A longer list has nearly any word, and takes a while to read.
	has := func(text string) bool { return strings.Contains(searchable(text), l.search) }
	return has(c.Name) || c.Members == nil && c.Size() <= mostSearched && len(l.search) > 2 &&
		slices.ContainsFunc(c.Entries(), func(e game.Entry) bool { return has(e.Text) || has(e.Clue) })
}

// searchable takes case and accents off a text.
func searchable(text string) string { return alphabet.New("en", "").Spell(text) }

func (l *listsDialog) head() fyne.CanvasObject {
	l.dialog.Title = say.T("Your word lists")
	folder := l.openFolder()
	switch count := len(l.session.Library.Stored()); {
	case count == 0:
		return kit.NewLabel(say.T("None yet. Type a list in, paste words from a spreadsheet, or open a text, CSV, Excel or KVTML file. "+
			"You can also drop a file on the window."), kit.Note)
	case folder == nil && count == 1:
		return kit.NewLabel(say.T("They are in the category dropdown, for every player."), kit.Note)
	case folder == nil:
		return kit.Row([]float32{1, 1}, l.find, kit.NewLabel(say.T("Tick lists to play them together, or to move them to a folder."), kit.Note))
	}
	l.dialog.Title = folder.Title
	back := kit.NewButton(say.T("All lists"), kit.Plain, func() { l.goTo("") })
	back.Before = paint.Back
	rename := kit.NewButton(say.T("Rename"), kit.Plain, func() { l.renameFolder(folder) })
	play := l.dialog.Closer(say.T("Play all"), kit.Plain, func() { l.play(folder) })
	return kit.Row([]float32{0, 1, 0, 0, 0}, back, l.find, play, rename, kit.NewButton(say.T("Export"), kit.Plain, func() { l.onExport(folder) }))
}

func (l *listsDialog) row(list *library.Category) fyne.CanvasObject {
	play := l.dialog.Closer(say.T("Play"), kit.Plain, func() { l.play(list) })
	if list.Members != nil {
		open := kit.NewButton(say.T("Open"), kit.Plain, func() { l.goTo(list.Title) })
		about := say.F("Folder of %s", say.N(len(list.Members), "%s word list", "%s word lists"))
		name := kit.Stack(0, kit.NewLine(list.Title+" ›", kit.Strong), kit.NewLine(about, kit.Note))
		return kit.Panel(kit.Row([]float32{0, 1, 0, 0, 0}, l.tick(list.Title, list.Members), name, play, open, l.moreForFolder(list)))
	}
	const mostQuoted = 500 // A page of longer lists would take a while to read.
	about := phrase.Words(list.Size()) + " · " + l.languages.name(list.Language)
	if list.List.Folder != l.folder {
		about += " · " + cmp.Or(list.List.Folder, say.T("No folder"))
	}
	if list.Size() <= mostQuoted {
		about += " · " + firstWords(list.Entries())
	}
	return kit.Panel(kit.Row([]float32{0, 1, 0, 0, 0}, l.tick(list.Title, []*library.Category{list}),
		kit.Stack(0, kit.NewLine(list.Title, kit.Strong), kit.NewLine(about, kit.Note)),
		play, l.dialog.Closer(say.T("Edit"), kit.Plain, func() { l.edit(list) }),
		l.moreForList(list)))
}

// tick returns the box that chooses some lists. It leaves the rows alone, so that they keep their page and the focus.
func (l *listsDialog) tick(name string, lists []*library.Category) *kit.Button {
	isTicked := !slices.ContainsFunc(lists, func(c *library.Category) bool { return !slices.Contains(l.chosen, c) })
	return tickBox(name, &isTicked, func() {
		l.chosen = slices.DeleteFunc(l.session.Library.Stored(), func(c *library.Category) bool {
			if slices.Contains(lists, c) {
				return !isTicked
			}
			return !slices.Contains(l.chosen, c)
		})
		l.dialog.Open(l.dialog.Body, l.buttons()...)
	})
}

// tickBox is a toggle that shows only its box, beside the thing of that name.
func tickBox(name string, on *bool, changed func()) *kit.Button {
	box := kit.Toggle(say.F("Tick %s", name), on, changed)
	box.Mark = paint.Box
	return box
}

func (l *listsDialog) buttons() []*kit.Button {
	d, lists := l.dialog, l.chosen
	if len(lists) == 0 {
		return []*kit.Button{
			d.Closer(say.T("Close"), kit.Plain, nil),
			d.Closer(say.T("Paste"), kit.Plain, l.shelfImporter().paste),
			d.Closer(say.T("Open a file"), kit.Plain, l.shelfImporter().openFile),
			d.Closer(say.T("New list"), kit.Primary, l.onNew),
		}
	}
	move := kit.NewButton(say.T("Move to"), kit.Dropdown, nil)
	move.OnTap = func() {
		pickFolder(l.stage, move, l.session.Library, nil, func(folder string) { l.move(lists, folder) })
	}
	return []*kit.Button{
		kit.NewButton(say.T("Untick"), kit.Plain, l.reopen),
		move, l.more(lists),
		d.Closer(say.N(len(lists), "Play %s list", "Play %s lists"), kit.Primary, func() { l.play(l.session.Library.Together(lists)) }),
	}
}

func (l *listsDialog) move(lists []*library.Category, folder string) {
	moved, err := l.session.Library.Move(lists, folder)
	l.check(err)
	l.render()
	l.goTo(moved.Folder)
	if len(moved.Numbered) > 0 {
		l.stage.Tell(say.T("Move to a folder"), say.F("There is a list named %s already, so this one has a number.", moved.Numbered[0]))
	}
}
