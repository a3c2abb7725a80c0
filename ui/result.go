package ui

import (
	"slices"
	"strings"

	"hangman/internal/game"
	"hangman/internal/paint"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// reviewer returns the work of reviewing the round in hand, or nil if there is nothing to review.
type reviewer func() func() session.Review

// result takes the place of the keys when a round ends.
type result struct {
	*shell
	reviewer                  reviewer
	again, study, copy, leave *kit.Button
	view                      session.View
	review                    session.Review
	waiting                   bool
}

func newResult(sh *shell, reviewer reviewer, next func()) *result {
	r := &result{shell: sh, reviewer: reviewer}
	r.again = kit.NewButton("", kit.Primary, next)
	r.study = kit.NewButton(say.T("Review"), kit.Plain, func() { newReviewDialog(sh.stage, r.review, r.view).step(0) })
	r.copy = kit.NewButton("", kit.Plain, r.onCopy)
	r.leave = kit.NewButton(say.T("Quit"), kit.Plain, sh.quit)
	return r
}

func (r *result) onCopy() {
	r.app.Clipboard().SetContent(phrase.Shared(r.view))
	r.copy.Text = say.T("Copied")
	r.copy.Refresh()
}

// show has a round that has just ended reviewed, off the window's thread.
func (r *result) show(v session.View) {
	moved := momentOf(v) != momentOf(r.view)
	r.view = v
	if !moved || !v.Over() {
		return
	}
	work := r.reviewer()
	r.review = session.Review{}
	r.waiting = work != nil
	r.copy.Text = say.T("Copy result")
	if work == nil {
		return
	}
	var review session.Review
	r.clock.inBackground(func() { review = work() }, func() {
		if r.view.ID == v.ID {
			r.review = review
			r.waiting = false
			r.stage.Redraw()
		}
	})
}

// drawPanel draws the card at the foot of a screen, and returns its two parts.
func drawPanel(p *paint.Painter, area paint.Area) (chart, buttons paint.Area) {
	kit.DrawCard(p, area)
	chart = area.Inset(kit.Zoom(18), min(kit.Zoom(18), area.Height/14))
	buttons = chart.CutRight(chart.Width * 0.36)
	chart.CutRight(margin())
	return chart, buttons
}

// putButtonRows fills the middle of an area with rows of buttons.
func putButtonRows(p *paint.Painter, area paint.Area, rows ...[]*kit.Button) {
	area = area.Middle(area.Width, float32(len(rows))*(kit.ButtonHeight()+kit.Gap())).Inset(-kit.Gap()/2, 0)
	height := area.Height / float32(len(rows))
	for _, row := range rows {
		line := area.CutTop(height)
		for _, button := range row {
			p.Put(button, line.CutLeft(area.Width/float32(len(row))).Inset(kit.Gap()/2, kit.Gap()/2.5))
		}
	}
}

func (r *result) draw(p *paint.Painter, area paint.Area) {
	chart, buttons := drawPanel(p, area)
	r.again.Text = say.F("%s (Enter)", r.view.Next.Label)
	r.study.Off = len(r.review.Steps) == 0
	putButtonRows(p, buttons, []*kit.Button{r.again}, []*kit.Button{r.study, r.copy}, []*kit.Button{r.leave})

	heading := chart.CutTop(kit.Caption.Font().LineHeight())
	switch {
	case r.waiting:
	case len(r.review.Steps) > 0:
		p.Text(strings.ToUpper(say.T("Your guesses, and the chance each had")), heading, kit.Caption.Font())
		note := kit.Note.Sized(12).Font()
		p.Text(phrase.Against(r.review), chart.CutBottom(note.LineHeight()), note)
		drawChances(p, chart, r.review.Steps, r.view)
	default:
		drawLetters(p, heading, chart, r.view)
	}
}

func drawChances(p *paint.Painter, area paint.Area, steps []session.ReviewStep, v session.View) {
	var bars []bar
	for _, step := range steps {
		bars = append(bars, bar{
			share: float32(step.Chance), above: phrase.Percent(step.Chance),
			below: keyLabel(v, step.Turn.Key), hollow: step.Turn.Result == game.Miss,
		})
	}
	drawBars(p, area, bars, kit.Strong.Sized(17).In(kit.Good).Centred())
}

// drawLetters stands in for the chart where there are no words to measure against.
func drawLetters(p *paint.Painter, heading, area paint.Area, v session.View) {
	turns := slices.DeleteFunc(slices.Clone(v.Turns), func(t game.Turn) bool { return t.Key == 0 })
	if len(turns) == 0 {
		p.Text(say.T("No letters were tried."), area, kit.Note.Centred().Font())
		return
	}
	p.Text(strings.ToUpper(say.T("The letters, in order")), heading, kit.Caption.Font())
	area.CutTop(kit.Gap() / 2)
	side := min(area.Width, kit.Zoom(58))
	for side > 4 && int(area.Width/side)*int(area.Height/side) < len(turns) {
		side--
	}
	for row := range slices.Chunk(turns, max(1, int(area.Width/side))) {
		line := area.CutTop(side)
		for _, turn := range row {
			drawKey(p, line.CutLeft(side).Inset(side/20, side/20), keyLabel(v, turn.Key), turn.Result, false)
		}
	}
}
