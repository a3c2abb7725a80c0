package ui

import (
	"path/filepath"

	"hangman/internal/say"
	"hangman/internal/stats"
	"hangman/ui/internal/kit"
)

func (w *window) showBackup() {
	d := w.stage.NewDialog(say.T("Back up or restore"), 600)
	d.Open(kit.Column(
		kit.NewLabel(say.T("A backup is one file with every player's rounds, settings and word lists. "+
			"Restore it on this machine or on another."), kit.Body),
		kit.NewLabel(say.F("The game keeps all of that in %s", w.session.DataFile()), kit.Note),
	),
		d.Closer(say.T("Close"), kit.Plain, nil),
		d.Closer(say.T("Restore a backup"), kit.Plain, func() { w.stage.PickFile(say.T("Restore a backup"), w.askRestore) }),
		d.Closer(say.T("Make a backup"), kit.Primary, w.askBackUp))
}

func (w *window) askBackUp() {
	w.stage.PickTarget(say.T("Make a backup"), "", "hangman-backup-"+stats.Day(w.session.Now())+".db", func(path string) {
		if w.check(w.session.BackUp(path)) {
			w.stage.Tell(say.T("The backup is made"), say.F("It is in %s", path))
		}
	})
}

func (w *window) askRestore(path string) {
	w.stage.Confirm(say.T("Restore this backup?"),
		say.F("%s will replace every player's progress on this machine. A copy of that is kept first.", filepath.Base(path)),
		say.T("Cancel"), say.T("Restore"), func() {
			kept, err := w.session.Restore(path)
			if w.try(err); err == nil {
				w.stage.Tell(say.T("The backup is restored"), say.F("What it replaced is kept as %s", kept))
			}
		})
}
