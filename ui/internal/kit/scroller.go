package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hangman/internal/paint"
)

// scroller shows content that may be taller than its room.
type scroller struct {
	*container.Scroll
	content fyne.CanvasObject
	page    *paint.Picture
}

// focusMargin keeps focus rings from being clipped, and content off the scroll bar.
func focusMargin() float32 { return Zoom(8) }

func newScroller() *scroller {
	s := &scroller{}
	s.page = paint.NewPicture(func(p *paint.Painter) {
		if s.content != nil {
			p.Put(s.content, paint.NewArea(0, 0, p.Size.Width, s.page.Min.Height).Inset(focusMargin(), focusMargin()/2))
		}
	})
	s.Scroll = container.NewVScroll(s.page)
	return s
}

// put shows the content, which needs a height, in an area.
func (s *scroller) put(p *paint.Painter, content fyne.CanvasObject, height float32, area paint.Area) {
	s.content = content
	s.page.Min.Height = height + focusMargin()
	if height < area.Height+1 { // Rounding must not bring a scroll bar.
		area.Height++
	}
	p.Put(s.Scroll, area.Inset(-focusMargin(), -focusMargin()/2))
}

// show scrolls just far enough for an object of the content to be seen.
func (s *scroller) show(object fyne.CanvasObject) {
	if top, ok := offsetIn(object, s.content); ok {
		bottom := top + object.Size().Height + 2*focusMargin() - s.Size().Height
		s.scrollTo(min(max(s.Offset.Y, bottom), top-Zoom(42))) // Its caption too.
	}
}

// offsetIn returns how far down an object lies within nested containers.
func offsetIn(object, within fyne.CanvasObject) (float32, bool) {
	if object == within {
		return object.Position().Y, true
	}
	if c, ok := within.(*fyne.Container); ok {
		for _, child := range c.Objects {
			if offset, ok := offsetIn(object, child); ok {
				return c.Position().Y + offset, true
			}
		}
	}
	return 0, false
}

// onKey scrolls if the key is one for scrolling.
func (s *scroller) onKey(key fyne.KeyName) {
	page := s.Size().Height * 0.9
	steps := map[fyne.KeyName]float32{
		fyne.KeyUp: -Zoom(48), fyne.KeyDown: Zoom(48), fyne.KeyPageUp: -page, fyne.KeyPageDown: page,
		fyne.KeyHome: -s.page.Min.Height, fyne.KeyEnd: s.page.Min.Height,
	}
	s.scrollTo(s.Offset.Y + steps[key])
}

func (s *scroller) scrollTo(y float32) {
	s.ScrollToOffset(fyne.NewPos(0, max(0, min(y, s.page.Min.Height-s.Size().Height))))
}
