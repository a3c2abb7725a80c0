package ui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"hangman/internal/alphabet"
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
	dialog   *kit.Dialog
	from     source
	options  wordlist.Options
	name     string
	list     wordlist.List
	warnings []string
}

func (p *preview) show(list wordlist.List, warnings []string) {
	p.list, p.warnings = list, warnings
	d := p.dialog
	body := kit.Column(p.controls())
	for _, warning := range warnings {
		body.Add(kit.NewLabel(warning, kit.Strong.Sized(14).In(kit.Bad)))
	}
	body.Add(caption(phrase.Tally(list)))
	if len(list.Skipped) > 0 {
		body.Add(kit.Panel(kit.Pages(d, len(list.Skipped), 4, 0, func(i int) fyne.CanvasObject {
			return kit.NewLabel(phrase.Skipped(list.Skipped[i]), kit.Note)
		})))
	}
	body.Add(kit.Panel(kit.Pages(d, len(list.Entries), 25, 0, func(i int) fyne.CanvasObject { return wordRow(list.Entries[i]) })))

	save := func(then func(*library.Category)) func() {
		return func() {
			p.save(d, library.Draft{Name: p.name, Language: list.Language, Entries: list.Entries, Checked: true}, then)
		}
	}
	buttons := []*kit.Button{d.Closer(say.T("Cancel"), kit.Plain, nil)}
	for _, mode := range p.session.Modes {
		if label := mode.About().ListAction; label != "" {
			buttons = append(buttons, kit.NewButton(label, kit.Plain, save(func(saved *library.Category) { p.prompts.start(mode, saved) })))
		}
	}
	d.Open(body, append(buttons, kit.NewButton(say.T("Save and play"), kit.Primary, save(p.play)))...)
}

func wordRow(entry game.Entry) fyne.CanvasObject {
	return kit.Row([]float32{2, 5},
		kit.NewLabel(legible(session.View{}, entry.Text), kit.Strong), kit.NewLabel(legible(session.View{}, entry.Clue), kit.Note))
}

// change reads the source again. If that fails, the preview stays as it was.
func (p *preview) change(edit func(*wordlist.Options)) {
	options := p.options
	edit(&options)
	p.show(p.list, p.warnings)
	p.read(p.from, options, func(list wordlist.List, warnings []string) {
		p.options = options
		p.show(list, warnings)
	})
}

func (p *preview) controls() fyne.CanvasObject {
	stage, list := p.stage, p.list
	grid := kit.Grid(3,
		labelled(say.T("Name"), kit.Filled(&p.name, "")),
		labelled(say.T("Language"), languagePicker(stage, list.Language, func(l alphabet.Language) {
			p.change(func(o *wordlist.Options) { o.Language = l })
		})))
	if list.Encoding != "" {
		var encodings []kit.Option[string]
		for _, e := range wordlist.Encodings() {
			encodings = append(encodings, option(fmt.Sprintf("%s (%s)", e.Title, e.Name), e.Name))
		}
		grid.Add(labelled(say.T("Encoding"), kit.Picker(stage, 2, list.Encoding, func(name string) {
			p.change(func(o *wordlist.Options) { o.Encoding = name })
		}, encodings...)))
	}
	if len(list.Columns) > 0 {
		var columns []kit.Option[int]
		for i, name := range list.Columns[:min(len(list.Columns), 60)] {
			columns = append(columns, option(fmt.Sprintf("%d: %s", i+1, name), i+1))
		}
		grid.Add(labelled(say.T("Word column"), kit.Picker(stage, 1, list.WordColumn, func(n int) { p.setColumns(n, list.ClueColumn) }, columns...)))
		grid.Add(labelled(say.T("Clue column"), kit.Picker(stage, 1, list.ClueColumn, func(n int) { p.setColumns(list.WordColumn, n) },
			append(slices.Clone(columns), option(say.T("No clues"), wordlist.NoColumn))...)))
	}
	grid.Add(labelled(say.T("First row"), kit.Picker(stage, 1, list.HasHeader, func(has bool) {
		p.change(func(o *wordlist.Options) { o.Header = wordlist.HeaderIf(has) })
	}, option(say.T("Is a header"), true), option(say.T("Is a word"), false))))
	if list.CanSplit {
		grid.Add(labelled(say.T("A line holds"), kit.Picker(stage, 1, p.options.Split, func(split wordlist.Split) {
			p.change(func(o *wordlist.Options) { o.Split = split })
		}, option(say.T("As it seems"), wordlist.GuessSplit), option(say.T("One word or phrase"), wordlist.WholeLines), option(say.T("Several words"), wordlist.EveryWord))))
	}
	return grid
}

// setColumns swaps the two if the player has picked one for both.
func (p *preview) setColumns(word, clue int) {
	if word == clue {
		word, clue = p.list.ClueColumn, p.list.WordColumn
	}
	p.change(func(o *wordlist.Options) { o.WordColumn, o.ClueColumn = max(0, word), clue })
}
