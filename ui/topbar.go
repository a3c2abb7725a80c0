package ui

import (
	"strings"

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
	window                                 *window
	category, level, newWord, player, menu *kit.Button
}

func newTopBar(w *window) *topBar {
	b := &topBar{window: w}
	b.category = kit.NewButton("", kit.Dropdown, func() { b.showCategories(w.session.Category().Language) })
	b.level = kit.NewButton("", kit.Dropdown, b.showLevels)
	b.newWord = kit.NewButton("New word", kit.Plain, w.onNewWord)
	b.player = kit.NewButton("", kit.Dropdown, w.showPlayerMenu)
	b.menu = kit.NewButton("Menu", kit.Plain, w.showMenu)
	b.menu.Mark = paint.Bars
	return b
}

func (b *topBar) draw(p *paint.Painter, area paint.Area, v session.View) {
	s := b.window.session
	b.category.Text, b.level.Text = s.Category().Title, phrase.Level(s.Level())
	b.player.Text = s.Player().Name
	width := area.Width
	menu := area.CutRight(area.Height)
	area.CutRight(kit.Gap())
	player := area.CutRight(min(b.player.MinSize().Width, width*0.15))

	p.Put(b.category, area.CutLeft(width*0.215))
	for _, button := range []*kit.Button{b.level, b.newWord} {
		area.CutLeft(kit.Gap())
		p.Put(button, area.CutLeft(min(button.MinSize().Width, width*0.24)))
	}
	font, standing := kit.Strong.In(kit.Muted).Right().Font(), phrase.Standing(v)
	if area = area.Inset(kit.Gap()*0.8, 0); font.Width(standing) > area.Width {
		font.Size *= 0.88
		score, streak, _ := strings.Cut(standing, " · ")
		p.Text(score, area.CutTop(area.Height/2), font)
		standing = streak
	}
	p.Text(standing, area, font)
	p.Put(b.player, player)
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
