package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"

	"hangman/internal/say"
)

const (
	errNoDisplay = say.Error("there is no display to open a window on, but hangman-cli plays the same game in a terminal")
	errNoOpenGL  = say.Error("the window needs OpenGL 2, which this computer does not offer. Install or update the driver of its " +
		"graphics card, or start the game outside a remote desktop. Meanwhile, hangman-cli plays the same game in a terminal")
)

// onDisplay runs the app, which is first shown and then run. Fyne offers no way to ask whether
// it can have a window. With no display it logs the cause and panics, and with no OpenGL
// it logs the cause and runs for ever. So its log is held back and read, and each becomes an error.
func onDisplay(show func() fyne.App) (err error) {
	if os.Getenv("XDG_RUNTIME_DIR")+os.Getenv("WAYLAND_DISPLAY")+os.Getenv("FYNE_PLATFORM") == "" {
		// Wayland can't work, and its library would say so on the console when it is tried.
		if err := os.Setenv("FYNE_PLATFORM", "x11"); err != nil {
			return err
		}
	}
	var held bytes.Buffer
	log.SetOutput(&held)
	release := func() {
		log.SetOutput(os.Stderr)
		fmt.Fprint(os.Stderr, held.String())
		held.Reset()
	}
	defer func() {
		failure := recover()
		if strings.Contains(held.String(), "failed to initialise GLFW") || strings.Contains(fmt.Sprint(failure), "NotInitialized") {
			err = errNoDisplay
			return
		}
		release()
		if failure != nil {
			panic(failure)
		}
	}()
	app := show()
	if strings.Contains(held.String(), "window creation error") || lacksHandle(app) {
		held.Reset()
		return errNoOpenGL
	}
	release()
	app.Run()
	return nil
}

// lacksHandle reports whether Windows has made no window. GLFW keeps some failures of a graphics driver from Fyne, which then logs none.
func lacksHandle(app fyne.App) (lacks bool) {
	for _, window := range app.Driver().AllWindows() {
		if native, ok := window.(driver.NativeWindow); ok {
			native.RunNative(func(context any) {
				if windows, ok := context.(driver.WindowsWindowContext); ok && windows.HWND == 0 {
					lacks = true
				}
			})
		}
	}
	return lacks
}
