package ui

import (
	"context"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"hangman/internal/say"
	"hangman/ui/internal/kit"
	"hangman/ui/internal/platform"
)

// pickFile lets the player choose a file to read.
func (s *shell) pickFile(title string, then func(path string)) {
	s.pick(platform.Request{Title: title}, then, func() { s.stage.PickFile(title, then) })
}

// pickTarget lets the player choose where to write a file. It keeps the ending of the suggested name, without which no program would open it.
func (s *shell) pickTarget(title, note, name string, then func(path string)) {
	withEnding := func(path string) {
		ending := filepath.Ext(name)
		if strings.EqualFold(filepath.Ext(path), ending) {
			then(path)
			return
		}
		path += ending
		if _, err := os.Stat(path); err != nil {
			then(path)
			return
		}
		s.stage.Confirm(say.T("Replace the file?"), say.F("%s is there already.", filepath.Base(path)), say.T("Keep"), say.T("Replace"), func() { then(path) })
	}
	s.pick(platform.Request{Title: title, Name: name}, withEnding, func() { s.stage.PickTarget(title, note, name, withEnding) })
}

// pick uses the system's file picker, which knows USB sticks and cloud folders, or else falls back on the game's own.
func (s *shell) pick(request platform.Request, then func(path string), fallBack func()) {
	ctx, cancel := context.WithCancel(context.Background())
	d := s.stage.NewDialog(request.Title, 520)
	wasFullScreen := s.frame.FullScreen()
	s.frame.SetFullScreen(false) // Or the picker may open behind the window.
	d.OnClose = func() {
		cancel()
		s.frame.SetFullScreen(wasFullScreen)
	}
	d.Open(kit.NewLabel(say.T("Choose the file in the window that opens."), kit.Body),
		d.Closer(say.T("No window opens"), kit.Plain, fallBack), d.Closer(say.T("Cancel"), kit.Plain, nil))
	var path string
	var err error
	s.clock.inBackground(func() { path, err = s.system.pick(ctx, request) }, func() {
		if ctx.Err() != nil {
			return
		}
		d.Close()
		if err != nil {
			fallBack()
		} else if path != "" {
			then(path)
		}
	})
}

// browse opens a file in the browser.
func (s *shell) browse(path string) error {
	path, err := filepath.Abs(path)
	if err == nil {
		err = s.system.browse(&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")})
	}
	if err != nil {
		return say.Errorf("no browser would open it, so open the file yourself: %v", err)
	}
	return nil
}
