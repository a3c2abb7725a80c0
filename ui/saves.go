package ui

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// savesDialog loads and deletes unfinished rounds.
type savesDialog struct {
	*shell
	saves  session.Saves
	dialog *kit.Dialog
}

func (s *savesDialog) open() {
	s.dialog = s.stage.NewDialog(say.T("Saved rounds"), 720)
	s.fill()
}

func (s *savesDialog) fill() {
	saves, err := s.saves.List()
	if !s.check(err) {
		return
	}
	intro := say.T("Loading a round puts the one that you are playing here in its place.")
	if len(saves) == 0 {
		intro = say.T("None yet. Rounds that you put aside wait here, and so do any that you leave unfinished.")
	}
	rows := kit.Pages(s.dialog, len(saves), 20, 0, func(i int) fyne.CanvasObject { return s.row(saves[i]) })
	s.dialog.Open(kit.Column(kit.NewLabel(intro, kit.Note), rows), s.dialog.Closer(say.T("Close"), kit.Primary, nil))
}

func (s *savesDialog) row(save session.Saved) fyne.CanvasObject {
	description := kit.Stack(1,
		kit.NewLine(cmp.Or(save.Name, say.T("Unfinished round")), kit.Strong),
		kit.NewLabel(spelledOut(save.View), kit.Strong.Sized(18)),
		kit.NewLabel(strings.Join([]string{save.Title, phrase.Left(save.View), phrase.Moment(save.Touched)}, " · "), kit.Note))
	return kit.Panel(kit.Row([]float32{1, 0, 0}, description,
		s.dialog.Closer(say.T("Load"), kit.Plain, func() { s.try(s.saves.Load(save.ID)) }),
		kit.NewButton(say.T("Delete"), kit.Danger, func() { s.onDelete(save) })))
}

func (s *savesDialog) onDelete(save session.Saved) {
	cost := say.T("It will not count as played.")
	if save.Scored && save.UnderWay() {
		cost = say.T("You have begun it, so it will count as a loss.")
	}
	s.stage.Confirm(say.T("Delete this round?"), cost, say.T("Keep"), say.T("Delete for good"), func() {
		if s.check(s.saves.Delete(save.ID)) {
			s.fill()
		}
	})
}

// spelledOut is the word so far in capitals, spaced so that it wraps only between words.
func spelledOut(v session.View) string {
	const fixed = "\u00a0"
	return strings.ReplaceAll(strings.ReplaceAll(v.Alphabet.Upper(phrase.Spaced(v)), " ", fixed), fixed+fixed+fixed, fixed+fixed+" ")
}
