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

// reviewDialog steps through the guesses of the round that has just ended.
type reviewDialog struct {
	dialog               *kit.Dialog
	review               session.Review
	view                 session.View
	at                   int
	done, earlier, later *kit.Button
}

func newReviewDialog(stage *kit.Stage, review session.Review, v session.View) *reviewDialog {
	r := &reviewDialog{dialog: stage.NewDialog("", 700), review: review, view: v}
	r.dialog.OnSideways = r.step
	r.done = r.dialog.Closer(say.T("Close"), kit.Plain, nil)
	r.earlier = kit.NewButton(say.T("Previous"), kit.Plain, func() { r.step(-1) })
	r.later = kit.NewButton(say.T("Next"), kit.Primary, func() { r.step(1) })
	return r
}

// step shows the guess that is some steps on from the one on show.
func (r *reviewDialog) step(by int) {
	last := len(r.review.Steps) - 1
	r.at = min(max(0, r.at+by), last)
	r.earlier.Off, r.later.Off = r.at == 0, r.at == last
	r.dialog.Title = say.F("Guess %d of %d", r.at+1, last+1)
	body := kit.Column(describeStep(r.review.Steps[r.at], r.view), kit.NewLabel(phrase.Against(r.review), kit.Note.Centred()))
	r.dialog.Open(body, r.done, r.earlier, r.later)
}

func describeStep(step session.ReviewStep, v session.View) fyne.CanvasObject {
	v = session.View{Alphabet: v.Alphabet, Cells: step.Cells, State: game.Playing}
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
