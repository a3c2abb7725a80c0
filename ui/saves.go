package ui

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"hangman/internal/kit"
	"hangman/internal/phrase"
	"hangman/internal/session"
	"hangman/internal/stats"
)

func (w *window) askPutAside() {
	v := w.session.View()
	if !v.CanPutAside {
		w.stage.Tell("This round can't be put aside", "It is over, or it belongs to a way of playing that keeps its place for you.")
		return
	}
	w.stage.Ask(kit.Question{
		Title: "Put this round aside", Note: "Give it a name. It will wait under Saved rounds, and you get a new word.",
		Suggestion: cmp.Or(v.Title, "My round"), Button: "Put aside", Then: w.render,
		Try: func(name string) string { return complaint(w.session.PutAside(name)) },
	})
}

func (w *window) showSaves() { w.fillSaves(w.stage.NewDialog("Saved rounds", 720)) }

func (w *window) fillSaves(d *kit.Dialog) {
	saves, err := w.session.SavedRounds()
	if !w.check(err) {
		return
	}
	intro := "Loading a round puts the one that you are playing here in its place."
	if len(saves) == 0 {
		intro = "None yet. Rounds that you put aside wait here, and so do any that you leave unfinished."
	}
	d.Open(kit.Column(kit.NewLabel(intro, kit.Note), kit.Pages(d, len(saves), 20, 0, func(i int) fyne.CanvasObject {
		save := saves[i]
		return kit.Panel(kit.Row([]float32{1, 0, 0}, describeSave(save),
			d.Closer("Load", kit.Plain, func() { w.try(w.session.Load(save.ID)) }),
			kit.NewButton("Delete", kit.Danger, func() {
				w.stage.Confirm("Delete this round?", "It will not count as played.", "Keep", "Delete for good", func() {
					if w.check(w.session.DeleteSaved(save.ID)) {
						w.fillSaves(d)
					}
				})
			})))
	})), d.Closer("Close", kit.Primary, nil))
}

func describeSave(save session.Saved) fyne.CanvasObject {
	when := phrase.Date(stats.Day(save.Touched)) + save.Touched.Format(", 15:04")
	return kit.Stack(1,
		kit.NewLine(cmp.Or(save.Name, "Unfinished round"), kit.Strong),
		kit.NewLabel(spelledOut(save.View), kit.Strong.Sized(18)),
		kit.NewLabel(strings.Join([]string{phrase.CategoryTitle(save.Title), phrase.Left(save.View), when}, " · "), kit.Note))
}

// spelledOut is the word so far in capitals, spaced so that it wraps only between words.
func spelledOut(v session.View) string {
	const fixed = "\u00a0"
	return strings.ReplaceAll(strings.ReplaceAll(v.Alphabet.Upper(phrase.Spaced(v)), " ", fixed), fixed+fixed+fixed, fixed+fixed+" ")
}
