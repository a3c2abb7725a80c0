// Hangman is the game in a window.
package main

import (
	"math/rand/v2"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"github.com/alecthomas/kong"

	"hangman"
	"hangman/internal/catalog"
	"hangman/internal/launch"
	"hangman/internal/session"
	"hangman/ui"
)

const program = "hangman"

type flags struct {
	launch.Round
	Version kong.VersionFlag `help:"Show the version."`
}

func main() { os.Exit(launch.Status(program, run(os.Args[1:]), os.Stderr)) }

func run(args []string) error {
	var f flags
	if call, err := launch.Parse(&f, program, args, os.Stdout); call == nil {
		return err
	}
	s := session.New(catalog.New(), rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
	if err := f.Choose(s); err != nil {
		return err
	}
	if err := f.Deal(s); err != nil {
		return err
	}
	details := launch.App()
	app.SetMetadata(fyne.AppMetadata{
		ID: details.ID, Name: details.Name, Version: details.Version, Build: details.Build,
		Icon: fyne.NewStaticResource("Icon.png", hangman.Icon), Migrations: map[string]bool{"fyneDo": true},
	})
	return onDisplay(func(started func()) {
		a := app.NewWithID(details.ID)
		window := ui.NewWindow(a, s, firstRun())
		window.Show()
		started()
		a.Run()
	})
}

// firstRun reports whether the data folder is new, and makes it.
func firstRun() bool {
	folder, err := launch.Folder()
	return err != nil || os.MkdirAll(filepath.Dir(folder), 0o700) != nil || !os.IsExist(os.Mkdir(folder, 0o700))
}
