// Package ui is the game's window. It turns clicks and keys into calls on a
// session, and draws the view that comes back. It holds no rules.
package ui

import (
	"fyne.io/fyne/v2"

	"hangman/extraparts"
	"hangman/internal/game"
	"hangman/internal/kit"
	"hangman/internal/phrase"
	"hangman/internal/session"
)

// window ties the screens and dialogs to the session.
type window struct {
	app     fyne.App
	frame   fyne.Window
	stage   *kit.Stage
	session *session.Session
	play    *playScreen
	figure  extraparts.Figure
}

// NewWindow returns the game's window, on the session's round.
func NewWindow(app fyne.App, s *session.Session, welcome bool) fyne.Window {
	w := newWindow(app, s)
	if welcome {
		w.showWelcome()
	}
	return w.frame
}

func newWindow(app fyne.App, s *session.Session) *window {
	theme := kit.NewTheme()
	app.Settings().SetTheme(theme)
	w := &window{app: app, frame: app.NewWindow("Hangman"), session: s, figure: extraparts.Figures()[0]}
	w.stage = kit.NewStage(w.frame, theme)
	w.play = newPlayScreen(w)
	w.bindShortcuts()
	w.frame.Resize(kit.UsualSize)
	w.frame.CenterOnScreen()
	w.frame.SetMaster()
	w.render()
	return w
}

// render shows the session as it now is. Every handler ends with it.
func (w *window) render() {
	v := w.session.View()
	w.play.show(v)
	w.stage.Show(w.play)
	w.frame.SetTitle(title(v))
}

// title sums up the round, for screen readers: they read a window's title on every system.
func title(v session.View) string {
	if v.Over() {
		return "Hangman · " + phrase.Verdict(v) + " · " + v.Word
	}
	return "Hangman · " + phrase.Spaced(v) + " · " + phrase.Left(v)
}

func (w *window) move(action game.Action, text string) {
	if !w.session.View().Over() {
		w.session.Play(game.Move{Action: action, Text: text})
		w.render()
	}
}

// try shows what came of a call on the session.
func (w *window) try(err error) {
	w.render()
	if err != nil {
		w.stage.Tell("That did not work", phrase.Sentence(err))
	}
}

func (w *window) toggleFullScreen() { w.frame.SetFullScreen(!w.frame.FullScreen()) }
