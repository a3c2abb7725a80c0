package ui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/wordlist"
	"hangman/ui/internal/kit"
)

// preview shows what was read from a file before anything is stored, and lets the player correct each guess.
type preview struct {
	importer
	dialog  *kit.Dialog
	from    source
	options wordlist.Options
	// draft has what the player says of the list: its name, folder and choices.
	draft    library.Draft
	list     wordlist.List
	warnings []string
	// leftOut are the texts of the entries that the player doesn't want.
	leftOut []string
	// edits are what the player has typed over the entries.
	edits []wordlist.Edit
	// isRetyped is set once the player has edited the text itself.
	isRetyped bool
	// saveShown saves what the page on show would, one list or a folder of them, and then calls then.
	saveShown func(then func())
	// tally holds the summary, and rows the entries. They change in place, so that the focus stays put.
	tally, rows *fyne.Container
	offered     offers
	page        folderPage
}

func (p *preview) show(list wordlist.List, warnings []string) {
	p.list = list
	p.warnings = warnings
	p.draft.Language, p.draft.Entries = list.Language, list.Entries
	p.draft.Checked = true
	d := p.dialog
	p.guard(d, p.hasChanges, func(then func()) { then() })
	p.saveShown = p.saveAsOne
	if list.IsFolder {
		p.showFolder(list, p.draft.Name)
		return
	}
	d.Title, d.Tall, d.OnBack = say.T("Your new list"), true, p.cancel
	d.Side = p.controls()
	body := kit.Column()
	for _, warning := range warnings {
		body.Add(warningLabel(warning))
	}
	p.tally, p.rows = kit.Column(), kit.Column()
	p.count()
	p.listEntries(game.Entry{})
	body.Add(p.tally)
	body.Add(p.rows)

	save := func(then func(*library.Category)) func() { return func() { p.save(d, p.draft, then) } }
	buttons := []*kit.Button{kit.NewButton(say.T("Cancel"), kit.Plain, p.cancel), kit.NewButton(say.T("Save"), kit.Plain, save(p.openAt))}
	for _, mode := range p.session.Modes {
		if label := mode.About().ListAction; label != "" {
			buttons = append(buttons, kit.NewButton(label, kit.Plain, save(func(saved *library.Category) { p.prompts.start(mode, saved) })))
		}
	}
	d.Open(body, append(buttons, kit.NewButton(say.T("Save and play"), kit.Primary, save(p.play)))...)
}

func warningLabel(text string) *kit.Label {
	return kit.NewLabel(text, kit.Strong.Sized(14).In(kit.Bad))
}

func (p *preview) showAgain() { p.show(p.list, p.warnings) }

// cancel drops the list, and goes back to where the player was. It asks first if they have worked on the entries.
func (p *preview) cancel() {
	leave := func() {
		p.dialog.Close()
		if p.onCancel != nil {
			p.onCancel()
		}
	}
	if !p.hasChanges() {
		leave()
		return
	}
	confirmLeaving(p.stage, leave)
}

// hasChanges reports whether the player has worked on the entries.
func (p *preview) hasChanges() bool { return len(p.edits)+len(p.leftOut) > 0 || p.isRetyped }

// guard has the window ask before it closes on the player's work, in the preview or in a dialog over it.
// To save what that dialog has, accept hands it to the preview, and calls then if all is well.
func (p *preview) guard(d *kit.Dialog, isChanged func() bool, accept func(then func())) {
	d.HasChanges = isChanged
	d.OnQuit = func(quit func()) {
		save := func() { p.saveShown(quit) }
		switch {
		case isChanged():
			askBeforeQuitting(p.stage, p.dialog, quit, func() { accept(save) })
		case p.hasChanges():
			askBeforeQuitting(p.stage, p.dialog, quit, save)
		default:
			quit()
		}
	}
}

func (p *preview) saveAsOne(then func()) {
	p.save(p.dialog, p.draft, func(*library.Category) { then() })
}

// listEntries shows the doubts, the other entries as the list's choices play them, and the lines that were skipped.
// It turns to the page that has some entry.
func (p *preview) listEntries(wanted game.Entry) {
	const perPage = 25
	p.rows.Objects = nil
	if len(p.list.Doubts) > 0 {
		p.rows.Add(kit.Panel(kit.Pages(p.dialog, len(p.list.Doubts), 4, 0, p.doubtRow)))
	}
	p.rows.Add(p.skipped(false, p.skipRow))
	sure := p.list.Undoubted()
	endOfPage := kit.EndOfPage(slices.Index(sure, wanted), perPage)
	pages, arrows := kit.PagesWithArrows(p.dialog, len(sure), perPage, endOfPage, func(i int) fyne.CanvasObject { return p.entryRow(sure[i]) })
	p.dialog.Corner = slices.Concat(arrows, []fyne.CanvasObject{p.helpButton()})
	if len(sure) > 0 {
		p.rows.Add(kit.Panel(pages))
	}
	p.rows.Add(kit.NewButton(say.T("Add a word"), kit.Plain, func() { p.askEdit(wordlist.Edit{Shape: p.list.Shape}) }))
	p.rows.Add(p.skipped(true, p.skipRow))
	p.dialog.Refresh()
}

// doubtRow says what is odd about an entry, and lets the player leave it out.
func (p *preview) doubtRow(i int) fyne.CanvasObject {
	doubt := p.list.Doubts[i]
	about := kit.Stack(0, kit.NewLabel(phrase.Doubted(doubt), kit.Note.In(kit.Bad)), p.wordRow(doubt.Entry))
	if !slices.Contains(p.list.Entries, doubt.Entry) { // It was dropped as a repeat.
		return p.repeatRow(about, doubt.Entry)
	}
	return kit.Row([]float32{0, 1, 0}, p.tick(doubt.Entry.Text), about, p.pencil(doubt.Entry))
}

func (p *preview) entryRow(entry game.Entry) fyne.CanvasObject {
	return kit.Row([]float32{0, 1, 0}, p.tick(entry.Text), p.wordRow(entry), p.pencil(entry))
}

// tick is the box that keeps an entry in the list.
func (p *preview) tick(text string) *kit.Button {
	isKept := !slices.Contains(p.leftOut, text)
	box := tickBox(text, &isKept, func() { p.toggle(text) })
	box.Small = true
	return box
}

// toggle leaves an entry out, or puts it back.
func (p *preview) toggle(text string) {
	at := slices.Index(p.leftOut, text)
	if at < 0 {
		p.leftOut = append(p.leftOut, text)
	} else {
		p.leftOut = slices.Delete(p.leftOut, at, at+1)
	}
	p.count()
	p.dialog.Refresh()
}

// count gives the draft and the tally the entries that are kept.
func (p *preview) count() {
	kept := p.list.Without(p.leftOut)
	p.draft.Entries = kept.Entries
	p.tally.Objects = []fyne.CanvasObject{p.twinLabel(kept.Entries), p.summary(kept)}
}

// skipped lists the lines that frame the entries, or else the others that were left out.
func (p *preview) skipped(frames bool, row func(wordlist.Skip) fyne.CanvasObject) fyne.CanvasObject {
	skips := slices.DeleteFunc(slices.Clone(p.list.Skipped), func(s wordlist.Skip) bool { return s.IsFrame != frames })
	if len(skips) == 0 {
		return kit.Column()
	}
	return kit.Panel(kit.Pages(p.dialog, len(skips), 4, 0, func(i int) fyne.CanvasObject { return row(skips[i]) }))
}

// wordRow shows an entry as it will be played: what is guessed, what is given, what else wins, and the clue that is shown.
func (p *preview) wordRow(entry game.Entry) fyne.CanvasObject {
	one := p.draft
	one.Entries = []game.Entry{entry}
	setup := one.Category().Setup(entry, game.Normal, p.session.Preferences())
	setup.FreeClue = true
	clue, besides := entry.Clue, ""
	if round, err := game.New(setup); err == nil {
		clue, besides = round.ShownEntry().Clue, phrase.Besides(setup, round.Cells())
	}
	if entry.Clue == "" && clue != "" {
		clue = say.F("The game's clue: %s", clue)
	} else if entry.Clue != "" && clue == "" {
		clue = say.F("Only at the end, since it gives the word away: %s", entry.Clue)
	}
	label := func(text string, style kit.Style) *kit.Label {
		return kit.NewLabel(legible(session.View{}, text), style)
	}
	word := kit.Stack(0, label(setup.Answer(), kit.Strong), label(besides, kit.Note))
	return kit.Row([]float32{2, 3}, word, withPicture(setup.Entry.Picture, label(clue, kit.Note)))
}

// change reads the source again. If that fails, the preview stays as it was.
func (p *preview) change(edit func(*wordlist.Options)) {
	options := p.options
	edit(&options)
	p.showAgain()
	p.reread(p.from, options, func() {})
}

// reread shows what a source gives, with the player's corrections, and then calls done.
func (p *preview) reread(from source, options wordlist.Options, done func()) {
	p.read(from, options, func(list wordlist.List, warnings []string) {
		list = list.With(p.edits...)
		for _, e := range list.Missing(p.edits) {
			warnings = append(warnings, say.F("Your correction “%s” fits no entry now.", strings.TrimSuffix(e.Text+": "+e.Clue, ": ")))
		}
		p.leftOut = list.Follow(p.leftOut, p.list)
		if options.AllSheets && !p.options.AllSheets {
			p.leftOut = slices.Compact(slices.Sorted(slices.Values(append(p.leftOut, list.Asides()...))))
		}
		if list.Text != p.list.Text { // Nothing of another text need hold still.
			p.offered = offers{}
		}
		p.from, p.options = from, options
		p.show(list, warnings)
		done()
	})
}
