package ui

import (
	"unicode"

	"fyne.io/fyne/v2"

	"hangman/extraparts"
	"hangman/internal/game"
	"hangman/internal/paint"
	"hangman/internal/phrase"
	"hangman/internal/profile"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// childScreen is for a view with a Child. Nothing on it needs to be read, and only the gate leads away from it.
type childScreen struct {
	round  *roundControls
	speech *speech
	board  *board

	keyboard                      *keyboard
	word                          *kit.Illustration
	motion                        kit.Motion
	gate, big, next, albumButton  *kit.Button
	face, picture, sticker, cover pictureSlot
	album                         *album

	view session.View
}

func newChildScreen(round *roundControls, speech *speech, board *board, grownUps func(from *kit.Button)) *childScreen {
	s := &childScreen{round: round, speech: speech, board: board, album: newAlbum(round.stage)}
	s.keyboard = newKeyboard(s.onLetter)
	s.word = kit.NewIllustration("", func(p *paint.Painter) { drawWord(p, p.Area(), s.view, &s.motion) })
	s.gate = kit.NewButton(say.T("Grown-ups"), kit.Plain, func() { openGate(round.shell, round.session.Random, func() { grownUps(s.gate) }) })
	s.big = kit.NewButton(say.T("Hear it"), kit.Plain, speech.onRequest)
	s.big.Face = s.drawPicture
	s.next = kit.NewButton(say.T("Next word"), kit.Primary, round.next)
	s.next.Face = func(p *paint.Painter, area paint.Area) {
		p.Mark(paint.Onward, area.Inset(0, area.Height*0.28), kit.Color(kit.OnAccent))
	}
	s.albumButton = kit.NewButton(say.T("Sticker album"), kit.Plain, func() { s.album.toggle(len(s.view.Child.Album)) })
	s.albumButton.Face = s.drawAlbumButton
	return s
}

func (s *childScreen) show(v session.View, figure extraparts.Figure, settings profile.Settings) {
	was := momentOf(s.view)
	if v.Over() != s.view.Over() {
		s.round.stage.Unfocus()
		s.round.stage.Beware()
	}
	if v.ID != s.view.ID {
		s.album.isOpen = false
	}
	s.view = v
	s.board.show(figure, v, settings.Animation)
	s.keyboard.show(v, settings)
	s.word.Description = phrase.Spaced(v)
	followMove(&s.motion, was, v, settings.Animation, s.word)
}

// onLetter has the voice name a key that was tried before, as it does a new one.
func (s *childScreen) onLetter(key rune) {
	s.round.move(game.GuessLetter, string(key))
	if s.view.Last.Result == game.Repeat {
		s.speech.say(s.speech.keyLine(s.view))
	}
}

// Draw lays the screen out.
func (s *childScreen) Draw(p *paint.Painter) {
	area := p.Area().Inset(margin(), margin()*0.8)
	gap := min(margin(), area.Height/45)
	s.drawBar(p, area.CutTop(kit.Zoom(52)))
	area.CutTop(gap)
	drawWarning(p, &area, s.round.session.Store.Warning())
	drawWarning(p, &area, fontWarning(s.view.Alphabet.Keys()))
	if s.album.isOpen {
		s.album.draw(p, area, s.view.Child.Album)
		return
	}
	below := area.CutBottom(min(area.Height*0.33, area.Width*0.45))
	area.CutBottom(gap)
	if area.Height > area.Width*0.8 { // A tall window.
		top := area.CutTop(area.Height * 0.33)
		p.Put(s.board, top.Middle(top.Height*1.2, top.Height))
		area.CutTop(gap)
	} else {
		p.Put(s.board, area.CutLeft(min(area.Height, area.Width*0.31)))
		area.CutLeft(margin())
	}
	word := area.CutBottom(area.Height * 0.34)
	p.Put(s.big, area)
	p.Put(s.word, word)
	if !s.view.Over() {
		p.Put(s.keyboard, below)
		return
	}
	below = below.Inset(0, below.Height*0.08)
	if sticker := s.view.Child.Sticker; sticker != "" {
		below = below.Middle(below.Height*3, below.Height)
		drawSticker(p, below.CutLeft(min(below.Height, below.Width*0.4)), &s.sticker, sticker)
	}
	p.Put(s.next, below.Middle(below.Height*1.5, below.Height*0.8))
}

func (s *childScreen) drawBar(p *paint.Painter, area paint.Area) {
	child, side := s.view.Child, area.Height
	stars := area.Middle(side*0.7*profile.WordsForASticker+side*1.5, side)
	name := area.CutLeft(stars.X - area.X)
	s.face.put(p, child.Face, name.CutLeft(side))
	name.CutLeft(kit.Gap())
	p.Text(s.view.Heading, name, kit.Heading.Font())
	for i := range profile.WordsForASticker {
		star := stars.CutLeft(side * 0.7)
		if i < child.Stars {
			p.Mark(paint.Star, star, gold())
		} else { // One still to earn is smaller, as well as pale.
			p.Mark(paint.Star, star.Inset(side*0.14, 0), kit.Color(kit.Track))
		}
	}
	p.Put(s.albumButton, stars.CutRight(side*1.25))
	p.Put(s.gate, area.CutRight(s.gate.MinSize().Width).Middle(p.Size.Width, kit.ButtonHeight()))
}

// drawAlbumButton shows the latest sticker or, before the first, a star.
func (s *childScreen) drawAlbumButton(p *paint.Painter, area paint.Area) {
	latest := "star"
	if album := s.view.Child.Album; len(album) > 0 {
		latest = album[len(album)-1]
	}
	drawSticker(p, area.Inset(0, area.Height*0.08), &s.cover, latest)
}

// drawPicture draws the inside of the big button, with a loudspeaker if a click on it says the word.
func (s *childScreen) drawPicture(p *paint.Painter, area paint.Area) {
	area = area.Inset(kit.Gap(), kit.Gap())
	s.picture.put(p, s.view.Entry.Picture, area)
	if s.speech.hasWord() {
		side := min(kit.Zoom(56), area.Height/2)
		corner := area.CutTop(side)
		p.Mark(paint.Speaker, corner.CutRight(side).Inset(side*0.15, 0), kit.Color(kit.Accent))
	}
}

// OnRune takes a letter.
func (s *childScreen) OnRune(r rune) {
	if !s.view.Over() && !s.album.isOpen && unicode.IsLetter(r) {
		s.onLetter(r)
	}
}

// OnKey takes a key that types nothing. It passes none on.
func (s *childScreen) OnKey(key fyne.KeyName) {
	switch {
	case s.album.isOpen && (key == fyne.KeyEscape || kit.IsPress(key)):
		s.album.toggle(0)
	case s.album.isOpen:
	case kit.IsPress(key) && s.view.Over():
		s.next.OnTap()
	case kit.IsPress(key):
		s.speech.onRequest()
	case isArrow(key) && !s.view.Over():
		s.round.stage.Focus(s.keyboard)
	}
}
