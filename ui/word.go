package ui

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/paint"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// The measures of the word are in units of one letter's width.
const (
	rowHeight  = 1.4
	spaceWidth = 0.75
	givenSize  = 0.55 // The type of a note or an article.
)

// drawWord draws the blanks and letters as large as they fit. While a motion lasts, the letters just found turn over.
func drawWord(p *paint.Painter, area paint.Area, v session.View, motion *kit.Motion) {
	if area.Width == 0 { // Not laid out yet.
		return
	}
	largest := kit.Zoom(72)
	if v.ForProjector || v.Child != nil {
		largest = kit.Zoom(110)
	}
	cells, note := cutNote(v)
	noteFont := paint.Font{Size: min(largest*0.3, area.Height/5), Color: kit.Color(kit.Muted), Align: fyne.TextAlignCenter}
	noteHeight := float32(0)
	if note != "" {
		noteHeight = min(noteFont.Height(note, area.Width), area.Height*0.35)
	}
	rows, unit := fitWord(cells, paint.NewArea(0, 0, area.Width, area.Height-noteHeight), largest)
	block := area.Middle(area.Width, float32(len(rows))*rowHeight*unit+noteHeight)
	before := 0
	for _, row := range rows {
		line := block.CutTop(rowHeight*unit).Middle(widthOf(row)*unit, rowHeight*unit)
		directions := make([]alphabet.Direction, len(row))
		for i, cell := range row {
			directions[i] = cell.Direction
		}
		for _, placed := range paint.Arrange(directions) {
			cell := row[placed.Index]
			cell.Text = placed.Facing(cell.Text)
			place := line.CutLeft(cellWidth(cell) * unit)
			switch start := 0.35 * float32(before+placed.Index) / float32(len(cells)); {
			case v.State == game.Won && cell.Letter: // One after another.
				drawTile(p, place, unit, cell, v, motion.Between(start, start+0.18))
			case !v.Over() && cell.Key != 0 && cell.Key == v.Last.Key:
				drawCell(p, place, unit, cell, v, 0.4+0.6*motion.Share())
			default:
				drawCell(p, place, unit, cell, v, 1)
			}
		}
		before += len(row)
	}
	if note != "" {
		p.Paragraph(legible(v, note), block, noteFont)
	}
}

// cutNote returns the cells of the word, and what goes below them: the notes that follow
// it, which so take no room from the letters, or at the end the entry as it is written.
func cutNote(v session.View) (cells []game.Cell, note string) {
	const mostInLine = 5 // A plural's ", -n" means nothing by itself.
	var played string
	cells = v.Cells
	for _, cell := range cells {
		played += cell.Text
	}
	for len(cells) > 0 && cells[len(cells)-1].Given {
		last := cells[len(cells)-1].Text
		if last[0] != ' ' && utf8.RuneCountInString(last) <= mostInLine {
			break
		}
		cells, note = cells[:len(cells)-1], last+note
	}
	if v.Entry.Text != "" && (v.Entry.Text != played || isJoined(v.Entry.Text)) {
		note = v.Entry.Text
	}
	return cells, strings.TrimLeft(note, ", ")
}

// isJoined reports whether a text is in a script that joins its letters, so that they don't show it as it is written.
func isJoined(text string) bool {
	return strings.ContainsFunc(text, func(c rune) bool {
		return unicode.In(c, unicode.Arabic, unicode.Devanagari, unicode.Gurmukhi, unicode.Thai, unicode.Hangul)
	})
}

// drawTile turns a letter of a solved word over, from how it was to a green tile.
func drawTile(p *paint.Painter, area paint.Area, unit float32, cell game.Cell, v session.View, turned float32) {
	if turned < 0.5 {
		drawCell(p, area, unit, cell, v, 1-2*turned)
		return
	}
	facing := 2*turned - 1
	area = area.Inset(unit*0.035, unit*0.1)
	area = area.Middle(area.Width, max(2, area.Height*facing))
	p.Fill(area, min(unit/7, area.Height/2), kit.Color(kit.Good))
	if facing > 0.6 {
		font := paint.Font{Size: unit * 0.74, Bold: true, Color: kit.Color(kit.OnGood), Align: fyne.TextAlignCenter}
		p.Text(legible(v, v.Shown(cell.Text)), area.Inset(-unit/8, -unit/2), font)
	}
}

// drawCell draws a blank, and its letter. As that turns over it faces the player less than fully, and is smaller.
func drawCell(p *paint.Painter, area paint.Area, unit float32, cell game.Cell, v session.View, facing float32) {
	font := paint.Font{Size: unit * 0.84, Bold: true, Color: kit.Color(kit.Ink), Align: fyne.TextAlignCenter}
	blank, thickness := kit.Track, max(2, unit/14)
	area.CutBottom(unit * 0.1)
	switch {
	case cell.Given:
		font.Size, font.Bold, font.Color = unit*givenSize, false, kit.Color(kit.Muted)
		area.CutTop(unit * 0.2)
		p.Text(legible(v, strings.TrimSpace(cell.Text)), area, font)
		return
	case !cell.Found && v.Over(): // A missed letter stands out by a frame as well as by its colour.
		font.Color = kit.Color(kit.Bad)
		p.Box(area.Inset(unit*0.03, 0), unit/7, kit.Color(kit.Card), font.Color, max(1, thickness/2))
	case cell.Letter:
		if !cell.Found {
			blank = kit.Muted
		} else if cell.Key == v.Last.Key && !v.Over() && v.Last.Result.Counts() {
			font.Color = kit.Color(kit.Good)
		}
		p.Fill(paint.NewArea(area.X, area.Y+area.Height-thickness, area.Width, thickness).Inset(max(2, unit*0.08), 0), thickness/2, kit.Color(blank))
	}
	font.Size *= float32(math.Ceil(float64(facing)*4)) / 4 // In steps, since Fyne makes a texture for each size.
	if font.Size > 0 {
		p.Text(legible(v, v.Shown(cell.Text)), area.Inset(-unit/8, 0), font)
	}
}

// fitWord finds the largest unit at which the cells fit an area, and their rows.
// It breaks a word only if keeping it whole would make the letters too small.
func fitWord(cells []game.Cell, area paint.Area, largest float32) (rows [][]game.Cell, unit float32) {
	for _, keepWhole := range []bool{true, false} {
		least := float32(4)
		if keepWhole {
			least = largest / 3.2
		}
		for unit = float32(int(largest)); unit >= least; unit-- {
			var whole bool
			rows, whole = wrapCells(cells, area.Width/unit)
			if (whole || !keepWhole) && float32(len(rows))*rowHeight*unit <= area.Height {
				return rows, unit
			}
		}
	}
	return rows, unit
}

// wrapCells fills rows of a width, breaking after spaces and hyphens. It reports
// whether that was enough, or a word had to be cut.
func wrapCells(cells []game.Cell, width float32) (rows [][]game.Cell, whole bool) {
	whole = true
	for len(cells) > 0 {
		fit, used := 1, cellWidth(cells[0])
		for ; fit < len(cells) && used+cellWidth(cells[fit]) <= width; fit++ {
			used += cellWidth(cells[fit])
		}
		end := fit
		for end > 0 && end < len(cells) && cells[end].Text != " " && cells[end-1].Text != "-" && !cells[end-1].Given {
			end--
		}
		if end == 0 {
			end, whole = fit, false
		}
		rows, cells = append(rows, cells[:end]), cells[end:]
		if len(cells) > 0 && cells[0].Text == " " {
			cells = cells[1:]
		}
	}
	return rows, whole
}

func cellWidth(cell game.Cell) float32 {
	switch r, _ := utf8.DecodeRuneInString(cell.Text); {
	case cell.Letter:
		return 1
	case cell.Given:
		const measuredAt = 40
		return 0.2 + paint.Font{Size: measuredAt}.Width(cell.Text)*givenSize/measuredAt
	case r == ' ':
		return spaceWidth
	case strings.ContainsRune(".,:;!'’-·()", r):
		return 0.4
	case unicode.IsDigit(r):
		return 0.6
	}
	return 0.9
}

func widthOf(cells []game.Cell) float32 {
	width := float32(0)
	for _, cell := range cells {
		width += cellWidth(cell)
	}
	return width
}
