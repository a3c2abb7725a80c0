package paint

import (
	"image"
	"image/color"
	"testing"
)

func TestATileHasRoundCornersABorderAndAFill(t *testing.T) {
	fill, border := color.RGBA{R: 200, A: 255}, color.RGBA{B: 100, A: 255}
	picture := tile{image.Pt(60, 40), 10, 2, fill, border}.picture()
	for at, want := range map[image.Point]color.RGBA{{0, 0}: {}, {59, 39}: {}, {30, 0}: border, {58, 20}: border, {30, 2}: fill, {30, 20}: fill} {
		if got := picture.RGBAAt(at.X, at.Y); got != want {
			t.Errorf("%v is %v, want %v", at, got, want)
		}
	}
}
