package kit

import (
	"time"

	"fyne.io/fyne/v2"
)

// Motion is how far an animation has come. It only ever changes how things are drawn, so input never waits for it.
type Motion struct {
	remaining float32
	animation *fyne.Animation
}

// Share runs from 0 to 1, and is 1 while nothing moves.
func (m *Motion) Share() float32 { return 1 - m.remaining }

// Between returns the share of a part of the animation: 0 up to from, and 1 after to.
func (m *Motion) Between(from, to float32) float32 { return min(max((m.Share()-from)/(to-from), 0), 1) }

// Start begins again, and has some objects drawn anew for each frame. With no duration it ends at once.
func (m *Motion) Start(duration time.Duration, objects ...fyne.CanvasObject) {
	if m.animation != nil {
		m.animation.Stop()
	}
	m.remaining = 0
	if duration == 0 || !fyne.CurrentApp().Settings().ShowAnimations() {
		return
	}
	m.remaining = 1
	m.animation = fyne.NewAnimation(duration, func(share float32) {
		m.remaining = 1 - share
		for _, object := range objects {
			object.Refresh()
		}
	})
	m.animation.Curve = fyne.AnimationLinear
	m.animation.Start()
}
