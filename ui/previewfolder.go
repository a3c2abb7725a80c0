package ui

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hangman/internal/alphabet"
	"hangman/internal/library"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/wordlist"
	"hangman/ui/internal/kit"
)

// onSaveFolder offers a list of each heading or sheet, in the chosen folder or else in one of the list's name.
func (p *preview) onSaveFolder() {
	save := func(list wordlist.List, _ []string) {
		list = list.Without(p.leftOut)
		if len(list.Sections) == 0 {
			p.save(p.dialog, p.draft, func(*library.Category) { p.open() })
			return
		}
		p.showFolder(list, cmp.Or(p.draft.Folder, p.draft.Name))
	}
	if len(p.list.Sheets) < 2 || p.options.AllSheets {
		save(p.list, nil)
		return
	}
	p.read(p.from, p.optionsForSheet(""), save)
}

// showFolder is the preview of several lists: an exported folder, or the parts of a file. The player ticks those that they want.
func (p *preview) showFolder(list wordlist.List, name string) {
	d := p.dialog
	d.Title, d.Tall = say.T("Your new folder"), false
	body := kit.Column(p.folderName(&name), p.skipped(false))
	sections := slices.Clone(list.Sections)
	wanted := slices.Repeat([]bool{true}, len(sections))
	save := kit.NewButton(say.T("Save"), kit.Primary, func() {
		list.Sections = nil
		for i, section := range sections {
			if wanted[i] {
				list.Sections = append(list.Sections, section)
			}
		}
		p.saveFolder(d, p.session.Library.DraftsOf(list, name, p.draft.Choices, p.replace))
	})
	body.Add(caption(say.N(len(sections), "%s word list", "%s word lists")))
	body.Add(kit.Panel(kit.Pages(d, len(sections), 25, 0, func(i int) fyne.CanvasObject {
		tick := tickBox(sections[i].Name, &wanted[i], func() {
			save.Off = !slices.Contains(wanted, true)
			save.Refresh()
		})
		return p.sectionRow(tick, &sections[i])
	})))
	buttons := []*kit.Button{d.Closer(say.T("Cancel"), kit.Plain, nil), save}
	if !list.IsFolder {
		d.OnBack = p.showAgain
		buttons = slices.Insert(buttons, 0, kit.NewButton(say.T("Back"), kit.Plain, p.showAgain))
	}
	d.Open(body, buttons...)
	d.ScrollToTop()
}

// folderName is the field for a new folder's name, with a notice while that is an old folder's.
func (p *preview) folderName(name *string) fyne.CanvasObject {
	field := kit.Filled(name, "")
	column := kit.Column(labelled(say.T("Name"), field))
	field.OnChanged = func(typed string) {
		*name = typed
		column.Objects = column.Objects[:1]
		if slices.ContainsFunc(p.session.Library.Folders(), func(c *library.Category) bool { return strings.EqualFold(c.Title, strings.TrimSpace(typed)) }) {
			column.Add(kit.NewLabel(say.T("You have a folder of this name. A list that differs from yours is added beside it, "+
				"unless you replace yours."), kit.Strong.Sized(14)))
			column.Add(kit.Toggle(say.T("Replace my lists of the same names"), &p.replace, func() {}))
		}
		p.dialog.Refresh()
	}
	field.OnChanged(*name)
	return column
}

func (p *preview) sectionRow(tick *kit.Button, section *wordlist.Section) fyne.CanvasObject {
	var first []string
	for _, entry := range section.Entries[:min(len(section.Entries), 4)] {
		first = append(first, entry.Text)
	}
	about := phrase.Words(len(section.Entries)) + ": " + legible(session.View{}, strings.Join(first, ", "))
	return kit.Row([]float32{0, 3, 1}, tick, kit.Stack(0, kit.NewLine(section.Name, kit.Strong), kit.NewLine(about, kit.Note)),
		p.languages.picker(alphabet.Languages(), section.Language, setter(&section.Language)))
}
