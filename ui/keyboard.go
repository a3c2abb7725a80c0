package ui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/paint"
	"hangman/internal/profile"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// keyboard is the letter buttons. It is one stop for Tab, and arrows move within
// it, so that letters which the player's own keyboard lacks need no mouse.
type keyboard struct {
	kit.Control
	paint.Recorder
	onPress         func(key rune)
	letters, layout string
	shownAs         profile.Letters
	keys            map[rune]*letterKey
	placed          []*letterKey // In the order that they are on screen.
	cursor          int
}

func newKeyboard(onPress func(key rune)) *keyboard {
	k := &keyboard{onPress: onPress}
	k.Extend(k)
	return k
}

func (k *keyboard) show(v session.View, settings profile.Settings) {
	k.layout = settings.KeyLayout
	if v.Alphabet.Keys() != k.letters || v.Letters != k.shownAs {
		k.letters = v.Alphabet.Keys()
		k.shownAs = v.Letters
		k.keys = map[rune]*letterKey{}
		k.cursor = 0
		for _, key := range k.letters {
			k.keys[key] = newLetterKey(key, keyLabel(v, key), k.onPress)
		}
	}
	for _, key := range k.keys {
		key.result = game.Start
		isFaded := false
		if i := slices.IndexFunc(v.Turns, func(t game.Turn) bool { return t.Key == key.key }); i >= 0 {
			key.result = v.Turns[i].Result
		} else if !slices.Contains(v.Unused, key.key) { // A hint has ruled it out.
			key.result = game.Miss
		}
		if v.Child != nil {
			isFaded = strings.ContainsRune(v.Child.Faded, key.key)
		}
		key.fade(isFaded, settings.Animation)
	}
}

func (k *keyboard) TypedKey(event *fyne.KeyEvent) {
	switch {
	case kit.IsPress(event.Name):
		if kit.Presses(k) {
			k.onPress(k.placed[k.cursor].key)
		}
	case isArrow(event.Name):
		k.cursor = kit.Nearest(k.placed, k.cursor, event.Name)
		k.Refresh()
	default:
		k.Control.TypedKey(event)
	}
}

func (k *keyboard) CreateRenderer() fyne.WidgetRenderer {
	return paint.NewRenderer(k, k.Record(k.draw), nil)
}

// widest is the greatest ratio of a key's width to its height.
const widest = 1.55

func (k *keyboard) draw(p *paint.Painter) {
	if len(k.keys) == 0 || p.Size.IsZero() {
		return
	}
	rows := keyRows(k.letters, k.layout, p.Size)
	columns := len(slices.MaxFunc(rows, func(a, b []rune) int { return len(a) - len(b) }))
	height := p.Size.Height / float32(len(rows))
	width := min(p.Size.Width/float32(columns), height*widest)
	gap := min(width, height) * 0.06

	area := p.Area().Inset(0, -gap)
	k.placed = k.placed[:0]
	for _, row := range rows {
		if alphabet.DirectionOf(k.letters) == alphabet.RightToLeft {
			slices.Reverse(row)
		}
		line := area.CutTop(height+2*gap/float32(len(rows))).Middle(width*float32(len(row)), p.Size.Height)
		for _, key := range row {
			place := line.CutLeft(width).Inset(gap, gap)
			p.Put(k.keys[key], place)
			if len(k.placed) == k.cursor {
				k.DrawFocus(p, place, keyRadius(place))
			}
			k.placed = append(k.placed, k.keys[key])
		}
	}
}

func (k *keyboard) AccessibilityLabel() string { return say.T("Letter keys") }

func (k *keyboard) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleContainer }
