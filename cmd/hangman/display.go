package main

import (
	"bytes"
	"errors"
	"fmt"
	"log"
	"os"
	"strings"
)

var errNoDisplay = errors.New("there is no display to open a window on, but hangman-cli plays the same game in a terminal")

// onDisplay runs the app, which calls started once its window is up. With no
// display Fyne logs the cause and then panics, and offers no way to ask first. So
// its log is held back until then, and that one panic becomes an error.
func onDisplay(run func(started func())) (err error) {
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
	run(release)
	return nil
}
