package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Entry is Fyne's text field, except that Esc and Enter reach the dialog around it.
type Entry struct {
	widget.Entry
}

// NewEntry returns a field of one line.
func NewEntry(placeholder string) *Entry {
	e := &Entry{}
	e.PlaceHolder = placeholder
	e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip) // As widget.NewEntry has it: long text scrolls.
	e.ExtendBaseWidget(e)
	return e
}

// TypedKey is for Fyne.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeyEscape || IsEnter(key.Name) && !e.MultiLine {
		passOn(e, key)
	} else {
		e.Entry.TypedKey(key)
	}
}

// HeightFor makes the field Flexible, only to give it the slack that keeps its scroll bar away.
func (e *Entry) HeightFor(float32) float32 { return e.MinSize().Height + 2 }

// AcceptsTab lets Tab leave the field, even one of several lines.
func (e *Entry) AcceptsTab() bool { return false }

// FocusGained is for Fyne.
func (e *Entry) FocusGained() {
	e.Entry.FocusGained()
	scrollTo(e)
}
