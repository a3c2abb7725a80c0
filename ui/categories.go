package ui

import (
	"slices"

	"hangman/internal/alphabet"
	"hangman/internal/library"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// categoryPicker is a prompt's dropdown of categories, where a new list can be typed too.
func categoryPicker(p *prompter, chosen **library.Category, then func()) *kit.Button {
	button := kit.NewButton((*chosen).Title, kit.Dropdown, nil)
	onPick := func(picked *library.Category) {
		p.withList(picked, p.session.Preferences(), func() {
			*chosen = picked
			button.Text = picked.Title
			button.Refresh()
			then()
		})
	}
	button.OnTap = func() {
		menu := categoryMenu{shell: p.shell, from: button, session: p.session, chosen: *chosen, onPick: onPick}
		menu.more = []kit.Choice{{Text: say.T("Type a list") + "…", Do: func() { p.typeList(onPick) }}}
		menu.open((*chosen).Language)
	}
	return button
}

// categoryMenu drops the categories down from a button: the players' own, and one language's.
type categoryMenu struct {
	*shell
	from    *kit.Button
	session *session.Session
	chosen  *library.Category
	onPick  func(*library.Category)
	// more comes after the players' own lists.
	more []kit.Choice
}

const categoryColumns = 4

func (m categoryMenu) open(shown alphabet.Language) {
	if !slices.Contains(m.session.Library.Languages(), shown) || !m.languages.hasFont(shown) {
		shown = m.session.Library.Default().Language
	}
	groups := []kit.Section{
		library.Graded:   {Heading: say.T("Words")},
		library.Themed:   {Heading: say.T("Themes")},
		library.Learning: {Heading: say.T("Learning to spell")},
		library.Pictures: {Heading: say.T("Pictures")},
		library.Own:      {Heading: say.T("Your lists")},
	}
	for _, category := range m.session.Library.All() {
		choices := &groups[category.Group].Choices
		switch {
		case category.Members != nil:
			isChosen := category.Title == m.chosen.List.Folder
			*choices = append(*choices, kit.Choice{Text: category.Title + " ›", Chosen: isChosen, Do: func() { m.openFolder(category) }})
		case category.List.Folder != "":
		case category.Language == shown, category.Group == library.Own:
			*choices = append(*choices, m.choice(category.ShortTitle, category))
		}
	}
	groups[library.Own].Choices = append(groups[library.Own].Choices, m.more...)
	m.stage.Menu(m.from, categoryColumns, m.languageSection(shown),
		groups[library.Own], groups[library.Graded], groups[library.Pictures], groups[library.Themed], groups[library.Learning])
}

// languageSection is one row: the recent languages, filled up with others, and a way to all the rest.
func (m categoryMenu) languageSection(shown alphabet.Language) kit.Section {
	all := m.session.Library.Languages()
	var few []alphabet.Language
	for _, l := range slices.Concat([]alphabet.Language{shown}, m.languages.recent(all), []alphabet.Language{m.session.Library.Default().Language}, all) {
		if len(few) < categoryColumns-1 && !slices.Contains(few, l) {
			few = append(few, l)
		}
	}
	// They keep their places when one of them is picked.
	slices.SortFunc(few, func(a, b alphabet.Language) int { return slices.Index(all, a) - slices.Index(all, b) })

	section := kit.Section{Heading: say.T("Language")}
	for _, l := range few {
		section.Choices = append(section.Choices, kit.Choice{Text: l.Native, Chosen: l == shown, Do: func() { m.open(l) }})
	}
	more := kit.Choice{Text: say.F("%d languages ›", len(all)), Do: func() { m.languages.open(all, shown, m.open) }}
	section.Choices = append(section.Choices, more)
	return section
}

func (m categoryMenu) choice(text string, category *library.Category) kit.Choice {
	choice := kit.Choice{Text: text, Chosen: category.Key == m.chosen.Key, Do: func() { m.onPick(category) }}
	if found := m.session.Profile.Totals.Categories[category.Key].Found; found > 0 {
		choice.Hint = say.Number(min(found, category.Size())) + "/" + say.Number(category.Size())
	}
	return choice
}

func (m categoryMenu) openFolder(folder *library.Category) {
	back := kit.Choice{Text: "‹ " + say.T("All categories"), Do: func() { m.open(m.chosen.Language) }}
	lists := kit.Section{Heading: folder.Title}
	for _, list := range folder.Members {
		lists.Choices = append(lists.Choices, m.choice(list.Title, list))
	}
	m.stage.Menu(m.from, categoryColumns, kit.Section{Choices: []kit.Choice{back, m.choice(say.T("The whole folder"), folder)}}, lists)
}
