// Hangman is the game in a window.
package main

import (
	"errors"
	"os"
	"runtime/debug"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"github.com/alecthomas/kong"

	"hangman"
	"hangman/internal/launch"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui"
)

const program = "hangman"

type flags struct {
	launch.Round
	Version kong.VersionFlag `help:"Show the version."`
}

func main() {
	err := run(os.Args[1:])
	status := launch.Status(program, err, os.Stderr)
	if err != nil {
		alert(phrase.Sentence(err))
	}
	os.Exit(status)
}

func run(args []string) (err error) {
	world := launch.World()
	say.Use(world.Locale)
	var f flags
	if call, err := launch.Parse(&f, program, args, os.Stdout); call == nil {
		return err
	}
	debug.SetGCPercent(50) // The heap is mostly fonts, which stay. By default, as much garbage again would pile up.
	world.InWindow = true
	s, err := session.Open(world)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.Store.Close()) }()
	if err := f.begin(s); err != nil {
		return err
	}
	details := launch.App()
	app.SetMetadata(fyne.AppMetadata{
		ID: details.ID, Name: details.Name, Version: details.Version, Build: details.Build,
		Icon: fyne.NewStaticResource("Icon.png", hangman.Icon), Migrations: map[string]bool{"fyneDo": true},
	})
	return onDisplay(func() fyne.App {
		// The metadata has the ID. Given it here, Fyne would read its preferences file, and panic on a malformed one.
		a := app.NewWithID("")
		ui.Show(a, s)
		return a
	})
}

// begin takes up the round that the window last had, unless the flags ask for another.
func (f flags) begin(s *session.Session) error {
	if err := f.Choose(s); err != nil {
		return err
	}
	if f.AsksForRound() {
		return f.Deal(s)
	}
	return s.Saves.Reopen()
}
