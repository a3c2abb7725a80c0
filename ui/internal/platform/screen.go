// Package platform asks the system for what Fyne does not offer: the room on the
// screen, the place of a key, and its own file picker.
package platform

import (
	"image"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"
)

// Room returns the largest size, at a canvas's scale, of a window that Fyne can
// centre on the main screen. It must be called on the window's thread, once that is shown.
func Room(scale float32) (room fyne.Size, ok bool) {
	monitor := glfw.GetPrimaryMonitor()
	if monitor == nil || monitor.GetVideoMode() == nil {
		return fyne.Size{}, false
	}
	mode := monitor.GetVideoMode()
	left, top := monitor.GetPos()
	x, y, width, height := monitor.GetWorkarea()
	if glfw.GetPlatform() == glfw.PlatformWayland { // It scales the window itself, but reports the screen in pixels.
		factor, _ := monitor.GetContentScale()
		scale *= max(1, factor)
	}
	return centredRoom(mode.Width, mode.Height, image.Rect(x-left, y-top, x-left+width, y-top+height), scale), true
}

// centredRoom allows for the task bar on both sides, since Fyne centres a window on the whole screen.
func centredRoom(width, height int, free image.Rectangle, scale float32) fyne.Size {
	const titleBar, border = 36, 8
	side := max(float32(free.Min.X), float32(width-free.Max.X)) + border*scale
	end := max(float32(free.Min.Y)+titleBar*scale, float32(height-free.Max.Y)+border*scale)
	return fyne.NewSize((float32(width)-2*side)/scale, (float32(height)-2*end)/scale)
}

// CommaKey returns the scan code of the key that has the comma on an English keyboard.
func CommaKey() int { return glfw.GetKeyScancode(glfw.KeyComma) }
