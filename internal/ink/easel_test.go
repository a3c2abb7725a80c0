package ink

import (
	"math"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

// stillApp leaves animations to the test. Fyne's test app jumps to their end.
type stillApp struct {
	fyne.App
	driver *stillDriver
}

type stillDriver struct {
	fyne.Driver
	running *fyne.Animation
}

func (a stillApp) Driver() fyne.Driver                     { return a.driver }
func (d *stillDriver) StartAnimation(anim *fyne.Animation) { d.running = anim }
func (d *stillDriver) StopAnimation(*fyne.Animation)       { d.running = nil }

func TestStrokesAreTracedInTurnAndNoneIsLost(t *testing.T) {
	app := test.NewTempApp(t)
	driver := &stillDriver{Driver: app.Driver()}
	fyne.SetCurrentApp(stillApp{app, driver})
	line := func(c *fyne.Container) { c.Add(NewStroke(Path{Length: 0.5}, 0.01, Chalk)) }
	easel := NewEasel()
	expect := func(want ...float64) {
		t.Helper()
		for i, stroke := range easel.Strokes() {
			if math.Abs(stroke.shown-want[i]) > 0.001 {
				t.Fatalf("stroke %d is %.3f traced, want %v", i, stroke.shown, want[i])
			}
		}
	}

	easel.Draw(line, 300*time.Millisecond)
	driver.running.Tick(0.5)
	expect(0.5)

	easel.Draw(line, 300*time.Millisecond)
	easel.Draw(line, 300*time.Millisecond)
	if driver.running.Duration != 750*time.Millisecond {
		t.Errorf("the rest takes %v, want 750ms", driver.running.Duration)
	}
	driver.running.Tick(0.4)
	expect(1, 0.5, 0)
	driver.running.Tick(1)
	expect(1, 1, 1)

	easel.Draw(line, time.Minute)
	if driver.running.Duration != maxLag {
		t.Errorf("a long queue takes %v, want %v", driver.running.Duration, maxLag)
	}
	easel.Wipe()
	if driver.running != nil {
		t.Error("the animation goes on after a wipe")
	}
	if got := len(easel.Strokes()); got != 0 {
		t.Errorf("a wipe leaves %d strokes, want 0", got)
	}
}
