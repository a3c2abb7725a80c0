package ui

import (
	"path/filepath"
	"time"

	"hangman/internal/say"
	"hangman/internal/store"
	"hangman/ui/internal/kit"
)

// backupDialog writes everything to one file, or replaces everything with one.
type backupDialog struct {
	*shell
	store    *store.Store
	now      func() time.Time
	switchTo func(player string) error
}

func (b *backupDialog) open() {
	d := b.stage.NewDialog(say.T("Back up or restore"), 600)
	d.Open(kit.Column(
		kit.NewLabel(say.T("A backup is one file with every player's rounds, settings and word lists. "+
			"Restore it on this machine or on another."), kit.Body),
		kit.NewLabel(say.F("The game keeps all of that in %s", b.store.Path()), kit.Note),
	),
		d.Closer(say.T("Close"), kit.Plain, nil),
		d.Closer(say.T("Restore a backup"), kit.Plain, func() { b.stage.PickFile(say.T("Restore a backup"), b.askRestore) }),
		d.Closer(say.T("Make a backup"), kit.Primary, b.askBackUp))
}

func (b *backupDialog) askBackUp() {
	b.stage.PickTarget(say.T("Make a backup"), "", "hangman-backup-"+b.now().Format(time.DateOnly)+".db", func(path string) {
		if b.check(b.store.Export(path)) {
			b.stage.Tell(say.T("The backup is made"), say.F("It is in %s", path))
		}
	})
}

func (b *backupDialog) askRestore(path string) {
	b.stage.Confirm(say.T("Restore this backup?"),
		say.F("%s will replace every player's progress on this machine. A copy of that is kept first.", filepath.Base(path)),
		say.T("Cancel"), say.T("Restore"), func() {
			kept, err := b.store.Restore(path)
			if b.check(err) {
				b.try(b.switchTo(""))
				b.stage.Tell(say.T("The backup is restored"), say.F("What it replaced is kept as %s", kept))
			}
		})
}
