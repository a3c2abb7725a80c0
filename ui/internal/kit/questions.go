package kit

import (
	"fyne.io/fyne/v2"

	"hangman/internal/say"
)

// Tell opens a dialog that only has something to say.
func (s *Stage) Tell(title, message string) {
	d := s.NewDialog(title, 500)
	d.Open(NewLabel(message, Body), d.Closer(say.T("OK"), Primary, nil))
}

// Confirm opens a dialog that asks before something drastic. Enter declines.
func (s *Stage) Confirm(title, message, decline, accept string, then func()) {
	d := s.NewDialog(title, 500)
	d.Open(NewLabel(message, Body), d.Closer(accept, Danger, then), d.Closer(decline, Primary, nil))
}

// Question is a request for one line of text.
type Question struct {
	Title, Note, Suggestion, Button string
	// Try takes the answer. If it has a complaint, the dialog shows that and stays, with the text as typed.
	Try func(answer string) (complaint string)
	// Then is called once the dialog has closed on an accepted answer.
	Then func()
}

// Ask opens a dialog with a question.
func (s *Stage) Ask(q Question) {
	d := s.NewDialog(q.Title, 500)
	complaint := NewLabel("", Strong.In(Bad))
	entry := NewEntry("")
	entry.SetText(q.Suggestion)
	accept := NewButton(q.Button, Primary, func() {
		complaint.Text = q.Try(entry.Text)
		if complaint.Text != "" {
			d.Refresh()
			s.Focus(entry)
			return
		}
		d.Close()
		q.Then()
	})
	d.Open(Column(NewLabel(q.Note, Body), entry, complaint), d.Closer(say.T("Cancel"), Plain, nil), accept)
	s.Focus(entry)
	entry.TypedShortcut(&fyne.ShortcutSelectAll{})
}
