package kit

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"hangman/internal/say"
)

// Entry is Fyne's text field, except that Esc and Enter reach the dialog around it.
type Entry struct {
	widget.Entry
	// OnEnter, if set, takes Enter in place of the dialog.
	OnEnter func()
	// OnPaste, if set, is offered what is pasted, and reports whether it has taken it.
	OnPaste func(text string) (taken bool)

	// isAway is set once the field has lost the focus by any means but Tab, and isTabbed if Tab was the last key.
	isAway, isTabbed bool
	// leftAt is where the cursor was when the focus went.
	leftAt              int
	hasFocus, isClicked bool
}

// NewEntry returns a field of one line.
func NewEntry(placeholder string) *Entry {
	e := &Entry{}
	e.PlaceHolder = placeholder
	e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip) // As widget.NewEntry has it: long text scrolls.
	e.ExtendBaseWidget(e)
	return e
}

// Filled returns a field of one line that starts with a text, and keeps that up to date.
func Filled(text *string, placeholder string) *Entry {
	e := NewEntry(placeholder)
	e.SetText(*text)
	e.OnChanged = func(typed string) { *text = typed }
	return e
}

// FilledArea is Filled for a text of several lines, in which Enter starts a new one.
func FilledArea(text *string) *Entry {
	e := Filled(text, "")
	e.MultiLine, e.Wrapping = true, fyne.TextWrapWord
	e.OnEnter = func() { e.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn}) }
	return e
}

// AcceptsTab leaves Tab to move the focus, even out of a field of several lines.
func (e *Entry) AcceptsTab() bool { return false }

// TypedKey is for Fyne.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	switch {
	case IsEnter(key.Name) && e.OnEnter != nil:
		e.OnEnter()
	case IsEnter(key.Name), key.Name == fyne.KeyEscape:
		forwardKey(e, key)
	default:
		e.Entry.TypedKey(key)
	}
}

// MostPasted is how many bytes a field takes at once. Fyne needs seconds to lay out many more.
const MostPasted = 6000

// TypedShortcut is for Fyne.
func (e *Entry) TypedShortcut(shortcut fyne.Shortcut) {
	if paste, ok := shortcut.(*fyne.ShortcutPaste); ok && paste.Clipboard != nil {
		text := strings.TrimRight(paste.Clipboard.Content(), "\r\n") // A spreadsheet ends even one cell so.
		if e.OnPaste != nil && e.OnPaste(text) {
			return
		}
		text = strings.ToValidUTF8(text[:min(len(text), MostPasted)], "")
		shortcut = &fyne.ShortcutPaste{Clipboard: fixedClipboard(text)}
	}
	if custom, ok := shortcut.(*desktop.CustomShortcut); ok && e.MultiLine && custom.Modifier == fyne.KeyModifierShortcutDefault {
		e.typedInArea(custom.KeyName)
	}
	e.Entry.TypedShortcut(shortcut)
}

// typedInArea has Ctrl+Home and Ctrl+End go to the ends of the text, which Fyne leaves to Page Up and Page Down, and Ctrl+Enter reach the dialog.
func (e *Entry) typedInArea(key fyne.KeyName) {
	switch {
	case key == fyne.KeyHome:
		e.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyPageUp})
	case key == fyne.KeyEnd:
		e.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyPageDown})
	case IsEnter(key):
		forwardKey(e, &fyne.KeyEvent{Name: key})
	}
}

// fixedClipboard is a clipboard that always holds one text.
type fixedClipboard string

func (c fixedClipboard) Content() string { return string(c) }

func (fixedClipboard) SetContent(string) {}

// CreateRenderer is for Fyne.
func (e *Entry) CreateRenderer() fyne.WidgetRenderer { return steadyCursor{e.Entry.CreateRenderer()} }

// steadyCursor keeps a field's cursor from blinking, which repaints the whole window a dozen times a second.
// Fyne has only one switch for that, the app's ShowAnimations, so the field is refreshed by an app that has it off.
type steadyCursor struct{ fyne.WidgetRenderer }

func (r steadyCursor) Refresh() {
	app := fyne.CurrentApp()
	fyne.SetCurrentApp(stillApp{app})
	defer fyne.SetCurrentApp(app)
	r.WidgetRenderer.Refresh()
}

type stillApp struct{ fyne.App }

func (a stillApp) Settings() fyne.Settings { return stillSettings{a.App.Settings()} }

type stillSettings struct{ fyne.Settings }

func (stillSettings) ShowAnimations() bool { return false }

// HeightFor makes the field Flexible, to give it the slack that keeps its scroll bar away.
// It asks BaseWidget, as widget.Entry keeps its old size until a Refresh, which comes after the layout when the zoom changes.
func (e *Entry) HeightFor(float32) float32 { return e.BaseWidget.MinSize().Height + 2 }

// FocusLost is for Fyne, which also calls it when the player only turns to another window.
// Fyne keeps the cursor in view, so this moves it to the start of the line: a long name is known by its start.
func (e *Entry) FocusLost() {
	e.isAway = !e.isTabbed
	if e.hasFocus && !e.MultiLine {
		e.leftAt = e.CursorColumn
		e.CursorColumn = 0
	}
	e.hasFocus = false
	e.Entry.FocusLost()
}

// FocusGained selects a text of one line, so that typing replaces it. If the player is
// coming back to it, as from another window, it puts the cursor where it was.
func (e *Entry) FocusGained() {
	e.Entry.FocusGained()
	switch {
	case e.hasFocus || e.isClicked || e.MultiLine || e.Text == "": // The cursor is right as it is.
	case e.isAway:
		e.CursorColumn = min(e.leftAt, utf8.RuneCountInString(e.Text))
		e.Refresh()
	default:
		e.Entry.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
	e.hasFocus, e.isTabbed = true, false
	scrollTo(e)
}

// MouseDown keeps FocusGained from scrolling the text, so that a click lands on the letter that it was aimed at.
func (e *Entry) MouseDown(event *desktop.MouseEvent) {
	e.isClicked = true
	e.Entry.MouseDown(event)
	e.isClicked = false
}

// KeyDown lets the window know that a key has been pressed anew.
func (e *Entry) KeyDown(key *fyne.KeyEvent) {
	e.isTabbed = key.Name == fyne.KeyTab
	e.Entry.KeyDown(key)
	forwardKeyDown(e, key)
}

// AccessibilityLabel is for screen readers. It never gives away hidden text.
func (e *Entry) AccessibilityLabel() string {
	if e.Password || e.Text == "" {
		return cmp.Or(e.PlaceHolder, say.T("Empty field"))
	}
	return e.Text
}

// AccessibilityRole is for screen readers. Fyne has none for a field.
func (e *Entry) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
