package ui

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/stats"
	"hangman/ui/internal/kit"
)

func (w *window) askPutAside() {
	v := w.session.View()
	if !v.CanPutAside || w.guessing != nil {
		w.stage.Tell(say.T("This round can't be put aside"), say.T("Only an unfinished round of the classic game, a challenge or the evil host can be. A match and the daily word keep their places by themselves."))
		return
	}
	w.stage.Ask(kit.Question{
		Title: say.T("Put this round aside"), Note: say.T("Give it a name. It will wait under Saved rounds, and you get a new word."),
		Suggestion: cmp.Or(v.Title, say.T("My round")), Button: say.T("Put aside"), Then: w.render,
		Try: func(name string) string { return complaint(w.session.PutAside(name)) },
	})
}

func (w *window) showSaves() { w.fillSaves(w.stage.NewDialog(say.T("Saved rounds"), 720)) }

func (w *window) fillSaves(d *kit.Dialog) {
	saves, err := w.session.SavedRounds()
	if !w.check(err) {
		return
	}
	intro := say.T("Loading a round puts the one that you are playing here in its place.")
	if len(saves) == 0 {
		intro = say.T("None yet. Rounds that you put aside wait here, and so do any that you leave unfinished.")
	}
	d.Open(kit.Column(kit.NewLabel(intro, kit.Note), kit.Pages(d, len(saves), 20, 0, func(i int) fyne.CanvasObject {
		save := saves[i]
		return kit.Panel(kit.Row([]float32{1, 0, 0}, describeSave(save),
			d.Closer(say.T("Load"), kit.Plain, func() { w.try(w.session.Load(save.ID)) }),
			kit.NewButton(say.T("Delete"), kit.Danger, func() {
				w.stage.Confirm(say.T("Delete this round?"), say.T("It will not count as played."), say.T("Keep"), say.T("Delete for good"), func() {
					if w.check(w.session.DeleteSaved(save.ID)) {
						w.fillSaves(d)
					}
				})
			})))
	})), d.Closer(say.T("Close"), kit.Primary, nil))
}

func describeSave(save session.Saved) fyne.CanvasObject {
	when := phrase.Date(stats.Day(save.Touched)) + save.Touched.Format(", 15:04")
	return kit.Stack(1,
		kit.NewLine(cmp.Or(save.Name, say.T("Unfinished round")), kit.Strong),
		kit.NewLabel(spelledOut(save.View), kit.Strong.Sized(18)),
		kit.NewLabel(strings.Join([]string{phrase.CategoryTitle(string(save.Mode), save.Title), phrase.Left(save.View), when}, " · "), kit.Note))
}

// spelledOut is the word so far in capitals, spaced so that it wraps only between words.
func spelledOut(v session.View) string {
	const fixed = "\u00a0"
	return strings.ReplaceAll(strings.ReplaceAll(v.Alphabet.Upper(phrase.Spaced(v)), " ", fixed), fixed+fixed+fixed, fixed+fixed+" ")
}
