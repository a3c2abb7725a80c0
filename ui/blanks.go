package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"hangman/internal/game"
	"hangman/internal/paint"
	"hangman/internal/phrase"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// blanks is the player's own word, in which they mark the places of the computer's
// letter: by a click, or with the arrows and Space.
type blanks struct {
	kit.Control
	onChange func()
	view     session.View
	letter   rune
	marked   []int
	cursor   int
	tiles    []paint.Area
}

// blankNames has one key for each blank, since "12" could mean one blank or two.
const blankNames = "123456789ABCDEFGH"

func newBlanks(onChange func()) *blanks {
	b := &blanks{onChange: onChange}
	b.Extend(b)
	return b
}

func (b *blanks) show(v session.View, letter rune) { b.view, b.letter = v, letter }

func (b *blanks) toggle(i int) {
	if i < 0 || i >= len(b.view.Cells) || b.view.Cells[i].Found || b.view.Over() || b.letter == 0 {
		return
	}
	if at := slices.Index(b.marked, i); at >= 0 {
		b.marked = slices.Delete(b.marked, at, at+1)
	} else {
		b.marked = append(b.marked, i)
	}
	b.onChange()
}

func (b *blanks) Tapped(at *fyne.PointEvent) {
	if !kit.Clicks(b, "", at) {
		return
	}
	b.toggle(slices.IndexFunc(b.tiles, func(tile paint.Area) bool { return tile.Contains(at.Position) }))
}

func (b *blanks) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeySpace:
		b.toggle(b.cursor)
	case fyne.KeyLeft, fyne.KeyUp:
		b.cursor = max(0, b.cursor-1)
	case fyne.KeyRight, fyne.KeyDown:
		b.cursor = min(len(b.view.Cells)-1, b.cursor+1)
	default:
		b.Control.TypedKey(event)
	}
	b.Refresh()
}

func (b *blanks) CreateRenderer() fyne.WidgetRenderer { return paint.NewRenderer(b, b.draw, nil) }

func (b *blanks) draw(p *paint.Painter) {
	rows := 1 + len(b.view.Cells)/11
	columns := (len(b.view.Cells) + rows - 1) / rows
	number := kit.Caption.Centred().Font()
	side := min(kit.Zoom(76), p.Size.Width/float32(columns), (p.Size.Height/float32(rows)-number.LineHeight())/1.15)
	block := p.Area().Middle(side*float32(columns), (side*1.15+number.LineHeight())*float32(rows))
	b.tiles = b.tiles[:0]
	var line paint.Area
	for i, cell := range b.view.Cells {
		if i%columns == 0 {
			line = block.CutTop(side*1.15 + number.LineHeight())
		}
		tile := line.CutLeft(side)
		b.tiles = append(b.tiles, tile)
		p.Text(blankNames[i:i+1], tile.CutBottom(number.LineHeight()), number)
		text, result := cell.Text, game.Start
		if slices.Contains(b.marked, i) {
			text, result = string(b.letter), game.Hit
		}
		tile = tile.Inset(side/16, side/16)
		drawKey(p, tile, b.view.Alphabet.Upper(text), result, false)
		if i == b.cursor {
			b.DrawFocus(p, tile, keyRadius(tile))
		}
	}
}

func (b *blanks) AccessibilityLabel() string { return phrase.Spaced(b.view) }

func (b *blanks) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }
