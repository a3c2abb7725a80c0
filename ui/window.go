// Package ui is the game's window. It turns clicks and keys into calls on a
// session, and draws the view that comes back. It holds no rules.
package ui

import (
	"cmp"
	"strings"
	"sync"
	"time"

	"fyne.io/fyne/v2"

	"hangman/extraparts"
	"hangman/internal/phrase"
	"hangman/internal/profile"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
	"hangman/ui/internal/sound"
)

// window makes the screens and dialogs, gives each what it needs, and shows the one that the view calls for.
type window struct {
	*shell
	session  *session.Session
	figures  []extraparts.Figure
	sounds   *sounds
	lists    *listsDialog
	menu     *mainMenu
	play     *playScreen
	guessing *guessingScreen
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
	theme.Look = kit.Look(s.Profile.Settings.Theme)
	app.Settings().SetTheme(theme)
	frame := app.NewWindow("Hangman")
	w := &window{session: s, figures: extraparts.Figures(), sounds: &sounds{speaker: speaker, profile: s.Profile}}
	w.shell = &shell{app: app, frame: frame, stage: kit.NewStage(frame, theme), clock: c, render: w.show}
	machine, _ := s.Profile.Machine() // start reports a failure.
	w.keepSize(machine)
	frame.CenterOnScreen()
	frame.SetMaster()
	return w
}

func (w *window) start() {
	s := w.session
	prompts := &prompter{shell: w.shell, session: s}
	round := &roundControls{shell: w.shell, session: s, prompts: prompts}
	w.lists = &listsDialog{shell: w.shell, session: s, prompts: prompts}
	bar := newTopBar(w.shell, s, round)
	w.menu = newMainMenu(w.shell, s, bar, round, w.lists, w.sounds, w.figures)
	w.play = newPlayScreen(w.shell, bar, round, s.Reviewer, w.menu.onKey)
	w.guessing = newGuessingScreen(w.shell, bar, round, w.menu.onKey)
	w.frame.SetOnDropped(w.lists.importer().onDrop)

	machine, err := s.Profile.Machine()
	if !machine.Welcomed {
		showWelcome(w.stage, w.menu.settings.open)
		err = s.Profile.ChangeMachine(func(m *profile.Machine) { m.Welcomed = true })
	}
	w.try(err)
	w.app.Lifecycle().SetOnEnteredForeground(func() { w.try(s.Sync()) })
}

// keepSize gives the window the size that it last had, and notes each new one once it has settled.
func (w *window) keepSize(machine profile.Machine) {
	size := kit.UsualSize
	if machine.Width > 0 {
		size = fyne.NewSize(float32(machine.Width), float32(machine.Height)).Max(kit.LeastSize).Min(fyne.NewSquareSize(8000))
	}
	w.frame.Resize(size)
	save := func() {
		if now := w.frame.Canvas().Size(); now != size && !w.frame.FullScreen() {
			size = now
			w.check(w.session.Profile.ChangeMachine(func(m *profile.Machine) { m.Width, m.Height = int(now.Width), int(now.Height) }))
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

func (w *window) show() {
	settings := w.session.Profile.Settings
	if look := kit.Look(settings.Theme); look != w.stage.Theme.Look {
		w.stage.Theme.Look = look
		w.app.Settings().SetTheme(w.stage.Theme)
	}
	v, figure := w.session.View(), figureNamed(w.figures, settings.Figure)
	if v.Question != nil {
		w.guessing.show(v, figure, settings)
		w.stage.Show(w.guessing)
	} else {
		w.play.show(v, figure, settings)
		w.stage.Show(w.play)
	}
	w.frame.SetTitle(title(v))
	w.sounds.follow(v)
	if notices := w.session.Store.TakeNotices(); len(notices) > 0 {
		w.stage.Tell(say.T("Please note"), strings.Join(notices, "\n\n"))
	}
}

// title sums up the round, for screen readers: they read a window's title on every system.
func title(v session.View) string {
	if v.Over() {
		return "Hangman · " + phrase.Verdict(v) + " · " + cmp.Or(v.Entry.Text, phrase.Spaced(v))
	}
	return "Hangman · " + phrase.Spaced(v) + " · " + phrase.Left(v)
}
