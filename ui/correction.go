package ui

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/paint"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// drawCorrection sets the try over the right word, letter for letter. A fault has a frame as well as a colour.
func (s *speller) drawCorrection(p *paint.Painter) {
	area, v := p.Area(), s.view
	if area.Width == 0 || !isSpelling(v) {
		return
	}
	columns := slices.Clone(v.Spelling.Correction)
	unit := min(area.Width/float32(len(columns)+1), area.Height/2.7, kit.Zoom(60))
	if !slices.ContainsFunc(columns, func(c game.Column) bool { return c.Tried != "" }) {
		p.Paragraph(legible(v, v.Shown(v.Spelling.ToCopy)), area, kit.Heading.Sized(48).Centred().In(kit.Good).Font())
		return
	}
	if unit < kit.Zoom(16) {
		drawLongCorrection(p, area, v)
		return
	}
	if isJoined(v.Spelling.ToCopy) { // Its letters look different in the word.
		p.Text(legible(v, v.Spelling.ToCopy), area.CutBottom(area.Height*0.3), kit.Heading.Centred().In(kit.Good).Font())
		unit = min(unit, area.Height/2.7)
	}
	if alphabet.DirectionOf(v.Spelling.ToCopy) == alphabet.RightToLeft {
		slices.Reverse(columns)
	}
	area = area.Middle(unit*float32(len(columns)+1), unit*2.6)
	tried, right := area.CutTop(unit*1.3), area
	p.Mark(paint.Cross, tried.CutLeft(unit).Inset(unit*0.3, 0), kit.Color(kit.Bad))
	p.Mark(paint.Tick, right.CutLeft(unit).Inset(unit*0.3, 0), kit.Color(kit.Good))
	for _, column := range columns {
		above, below := tried.CutLeft(unit), paint.Area{}
		if column.Right != "" { // A gap in the right word might be copied as a space.
			below = right.CutLeft(unit)
		}
		aboveFont := paint.Font{Size: unit * 0.72, Color: kit.Color(kit.Muted), Align: fyne.TextAlignCenter}
		belowFont := paint.Font{Size: unit * 0.8, Bold: true, Color: kit.Color(kit.Ink), Align: fyne.TextAlignCenter}
		if column.IsWrong {
			aboveFont.Color = kit.Color(kit.Bad)
			p.Box(above.Inset(unit*0.04, unit*0.06), unit/7, nil, aboveFont.Color, 1.5*kit.Hairline())
		}
		if column.IsWrong && column.Right != "" {
			belowFont.Color = kit.Color(kit.OnGood)
			p.Fill(below.Inset(unit*0.04, unit*0.04), unit/7, kit.Color(kit.Good))
		}
		p.Text(legible(v, v.Shown(column.Tried)), above.Inset(-unit/8, 0), aboveFont)
		if column.Right != "" {
			p.Text(legible(v, v.Shown(column.Right)), below.Inset(-unit/8, 0), belowFont)
		}
	}
}

// drawLongCorrection is for a phrase with too many letters for columns. Its faults stand in brackets.
func drawLongCorrection(p *paint.Painter, area paint.Area, v session.View) {
	var tried string
	for _, column := range v.Spelling.Correction {
		if column.IsWrong {
			tried += "[" + cmp.Or(column.Tried, "_") + "]"
		} else {
			tried += column.Tried
		}
	}
	p.Paragraph(legible(v, strings.ReplaceAll(tried, "][", "")), area.CutTop(area.Height/2), kit.Body.Sized(18).Centred().In(kit.Bad).Font())
	p.Paragraph(legible(v, v.Spelling.ToCopy), area, kit.Strong.Sized(20).Centred().In(kit.Good).Font())
}
