package ui

import (
	"context"
	"sync/atomic"
	"time"

	"hangman/internal/say"
	"hangman/ui/internal/kit"
)

// job is some work that may take long enough to freeze the window.
type job struct {
	title string
	// work runs on another thread. It may report its progress, from 0 to 1.
	work func(ctx context.Context, progress func(share float64))
	// then runs on the window's thread, unless the job is cancelled.
	then func()
	// final marks work that can't be cancelled once it has begun.
	final bool
}

// run does a job behind a dialog that shows its progress.
func (w *window) run(j job) {
	const steps = 1000
	var done atomic.Int32
	ctx, cancel := context.WithCancel(context.Background())
	d := w.stage.NewDialog(j.title, 440)
	d.OnClose = cancel
	stop := d.Closer(say.T("Cancel"), kit.Plain, nil)
	if stop.Off = j.final; j.final {
		d.OnEscape = func() {}
	}
	var show func()
	show = func() {
		if ctx.Err() == nil {
			d.Open(meter(int(done.Load()), steps), stop)
			w.clock.after(80*time.Millisecond, show)
		}
	}
	show()
	w.clock.aside(func() { j.work(ctx, func(share float64) { done.Store(int32(share * steps)) }) }, func() {
		if ctx.Err() == nil {
			d.Close()
			j.then()
		}
	})
}
