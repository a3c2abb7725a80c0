package kit

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// guard keeps a double click, or a key that is held or struck twice, from acting
// on whatever the first click or stroke has brought under the pointer or the key.
type guard struct {
	clickedAt time.Time
	place     fyne.Position
	target    clickTarget
	// isWary says that the last click has changed the whole screen, so that it doesn't matter where the next one lands.
	isWary bool

	pressedAt time.Time
	// isNew says that a key has gone down since the last press. Fyne reports no such thing for a repeat.
	isNew bool
}

// clickTarget is an object and what it says, since one button may come to mean something else.
type clickTarget struct {
	object fyne.CanvasObject
	label  string
}

const (
	doubleClickTime     = 800 * time.Millisecond // A child's is slower than any system's setting.
	doubleClickDistance = 6
	doublePressTime     = 300 * time.Millisecond
)

// stageOf returns the stage that an object is on.
func stageOf(object fyne.CanvasObject) *Stage {
	canvas := canvasOf(object)
	if canvas == nil {
		canvas = fyne.CurrentApp().Driver().CanvasForObject(object)
	}
	if canvas == nil {
		return nil
	}
	content, ok := canvas.Content().(*fyne.Container)
	if !ok {
		return nil
	}
	layout, _ := content.Layout.(stageLayout)
	return layout.stage
}

// Clicks reports whether a tap is meant for an object, which has a label. It is not
// if it comes in the same place just after one on something else. A nil tap is a key's.
func Clicks(object fyne.CanvasObject, label string, tap *fyne.PointEvent) bool {
	s := stageOf(object)
	if s == nil || tap == nil {
		return true
	}
	g := &s.guard
	now := s.Now()
	moved := tap.AbsolutePosition.Subtract(g.place)
	isNear := g.isWary || max(moved.X, -moved.X, moved.Y, -moved.Y) <= doubleClickDistance
	isSecond := isNear && now.Sub(g.clickedAt) < doubleClickTime
	target := clickTarget{object, label}
	if isSecond && target != g.target {
		return false
	}
	g.clickedAt = now
	g.place = tap.AbsolutePosition
	g.target = target
	g.isWary = false
	return true
}

// Beware keeps a click that was already on its way from pressing anything that the last one has brought up.
func (s *Stage) Beware() { s.guard.isWary = true }

// IsPress reports whether a key is one of those that press the control which has the focus.
func IsPress(key fyne.KeyName) bool { return IsEnter(key) || key == fyne.KeySpace }

// Presses reports whether Enter or Space is meant for a control: it is not a repeat, or a second stroke.
func Presses(control fyne.CanvasObject) bool {
	s := stageOf(control)
	return s == nil || s.takePress()
}

func (s *Stage) onKeyDown(key *fyne.KeyEvent) {
	s.scanCode = key.Physical.ScanCode
	s.guard.isNew = true
	if !IsPress(key.Name) {
		s.guard.pressedAt = time.Time{} // After another key, the next press is no second stroke.
	}
}

func (s *Stage) takePress() bool {
	now := s.Now()
	_, reportsKeyDown := s.canvas.(desktop.Canvas)
	isRepeat := reportsKeyDown && !s.guard.isNew
	s.guard.isNew = false
	if isRepeat || now.Sub(s.guard.pressedAt) < doublePressTime {
		return false
	}
	s.guard.pressedAt = now
	return true
}
