package ui

import (
	"context"
	"net/url"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"

	"hangman/internal/library"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/ui/internal/kit"
	"hangman/ui/internal/platform"
	"hangman/ui/internal/sound"
)

// shell is what every screen and dialog needs of the window around it.
type shell struct {
	app       fyne.App
	frame     fyne.Window
	stage     *kit.Stage
	clock     clock
	system    system
	languages languageChooser
	// render shows the session as it now is. Every handler ends with it.
	render func()
}

// system is what the window needs of the machine besides Fyne. Tests have their own.
type system struct {
	play     func(sound.Cue)
	pick     func(context.Context, platform.Request) (path string, err error)
	room     func(scale float32) (fyne.Size, bool)
	commaKey func() int
	voice    talker
	browse   func(*url.URL) error
}

// quit closes the window, once no dialog has work that would be lost.
func (s *shell) quit() {
	s.stage.Quit(func() {
		s.system.voice.Say() // Or it would finish its sentence.
		s.frame.Close()
	})
}

// clock is how the window waits without freezing. Tests have one that they turn by hand.
type clock interface {
	// after calls a function on the window's thread, some time from now.
	after(wait time.Duration, do func())
	// inBackground does some work on another thread, and then calls then on the window's.
	inBackground(work, then func())
}

type realClock struct{}

func (realClock) after(wait time.Duration, do func()) { time.AfterFunc(wait, func() { fyne.Do(do) }) }

func (realClock) inBackground(work, then func()) {
	go func() {
		work()
		fyne.Do(then)
	}()
}

// try shows what came of a call on the session.
func (s *shell) try(err error) {
	s.render()
	s.check(err)
}

// check tells the player of an error, and reports whether all is well.
func (s *shell) check(err error) bool {
	if err != nil {
		s.stage.Tell(say.T("That did not work"), phrase.Sentence(err))
	}
	return err == nil
}

// complaint words an error, if there is one, for a dialog that stays open.
func complaint(err error) string {
	if err == nil {
		return ""
	}
	return phrase.Sentence(err)
}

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
func (s *shell) run(j job) {
	const steps = 1000
	var done atomic.Int32
	ctx, cancel := context.WithCancel(context.Background())
	d := s.stage.NewDialog(j.title, 440)
	d.OnClose = cancel
	stop := d.Closer(say.T("Cancel"), kit.Plain, nil)
	mustQuit := false
	if j.final {
		stop.Off = true
		d.OnEscape = func() {}
		d.OnQuit = func(func()) { mustQuit = true }
	}
	var show func()
	show = func() {
		if ctx.Err() == nil {
			d.Open(meter(int(done.Load()), steps), stop)
			s.clock.after(80*time.Millisecond, show)
		}
	}
	show()
	s.clock.inBackground(func() { j.work(ctx, func(share float64) { done.Store(int32(share * steps)) }) }, func() {
		if ctx.Err() == nil {
			d.Close()
			j.then()
		}
		if mustQuit {
			s.quit()
		}
	})
}

// withList does something that needs a list's entries, once a long one has been read off the window's thread.
func (s *shell) withList(list *library.Category, preferences library.Preferences, then func()) {
	read, keep := list.Loader(preferences.StrictAccents)
	if read == nil {
		then()
		return
	}
	s.run(job{title: say.T("Reading the words"), work: func(context.Context, func(float64)) { read() }, then: func() {
		keep()
		then()
	}})
}

// runIfLong does some work on a list of a size, as a job if that is long, and else at once.
func (s *shell) runIfLong(size int, title string, work, then func()) {
	if size <= library.LongList {
		work()
		then()
		return
	}
	s.run(job{title: title, final: true, work: func(context.Context, func(float64)) { work() }, then: then})
}
