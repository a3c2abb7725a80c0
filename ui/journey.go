package ui

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"hangman/extraparts"
	"hangman/internal/paint"
	"hangman/internal/phrase"
	"hangman/internal/profile"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// drawTrail draws a stop for each word: ticked if it is solved, ringed if it is in hand.
func drawTrail(p *paint.Painter, area paint.Area, trail *session.Trail, goal *pictureSlot) {
	radius := area.Height / 2
	pitch := (area.Width - 2*radius) / float32(trail.Steps-1)
	for i := range trail.Steps {
		stop := paint.NewArea(area.X+pitch*float32(i), area.Y, 2*radius, 2*radius)
		if i > 0 {
			p.Fill(paint.NewArea(stop.X-pitch+2*radius+4, stop.Centre().Y-1, pitch-2*radius-8, 2), 1, kit.Color(kit.Track))
		}
		number := kit.Caption.Centred()
		switch {
		case i < trail.Solved:
			p.Disc(stop.Centre(), radius, kit.Color(kit.Good))
			p.Mark(paint.Tick, stop.Inset(radius*0.55, radius*0.55), kit.Color(kit.OnGood))
		case i == trail.Steps-1:
			goal.put(p, trail.Goal, stop)
		case i == trail.Step-1:
			p.Ring(stop.Centre(), radius-1.5, 3, kit.Color(kit.Accent))
			p.Text(strconv.Itoa(i+1), stop, number.In(kit.Ink).Font())
		default:
			p.Ring(stop.Centre(), radius-1.5, kit.Hairline(), kit.Color(kit.Border))
			p.Text(strconv.Itoa(i+1), stop, number.Font())
		}
	}
}

// choiceScreen is for a view with a Choice: a card for each offer, and the bag below.
type choiceScreen struct {
	*shell
	// passKey takes the keys that the screen has no use for.
	passKey func(fyne.KeyName)

	view   session.View
	bar    *topBar
	board  *board
	offers [2]offerCard
	bag    [3]pictureSlot
}

// offerCard is a button, and what its face shows.
type offerCard struct {
	button  *kit.Button
	offer   session.Offer
	picture pictureSlot
}

func newChoiceScreen(sh *shell, bar *topBar, board *board, passKey func(fyne.KeyName)) *choiceScreen {
	s := &choiceScreen{shell: sh, bar: bar, board: board, passKey: passKey}
	for i := range s.offers {
		card := &s.offers[i]
		card.button = kit.NewButton("", kit.Plain, func() { s.try(card.offer.Take()) })
		card.button.Face = card.draw
	}
	return s
}

func (s *choiceScreen) show(v session.View, figure extraparts.Figure, settings profile.Settings) {
	s.view = v
	s.board.show(figure, v, settings.Animation)
	for i, offer := range v.Choice.Offers {
		s.offers[i].offer = offer
		s.offers[i].button.Text = strings.Join([]string{offer.Title, say.N(offer.Stars, "%s star", "%s stars"), offer.About, offer.Prize}, ", ")
	}
}

// Draw lays the screen out.
func (s *choiceScreen) Draw(p *paint.Painter) {
	area, _ := drawFrame(p, s.view, s.bar, s.board)
	heading := area.CutTop(kit.Heading.Font().LineHeight() + kit.Gap())
	p.Text(s.view.Choice.Title, heading, kit.Heading.Font())
	p.Text(say.T("Click one, or press 1 or 2"), heading.CutRight(heading.Width/2), kit.Note.Right().Font())
	s.drawBag(p, area.CutBottom(kit.Zoom(80)))
	area.CutBottom(kit.Gap())
	width := (area.Width - kit.Gap()) / 2
	p.Put(s.offers[0].button, area.CutLeft(width))
	p.Put(s.offers[1].button, area.CutRight(width))
}

func (c *offerCard) draw(p *paint.Painter, area paint.Area) {
	area = area.Inset(kit.Gap(), kit.Gap())
	area = area.Middle(area.Width, kit.Zoom(300))
	prize := area.CutBottom(area.Height * 0.34)
	about := area.CutBottom(kit.Zoom(28))
	p.Text(c.offer.Title, area.CutBottom(kit.Zoom(32)), kit.Heading.Centred().Font())
	c.picture.put(p, c.offer.Picture, area.Inset(0, kit.Gap()/2))

	font := kit.Note.Sized(15).Font()
	star := kit.Zoom(15)
	text := " · " + c.offer.About
	about = about.Middle(star*float32(c.offer.Stars)+font.Width(text), about.Height)
	for range c.offer.Stars {
		p.Mark(paint.Star, about.CutLeft(star).Inset(star/12, 0), font.Color)
	}
	p.Text(text, about, font)

	p.Fill(prize.CutTop(1), 0, kit.Color(kit.Track))
	p.Text(strings.ToUpper(say.T("Solve it to win")), prize.CutTop(kit.Zoom(30)), kit.Caption.Centred().Font())
	p.Paragraph(c.offer.Prize, prize, kit.Strong.Sized(16).Centred().Font())
}

func (s *choiceScreen) drawBag(p *paint.Painter, area paint.Area) {
	p.Text(strings.ToUpper(say.T("In your bag")), area.CutTop(kit.Zoom(26)), kit.Caption.Font())
	pitch := (area.Width + kit.Gap()) / float32(len(s.bag))
	for i := range s.bag {
		pocket := area.CutLeft(pitch)
		pocket.CutRight(kit.Gap())
		if i >= len(s.view.Hints) {
			p.Box(pocket, kit.Zoom(12), nil, kit.Color(kit.Track), kit.Hairline())
			continue
		}
		kit.DrawCard(p, pocket)
		pocket = pocket.Inset(kit.Zoom(8), kit.Zoom(4))
		kind := phrase.HintKinds()[s.view.Hints[i].Action]
		s.bag[i].put(p, kind.Picture, pocket.CutLeft(kit.Zoom(30)))
		pocket.CutLeft(kit.Zoom(6))
		p.Paragraph(kind.Label, pocket, kit.Strong.Sized(14).Font())
	}
}

// OnRune takes an offer's number.
func (s *choiceScreen) OnRune(r rune) {
	if i := int(r - '1'); 0 <= i && i < len(s.offers) {
		s.offers[i].button.OnTap()
	}
}

// OnKey takes a key that types nothing.
func (s *choiceScreen) OnKey(key fyne.KeyName) {
	switch key {
	case fyne.KeyLeft:
		s.stage.Focus(s.offers[0].button)
	case fyne.KeyRight:
		s.stage.Focus(s.offers[1].button)
	default:
		s.passKey(key)
	}
}
