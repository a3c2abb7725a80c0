// Package launch is the start-up that the window and the terminal share: their
// common flags, their exit statuses and their data folder.
package launch

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"github.com/BurntSushi/toml"
	"github.com/alecthomas/kong"
	"github.com/jeandeaual/go-locale"

	"hangman"
	"hangman/internal/modes"
	"hangman/internal/plain"
	"hangman/internal/say"
	"hangman/internal/session"
)

// Details is what FyneApp.toml says of the app.
type Details struct {
	Name, ID, Version string
	Build             int
}

// App returns the app's details.
func App() Details {
	var manifest struct{ Details Details }
	if _, err := toml.Decode(hangman.Manifest, &manifest); err != nil {
		panic(err) // The file is part of the program, and a test reads it.
	}
	return manifest.Details
}

// World returns the real clock, randomness, locale and data folder. The folder is
// $HANGMAN_HOME, or else one in the user's configuration folder, if there is one.
func World() session.World {
	folder := os.Getenv("HANGMAN_HOME")
	if config, err := os.UserConfigDir(); folder == "" && err == nil {
		folder = filepath.Join(config, "hangman")
	}
	system, _ := locale.GetLocale() // Without one, the game is in American English.
	return session.World{
		Folder: folder, Locale: system, NewModes: modes.All, Now: time.Now, Random: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())),
	}
}

// WrongCall is an error in the way that a program was called.
type WrongCall struct{ Cause error }

func (w WrongCall) Error() string { return w.Cause.Error() }

// Unwrap returns the cause.
func (w WrongCall) Unwrap() error { return w.Cause }

// Status prints an error, if there is one, and returns the exit status that goes with it.
func Status(program string, err error, messages io.Writer) int {
	if err == nil {
		return 0
	}
	fmt.Fprintf(messages, "%s: %s\n", program, plain.Line(err.Error()))
	if errors.As(err, new(WrongCall)) {
		return 2
	}
	return 1
}

// Parse fills grammar, a kong grammar, from the arguments. It returns no context
// and no error if they asked for the help or the version, which it has then printed.
func Parse[Grammar any](grammar *Grammar, program string, args []string, out io.Writer) (*kong.Context, error) {
	answered := false
	parser, err := kong.New(grammar,
		kong.Name(program), kong.Description(say.Later("Guess the word before the figure is finished.")), kong.Writers(out, out),
		kong.Vars{"version": program + " " + App().Version},
		kong.ConfigureHelp(kong.HelpOptions{WrapUpperBound: 100}),
		kong.PostBuild(translateHelp),
		kong.Exit(func(int) { answered = true }))
	if err != nil {
		return nil, err
	}
	call, err := parser.Parse(args)
	switch {
	case answered:
		return nil, nil
	case err != nil:
		return nil, WrongCall{say.Errorf("%w (see %s --help)", err, program)}
	}
	return call, nil
}

// translateHelp translates the texts of a grammar's tags. Kong's own few words stay in English.
func translateHelp(parser *kong.Kong) error {
	return kong.Visit(parser.Model, func(part kong.Visitable, next kong.Next) error {
		switch part := part.(type) {
		case *kong.Application:
			part.Help = say.T(part.Help)
		case *kong.Node:
			part.Help = say.T(part.Help)
		case *kong.Value:
			part.Help = say.T(part.Help)
		case *kong.Flag:
			if part.Group != nil {
				part.Group.Title = say.T(part.Group.Key)
			}
		}
		return next(nil)
	})
}
