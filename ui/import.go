package ui

import (
	"cmp"
	"context"
	"os"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/wordlist"
	"hangman/ui/internal/kit"
)

// importer is the three ways in for a list of words: a file that is opened, one that is dropped, and pasted text.
type importer struct {
	*listsDialog
	// onCancel, if set, is called when the player turns the list down.
	onCancel func()
}

// source reads the same words again under other options.
type source func(context.Context, wordlist.Options) (wordlist.List, error)

func (i importer) openFile() { i.pickFile(say.T("Open a word file"), i.importFile) }

func (i importer) importFile(path string) {
	if i.session.Store.IsOwnFile(path) {
		i.stage.Tell(say.T("Those words can't be read"), say.T("That file holds the game's saved progress, not a list of words."))
		return
	}
	if do := i.session.Modes.Paste(smallText(path)); do != nil {
		i.prompts.follow(do())
		return
	}
	i.importFrom(wordlist.NameOf(path), func(ctx context.Context, o wordlist.Options) (wordlist.List, error) {
		return wordlist.ReadFile(ctx, path, o)
	})
}

// smallText returns what a file says, if it is small enough to be a class's codes and to be read twice.
func smallText(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > 300<<10 {
		return ""
	}
	ctx, cancel := context.WithTimeout(context.Background(), 300*time.Millisecond)
	defer cancel()
	text, _ := wordlist.TextOf(ctx, path) // Reading it as a list will name any fault.
	return text
}

func (i importer) onDrop(_ fyne.Position, files []fyne.URI) {
	if len(files) != 1 {
		i.stage.Tell(say.T("One file at a time"), say.T("Drop a single word file on the window."))
		return
	}
	if i.dialog == nil || !i.dialog.IsOpen() {
		i.folder = ""
	}
	i.stage.Uncover()
	i.importFile(files[0].Path())
}

func (i importer) paste() {
	text := i.app.Clipboard().Content()
	if do := i.session.Modes.Paste(text); do != nil {
		i.prompts.follow(do())
		return
	}
	if strings.TrimSpace(text) == "" {
		d := i.stage.NewDialog(say.T("There is nothing to paste"), 540)
		again := d.Closer(say.T("Paste"), kit.Plain, i.paste)
		d.OnPaste = again.OnTap
		d.Open(kit.NewLabel(say.T("First copy some words, such as cells of a spreadsheet, or a friend's challenge code."), kit.Body),
			d.Closer(say.T("Type a list"), kit.Plain, i.onNew), again, d.Closer(say.T("OK"), kit.Primary, nil))
		return
	}
	i.importFrom("", textSource(text))
}

func textSource(text string) source {
	return func(ctx context.Context, o wordlist.Options) (wordlist.List, error) {
		return wordlist.ReadText(ctx, text, o)
	}
}

func (i importer) importFrom(name string, from source) {
	i.read(from, wordlist.Options{}, func(list wordlist.List, warnings []string) {
		p := &preview{importer: i, from: from, dialog: i.stage.NewDialog("", 1080)}
		p.page = folderPage{wanted: map[string]bool{}, swapped: map[string]bool{}, languages: map[string]alphabet.Language{}}
		wish := cmp.Or(name, list.Title)
		dated := say.F("Words of %s", phrase.Date(i.session.Now().Format(time.DateOnly)))
		p.draft = library.Draft{Name: i.session.Library.FreeName(i.folder, cmp.Or(wish, dated)), Folder: i.folder}
		if list.IsFolder {
			p.draft.Name = list.Title
		} else if wish != "" && strings.HasPrefix(p.draft.Name, wish+" ") {
			warnings = append(warnings, say.F("There is a list named %s already, so this one has a number.", wish))
		}
		p.show(list, warnings)
	})
}

// read reads a source off the window's thread, and finds what to warn of.
func (i importer) read(from source, options wordlist.Options, then func(list wordlist.List, warnings []string)) {
	var list wordlist.List
	var keys alphabet.Alphabet
	var err error
	i.run(job{title: say.T("Reading the words"), work: func(ctx context.Context, progress func(float64)) {
		options.Progress = progress
		if list, err = from(ctx, options); err == nil {
			keys = library.KeysFor(list.Language, list.Entries, false)
		}
	}, then: func() {
		if err != nil {
			i.stage.Tell(say.T("Those words can't be read"), phrase.Sentence(err))
			return
		}
		warnings := append([]string{fontWarning(keys.Keys())}, phrase.Guesses(list)...)
		usual := game.Choices{}.Answer(list.Entries[len(list.Entries)/2].Text, list.Language.Code) // A round has only its own word's script.
		if n := len([]rune(keys.For(usual).Keys())); n > 70 {
			warnings = append(warnings, say.F("These words need %d letter keys, so the keys will be small.", n))
		}
		then(list, warnings)
	}})
}
