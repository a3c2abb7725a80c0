package ui

import (
	"time"

	"fyne.io/fyne/v2"

	"hangman/internal/profile"
	"hangman/ui/internal/kit"
)

// sizeKeeper gives the window the size that it last had, and notes each new one.
type sizeKeeper struct {
	*shell
	profile    *profile.Profile
	size       fyne.Size
	fullScreen bool
}

func newSizeKeeper(sh *shell, player *profile.Profile) *sizeKeeper {
	machine, _ := player.Machine() // The window reports a failure as it starts.
	k := &sizeKeeper{shell: sh, profile: player, size: kit.UsualSize, fullScreen: machine.FullScreen}
	if machine.Width > 0 {
		k.size = fyne.NewSize(float32(machine.Width), float32(machine.Height)).Max(kit.LeastSize).Min(fyne.NewSquareSize(8000))
	}
	k.frame.Resize(k.size)
	k.frame.CenterOnScreen()
	return k
}

// start is for once the window is shown, since only then is its scale known.
func (k *sizeKeeper) start() {
	if room, ok := k.system.room(k.frame.Canvas().Scale()); ok && k.size.Min(room) != k.size {
		k.size = k.size.Min(room).Max(kit.LeastSize)
		k.frame.Resize(k.size)
		k.frame.CenterOnScreen()
	}
	if k.fullScreen {
		k.frame.SetFullScreen(true)
	}
	k.stage.OnResize = func(resized fyne.Size) {
		k.clock.after(400*time.Millisecond, func() {
			if k.frame.Canvas().Size() == resized {
				k.save()
			}
		})
	}
	k.frame.SetOnClosed(k.save)
}

func (k *sizeKeeper) save() {
	size, fullScreen := k.frame.Canvas().Size(), k.frame.FullScreen()
	if fullScreen {
		size = k.size
	}
	if size == k.size && fullScreen == k.fullScreen {
		return
	}
	k.size, k.fullScreen = size, fullScreen
	k.check(k.profile.ChangeMachine(func(m *profile.Machine) {
		m.Width, m.Height = int(size.Width), int(size.Height)
		m.FullScreen = fullScreen
	}))
}
