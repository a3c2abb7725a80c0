package ui

import (
	"image/color"

	"hangman/internal/paint"
	"hangman/internal/say"
	"hangman/ui/internal/kit"
)

const stickersOnAPage = 12

// album shows a young child's stickers, a page at a time, with empty places for those to come.
type album struct {
	stage                *kit.Stage
	isOpen               bool
	page                 int
	earlier, later, back *kit.Button
	slots                [stickersOnAPage]pictureSlot
}

func newAlbum(stage *kit.Stage) *album {
	a := &album{stage: stage}
	turn := func(text string, mark paint.Mark, by int) *kit.Button {
		button := kit.NewButton(text, kit.Plain, func() {
			a.page += by
			stage.Redraw()
		})
		button.Mark = mark
		return button
	}
	a.earlier = turn(say.T("Previous"), paint.Back, -1)
	a.later = turn(say.T("Next"), paint.Onward, 1)
	a.back = kit.NewButton(say.T("Back to your word"), kit.Primary, func() { a.toggle(0) })
	a.back.Face = func(p *paint.Painter, area paint.Area) {
		p.Mark(paint.Erase, area.Inset(0, area.Height*0.25), kit.Color(kit.OnAccent))
	}
	return a
}

// toggle opens the album at the last of some stickers, or shuts it.
func (a *album) toggle(stickers int) {
	a.isOpen = !a.isOpen
	a.page = max(0, stickers-1) / stickersOnAPage
	a.stage.Unfocus()
	a.stage.Redraw()
}

func (a *album) draw(p *paint.Painter, area paint.Area, stickers []string) {
	foot := area.CutBottom(kit.Zoom(64))
	area.CutBottom(kit.Gap())
	kit.DrawCard(p, area)
	area = area.Inset(margin(), margin())
	columns := 4
	if area.Height > area.Width {
		columns = 3
	}
	width, height := area.Width/float32(columns), area.Height/float32(stickersOnAPage/columns)
	for i := range stickersOnAPage {
		place := paint.NewArea(area.X+width*float32(i%columns), area.Y+height*float32(i/columns), width, height).Square()
		place = place.Inset(place.Width*0.04, place.Width*0.04)
		if n := a.page*stickersOnAPage + i; n < len(stickers) {
			drawSticker(p, place, &a.slots[i], stickers[n])
		} else {
			p.Ring(place.Centre(), place.Width*0.46, 2*kit.Hairline(), kit.Color(kit.Track))
		}
	}
	earlier, later := foot.CutLeft(foot.Height*1.4), foot.CutRight(foot.Height*1.4)
	if a.page > 0 {
		p.Put(a.earlier, earlier)
	}
	p.Put(a.back, foot.Middle(foot.Height*2.4, foot.Height))
	if (a.page+1)*stickersOnAPage < len(stickers) {
		p.Put(a.later, later)
	}
}

func drawSticker(p *paint.Painter, area paint.Area, slot *pictureSlot, picture string) {
	area = area.Square()
	p.Disc(area.Centre(), area.Width/2, gold())
	p.Disc(area.Centre(), area.Width*0.45, paint.RGB(0xfff6d9))
	slot.put(p, picture, area.Inset(area.Width*0.19, area.Width*0.19))
}

func gold() color.Color { return paint.RGB(0xe8a200) }
