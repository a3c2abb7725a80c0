package ui

import (
	"slices"

	"hangman/internal/game"
	"hangman/internal/kit"
	"hangman/internal/paint"
	"hangman/internal/session"
)

// result takes the place of the keys when a round ends.
type result struct {
	again, quit *kit.Button
}

func newResult(w *window) *result {
	return &result{
		again: kit.NewButton("", kit.Primary, w.next),
		quit:  kit.NewButton("Quit", kit.Plain, w.frame.Close),
	}
}

func (r *result) draw(p *paint.Painter, area paint.Area, v session.View) {
	r.again.Text = nextStep(v) + " (Enter)"
	kit.DrawCard(p, area)
	area = area.Inset(kit.Zoom(18), kit.Zoom(12))
	buttons := area.CutRight(area.Width*0.33).Middle(area.Width, 2*kit.ButtonHeight()+kit.Gap())
	p.Put(r.again, buttons.CutTop(kit.ButtonHeight()))
	p.Put(r.quit, buttons.CutBottom(kit.ButtonHeight()))
	area.CutRight(margin())

	p.Text("YOUR LETTERS, IN ORDER", area.CutTop(kit.Zoom(26)), kit.Caption.Font())
	turns := slices.DeleteFunc(slices.Clone(v.Turns), func(t game.Turn) bool { return t.Key == 0 })
	side := kit.Zoom(58)
	for int(area.Width/side)*int(area.Height/side) < len(turns) {
		side--
	}
	for row := range slices.Chunk(turns, int(area.Width/side)) {
		line := area.CutTop(side)
		for _, turn := range row {
			drawKey(p, line.CutLeft(side).Inset(side/20, side/20), v.Alphabet.Upper(string(turn.Key)), turn.Result, false)
		}
	}
}

// nextStep names what follows a round.
func nextStep(v session.View) string {
	switch {
	case v.Mode == session.TwoPlayers:
		return "Swap places"
	case v.Mode == session.Classroom && v.Match.Number == v.Match.Of:
		return "See the results"
	case v.Mode == session.Classroom:
		return "Next word"
	}
	return "Play again"
}
