package ui

import (
	"slices"

	"hangman/internal/alphabet"
	"hangman/internal/library"
	"hangman/internal/say"
	"hangman/ui/internal/kit"
)

func categoryPicker(stage *kit.Stage, words *library.Library, chosen **library.Category) *kit.Button {
	button := kit.NewButton((*chosen).Title, kit.Dropdown, nil)
	button.OnTap = func() {
		categoryMenu{stage, button, words, *chosen, func(picked *library.Category) {
			*chosen = picked
			button.Text = picked.Title
			button.Refresh()
		}}.open((*chosen).Language)
	}
	return button
}

// categoryMenu drops the categories down from a button: the players' own, and one language's.
type categoryMenu struct {
	stage   *kit.Stage
	from    *kit.Button
	library *library.Library
	chosen  *library.Category
	onPick  func(*library.Category)
}

func (m categoryMenu) open(shown alphabet.Language) {
	languages := kit.Section{Heading: say.T("Language")}
	groups := []kit.Section{
		library.Graded: {Heading: say.T("Words")}, library.Themed: {Heading: say.T("Themes")}, library.Own: {Heading: say.T("Your lists")},
	}
	all := m.library.All()
	if !slices.ContainsFunc(all, func(c *library.Category) bool { return c.Group != library.Own && c.Language == shown }) {
		shown = all[0].Language
	}
	for i, category := range all {
		language := category.Language
		if category.Group != library.Own && (i == 0 || language != all[i-1].Language) {
			languages.Choices = append(languages.Choices, kit.Choice{Text: language.Native, Chosen: language == shown, Do: func() { m.open(language) }})
		}
		choice := m.choice(category.Title, category)
		if category.Members != nil {
			choice = kit.Choice{Text: category.Title + " ›", Chosen: category.Title == m.chosen.List.Folder, Do: func() { m.openFolder(category) }}
		} else if category.List.Folder != "" {
			continue
		}
		if language == shown || category.Group == library.Own {
			groups[category.Group].Choices = append(groups[category.Group].Choices, choice)
		}
	}
	m.stage.Menu(m.from, 4, languages, groups[library.Own], groups[library.Graded], groups[library.Themed])
}

func (m categoryMenu) choice(text string, category *library.Category) kit.Choice {
	return kit.Choice{Text: text, Chosen: category.Key == m.chosen.Key, Do: func() { m.onPick(category) }}
}

func (m categoryMenu) openFolder(folder *library.Category) {
	back := kit.Choice{Text: "‹ " + say.T("All categories"), Do: func() { m.open(m.chosen.Language) }}
	lists := kit.Section{Heading: folder.Title}
	for _, list := range folder.Members {
		lists.Choices = append(lists.Choices, m.choice(list.Title, list))
	}
	m.stage.Menu(m.from, 4, kit.Section{Choices: []kit.Choice{back, m.choice(say.T("The whole folder"), folder)}}, lists)
}
