package ui

import (
	"fyne.io/fyne/v2"

	"hangman/internal/game"
	"hangman/internal/paint"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// showReview steps through the guesses of the round that has just ended.
func (w *window) showReview(review session.Review) {
	v, at := w.session.View(), 0
	d := w.stage.NewDialog("", 700)
	earlier, later := kit.NewButton(say.T("Previous"), kit.Plain, nil), kit.NewButton(say.T("Next"), kit.Primary, nil)
	done := d.Closer(say.T("Close"), kit.Plain, nil)
	step := func(by int) {
		at = min(max(0, at+by), len(review.Steps)-1)
		earlier.Off, later.Off = at == 0, at == len(review.Steps)-1
		d.Title = say.F("Guess %d of %d", at+1, len(review.Steps))
		d.Open(kit.Column(describeStep(review.Steps[at], v), kit.NewLabel(phrase.Against(review), kit.Note.Centred())), done, earlier, later)
	}
	earlier.OnTap, later.OnTap = func() { step(-1) }, func() { step(1) }
	d.OnSideways = step
	step(0)
}

func describeStep(step session.ReviewStep, v session.View) fyne.CanvasObject {
	v.Cells, v.State, v.Last = step.Cells, game.Playing, game.Turn{}
	letter := func(heading string, key rune, chance float64, result game.Result) fyne.CanvasObject {
		label := keyLabel(v, key)
		tile := paint.NewPicture(func(p *paint.Painter) { drawKey(p, p.Area(), label, result, false) })
		tile.Min = fyne.NewSquareSize(kit.Zoom(58))
		return kit.Panel(kit.Row([]float32{0, 1}, tile, kit.Stack(3, caption(heading+": "+label),
			kit.NewLine(say.F("%s chance", phrase.Percent(chance)), kit.Strong.Sized(18)), meter(int(chance*1000), 1000))))
	}
	best := step.Best
	if step.Chance >= step.BestChance {
		best = step.Turn.Key
	}
	// The heights are fixed, so that the buttons stay under the mouse from step to step.
	return kit.Column(
		kit.Sized(96, kit.NewIllustration(phrase.Spaced(v), func(p *paint.Painter) { drawWord(p, p.Area(), v) })),
		kit.Sized(44, kit.NewLabel(phrase.Fitted(step.Fitting, step.Examples), kit.Body.Sized(16).Centred())),
		kit.Grid(2, letter(say.T("You tried"), step.Turn.Key, step.Chance, step.Turn.Result), letter(say.T("The best letter then"), best, step.BestChance, game.Start)),
		kit.Sized(44, kit.NewLabel(phrase.Remark(step), kit.Strong.Sized(16).Centred())))
}
