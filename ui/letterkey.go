package ui

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hangman/internal/game"
	"hangman/internal/paint"
	"hangman/internal/say"
	"hangman/ui/internal/kit"
)

// letterKey is one letter button. It still answers once it is used, so that the game can say so.
type letterKey struct {
	kit.Pointing
	key     rune
	label   string
	result  game.Result // Start until it is tried.
	onPress func(key rune)
	// isFaded marks a key that has been taken away.
	isFaded bool
	fading  kit.Motion
}

func newLetterKey(key rune, label string, onPress func(key rune)) *letterKey {
	k := &letterKey{key: key, label: label, onPress: onPress}
	k.ExtendBaseWidget(k)
	return k
}

func (k *letterKey) fade(isFaded, animate bool) {
	if isFaded && !k.isFaded && animate {
		k.fading.Start(time.Second/2, k)
	}
	k.isFaded = isFaded
}

func (k *letterKey) Tapped(tap *fyne.PointEvent) {
	if !kit.Clicks(k, k.label, tap) {
		return
	}
	k.Hovered = false // The keys may be gone before the mouse leaves this one.
	k.onPress(k.key)
}

func (k *letterKey) Cursor() desktop.Cursor {
	if k.result == game.Start {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}

func (k *letterKey) CreateRenderer() fyne.WidgetRenderer { return paint.NewRenderer(k, k.draw, nil) }

func (k *letterKey) draw(p *paint.Painter) {
	area := p.Area()
	if !k.isFaded {
		drawKey(p, area, k.label, k.result, k.Hovered)
		return
	}
	gone := k.fading.Share() / 2
	p.Box(area.Inset(area.Width*gone, area.Height*gone), keyRadius(area), kit.Color(kit.Spent), nil, 0)
}

func keyRadius(area paint.Area) float32 { return min(area.Width, area.Height) / 6 }

type keyLook struct {
	fill, border, text, markColor fyne.ThemeColorName
	mark                          paint.Mark
}

// drawKey draws a key. A used one tells a hit from a miss by a mark as well as by its colour.
func drawKey(p *paint.Painter, area paint.Area, label string, result game.Result, hovered bool) {
	look := keyLook{fill: kit.Card, border: kit.Border, text: kit.Ink}
	switch {
	case result == game.Miss:
		look = keyLook{fill: kit.Spent, border: kit.Spent, text: kit.Muted, mark: paint.Cross, markColor: kit.Bad}
	case result != game.Start:
		look = keyLook{fill: kit.Good, border: kit.Good, text: kit.OnGood, mark: paint.Tick, markColor: kit.OnGood}
	case hovered:
		look = keyLook{fill: kit.Hover, border: kit.Accent, text: kit.Ink}
	}
	side := min(area.Width, area.Height)
	p.Tile(area, keyRadius(area), kit.Color(look.fill), kit.Color(look.border), kit.Hairline())
	p.Text(label, area, paint.Font{Size: side * 0.46, Bold: true, Color: kit.Color(look.text), Align: fyne.TextAlignCenter})
	if look.mark != paint.NoMark {
		p.Mark(look.mark, paint.NewArea(area.X+area.Width-side*0.3, area.Y+side*0.1, side*0.2, side*0.2), kit.Color(look.markColor))
	}
}

func (k *letterKey) AccessibilityLabel() string {
	switch k.result {
	case game.Start:
		return k.label
	case game.Miss:
		return say.F("%s, not in the word", k.label)
	default:
		return say.F("%s, in the word", k.label)
	}
}

func (k *letterKey) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }
