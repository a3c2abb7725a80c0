package ui

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"hangman/extraparts"
	"hangman/internal/game"
	"hangman/internal/ink"
	"hangman/internal/paint"
	"hangman/internal/phrase"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// How long the pen takes.
const (
	partTime  = time.Second / 3
	cheerTime = time.Second
)

// board is the blackboard: the figure, and the guesses that are left.
type board struct {
	widget.BaseWidget
	easel  *ink.Easel
	figure extraparts.Figure
	view   session.View
	parts  int // How many are drawn.
}

func newBoard() *board {
	b := &board{easel: ink.NewEasel()}
	b.ExtendBaseWidget(b)
	return b
}

// show brings the drawing up to the view. Each new miss calls the figure's next
// part. What happened before the round came into view appears at once.
func (b *board) show(figure extraparts.Figure, v session.View, animate bool) {
	state := b.view.State
	if v.ID != b.view.ID || figure.Name != b.figure.Name || len(v.Turns) < len(b.view.Turns) {
		b.easel.Wipe()
		b.easel.Draw(figure.Scene, 0)
		b.parts = 0
		state = game.Playing
		animate = false
	}
	draw := func(part func(*fyne.Container), duration time.Duration) {
		if !animate {
			duration = 0
		}
		b.easel.Draw(part, duration)
	}
	b.figure, b.view = figure, v

	due := v.Misses()
	if v.State == game.Lost { // Giving up completes the figure too.
		due = int(v.Level)
	}
	for ; b.parts < min(due, len(figure.Parts)); b.parts++ {
		draw(figure.Parts[b.parts], partTime)
	}
	switch v.State {
	case state, game.Playing: // Nothing new.
	case game.Lost:
		draw(figure.Glum, 2*partTime)
	case game.Won:
		b.easel.Wipe()
		draw(figure.Cheer, cheerTime)
	}
}

func (b *board) CreateRenderer() fyne.WidgetRenderer { return paint.NewRenderer(b, b.draw, nil) }

func (b *board) draw(p *paint.Painter) {
	chalk, limit := ink.Colors()[ink.Chalk], int(b.view.Level)
	p.Fill(p.Area(), kit.Zoom(16), b.figure.Backdrop)
	area := p.Area().Inset(kit.Zoom(10), kit.Zoom(10))

	pitch := min(kit.Zoom(20), area.Width/10)
	dots := area.CutBottom(pitch*1.2).Middle(pitch*float32(limit), pitch)
	for i := range limit {
		if centre := dots.CutLeft(pitch).Centre(); i < b.view.Left {
			p.Disc(centre, pitch*0.32, chalk)
		} else {
			p.Ring(centre, pitch*0.28, kit.Hairline(), chalk)
		}
	}
	font := kit.Strong.Centred().Font()
	font.Color = chalk
	p.Text(phrase.Left(b.view), area.CutBottom(font.LineHeight()), font)
	p.Put(b.easel, area)
}

func (b *board) AccessibilityLabel() string { return phrase.Left(b.view) }

func (b *board) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
