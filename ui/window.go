// Package ui is the game's window. It turns clicks and keys into calls on a
// session, and draws the view that comes back. It holds no rules.
package ui

import (
	"strings"
	"sync"
	"time"

	"fyne.io/fyne/v2"

	"hangman/extraparts"
	"hangman/internal/game"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/store"
	"hangman/ui/internal/kit"
	"hangman/ui/internal/sound"
)

// window ties the screens and dialogs to the session.
type window struct {
	app     fyne.App
	frame   fyne.Window
	stage   *kit.Stage
	session *session.Session
	clock   clock
	speaker func(sound.Cue)
	figures []extraparts.Figure
	play    *playScreen
	// guessing is shown in place of the round while the computer guesses.
	guessing *guessingScreen
	heard    progressMark // How far the last sound was for.
	moves    []game.Move  // Those that wait to be made.
	ticking  bool         // Whether a turn's timer is due to be called.
}

// clock is how the window waits without freezing. Tests have one that they turn by hand.
type clock interface {
	// after calls a function on the window's thread, some time from now.
	after(wait time.Duration, do func())
	// aside does some work on another thread, and then calls then on the window's.
	aside(work, then func())
}

type realClock struct{}

func (realClock) after(wait time.Duration, do func()) { time.AfterFunc(wait, func() { fyne.Do(do) }) }

func (realClock) aside(work, then func()) {
	go func() {
		work()
		fyne.Do(then)
	}()
}

// Show opens the game's window, on the session's round.
func Show(app fyne.App, s *session.Session) {
	w := newWindow(app, s, realClock{}, new(sound.Speaker).Play)
	// Loading the fonts takes about as long as making the window, so the two are done side by side.
	var fonts sync.WaitGroup
	fonts.Go(kit.LoadFonts)
	w.frame.Show()
	fonts.Wait()
	w.start()
	w.frame.Show() // This paints at once, and not at the first tick.
}

// newWindow returns a window that is empty until start is called. It measures no text.
func newWindow(app fyne.App, s *session.Session, c clock, speaker func(sound.Cue)) *window {
	theme := kit.NewTheme()
	theme.Look = kit.Look(s.Player().Settings.Theme)
	app.Settings().SetTheme(theme)
	w := &window{app: app, frame: app.NewWindow("Hangman"), session: s, clock: c, speaker: speaker, figures: extraparts.Figures()}
	w.stage = kit.NewStage(w.frame, theme)
	machine, _ := s.Machine() // start reports a failure.
	w.keepSize(machine)
	w.frame.CenterOnScreen()
	w.frame.SetMaster()
	return w
}

func (w *window) start() {
	w.play = newPlayScreen(w)
	w.bindShortcuts()
	w.frame.SetOnDropped(w.onDrop)
	machine, err := w.session.Machine()
	if !machine.Welcomed {
		w.showWelcome()
		err = w.session.ChangeMachine(func(m *store.Machine) { m.Welcomed = true })
	}
	w.try(err)
	w.app.Lifecycle().SetOnEnteredForeground(func() { w.try(w.session.Sync()) })
}

// keepSize gives the window the size that it last had, and notes each new one once it has settled.
func (w *window) keepSize(machine store.Machine) {
	size := kit.UsualSize
	if machine.Width > 0 {
		size = fyne.NewSize(float32(machine.Width), float32(machine.Height)).Max(kit.LeastSize).Min(fyne.NewSquareSize(8000))
	}
	w.frame.Resize(size)
	save := func() {
		if now := w.frame.Canvas().Size(); now != size && !w.frame.FullScreen() {
			size = now
			w.check(w.session.ChangeMachine(func(m *store.Machine) { m.Width, m.Height = int(size.Width), int(size.Height) }))
		}
	}
	w.stage.OnResize = func(resized fyne.Size) {
		w.clock.after(400*time.Millisecond, func() {
			if w.frame.Canvas().Size() == resized {
				save()
			}
		})
	}
	w.frame.SetOnClosed(save)
}

// render shows the session as it now is. Every handler ends with it.
func (w *window) render() {
	if look := kit.Look(w.session.Player().Settings.Theme); look != w.stage.Theme.Look {
		w.stage.Theme.Look = look
		w.app.Settings().SetTheme(w.stage.Theme)
	}
	v := w.session.View()
	if v.ID != w.play.view.ID {
		w.guessing = nil
	}
	if w.guessing != nil {
		v = w.guessing.view
		w.guessing.show()
		w.stage.Show(w.guessing)
	} else {
		w.play.show(v)
		w.stage.Show(w.play)
	}
	w.frame.SetTitle(title(v))
	w.keepTime(v)
	w.soundFor(v)
	if notices := w.session.TakeNotices(); len(notices) > 0 {
		w.stage.Tell(say.T("Please note"), strings.Join(notices, "\n\n"))
	}
}

// title sums up the round, for screen readers: they read a window's title on every system.
func title(v session.View) string {
	if v.Over() {
		return "Hangman · " + phrase.Verdict(v) + " · " + v.Word
	}
	return "Hangman · " + phrase.Spaced(v) + " · " + phrase.Left(v)
}

// enter shows the round that the session has just taken up, whatever was on screen.
func (w *window) enter(err error) {
	if err == nil {
		w.guessing = nil
	}
	w.try(err)
}

// try shows what came of a call on the session.
func (w *window) try(err error) {
	w.render()
	w.check(err)
}

// check tells the player of an error, and reports whether all is well.
func (w *window) check(err error) bool {
	if err != nil {
		w.stage.Tell(say.T("That did not work"), phrase.Sentence(err))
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

func (w *window) toggleFullScreen() { w.frame.SetFullScreen(!w.frame.FullScreen()) }
