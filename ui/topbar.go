package ui

import (
	"slices"
	"strings"
	"time"

	"hangman/internal/alphabet"
	"hangman/internal/catalog"
	"hangman/internal/game"
	"hangman/internal/paint"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// topBar holds the dropdowns, the score and the menu.
type topBar struct {
	window                                 *window
	category, level, newWord, player, menu *kit.Button
	back, pause                            *kit.Button
}

func newTopBar(w *window) *topBar {
	b := &topBar{window: w}
	b.category = kit.NewButton("", kit.Dropdown, func() {
		now := w.session.Category()
		w.showCategories(b.category, now, now.Language, func(c *catalog.Category) { w.onChoose(c, w.session.Level()) })
	})
	b.level = kit.NewButton("", kit.Dropdown, b.showLevels)
	b.newWord = kit.NewButton(say.T("New word"), kit.Plain, w.onNewWord)
	b.player = kit.NewButton("", kit.Dropdown, w.showPlayerMenu)
	b.back = kit.NewButton(say.T("Classic game"), kit.Plain, w.leaveMode)
	b.back.Before = paint.Back
	b.pause = kit.NewButton("", kit.Plain, w.togglePause)
	b.menu = kit.NewButton(say.T("Menu"), kit.Plain, w.showMenu)
	b.menu.Mark = paint.Bars
	return b
}

func (b *topBar) draw(p *paint.Painter, area paint.Area, v session.View) {
	s, width := b.window.session, area.Width
	put := func(button *kit.Button, width float32) {
		p.Put(button, area.CutLeft(width))
		area.CutLeft(kit.Gap())
	}
	menu := area.CutRight(area.Height)
	area.CutRight(kit.Gap())
	if v.Mode.IsClassic() {
		b.category.Text, b.level.Text = s.Category().Title, phrase.Level(s.Level())
		put(b.category, width*0.215)
		put(b.level, min(b.level.MinSize().Width, width*0.24))
		put(b.newWord, b.newWord.MinSize().Width)
	} else {
		put(b.back, b.back.MinSize().Width)
		name, font := phrase.ModeName(v), kit.Heading.Sized(20).Font()
		p.Text(name, area.CutLeft(min(font.Width(name), width*0.4)), font)
	}
	if v.Match != nil {
		b.drawTimer(p, area, v)
	} else if v.Mode != session.ComputerGuesses {
		b.player.Text = s.Player().Name
		player := area.CutRight(min(b.player.MinSize().Width, width*0.15))
		area.CutRight(kit.Gap())
		drawStanding(p, area, v)
		p.Put(b.player, player)
	}
	p.Put(b.menu, menu)
}

func (b *topBar) drawTimer(p *paint.Painter, area paint.Area, v session.View) {
	if !v.Match.Timed || v.Over() {
		return
	}
	style := kit.Heading.Sized(34).Right()
	if v.Match.TimeLeft <= 10*time.Second {
		style = style.In(kit.Bad)
	}
	if b.pause.Text = say.T("Pause"); v.Match.Paused {
		b.pause.Text, style = say.T("Go on"), style.In(kit.Muted)
	}
	p.Put(b.pause, area.CutRight(max(kit.Zoom(90), b.pause.MinSize().Width)))
	area.CutRight(margin())
	p.Text(phrase.Clock(v.Match.TimeLeft), area, style.Font())
}

// drawStanding draws the score and the streak, on two lines if one is too short.
func drawStanding(p *paint.Painter, area paint.Area, v session.View) {
	font, standing := kit.Strong.In(kit.Muted).Right().Font(), phrase.Standing(v)
	if font.Width(standing) > area.Width {
		font.Size *= 0.88
		score, streak, _ := strings.Cut(standing, " · ")
		p.Text(score, area.CutTop(area.Height/2), font)
		standing = streak
	}
	p.Text(standing, area, font)
}

// showCategories drops the categories down from a button: the players' own, and one language's.
func (w *window) showCategories(from *kit.Button, chosen *catalog.Category, shown alphabet.Language, pick func(*catalog.Category)) {
	languages := kit.Section{Heading: say.T("Language")}
	groups := []kit.Section{catalog.Graded: {Heading: say.T("Words")}, catalog.Themed: {Heading: say.T("Themes")}, catalog.Own: {Heading: say.T("Your lists")}}
	all := w.session.Catalog().All()
	if !slices.ContainsFunc(all, func(c *catalog.Category) bool { return c.Group != catalog.Own && c.Language == shown }) {
		shown = all[0].Language
	}
	for i, category := range all {
		if language := category.Language; category.Group != catalog.Own && (i == 0 || language != all[i-1].Language) {
			languages.Choices = append(languages.Choices, kit.Choice{
				Text: language.Native, Chosen: language == shown, Do: func() { w.showCategories(from, chosen, language, pick) },
			})
		}
		if category.Language == shown || category.Group == catalog.Own {
			groups[category.Group].Choices = append(groups[category.Group].Choices, kit.Choice{
				Text: category.Title, Chosen: category.Key == chosen.Key, Do: func() { pick(category) },
			})
		}
	}
	w.stage.Menu(from, 4, languages, groups[catalog.Own], groups[catalog.Graded], groups[catalog.Themed])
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
