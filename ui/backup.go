package ui

import (
	"fmt"
	"path/filepath"

	"hangman/internal/kit"
	"hangman/internal/stats"
)

func (w *window) showBackup() {
	d := w.stage.NewDialog("Back up or restore", 600)
	d.Open(kit.Column(
		kit.NewLabel("A backup is one file with every player's rounds, settings and word lists. "+
			"Restore it on this machine or on another.", kit.Body),
		kit.NewLabel("The game keeps all of that in "+w.session.DataFile(), kit.Note),
	),
		d.Closer("Close", kit.Plain, nil),
		d.Closer("Restore a backup", kit.Plain, func() { w.stage.PickFile(w.askRestore) }),
		d.Closer("Make a backup", kit.Primary, w.askBackUp))
}

func (w *window) askBackUp() {
	w.stage.PickTarget("Make a backup", "", "hangman-backup-"+stats.Day(w.session.Now())+".db", func(path string) {
		if w.check(w.session.BackUp(path)) {
			w.stage.Tell("The backup is made", "It is in "+path)
		}
	})
}

func (w *window) askRestore(path string) {
	w.stage.Confirm("Restore this backup?",
		fmt.Sprintf("%s will replace every player's progress on this machine. A copy of that is kept first.", filepath.Base(path)),
		"Cancel", "Restore", func() {
			kept, err := w.session.Restore(path)
			if w.try(err); err == nil {
				w.stage.Tell("The backup is restored", "What it replaced is kept as "+kept)
			}
		})
}
