package platform

import (
	"image"
	"testing"

	"fyne.io/fyne/v2"
)

func TestACentredWindowClearsTheTaskBar(t *testing.T) {
	for _, c := range []struct {
		width, height int
		free          image.Rectangle
		scale         float32
		want          fyne.Size
	}{
		{1366, 768, image.Rect(0, 0, 1366, 718), 1.25, fyne.NewSize(1076, 518)},
		{1920, 1080, image.Rect(0, 0, 1920, 1008), 1.5, fyne.NewSize(1264, 608)},
		{1440, 900, image.Rect(70, 25, 1440, 900), 1, fyne.NewSize(1284, 778)},
	} {
		room := centredRoom(c.width, c.height, c.free, c.scale)
		if got := fyne.NewSize(float32(int(room.Width)), float32(int(room.Height))); got != c.want {
			t.Errorf("%d×%d at %v: got %v, want %v", c.width, c.height, c.scale, got, c.want)
		}
	}
}
