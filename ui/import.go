package ui

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"fyne.io/fyne/v2"

	"hangman/internal/catalog"
	"hangman/internal/challenge"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/wordlist"
)

// The three ways in for a list of words: a file that is opened, one that is dropped, and pasted text.

// source reads the same words again under other options.
type source func(context.Context, wordlist.Options) (wordlist.List, error)

func (w *window) openFile() { w.stage.PickFile(say.T("Open a word file"), w.importFile) }

func (w *window) importFile(path string) {
	if w.session.IsDataFile(path) {
		w.stage.Tell(say.T("Those words can't be read"), say.T("That file holds the game's saved progress, not a list of words."))
		return
	}
	w.importFrom(wordlist.NameOf(path), func(ctx context.Context, o wordlist.Options) (wordlist.List, error) {
		return wordlist.ReadFile(ctx, path, o)
	})
}

func (w *window) onDrop(_ fyne.Position, files []fyne.URI) {
	if len(files) != 1 {
		w.stage.Tell(say.T("One file at a time"), say.T("Drop a single word file on the window."))
		return
	}
	w.stage.Uncover()
	w.importFile(files[0].Path())
}

func (w *window) paste() {
	text := w.app.Clipboard().Content()
	const longestCode = 6000
	if len(text) < longestCode {
		if _, err := challenge.Read(text); !errors.Is(err, challenge.ErrNoCode) {
			w.try(w.session.PlayChallenge(text))
			return
		}
	}
	if strings.TrimSpace(text) == "" {
		w.stage.Tell(say.T("There is nothing to paste"), say.T("First copy some words, such as cells of a spreadsheet, or a friend's challenge code."))
		return
	}
	w.importFrom("", func(ctx context.Context, o wordlist.Options) (wordlist.List, error) {
		return wordlist.ReadText(ctx, text, o)
	})
}

func (w *window) importFrom(name string, from source) {
	w.read(from, wordlist.Options{}, func(list wordlist.List, warnings []string) {
		p := &preview{window: w, from: from, name: w.session.FreeName(cmp.Or(name, list.Title)), dialog: w.stage.NewDialog(say.T("Your new list"), 900)}
		p.dialog.Tall = true
		p.show(list, warnings)
	})
}

// read reads a source off the window's thread, and finds what to warn of.
func (w *window) read(from source, options wordlist.Options, then func(list wordlist.List, warnings []string)) {
	var list wordlist.List
	var keys string
	var err error
	w.run(job{title: say.T("Reading the words"), work: func(ctx context.Context, progress func(float64)) {
		options.Progress = progress
		if list, err = from(ctx, options); err == nil {
			keys = catalog.KeysFor(list.Language, list.Entries, false).Keys()
		}
	}, then: func() {
		if err != nil {
			w.stage.Tell(say.T("Those words can't be read"), phrase.Sentence(err))
			return
		}
		warnings := append([]string{fontWarning(keys)}, phrase.Guesses(list)...)
		if n := len([]rune(keys)); n > 70 {
			warnings = append(warnings, say.F("These words need %d letter keys, so the keys will be small.", n))
		}
		then(list, warnings)
	}})
}
