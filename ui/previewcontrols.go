package ui

import (
	"fmt"
	"maps"
	"slices"

	"fyne.io/fyne/v2"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/wordlist"
	"hangman/ui/internal/kit"
)

// controls are the list's name, a picker for each guess that was made in reading it, and its choices.
// A picker that comes and goes stands after those that it depends on, so the one in use holds still.
func (p *preview) controls() fyne.CanvasObject {
	relist := func() { p.listEntries(game.Entry{}) }
	language := p.languages.picker(alphabet.Languages(), p.list.Language, func(l alphabet.Language) {
		p.change(func(o *wordlist.Options) { o.Language = l })
	})
	choices := kit.Pair(choiceToggles(&p.draft, relist)...)
	side := kit.Column(
		labelled(say.T("Name"), kit.Filled(&p.draft.Name, "")),
		kit.Pair(labelled(say.T("Folder"), folderPicker(p.stage, p.session.Library, &p.draft.Folder)), labelled(say.T("Language"), language)))
	if p.list.Text != "" {
		side.Add(kit.NewButton(say.T("Edit the text"), kit.Plain, p.askText))
	}
	side.Add(kit.Pair(slices.Concat(p.filePickers(), p.columnPickers())...))
	side.Add(labelled(say.T("How it is played"), choices))
	if p.borrows() {
		note, toggle := borrowing(&p.draft.Choices, relist)
		choices.Add(toggle)
		side.Add(note)
	}
	return side
}

// borrows reports whether any of the first entries would take the game's own clue.
func (p *preview) borrows() bool {
	return slices.ContainsFunc(p.list.Entries[:min(len(p.list.Entries), 200)], func(entry game.Entry) bool {
		one := library.Draft{Language: p.list.Language, Entries: []game.Entry{entry}}
		return entry.Clue == "" && one.Category().Setup(entry, game.Normal, p.session.Preferences()).Entry.Clue != ""
	})
}

// filePickers are for how the file becomes rows.
func (p *preview) filePickers() (pickers []fyne.CanvasObject) {
	stage, list := p.stage, p.list
	if len(list.Sheets) > 1 {
		sheets := []kit.Option[string]{option(say.T("All sheets"), "")}
		for _, name := range list.Sheets[:min(len(list.Sheets), 120)] {
			sheets = append(sheets, option(name, name))
		}
		pickers = append(pickers, labelled(say.T("Sheet"), kit.Picker(stage, 1+len(sheets)/12, list.Sheet, func(name string) {
			p.change(func(o *wordlist.Options) { *o = p.optionsForSheet(name) })
		}, sheets...)))
	}
	if list.Encoding != "" {
		var encodings []kit.Option[string]
		for _, e := range wordlist.Encodings() {
			encodings = append(encodings, option(fmt.Sprintf("%s (%s)", e.Title, e.Name), e.Name))
		}
		pickers = append(pickers, labelled(say.T("Encoding"), kit.Picker(stage, 2, list.Encoding, func(name string) {
			p.change(func(o *wordlist.Options) { o.Encoding = name })
		}, encodings...)))
	}
	if len(list.Layouts) > 0 {
		pickers = append(pickers, labelled(say.T("A line holds"), kit.Picker(stage, 1, list.Layout, func(layout wordlist.Layout) {
			p.change(func(o *wordlist.Options) {
				o.Layout, o.Parts, o.Cells, o.WordColumn, o.ClueColumn = layout, wordlist.GuessParts, wordlist.GuessCells, 0, 0
			})
		}, layoutOptions(list)...)))
	}
	return pickers
}

// layoutOptions shows each layout beside a word that it would give. Of two with one title, it has the likelier, or the one in use.
func layoutOptions(list wordlist.List) (options []kit.Option[wordlist.Layout]) {
	for _, trial := range list.Layouts {
		title := trial.Title()
		isListed := slices.ContainsFunc(options, func(o kit.Option[wordlist.Layout]) bool { return o.Text == title })
		if trial.Layout == list.Layout || !isListed && title != list.Layout.Title() {
			options = append(options, kit.Option[wordlist.Layout]{Text: title, Hint: legible(session.View{}, trial.Sample), Value: trial.Layout})
		}
	}
	return options
}

// columnPickers are for how the rows become entries.
func (p *preview) columnPickers() (pickers []fyne.CanvasObject) {
	stage, list := p.stage, p.list
	if len(list.Columns) > 0 || list.HasHeader || p.options.Header != wordlist.GuessHeader {
		pickers = append(pickers, labelled(say.T("Row of column names"), kit.Picker(stage, 1, list.HasHeader, func(has bool) {
			if has != list.HasHeader { // To say so would also settle other guesses.
				p.change(func(o *wordlist.Options) { o.Header = wordlist.HeaderIf(has) })
			}
		}, option(say.T("There is one"), true), option(say.T("There is none"), false))))
	}
	if list.MayBeInParts {
		pickers = append(pickers, labelled(say.T("The columns are"), kit.Picker(stage, 1, list.InParts, func(inParts bool) {
			p.change(func(o *wordlist.Options) { o.Parts, o.WordColumn, o.ClueColumn = wordlist.PartsIf(inParts), 0, 0 })
		}, option(say.T("Parts of one list"), true), option(say.T("Words and clues"), false))))
	}
	if len(list.Columns) > 0 {
		var columns []kit.Option[int]
		for i, name := range list.Columns[:min(len(list.Columns), 60)] {
			columns = append(columns, option(fmt.Sprintf("%d: %s", i+1, legible(session.View{}, name)), i+1))
		}
		pickers = append(pickers,
			labelled(say.T("Word column"), kit.Picker(stage, 1, list.WordColumn, func(n int) { p.setColumns(n, list.ClueColumn) }, columns...)),
			labelled(say.T("Clue column"), kit.Picker(stage, 1, list.ClueColumn, func(n int) { p.setColumns(list.WordColumn, n) },
				append(slices.Clone(columns), option(say.T("No clues"), wordlist.NoColumn))...)))
	}
	if list.MayBeInLists {
		pickers = append(pickers, labelled(say.T("Words with / or , are"), kit.Picker(stage, 1, list.InLists, func(inLists bool) {
			p.change(func(o *wordlist.Options) { o.Cells = wordlist.CellsIf(inLists) })
		}, option(say.T("Separate words"), true), option(say.T("Played as one"), false))))
	}
	return pickers
}

// optionsForSheet returns the options that read another sheet, or all for "", and that keep what was corrected in this one.
func (p *preview) optionsForSheet(name string) wordlist.Options {
	corrected := map[string]wordlist.Options{}
	maps.Copy(corrected, p.options.Corrected)
	if p.options.IsCorrected() && p.options.AllSheets {
		for _, sheet := range p.list.Sheets {
			corrected[sheet] = p.options
		}
	} else if p.options.IsCorrected() {
		corrected[p.list.Sheet] = p.options
	}
	next := corrected[name]
	next.Sheet, next.AllSheets, next.Language, next.Corrected = name, name == "", p.options.Language, corrected
	return next
}

// setColumns swaps the two if the player has picked one for both.
func (p *preview) setColumns(word, clue int) {
	if word == clue {
		word, clue = p.list.ClueColumn, p.list.WordColumn
	}
	p.change(func(o *wordlist.Options) { o.WordColumn, o.ClueColumn = max(0, word), clue })
}
