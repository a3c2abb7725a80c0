package ui

import (
	"time"

	"fyne.io/fyne/v2"

	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/store"
	"hangman/ui/internal/kit"
)

// trashRows lists the deleted players or lists, each with a button that brings it back and then calls then.
func trashRows(sh *shell, data *store.Store, kind store.Kind, then func()) fyne.CanvasObject {
	deleted, err := data.Trash(kind)
	rows := kit.Column()
	if sh.check(err) && len(deleted) > 0 {
		rows.Add(caption(say.T("Recently deleted")))
	}
	for _, item := range deleted {
		until := say.F("Kept until %s", phrase.Date(item.Until.Format(time.DateOnly)))
		rows.Add(kit.Row([]float32{1, 0, 0}, kit.NewLine(item.Name, kit.Body), kit.NewLine(until, kit.Note),
			kit.NewButton(say.T("Bring back"), kit.Plain, func() {
				if sh.check(data.BringBack(item.ID)) {
					then()
				}
			})))
	}
	return rows
}
