package ui

import (
	"context"
	"errors"
	"math/rand/v2"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"hangman/internal/alphabet"
	"hangman/internal/modes"
	"hangman/internal/paint"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
	"hangman/ui/internal/platform"
	"hangman/ui/internal/sound"
)

// rig is a window on Fyne's test driver, worked as a player would work it.
type rig struct {
	*window
	t      testing.TB
	folder string
	cues   *[]sound.Cue
	clock  *handClock
	voice  *notedVoice
	// browsed is what was last opened in the browser.
	browsed *url.URL
}

// notedVoice speaks English and French, and notes what it is asked to say.
type notedVoice struct{ said []string }

func (*notedVoice) Load() {}

func (*notedVoice) Speaks(locale string) bool {
	return locale == "fr" || strings.HasPrefix(locale, "en")
}

func (v *notedVoice) Say(lines ...session.Line) {
	for _, line := range lines {
		if line.Text != "" && v.Speaks(line.Locale) {
			v.said = append(v.said, line.Text)
		}
	}
}

// handClock runs what the window has put off only when a test says so.
type handClock struct{ waiting []func() }

func (c *handClock) after(_ time.Duration, do func()) { c.waiting = append(c.waiting, do) }

func (*handClock) inBackground(work, then func()) {
	work()
	then()
}

func (c *handClock) turn() {
	due := c.waiting
	c.waiting = nil
	for _, do := range due {
		do()
	}
}

var noon = time.Date(2027, time.March, 10, 12, 0, 0, 0, time.UTC)

// newRig opens a window on a new data folder and a word, or a dealt one if word is empty.
func newRig(t testing.TB, word string) rig {
	t.Helper()
	r := openRig(t, t.TempDir())
	r.press(fyne.KeyReturn)
	if word != "" {
		r.must(modes.Supply(r.session, word, alphabet.English()))
		r.render()
	}
	return r
}

// openRig starts the game on a data folder, as cmd/hangman does.
func openRig(t testing.TB, folder string) rig {
	t.Helper()
	r := rig{t: t, folder: folder, clock: &handClock{}, cues: new([]sound.Cue), voice: &notedVoice{}, browsed: &url.URL{}}
	s, err := session.Open(session.World{
		Folder: folder, Now: func() time.Time { return noon }, Random: rand.New(rand.NewPCG(1, 2)), NewModes: modes.All, InWindow: true,
	})
	r.must(err)
	t.Cleanup(func() { r.must(s.Store.Close()) })
	r.must(s.Join(""))
	r.must(s.Saves.Reopen())
	r.window = newWindow(test.NewTempApp(t), s, r.clock, system{
		play:     func(cue sound.Cue) { *r.cues = append(*r.cues, cue) },
		pick:     func(context.Context, platform.Request) (string, error) { return "", errors.ErrUnsupported },
		room:     func(float32) (fyne.Size, bool) { return fyne.Size{}, false },
		commaKey: func() int { return 59 },
		voice:    r.voice,
		browse: func(address *url.URL) error {
			*r.browsed = *address
			return nil
		},
	})
	now := noon
	r.stage.Now = func() time.Time { // No two clicks or keys are a double one.
		now = now.Add(time.Second)
		return now
	}
	r.start()
	return r
}

func (r rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

// finish wins or loses the round, by typing.
func (r rig) finish(win bool) {
	r.t.Helper()
	if win {
		r.typeText(r.session.Round().Game.Setup().Entry.Text)
	} else {
		r.giveUp()
	}
}

func (r rig) giveUp() { r.play.round.giveUp() }

// choose picks a way to play from its card, or else an item of the main menu, by its name in English.
func (r rig) choose(item string) {
	r.t.Helper()
	if slices.ContainsFunc(r.session.Modes, func(m session.Mode) bool { return m.About().Title == say.T(item) }) {
		r.click(say.T("Ways to play"), say.T(item))
	} else {
		r.click(say.T("Menu"), say.T(item))
	}
}

// shortcut does what a command's key does.
func (r rig) shortcut(name string) {
	r.menu.shortcuts[slices.IndexFunc(r.menu.shortcuts, func(c command) bool { return c.text == say.T(name) })].do()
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
			if field, ok := c.Focused().(*kit.Entry); ok {
				field.KeyDown(&fyne.KeyEvent{Name: key})
			}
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
	// scrolledAway is set for what lies outside the part of a dialog that is in view.
	scrolledAway bool
}

// visible returns all that the top layer shows, or the screen if nothing covers it.
func (r rig) visible() []shown {
	var all []shown
	var walk func(fyne.CanvasObject, fyne.Position, *paint.Area)
	walk = func(object fyne.CanvasObject, origin fyne.Position, view *paint.Area) {
		if !object.Visible() {
			return
		}
		origin = origin.Add(object.Position())
		area := paint.Area{Position: origin, Size: object.Size()}
		all = append(all, shown{object, area, view != nil && (area.Y < view.Y || area.Y+area.Height > view.Y+view.Height)})
		if _, scrolls := object.(*container.Scroll); scrolls && view == nil {
			view = &area
		}
		if _, isField := object.(*kit.Entry); isField { // Long text scrolls within it.
			view = &paint.Area{}
		}
		var children []fyne.CanvasObject
		switch parent := object.(type) {
		case *fyne.Container:
			children = parent.Objects
		case fyne.Widget:
			children = test.WidgetRenderer(parent).Objects()
		}
		for _, child := range children {
			walk(child, origin, view)
		}
	}
	if top := r.frame.Canvas().Overlays().Top(); top != nil {
		walk(top, fyne.Position{}, nil)
	} else {
		walk(r.frame.Content(), fyne.Position{}, nil)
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

// find returns the button or letter key that has a name, or else the first whose name starts so.
func (r rig) find(name string) shown {
	r.t.Helper()
	all := r.visible()
	named := func(matches func(text, name string) bool) int {
		return slices.IndexFunc(all, func(s shown) bool {
			key, isKey := s.object.(*letterKey)
			button, isButton := s.object.(*kit.Button)
			return isKey && key.label == name || isButton && matches(button.Text, name)
		})
	}
	i := named(func(text, name string) bool { return text == name })
	if i < 0 {
		i = named(strings.HasPrefix)
	}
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

// fill replaces the text of the field that has the focus.
func (r rig) fill(text string) {
	r.t.Helper()
	entry, ok := r.frame.Canvas().Focused().(*kit.Entry)
	if !ok {
		r.t.Fatalf("no field has the focus in: %s", r.text())
	}
	entry.SetText(text)
}

// goToField gives the focus to the field that holds a text.
func (r rig) goToField(text string) {
	r.t.Helper()
	for _, s := range r.visible() {
		if entry, ok := s.object.(*kit.Entry); ok && entry.Text == text {
			r.stage.Focus(entry)
			return
		}
	}
	r.t.Fatalf("no field holds %q", text)
}

// useScratchHome has the file dialogs start in a new folder, which has one of its own with a list in it.
func (r rig) useScratchHome() {
	home := r.t.TempDir()
	r.t.Setenv("HOME", home)
	r.t.Setenv("USERPROFILE", home)
	r.must(os.Mkdir(filepath.Join(home, "school"), 0o700))
	for _, name := range []string{".hidden", "birds.txt", "Trees.txt"} {
		r.must(os.WriteFile(filepath.Join(home, "school", name), []byte("oak\nelm\n"), 0o600))
	}
}
