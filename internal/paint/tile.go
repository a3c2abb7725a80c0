package paint

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2/canvas"
)

// tile is the look of a bordered box, at a size in pixels.
type tile struct {
	size                image.Point
	radius, borderWidth float64
	fill, border        color.RGBA
}

// tiles holds the looks that are in use, which take tileBytes. Fyne paints on one thread only.
var (
	tiles     = map[tile]*image.RGBA{}
	tileBytes int
)

// Tile is Box for opaque boxes, such as keys and buttons. Each look is computed once
// at the screen's own resolution, and then copied. Without a graphics card that takes
// a quarter off the time of a frame.
func (p *Painter) Tile(area Area, radius float32, fill, border color.Color, borderWidth float32) {
	area = area.floored()
	if area.Width == 0 || area.Height == 0 {
		return
	}
	raster := next[canvas.Raster](p)
	raster.ScaleMode = canvas.ImageScalePixels // It needs no smoothing, which is dear.
	raster.Generator = func(width, height int) image.Image {
		scale := float64(width) / float64(area.Width)
		look := tile{
			size:   image.Pt(width, height),
			radius: float64(radius) * scale, borderWidth: float64(borderWidth) * scale,
			fill: opaque(fill), border: opaque(border),
		}
		return look.picture()
	}
	area.Place(raster)
}

func opaque(c color.Color) color.RGBA {
	r, g, b, _ := c.RGBA()
	return color.RGBA{R: uint8(r >> 8), G: uint8(g >> 8), B: uint8(b >> 8), A: math.MaxUint8}
}

func (t tile) picture() *image.RGBA {
	if known, ok := tiles[t]; ok {
		return known
	}
	const maxBytes = 16 << 20 // Resizing the window makes new ones all the time.
	if tileBytes > maxBytes {
		clear(tiles)
		tileBytes = 0
	}
	picture := image.NewRGBA(image.Rectangle{Max: t.size})
	tileBytes += len(picture.Pix)
	for y := range t.size.Y {
		for x := range t.size.X {
			depth := t.depth(float64(x)+0.5, float64(y)+0.5)
			covered := min(max(depth+0.5, 0), 1)
			filled := min(max(depth-t.borderWidth+0.5, 0), 1)
			mix := func(border, fill uint8) uint8 {
				return uint8(float64(border)*(covered-filled) + float64(fill)*filled + 0.5)
			}
			picture.SetRGBA(x, y, color.RGBA{mix(t.border.R, t.fill.R), mix(t.border.G, t.fill.G), mix(t.border.B, t.fill.B), mix(t.border.A, t.fill.A)})
		}
	}
	tiles[t] = picture
	return picture
}

// depth returns how far a point lies inside the box's outline.
func (t tile) depth(x, y float64) float64 {
	halfWidth, halfHeight := float64(t.size.X)/2, float64(t.size.Y)/2
	dx, dy := math.Abs(x-halfWidth)-halfWidth+t.radius, math.Abs(y-halfHeight)-halfHeight+t.radius
	return t.radius - math.Hypot(max(dx, 0), max(dy, 0)) - min(max(dx, dy), 0)
}
