package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"hangman/internal/game"
	"hangman/internal/paint"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/wordlist"
	"hangman/ui/internal/kit"
)

// pencil is the button that corrects an entry.
func (p *preview) pencil(entry game.Entry) *kit.Button {
	button := kit.NewButton(say.F("Edit %s", entry.Text), kit.Plain, func() { p.askEdit(wordlist.Edit{Was: entry, Now: entry}) })
	button.Mark, button.Small = paint.Pencil, true
	return button
}

// skipRow says why a line was skipped, and lets the player make an entry of it.
func (p *preview) skipRow(skip wordlist.Skip) fyne.CanvasObject {
	add := kit.NewButton(say.F("Add line %d", skip.Line), kit.Plain, func() { p.askEdit(wordlist.Edit{Skipped: skip, Now: skip.Entry, Shape: p.list.Shape}) })
	add.Mark, add.Small = paint.Plus, true
	return kit.Row([]float32{1, 0}, skipNote(skip), add)
}

// repeatRow lets the player add the clue of a repeated word to that of the entry that was kept.
func (p *preview) repeatRow(about fyne.CanvasObject, repeat game.Entry) fyne.CanvasObject {
	at := slices.IndexFunc(p.list.Entries, func(e game.Entry) bool { return e.Text == repeat.Text })
	if at < 0 {
		return about
	}
	kept := p.list.Entries[at]
	add := kit.NewButton(say.T("Keep both"), kit.Plain, func() {
		p.askEdit(wordlist.Edit{Was: kept, Now: game.Entry{Text: kept.Text, Clue: kept.Clue + "; " + repeat.Clue}})
	})
	return kit.Row([]float32{1, 0}, about, add)
}

func skipNote(skip wordlist.Skip) fyne.CanvasObject {
	return kit.NewLabel(phrase.Skipped(skip), kit.Note)
}

// askEdit has the player type a word and its clue.
func (p *preview) askEdit(edit wordlist.Edit) {
	d := p.stage.NewDialog(say.T("The word and its clue"), 620)
	word, complaint := kit.Filled(&edit.Now.Text, ""), kit.NewLabel("", kit.Strong.In(kit.Bad))
	accept := func(then func()) {
		edit.Now = edit.Now.Tidy()
		complaint.Text = p.complaintAbout(edit)
		if complaint.Text != "" {
			d.Refresh()
			return
		}
		d.Close()
		p.apply(edit)
		then()
	}
	before := edit.Now
	p.guard(d, func() bool { return edit.Now != before }, accept)
	d.Open(kit.Column(labelled(say.T("Word"), word), labelled(say.T("Clue"), kit.Filled(&edit.Now.Clue, say.T("Clue, if you like"))), complaint),
		d.Closer(say.T("Cancel"), kit.Plain, nil), kit.NewButton(say.T("OK"), kit.Primary, func() { accept(func() {}) }))
	p.stage.Focus(word)
}

// complaintAbout says why an edit can't be made, or returns "".
func (p *preview) complaintAbout(edit wordlist.Edit) string {
	if err := edit.Now.Check(); err != nil {
		return phrase.Sentence(err)
	}
	others := slices.DeleteFunc(slices.Clone(p.list.Entries), func(e game.Entry) bool { return e == edit.Was })
	for range wordlist.Duplicates(append(others, edit.Now), p.list.Language) {
		return say.F("%s is there already.", edit.Now.Text)
	}
	return ""
}

// apply makes an edit, and shows the page of its entry.
func (p *preview) apply(edit wordlist.Edit) {
	p.edits = append(p.edits, edit)
	p.list = p.list.With(edit)
	p.leftOut = slices.DeleteFunc(p.leftOut, func(text string) bool { return text == edit.Was.Text || text == edit.Now.Text })
	p.count()
	p.listEntries(edit.Now)
}

// askText lets the player mend the text itself, as when a PDF has broken its lines. A file stays as it is.
func (p *preview) askText() {
	d := p.stage.NewDialog(say.T("Edit the text"), 820)
	text := p.list.Text
	area := kit.FilledArea(&text)
	area.OnPaste = func(pasted string) bool {
		isTooLong := len(pasted) > kit.MostPasted
		if isTooLong {
			p.stage.Tell(say.T("That is too much to paste here"), say.T("Paste it in parts, or as a list of its own."))
		}
		return isTooLong
	}
	isChanged := func() bool { return text != p.list.Text }
	d.OnEscape = func() {
		if isChanged() {
			confirmLeaving(p.stage, d.Close)
		} else {
			d.Close()
		}
	}
	accept := func(then func()) {
		p.reread(textSource(text), p.options, func() {
			p.isRetyped = true
			d.Close()
			then()
		})
	}
	p.guard(d, isChanged, accept)
	hint := kit.NewLabel(say.T("It is read best with an entry on each line, such as: le chat = the cat"), kit.Note)
	d.Open(kit.Column(hint, kit.Sized(350, area)), kit.NewButton(say.T("Cancel"), kit.Plain, d.OnEscape),
		kit.NewButton(say.T("Read it again"), kit.Primary, func() { accept(func() {}) }))
	p.stage.Focus(area)
}
