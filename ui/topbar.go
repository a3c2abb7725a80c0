package ui

import (
	"strings"
	"time"

	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/paint"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// topBar holds the dropdowns or a mode's heading, the score or a timer, and the menu's button.
type topBar struct {
	*shell
	session *session.Session
	round   *roundControls

	category, level, newWord, player *kit.Button
	goal                             pictureSlot // At the end of a trail.
	undo, controls                   *kit.Button
	ways, pause, menu                *kit.Button
	ticking                          bool // Whether a timer is due to be told of the next second.
}

func newTopBar(sh *shell, s *session.Session, round *roundControls, players *playersDialog) *topBar {
	b := &topBar{shell: sh, session: s, round: round}
	b.category = kit.NewButton("", kit.Dropdown, b.onCategory)
	b.level = kit.NewButton("", kit.Dropdown, b.onLevel)
	b.newWord = kit.NewButton(say.T("New word"), kit.Plain, round.onNewWord)
	b.player = kit.NewButton("", kit.Dropdown, func() { players.openMenu(b.player) })
	b.ways = kit.NewButton(say.T("Ways to play"), kit.Plain, nil)
	b.pause = kit.NewButton("", kit.Plain, b.onPause)
	b.undo = kit.NewButton(say.T("Undo"), kit.Plain, b.onUndo)
	b.controls = kit.NewButton(say.T("Teacher"), kit.Dropdown, b.onControls)
	b.menu = kit.NewButton(say.T("Menu"), kit.Plain, nil)
	b.menu.Mark = paint.Bars
	return b
}

func (b *topBar) onCategory() {
	chosen, level := b.session.Choice()
	onPick := func(picked *library.Category) { b.round.onChoose(picked, level) }
	categoryMenu{shell: b.shell, from: b.category, session: b.session, chosen: chosen, onPick: onPick}.open(chosen.Language)
}

func (b *topBar) onLevel() {
	category, chosen := b.session.Choice()
	var levels kit.Section
	for _, level := range game.Levels() {
		levels.Choices = append(levels.Choices, kit.Choice{
			Text: phrase.Level(level), Chosen: level == chosen, Do: func() { b.round.onChoose(category, level) },
		})
	}
	b.stage.Menu(b.level, 1, levels)
}

func (b *topBar) onUndo() {
	if undo := b.session.View().Undo; undo != nil {
		b.try(undo())
	}
}

func (b *topBar) onControls() {
	var section kit.Section
	for _, action := range b.session.View().Controls {
		section.Choices = append(section.Choices, kit.Choice{Text: action.Label, Do: func() { b.round.prompts.follow(action.Do()) }})
	}
	b.stage.Menu(b.controls, 1, section)
}

func (b *topBar) onPause() {
	if timer := b.session.View().Timer; timer != nil {
		timer.Toggle()
		b.render()
	}
}

// keepTime has a timer count down each second while it runs. It waits while a menu or a dialog is open.
func (b *topBar) keepTime(timer *session.Timer) {
	if b.ticking || timer == nil || timer.Paused {
		return
	}
	b.ticking = true
	b.clock.after(time.Second, func() {
		b.ticking = false
		switch timer := b.session.View().Timer; {
		case timer == nil:
		case b.stage.Covered():
			b.keepTime(timer)
		default:
			b.try(timer.Elapse(time.Second))
		}
	})
}

func (b *topBar) draw(p *paint.Painter, area paint.Area, v session.View) {
	width := area.Width
	put := func(button *kit.Button, width float32) {
		p.Put(button, area.CutLeft(width))
		area.CutLeft(kit.Gap())
	}
	menu := area.CutRight(area.Height)
	area.CutRight(kit.Gap())
	isNarrow := width < kit.Zoom(900)
	b.ways.Mark = paint.NoMark
	if isNarrow && (v.Heading == "" || v.Controls != nil) {
		b.ways.Mark = paint.Tiles
	}
	put(b.ways, b.ways.MinSize().Width)
	if v.Controls != nil {
		b.undo.Off = v.Undo == nil
		put(b.controls, b.controls.MinSize().Width)
		put(b.undo, b.undo.MinSize().Width)
	}
	if v.Heading == "" {
		category, level := b.session.Choice()
		b.category.Text = category.Title
		if found := b.session.Profile.Totals.Categories[category.Key].Found; found > 0 {
			b.category.Text += " · " + phrase.Found(found, category.Size())
		}
		if b.category.MinSize().Width > width*0.25 {
			b.category.Text = category.Title
		}
		b.level.Text, _, _ = strings.Cut(phrase.Level(level), " · ") // The board counts the guesses.
		put(b.category, width*0.25)
		put(b.level, b.level.MinSize().Width)
		put(b.newWord, b.newWord.MinSize().Width)
	} else {
		font := kit.Heading.Sized(20).Font()
		share := float32(0.4)
		if v.Progress != nil { // It has a list's name, and little beside it.
			share = 0.55
		}
		room := width * share
		if v.Timer != nil {
			room = min(room, area.Width-kit.Zoom(205))
		}
		heading := v.Heading
		if _, place, ok := strings.Cut(heading, " · "); ok && v.Controls != nil && font.Width(heading)*0.8 > room {
			heading = place
		}
		p.Text(heading, area.CutLeft(min(font.Width(v.Heading), room)), font)
	}
	switch {
	case v.Timer != nil:
		b.drawTimer(p, area, v.Timer)
	case v.Standing != "":
		p.Text(v.Standing, area, kit.Strong.In(kit.Muted).Right().Font())
	case v.Scoreboard == nil && v.Question == nil: // The player's own score is at stake.
		b.player.Text = b.session.Profile.Player.Name
		player := area.CutRight(min(b.player.MinSize().Width, width*0.15))
		area.CutRight(kit.Gap())
		drawStanding(p, area, v)
		p.Put(b.player, player)
	}
	p.Put(b.menu, menu)
}

func (b *topBar) drawTimer(p *paint.Painter, area paint.Area, timer *session.Timer) {
	style := kit.Heading.Sized(34).Right()
	b.pause.Text = say.T("Pause")
	if timer.Paused {
		b.pause.Text = say.T("Go on")
		style = style.In(kit.Muted)
	} else if timer.Left <= 10*time.Second {
		style = style.In(kit.Bad)
	}
	p.Put(b.pause, area.CutRight(max(kit.Zoom(90), b.pause.MinSize().Width)))
	area.CutRight(margin())
	p.Text(phrase.Clock(timer.Left), area, style.Font())
}

// drawStanding draws the score and the streak, on two lines if one is too short.
func drawStanding(p *paint.Painter, area paint.Area, v session.View) {
	font := kit.Strong.In(kit.Muted).Right().Font()
	score, streak := phrase.Score(v), phrase.Streak(v)
	if line := score + " · " + streak; font.Width(line) <= area.Width {
		p.Text(line, area, font)
		return
	}
	font.Size *= 0.88
	p.Text(score, area.CutTop(area.Height/2), font)
	p.Text(streak, area, font)
}
