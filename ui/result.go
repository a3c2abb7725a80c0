package ui

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"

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
	reviewer reviewer
	// main is the one that Enter presses: next or, where there are facts to share, share.
	main, next, share, study *kit.Button
	view                     session.View
	review                   session.Review
	host                     pictureSlot
	waiting, ticking         bool
}

func newResult(sh *shell, reviewer reviewer, next func()) *result {
	r := &result{shell: sh, reviewer: reviewer}
	r.next = kit.NewButton("", kit.Primary, next)
	r.share = kit.NewButton("", kit.Plain, r.onShare)
	r.study = kit.NewButton(say.T("Every guess"), kit.Plain, func() { newReviewDialog(sh.stage, r.review, r.view).step(0) })
	return r
}

func (r *result) onShare() {
	r.app.Clipboard().SetContent(phrase.Shared(r.view))
	r.share.Text = say.T("Copied")
	if r.main == r.share {
		r.share.Text = say.T("Copied: paste it anywhere")
	}
	r.share.Refresh()
}

// label names the buttons, and picks the main one.
func (r *result) label(v session.View) {
	r.main = r.next
	r.next.Text = v.Next.Label
	r.share.Text = say.T("Copy result")
	if v.Facts != nil {
		r.main = r.share
		r.share.Text = say.T("Share")
	}
	r.next.Kind = kit.Plain
	r.share.Kind = kit.Plain
	r.main.Kind = kit.Primary
	r.main.Text = say.F("%s (Enter)", r.main.Text)
}

// keepFresh shows the view anew now and then while it has facts, since one may be a time.
func (r *result) keepFresh() {
	if r.ticking || r.view.Facts == nil {
		return
	}
	r.ticking = true
	r.clock.after(20*time.Second, func() {
		r.ticking = false
		r.render()
	})
}

// show has a round that has just ended reviewed, off the window's thread.
func (r *result) show(v session.View) {
	moved := momentOf(v) != momentOf(r.view) || v.State != r.view.State
	r.view = v
	r.keepFresh()
	if !moved || !v.Over() {
		return
	}
	r.stage.Beware()
	work := r.reviewer()
	r.review = session.Review{}
	r.waiting = work != nil
	r.label(v)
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
	card, buttons := drawPanel(p, area)
	if r.view.Progress != nil {
		putButtonRows(p, buttons, []*kit.Button{r.main})
		drawProgress(p, card, *r.view.Progress, r.view.Slipped)
		return
	}
	others := []*kit.Button{r.share}
	if r.main == r.share {
		others = []*kit.Button{r.next}
	}
	if len(r.review.Steps) > 0 {
		others = append([]*kit.Button{r.study}, others...)
	}
	putButtonRows(p, buttons, []*kit.Button{r.main}, others)

	v := r.view
	if v.Facts != nil {
		drawFacts(p, card.CutTop(card.Height*0.46), v.Facts)
	}
	switch {
	case r.waiting:
	case v.Host != nil:
		r.host.put(p, v.Host.Picture, card.CutLeft(min(card.Height, card.Width/5)))
		card.CutLeft(margin())
		p.Paragraph(v.Host.Says, card, kit.Body.Sized(17).Font())
	case len(r.review.Steps) > 0:
		drawFindings(p, card, r.review, v)
	default:
		drawLetters(p, card.CutTop(kit.Caption.Font().LineHeight()), card, v)
	}
}

// drawProgress draws a dot for each step of a lesson, with a tick in those that went well.
func drawProgress(p *paint.Painter, area paint.Area, progress session.Progress, slipped []bool) {
	side := kit.Zoom(44)
	for side > 4 && int(area.Width/side)*int(area.Height/side) < progress.All {
		side--
	}
	columns := max(1, min(progress.All, int(area.Width/side)))
	area = area.Middle(side*float32(columns), side*float32((progress.All+columns-1)/columns))
	for i := range progress.All {
		dot := paint.NewArea(area.X+side*float32(i%columns), area.Y+side*float32(i/columns), side, side)
		switch {
		case i < len(slipped) && slipped[i]:
			p.Disc(dot.Centre(), side*0.2, kit.Color(kit.Muted))
		case i < progress.Done:
			p.Disc(dot.Centre(), side*0.38, kit.Color(kit.Good))
			p.Mark(paint.Tick, dot.Inset(side*0.33, side*0.33), kit.Color(kit.OnGood))
		default:
			p.Ring(dot.Centre(), side*0.34, 2*kit.Hairline(), kit.Color(kit.Track))
		}
	}
}

func drawFacts(p *paint.Painter, area paint.Area, facts []session.Fact) {
	width := area.Width / float32(len(facts))
	for _, fact := range facts {
		column := area.CutLeft(width)
		p.Text(strings.ToUpper(fact.Name), column.CutTop(kit.Caption.Font().LineHeight()), kit.Caption.Sized(12).Font())
		p.Text(fact.Value, column.CutTop(kit.Heading.Font().LineHeight()), kit.Heading.Font())
	}
}

// drawFindings is the coach's card: skill and luck, and a few sentences beside them.
func drawFindings(p *paint.Painter, area paint.Area, review session.Review, v session.View) {
	area = area.Middle(area.Width, kit.Zoom(104))
	meters := area.CutLeft(area.Width * 0.33)
	area.CutLeft(margin())
	drawScore(p, meters.CutTop(meters.Height/2), say.T("Skill"), review.Skill, kit.Good)
	drawScore(p, meters, say.T("Luck"), review.Luck, kit.Accent)

	lines := phrase.Findings(review, v)
	if review.EndsAtClue {
		lines = append(lines[:min(len(lines), 2)], say.T("Only the guesses before the clue are rated."))
	}
	height := area.Height / 3
	area = area.Middle(area.Width, height*float32(len(lines)))
	style := kit.Strong
	for _, line := range lines {
		p.Paragraph(legible(v, line), area.CutTop(height), style.Font())
		style = kit.Body
	}
}

func drawScore(p *paint.Painter, area paint.Area, name string, score int, color fyne.ThemeColorName) {
	area = area.Middle(area.Width, kit.Zoom(40))
	bar := area.CutBottom(kit.Zoom(8))
	p.Text(strconv.Itoa(score), area, kit.Heading.Sized(20).Right().Font())
	area.CutRight(kit.Zoom(38))
	p.Text(strings.ToUpper(name), area, kit.Caption.Font())
	drawMeter(p, bar, float32(score)/100, color)
}

// drawLetters stands in for the coach where odds would mean nothing.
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
