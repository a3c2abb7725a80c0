package ui

import (
	"hash/crc32"
	"image/color"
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
	// before holds, for each part that is drawn, the number of strokes before it.
	before []int
}

func newBoard() *board {
	b := &board{easel: ink.NewEasel()}
	b.ExtendBaseWidget(b)
	return b
}

// drawingOf tells one drawing from another. It is a round's own, unless several share one.
func drawingOf(v session.View) int64 {
	if v.Trail != nil {
		return v.Trail.ID
	}
	return v.ID
}

// show brings the drawing up to the view. Each new miss calls the figure's next
// part. What happened before the round came into view appears at once.
func (b *board) show(figure extraparts.Figure, v session.View, animate bool) {
	hadEnded := b.view.EndsFigure()
	if drawingOf(v) != drawingOf(b.view) || figure.Name != b.figure.Name || hadEnded && !v.EndsFigure() {
		b.easel.Wipe()
		b.easel.Draw(figure.Scene, 0)
		b.before = nil
		hadEnded = false
		animate = false
	}
	b.figure = figure
	b.view = v
	if hadEnded {
		return
	}
	taking := func(duration time.Duration) time.Duration {
		if animate {
			return duration
		}
		return 0
	}
	isDefeat := v.State == game.Lost && v.Question == nil && hasLimit(v) // The computer's figure is spared when it wins.
	due := v.Drawn()
	if isDefeat { // Giving up completes the figure too.
		due = int(v.Level)
	}
	for len(b.before) < min(due, len(figure.Parts)) {
		b.before = append(b.before, len(b.easel.Strokes()))
		b.easel.Draw(figure.Parts[len(b.before)-1], taking(partTime))
	}
	if due < len(b.before) {
		b.easel.RubOut(b.before[due], taking(cheerTime))
		b.before = b.before[:due]
	}
	switch {
	case isDefeat:
		b.easel.Draw(figure.Glum, taking(2*partTime))
	case v.State == game.Won && v.EndsFigure():
		b.easel.Wipe()
		b.easel.Draw(celebration(figure, v), taking(cheerTime))
	}
}

// hasLimit reports whether finishing the figure loses the round.
func hasLimit(v session.View) bool { return v.Spelling == nil && v.Child == nil }

// celebration picks one by the word, so that a round has the same whenever it is looked at.
func celebration(figure extraparts.Figure, v session.View) func(*fyne.Container) {
	all := append([]func(*fyne.Container){figure.Cheer}, figure.Encores...)
	return all[crc32.ChecksumIEEE([]byte(v.Pattern))%uint32(len(all))]
}

func (b *board) CreateRenderer() fyne.WidgetRenderer { return paint.NewRenderer(b, b.draw, nil) }

func (b *board) draw(p *paint.Painter) {
	chalk, limit := ink.Colors()[ink.Chalk], int(b.view.Level)
	p.Fill(p.Area(), kit.Zoom(16), b.figure.Backdrop)
	if !hasLimit(b.view) {
		p.Put(b.easel, p.Area().Inset(kit.Zoom(10), kit.Zoom(10)))
		return
	}
	if b.view.Left == 1 && !b.view.Over() { // The last guess.
		chalk = ink.Colors()[ink.Berry]
		p.Box(p.Area(), kit.Zoom(16), color.NRGBA{R: 0xff, A: 0x22}, chalk, kit.Zoom(5))
	}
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
	line := area.CutBottom(font.LineHeight())
	switch v := b.view; {
	case v.Trail != nil && v.Trail.News != "":
		font.Color = ink.Colors()[ink.Leaf]
		p.Text(v.Trail.News, line, font)
	case v.State != game.Lost || v.Left == 0 || v.Question != nil:
		p.Text(phrase.Left(v), line, font)
	}
	p.Put(b.easel, area)
}

func (b *board) AccessibilityLabel() string {
	if !hasLimit(b.view) {
		return b.figure.Title
	}
	return phrase.Left(b.view)
}

func (b *board) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
