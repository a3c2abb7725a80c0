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
	"hangman/ui/internal/platform"
	"hangman/ui/internal/sound"
	"hangman/ui/internal/voice"
)

// window makes the screens and dialogs, gives each what it needs, and shows the one that the view calls for.
type window struct {
	*shell
	session  *session.Session
	figures  []extraparts.Figure
	sounds   *sounds
	size     *sizeKeeper
	lists    *listsDialog
	menu     *mainMenu
	play     *playScreen
	guessing *guessingScreen
	choice   *choiceScreen
	child    *childScreen
	speech   *speech
	// welcoming keeps the board blank until a figure has been chosen.
	welcoming bool
	watching  bool // Whether the store's warning is due to be looked at again.
}

// Show opens the game's window, on the session's round.
func Show(app fyne.App, s *session.Session) {
	w := newWindow(app, s, realClock{}, system{new(sound.Speaker).Play, platform.Pick, platform.Room, platform.CommaKey, voice.New(), app.OpenURL})
	// Loading the fonts takes about as long as making the window, so the two are done side by side.
	var fonts sync.WaitGroup
	fonts.Go(kit.LoadFonts)
	w.frame.Show()
	fonts.Wait()
	w.start()
	s.Store.OnNotice(func() { fyne.Do(w.tellNotices) }) // A repair in the background has no move to follow.
	w.frame.Show()                                      // This paints at once, and not at the first tick.
}

// newWindow returns a window that is empty until start is called. It measures no text.
func newWindow(app fyne.App, s *session.Session, c clock, machine system) *window {
	theme := kit.NewTheme()
	theme.Look = kit.Look(s.Profile.Settings.Theme)
	app.Settings().SetTheme(theme)
	frame := app.NewWindow(say.T("Hangman"))
	w := &window{session: s, figures: extraparts.Figures(), sounds: &sounds{speaker: machine.play, profile: s.Profile}}
	w.shell = &shell{app: app, frame: frame, stage: kit.NewStage(frame, theme), clock: c, system: machine, render: w.show}
	w.languages = languageChooser{stage: w.stage, profile: s.Profile, hasFont: hasFont}
	w.size = newSizeKeeper(w.shell, s.Profile)
	frame.SetCloseIntercept(w.quit)
	frame.SetMaster()
	return w
}

func (w *window) start() {
	s := w.session
	w.size.start()
	prompts := &prompter{shell: w.shell, session: s, sounds: w.sounds}
	round := &roundControls{shell: w.shell, session: s, prompts: prompts}
	w.lists = &listsDialog{shell: w.shell, session: s, prompts: prompts}
	prompts.typeList = w.lists.typeList
	players := &playersDialog{shell: w.shell, profile: s.Profile, store: s.Store, switchTo: s.Saves.SwitchPlayer}
	players.askYoung = func() { prompts.start(s.Modes.ForYoung(), nil) }
	w.speech = newSpeech(w.shell, s)
	bar := newTopBar(w.shell, s, round, players)
	w.menu = newMainMenu(w.shell, s, bar, round, w.lists, w.sounds, w.speech)
	board := newBoard()
	w.choice = newChoiceScreen(w.shell, bar, board, w.menu.onKey)
	w.play = newPlayScreen(bar, board, round, w.speech, w.menu.onKey)
	w.guessing = newGuessingScreen(w.shell, bar, round, w.menu.onKey)
	w.child = newChildScreen(round, w.speech, board, func(from *kit.Button) { players.openMenu(from, w.menu.grownUps()) })
	w.frame.SetOnDropped(w.onDrop)

	machine, err := s.Profile.Machine()
	if !machine.Welcomed {
		w.welcoming = true
		showWelcome(w.shell, s.Profile, w.lists.importer().paste, players.askYoung, func() {
			w.welcoming = false
			w.show()
		})
		err = s.Profile.ChangeMachine(func(m *profile.Machine) { m.Welcomed = true })
	}
	w.try(err)
	if !w.stage.Locked {
		w.lists.reopenUnsaved()
	}
	w.speech.load()
	w.app.Lifecycle().SetOnEnteredForeground(func() { w.try(s.Sync()) })
}

func (w *window) onDrop(at fyne.Position, files []fyne.URI) {
	if !w.stage.Locked {
		w.lists.importer().onDrop(at, files)
	}
}

func (w *window) show() {
	settings := w.session.Profile.Settings
	if look := kit.Look(settings.Theme); look != w.stage.Theme.Look {
		w.stage.Theme.Look = look
		w.app.Settings().SetTheme(w.stage.Theme)
	}
	v, figure := w.session.View(), figureNamed(w.figures, settings.Figure)
	if w.welcoming {
		figure = blankFigure(figure)
	}
	w.speech.follow(v)
	w.stage.Locked = v.Child != nil
	switch {
	case v.Child != nil:
		w.child.show(v, figure, settings)
		w.stage.Show(w.child)
	case v.Question != nil:
		w.guessing.show(v, figure, settings)
		w.stage.Show(w.guessing)
	case v.Choice != nil:
		w.choice.show(v, figure, settings)
		w.stage.Show(w.choice)
	default:
		w.play.show(v, figure, settings)
		w.stage.Show(w.play)
	}
	w.frame.SetTitle(say.T("Hangman") + " · " + title(v))
	w.sounds.follow(v)
	w.watchWarning()
	w.tellNotices()
}

func (w *window) tellNotices() {
	if notices := w.session.Store.TakeNotices(); len(notices) > 0 {
		w.stage.Tell(say.T("Please note"), strings.Join(notices, "\n\n"))
	}
}

// watchWarning takes the store's warning away once the store is saving again.
func (w *window) watchWarning() {
	if w.watching || w.session.Store.Warning() == "" {
		return
	}
	w.watching = true
	w.clock.after(time.Second, func() {
		w.watching = false
		if w.session.Store.Warning() == "" {
			w.try(w.session.Sync())
		}
		w.watchWarning()
	})
}

// title sums up the round, for screen readers: they read a window's title on every system.
func title(v session.View) string {
	if v.Choice != nil {
		return v.Choice.Title
	}
	if isSpelling(v) {
		return phrase.Feedback(v)
	}
	if v.Over() {
		return phrase.Verdict(v) + " · " + cmp.Or(v.Entry.Text, phrase.Spaced(v))
	}
	if v.Child != nil {
		return phrase.Spaced(v)
	}
	return phrase.Spaced(v) + " · " + phrase.Left(v)
}
