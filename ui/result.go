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

// result takes the place of the keys when a round ends.
type result struct {
	window                    *window
	again, study, copy, leave *kit.Button
	round                     int64 // The finished round that the review is of.
	review                    session.Review
	waiting                   bool
}

func newResult(w *window) *result {
	r := &result{window: w, again: kit.NewButton("", kit.Primary, w.next), leave: kit.NewButton(say.T("Quit"), kit.Plain, w.frame.Close)}
	r.study = kit.NewButton(say.T("Review"), kit.Plain, func() { w.showReview(r.review) })
	r.copy = kit.NewButton("", kit.Plain, func() {
		w.app.Clipboard().SetContent(phrase.Shared(w.session.View()))
		r.copy.Text = say.T("Copied")
		r.copy.Refresh()
	})
	return r
}

// show has a round that has just ended reviewed, off the window's thread.
func (r *result) show(v session.View) {
	if !v.Over() {
		r.round = 0
	}
	if !v.Over() || v.ID == r.round {
		return
	}
	work := r.window.session.Reviewer()
	r.round, r.review, r.waiting, r.copy.Text = v.ID, session.Review{}, work != nil, say.T("Copy result")
	if work == nil {
		return
	}
	var review session.Review
	r.window.clock.aside(func() { review = work() }, func() {
		if r.round == v.ID {
			r.review, r.waiting = review, false
			r.window.stage.Redraw()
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

func (r *result) draw(p *paint.Painter, area paint.Area, v session.View) {
	chart, buttons := drawPanel(p, area)
	step, _ := r.window.nextStep(v)
	r.again.Text, r.study.Off = say.F("%s (Enter)", step), len(r.review.Steps) == 0
	putButtonRows(p, buttons, []*kit.Button{r.again}, []*kit.Button{r.study, r.copy}, []*kit.Button{r.leave})

	heading := chart.CutTop(kit.Caption.Font().LineHeight())
	switch {
	case r.waiting:
	case len(r.review.Steps) > 0:
		p.Text(strings.ToUpper(say.T("Your guesses, and the chance each had")), heading, kit.Caption.Font())
		note := kit.Note.Sized(12).Font()
		p.Text(phrase.Against(r.review), chart.CutBottom(note.LineHeight()), note)
		drawChances(p, chart, r.review.Steps, v)
	default:
		drawLetters(p, heading, chart, v)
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
