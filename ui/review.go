package ui

import (
	"strings"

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
	chart := kit.NewIllustration(say.T("Your guesses, and the chance each had"), r.drawChances)
	note := say.T("Each bar is the chance that a guess had when you made it.") + " " + phrase.Against(r.review)
	body := kit.Column(describeStep(r.review.Steps[r.at], r.view), kit.Sized(84, chart), kit.NewLabel(note, kit.Note.Centred()))
	r.dialog.Open(body, r.done, r.earlier, r.later)
}

func (r *reviewDialog) drawChances(p *paint.Painter) {
	var bars []bar
	for _, step := range r.review.Steps {
		bars = append(bars, bar{
			share: float32(step.Chance), above: phrase.Percent(step.Chance),
			below: tileLabel(r.view, step.Turn.Key), hollow: step.Turn.Result == game.Miss,
		})
	}
	drawBars(p, p.Area().Middle(kit.Zoom(58)*float32(len(bars)), p.Size.Height), bars, kit.Strong.In(kit.Good).Centred())
}

// tileLabel has the sign for a guess at the whole word, where there is no key.
func tileLabel(v session.View, key rune) string {
	if key == 0 {
		return "="
	}
	return keyLabel(v, key)
}

func describeStep(step session.ReviewStep, v session.View) fyne.CanvasObject {
	v = session.View{Alphabet: v.Alphabet, Cells: step.Cells, State: game.Playing}
	guess := func(heading string, key rune, chance float64, result game.Result) fyne.CanvasObject {
		tile := paint.NewPicture(func(p *paint.Painter) { drawKey(p, p.Area(), tileLabel(v, key), result, false) })
		tile.Min = fyne.NewSquareSize(kit.Zoom(58))
		return kit.Panel(kit.Row([]float32{0, 1}, tile, kit.Stack(3, kit.NewLine(strings.ToUpper(heading), kit.Caption),
			kit.NewLine(say.F("%s chance", phrase.Percent(chance)), kit.Strong.Sized(18)), meter(int(chance*1000), 1000))))
	}
	best := step.Likeliest()
	// The heights are fixed, so that the buttons stay under the mouse from step to step.
	return kit.Column(
		kit.Sized(76, kit.NewIllustration(phrase.Spaced(v), func(p *paint.Painter) { drawWord(p, p.Area(), v, new(kit.Motion)) })),
		kit.Sized(30, kit.NewLabel(legible(v, phrase.Fitted(step.Before.Fitting, step.Before.Examples)), kit.Body.Sized(16).Centred())),
		kit.Grid(2,
			guess(say.T("You tried")+": "+legible(v, phrase.Guess(step, v)), step.Turn.Key, step.Chance, step.Turn.Result),
			guess(say.T("The best letter then")+": "+keyLabel(v, best.Letter), best.Letter, best.Chance, game.Start)),
		kit.Sized(30, kit.NewLabel(phrase.Remark(step), kit.Strong.Sized(16).Centred())))
}
