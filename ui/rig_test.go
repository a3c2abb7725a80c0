package ui

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"hangman/internal/alphabet"
	"hangman/internal/catalog"
	"hangman/internal/kit"
	"hangman/internal/paint"
	"hangman/internal/session"
)

// rig is a window on Fyne's test driver, worked as a player would work it.
type rig struct {
	*window
	t *testing.T
}

// newRig opens a window on a word, or on a dealt one if word is empty.
func newRig(t *testing.T, word string) rig {
	t.Helper()
	s := session.New(catalog.New(), rand.New(rand.NewPCG(1, 2)))
	err := s.Deal()
	if word != "" {
		err = s.Supply(word, alphabet.Languages()[0])
	}
	if err != nil {
		t.Fatal(err)
	}
	return rig{newWindow(test.NewTempApp(t), s), t}
}

// typeText sends characters as the real driver does: to the widget in focus, if there is one.
func (r rig) typeText(text string) {
	for _, c := range text {
		if focused := r.frame.Canvas().Focused(); focused != nil {
			focused.TypedRune(c)
		} else {
			r.frame.Canvas().OnTypedRune()(c)
		}
	}
}

func (r rig) press(keys ...fyne.KeyName) {
	for _, key := range keys {
		switch c := r.frame.Canvas(); {
		case key == fyne.KeyTab:
			c.FocusNext()
		case c.Focused() != nil:
			c.Focused().TypedKey(&fyne.KeyEvent{Name: key})
		default:
			c.OnTypedKey()(&fyne.KeyEvent{Name: key})
		}
	}
}

// shown is an object on screen, and where it is.
type shown struct {
	object fyne.CanvasObject
	area   paint.Area
}

// visible returns all that the top layer shows, or the screen if nothing covers it.
func (r rig) visible() []shown {
	var all []shown
	var walk func(fyne.CanvasObject, fyne.Position)
	walk = func(object fyne.CanvasObject, origin fyne.Position) {
		if !object.Visible() {
			return
		}
		origin = origin.Add(object.Position())
		all = append(all, shown{object, paint.Area{Position: origin, Size: object.Size()}})
		var children []fyne.CanvasObject
		switch parent := object.(type) {
		case *fyne.Container:
			children = parent.Objects
		case fyne.Widget:
			children = test.WidgetRenderer(parent).Objects()
		}
		for _, child := range children {
			walk(child, origin)
		}
	}
	if top := r.frame.Canvas().Overlays().Top(); top != nil {
		walk(top, fyne.Position{})
	} else {
		walk(r.frame.Content(), fyne.Position{})
	}
	return all
}

// text returns every visible line of text, run together.
func (r rig) text() string {
	var lines []string
	for _, s := range r.visible() {
		if text, ok := s.object.(*canvas.Text); ok {
			lines = append(lines, text.Text)
		}
	}
	return strings.Join(lines, " ")
}

func (r rig) expect(texts ...string) {
	r.t.Helper()
	for _, text := range texts {
		if !strings.Contains(r.text(), text) {
			r.t.Fatalf("%q is not shown in: %s", text, r.text())
		}
	}
}

// find returns the first button or letter key whose name starts with a text.
func (r rig) find(name string) shown {
	r.t.Helper()
	all := r.visible()
	i := slices.IndexFunc(all, func(s shown) bool {
		key, isKey := s.object.(*letterKey)
		button, isButton := s.object.(*kit.Button)
		return isKey && key.label == name || isButton && len(name) > 1 && strings.HasPrefix(button.Text, name)
	})
	if i < 0 {
		r.t.Fatalf("there is no button %q in: %s", name, r.text())
	}
	return all[i]
}

func (r rig) click(names ...string) {
	r.t.Helper()
	for _, name := range names {
		if button, ok := r.find(name).object.(fyne.Tappable); ok {
			button.Tapped(&fyne.PointEvent{})
		}
	}
}
