package ui

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hangman/internal/alphabet"
	"hangman/internal/library"
	"hangman/internal/say"
	"hangman/internal/wordlist"
	"hangman/ui/internal/kit"
)

// folderPage is what the player has said on the folder's page, which outlasts a step back.
type folderPage struct {
	// name is empty until one is typed.
	name string
	// wanted, swapped and languages hold the choices by the names of the sections.
	wanted, swapped map[string]bool
	languages       map[string]alphabet.Language
	// replace stores a folder's lists over those of the same names.
	replace bool
}

// wants reports whether a section is ticked. A cover is not, until the player says so.
func (f folderPage) wants(section wordlist.Section) bool {
	wanted, isSaid := f.wanted[section.Name]
	return wanted || !isSaid && !section.IsAside
}

// corrected returns a section the way round, and in the language, that the player has chosen.
func (f folderPage) corrected(section wordlist.Section) wordlist.Section {
	if f.swapped[section.Name] && section.CanSwap() {
		section = section.Swapped()
	}
	section.Language = cmp.Or(f.languages[section.Name], section.Language)
	return section
}

// kept returns the sections that are ticked.
func (f folderPage) kept(sections []wordlist.Section) (kept []wordlist.Section) {
	for _, section := range sections {
		if f.wants(section) {
			kept = append(kept, f.corrected(section))
		}
	}
	return kept
}

// onSaveFolder offers a list of each heading or sheet, in the chosen folder or else in one of the list's name.
func (p *preview) onSaveFolder() {
	save := func(list wordlist.List) {
		list = list.Without(p.leftOut)
		if len(list.Sections) == 0 {
			p.save(p.dialog, p.draft, p.openAt)
			return
		}
		p.showFolder(list, cmp.Or(p.draft.Folder, p.draft.Name))
	}
	if len(p.list.Sheets) < 2 || p.options.AllSheets {
		save(p.list)
		return
	}
	p.read(p.from, p.optionsForSheet(""), func(list wordlist.List, _ []string) { save(list.With(p.edits...)) })
}

// showFolder is the preview of several lists: an exported folder, or the parts of a file. The player ticks those that they want.
func (p *preview) showFolder(list wordlist.List, name string) {
	d := p.dialog
	d.Title, d.Side, d.Tall, d.OnBack = say.T("Your new lists"), nil, false, p.cancel
	name = cmp.Or(p.page.name, name)
	body := kit.Column(p.folderName(&name, list), p.skipped(false, skipNote))
	sections := list.Sections
	p.saveShown = func(then func()) {
		list.Sections = p.page.kept(sections)
		if len(list.Sections) == 0 { // The Save button is off, but the window is closing on the player's changes.
			p.saveAsOne(then)
			return
		}
		p.saveFolder(d, p.session.Library.DraftsOf(list, name, p.draft.Choices, p.page.replace), then)
	}
	save := kit.NewButton(say.T("Save"), kit.Primary, func() { p.saveShown(p.open) })
	onTick := func() {
		save.Off = !slices.ContainsFunc(sections, p.page.wants)
		save.Refresh()
	}
	onTick()
	body.Add(caption(say.N(len(sections), "%s word list", "%s word lists")))
	pages, arrows := kit.PagesWithArrows(d, len(sections), 25, 0, func(i int) fyne.CanvasObject { return p.sectionRow(sections[i], name, onTick) })
	d.Corner = arrows
	body.Add(kit.Panel(pages))
	buttons := []*kit.Button{kit.NewButton(say.T("Cancel"), kit.Plain, p.cancel), save}
	if !list.IsFolder {
		d.OnBack = func() {
			p.showAgain()
			d.ScrollToTop()
		}
		buttons = slices.Insert(buttons, 0, kit.NewButton(say.T("Back"), kit.Plain, d.OnBack))
	}
	d.Open(body, buttons...)
	d.ScrollToTop()
}

// folderName is the field for a new folder's name, with a notice while that is an old folder's.
func (p *preview) folderName(name *string, list wordlist.List) fyne.CanvasObject {
	field := kit.Filled(name, "")
	column := kit.Column(labelled(say.T("Folder"), field))
	field.OnChanged = func(typed string) {
		if typed != *name {
			*name, p.page.name = typed, typed
		}
		column.Objects = column.Objects[:1]
		replaces := func(d library.Draft) bool { return d.ID != 0 }
		isNamed := func(c *library.Category) bool { return strings.EqualFold(c.Title, strings.TrimSpace(typed)) }
		if slices.ContainsFunc(p.session.Library.DraftsOf(list, typed, p.draft.Choices, true), replaces) {
			column.Add(kit.NewLabel(say.T("You have a folder of this name. A list that differs from yours is added beside it, "+
				"unless you replace yours, which then goes to Recently deleted."), kit.Strong.Sized(14)))
			column.Add(kit.Toggle(say.T("Replace my lists of the same names"), &p.page.replace, func() {}))
		} else if slices.ContainsFunc(p.session.Library.Folders(), isNamed) {
			column.Add(kit.NewLabel(say.T("You have a folder of this name. These lists are added to it."), kit.Strong.Sized(14)))
		}
		p.dialog.Refresh()
	}
	field.OnChanged(*name)
	return column
}
