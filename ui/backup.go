package ui

import (
	"context"
	"path/filepath"
	"time"

	"hangman/internal/phrase"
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
	d := b.stage.NewDialog(say.T("Back up or restore"), 640)
	body := kit.Column(
		kit.NewLabel(say.T("A backup is one file with every player's rounds, settings and word lists. "+
			"Restore it on this machine or on another."), kit.Body),
		kit.NewLabel(say.F("The game keeps all of that in %s", b.store.Path()), kit.Note))
	if copies := b.store.SafetyCopies(); len(copies) > 0 {
		buttons := kit.Grid(3)
		for _, c := range copies {
			when := phrase.Moment(c.Time) + c.Time.Format(":05") // Several may be of one minute.
			buttons.Add(d.Closer(when, kit.Plain, func() { b.askRestore(c.Path, say.F("The safety copy of %s", when)) }))
		}
		body.Add(caption(say.T("Go back to a safety copy")))
		body.Add(kit.NewLabel(say.T("The game makes these by itself."), kit.Note))
		body.Add(buttons)
	}
	d.Open(body,
		d.Closer(say.T("Close"), kit.Plain, nil),
		d.Closer(say.T("Restore a backup"), kit.Plain, b.onRestore),
		d.Closer(say.T("Make a backup"), kit.Primary, b.onBackUp))
}

func (b *backupDialog) onBackUp() {
	b.pickTarget(say.T("Make a backup"), "", "hangman-backup-"+b.now().Format(time.DateOnly)+".db", func(path string) {
		var err error
		b.run(job{title: say.T("Make a backup"), final: true, work: func(context.Context, func(float64)) { err = b.store.Export(path) }, then: func() {
			if b.check(err) {
				b.stage.Tell(say.T("The backup is made"), say.F("It is in %s", path))
			}
			b.render() // It may have found damage to tell of.
		}})
	})
}

func (b *backupDialog) onRestore() {
	b.pickFile(say.T("Restore a backup"), func(path string) { b.askRestore(path, filepath.Base(path)) })
}

func (b *backupDialog) askRestore(path, name string) {
	held, err := store.Describe(path)
	if !b.check(err) {
		return
	}
	b.stage.Confirm(say.T("Restore this backup?"),
		say.F("It holds %s.", held)+"\n\n"+say.F("%s will replace all the word lists on this machine, and every player's progress. A copy of those is kept first.", name),
		say.T("Cancel"), say.T("Restore"), func() {
			kept, err := b.store.Restore(path)
			if b.check(err) {
				b.try(b.switchTo(""))
				b.stage.Tell(say.T("The backup is restored"), say.F("What it replaced is kept as %s", kept))
			}
		})
}
