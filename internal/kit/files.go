package kit

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"hangman/internal/say"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
)

// PickFile lets the player choose a file to read.
func (s *Stage) PickFile(then func(path string)) {
	s.browse(dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if file != nil {
			err = errors.Join(err, file.Close())
		}
		if err != nil {
			s.Tell(say.T("That file can't be opened"), err.Error())
		} else if file != nil {
			s.folder = filepath.Dir(file.URI().Path())
			then(file.URI().Path())
		}
	}, s.window))
}

// PickTarget lets the player choose where to write a file, and asks before one is
// replaced. It is not Fyne's save dialog, which empties the file before it answers.
func (s *Stage) PickTarget(title, note, name string, then func(path string)) {
	d := s.NewDialog(title, 600)
	entry, folder := NewEntry(""), NewLabel(s.lastFolder(), Body)
	entry.SetText(name)
	change := NewButton(say.T("Change"), Plain, func() {
		s.browse(dialog.NewFolderOpen(func(picked fyne.ListableURI, _ error) { // With an error comes no folder.
			if picked != nil {
				s.folder, folder.Text = picked.Path(), picked.Path()
				d.Refresh()
			}
		}, s.window))
	})
	save := NewButton(say.T("Save"), Primary, func() {
		path := cmp.Or(strings.TrimSpace(entry.Text), name)
		if !filepath.IsAbs(path) {
			path = filepath.Join(folder.Text, path)
		}
		write := func() {
			d.Close()
			then(path)
		}
		if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
			write()
		} else {
			s.Confirm(say.T("Replace the file?"), say.F("%s is there already.", path), say.T("Keep it"), say.T("Replace"), write)
		}
	})
	d.Open(Column(NewLabel(note, Body), Field(say.T("Name"), entry), Field(say.T("Folder"), Row([]float32{1, 0}, folder, change))),
		d.Closer(say.T("Cancel"), Plain, nil), save)
	s.Focus(entry)
}

func (s *Stage) lastFolder() string {
	if s.folder == "" {
		s.folder, _ = os.UserHomeDir() // Without one, paths are relative to the working folder.
	}
	return s.folder
}

func (s *Stage) browse(files *dialog.FileDialog) {
	if start, err := storage.ListerForURI(storage.NewFileURI(s.lastFolder())); err == nil {
		files.SetLocation(start)
	}
	s.browser = files
	files.SetOnClosed(func() { s.browser = nil })
	files.SetView(dialog.ListView)
	files.Show()
	files.Resize(fyne.NewSize(s.size.Width*0.9, s.size.Height*0.9))
}
