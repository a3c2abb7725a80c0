package ui

import (
	"hangman/internal/paint"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

func margin() float32 { return kit.Zoom(18) }

// drawFrame draws what every screen has, down to the board. It returns the room beside that, which in a tall
// window is under it, and the room at the foot.
func drawFrame(p *paint.Painter, v session.View, bar *topBar, board *board) (beside, below paint.Area) {
	area := p.Area().Inset(margin(), margin()*0.8)
	gap := min(margin(), area.Height/45)
	bar.draw(p, area.CutTop(kit.ButtonHeight()), v)
	area.CutTop(gap)
	drawWarning(p, &area, bar.session.Store.Warning())
	drawWarning(p, &area, fontWarning(v.Alphabet.Keys()))
	if v.Scoreboard != nil {
		drawScoreboard(p, area.CutTop(area.Height*0.095), v.Scoreboard)
		area.CutTop(gap)
	}
	if v.Trail != nil {
		drawTrail(p, area.CutTop(kit.Zoom(30)), v.Trail, &bar.goal)
		area.CutTop(gap)
	}
	if v.Progress != nil {
		drawProgressBar(p, area.CutTop(kit.Zoom(8)), *v.Progress)
		area.CutTop(gap)
	}
	isTall := area.Height > area.Width*1.05
	keys := area.Height * 0.33
	if isTall {
		keys = min(area.Height*0.28, area.Width*0.4)
	}
	if v.ForProjector { // From the back of a room, the word matters more.
		keys = min(keys, kit.Zoom(135))
	}
	if v.Choice == nil {
		below = area.CutBottom(keys)
		area.CutBottom(gap)
	}
	if isTall {
		top := area.CutTop(area.Height * 0.48)
		p.Put(board, top.Middle(top.Height*1.2, top.Height))
		area.CutTop(gap)
		return area, below
	}

	share := float32(0.38)
	if len(v.Cells) > 30 { // A long phrase needs the room more than the figure does.
		share = 0.3
	}
	p.Put(board, area.CutLeft(min(area.Height, area.Width*share)))
	area.CutLeft(margin())
	return area, below
}

// drawWarning takes a strip off the top of an area for a warning, if there is one.
func drawWarning(p *paint.Painter, area *paint.Area, warning string) {
	if warning == "" {
		return
	}
	font := kit.Strong.Sized(13).In(kit.Bad).Centred().Font()
	strip := area.CutTop(min(2*font.LineHeight(), font.Height(warning, area.Width-2*kit.Gap())) + kit.Gap())
	p.Box(strip, kit.Gap(), kit.Color(kit.Card), font.Color, kit.Hairline())
	p.Paragraph(warning, strip.Inset(kit.Gap(), 0), font)
	area.CutTop(kit.Gap())
}

// drawScoreboard draws a card for each side. That of the one whose turn it is, is filled and has a pointer.
func drawScoreboard(p *paint.Painter, area paint.Area, board *session.Scoreboard) {
	pitch := (area.Width + kit.Gap()) / float32(len(board.Teams))
	for i, team := range board.Teams {
		card := area.CutLeft(pitch)
		card.CutRight(kit.Gap())
		font := paint.Font{Size: min(card.Height*0.5, card.Width/8), Bold: true, Color: kit.Color(kit.Ink)}
		inside := card.Inset(font.Size/2, 0)
		if i == board.Turn {
			font.Color = kit.Color(kit.OnAccent)
			p.Fill(card, kit.Zoom(12), kit.Color(kit.Accent))
			p.Mark(paint.Onward, inside.CutLeft(font.Size*0.6), font.Color)
			inside.CutLeft(font.Size / 6)
		} else {
			kit.DrawCard(p, card)
		}
		points := say.Number(team.Points)
		pointsArea := inside.CutRight(font.Width(points))
		inside.CutRight(font.Size / 4)
		p.Paragraph(team.Name, inside, font)
		p.Text(points, pointsArea, font)
	}
}
