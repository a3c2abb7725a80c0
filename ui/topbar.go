package ui

import (
	"hangman/internal/alphabet"
	"hangman/internal/catalog"
	"hangman/internal/game"
	"hangman/internal/kit"
	"hangman/internal/paint"
	"hangman/internal/phrase"
	"hangman/internal/session"
)

// topBar holds the dropdowns, the score and the menu.
type topBar struct {
	window                         *window
	category, level, newWord, menu *kit.Button
}

func newTopBar(w *window) *topBar {
	b := &topBar{window: w}
	b.category = kit.NewButton("", kit.Dropdown, func() { b.showCategories(w.session.Category().Language) })
	b.level = kit.NewButton("", kit.Dropdown, b.showLevels)
	b.newWord = kit.NewButton("New word", kit.Plain, w.onNewWord)
	b.menu = kit.NewButton("Menu", kit.Plain, w.showMenu)
	b.menu.Mark = paint.Bars
	return b
}

func (b *topBar) draw(p *paint.Painter, area paint.Area, v session.View) {
	s := b.window.session
	b.category.Text, b.level.Text = s.Category().Title, phrase.Level(s.Level())
	menu := area.CutRight(area.Height)
	area.CutRight(kit.Gap())

	p.Put(b.category, area.CutLeft(area.Width*0.23))
	for _, button := range []*kit.Button{b.level, b.newWord} {
		area.CutLeft(kit.Gap())
		p.Put(button, area.CutLeft(button.MinSize().Width))
	}
	p.Text(phrase.Standing(v), area.Inset(kit.Gap()/2, 0), kit.Strong.In(kit.Muted).Right().Font())
	p.Put(b.menu, menu)
}

// showCategories drops down the languages, and the categories of one of them.
func (b *topBar) showCategories(shown alphabet.Language) {
	s := b.window.session
	languages := kit.Section{Heading: "Language"}
	groups := []kit.Section{catalog.Graded: {Heading: "Words"}, catalog.Themed: {Heading: "Themes"}}
	var last alphabet.Language
	for _, category := range s.Catalog().All() {
		if language := category.Language; language != last {
			last = language
			languages.Choices = append(languages.Choices, kit.Choice{
				Text: language.Native, Chosen: language == shown, Do: func() { b.showCategories(language) },
			})
		}
		if category.Language == shown {
			groups[category.Group].Choices = append(groups[category.Group].Choices, kit.Choice{
				Text: category.Title, Chosen: category == s.Category(), Do: func() { b.window.onChoose(category, s.Level()) },
			})
		}
	}
	b.window.stage.Menu(b.category, 4, append([]kit.Section{languages}, groups...)...)
}

func (b *topBar) showLevels() {
	s := b.window.session
	var levels kit.Section
	for _, level := range game.Levels() {
		levels.Choices = append(levels.Choices, kit.Choice{
			Text: phrase.Level(level), Chosen: level == s.Level(), Do: func() { b.window.onChoose(s.Category(), level) },
		})
	}
	b.window.stage.Menu(b.level, 1, levels)
}
