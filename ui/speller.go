package ui

import (
	"slices"
	"time"
	"unicode"

	"fyne.io/fyne/v2"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/paint"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// speller takes the puzzle's place while a word is to be spelled. It keeps
// what is typed by itself, since a text field would take the keys' focus.
type speller struct {
	round  *roundControls
	speech *speech

	space, erase, pass, check, listen, look *kit.Button
	line, correction                        *kit.Illustration
	picture                                 pictureSlot

	view  session.View
	typed []rune
	// after is the number of those that follow the caret.
	after int
	// glimpses counts the times that a word was shown, so that the end of one never ends the next.
	glimpses              int
	isGlimpsing, wasShown bool
}

func newSpeller(round *roundControls, speech *speech) *speller {
	s := &speller{round: round, speech: speech}
	s.space = kit.NewButton(say.T("Space"), kit.Plain, func() { s.add(' ') })
	s.erase = kit.NewButton(say.T("Rub out a letter"), kit.Plain, s.onErase)
	s.erase.Mark = paint.Erase
	s.pass = kit.NewButton("", kit.Plain, round.giveUp)
	s.check = kit.NewButton(say.F("%s (Enter)", say.T("Check")), kit.Primary, func() { round.move(game.GuessWord, string(s.typed)) })
	s.listen = kit.NewButton(say.T("Hear it again"), kit.Plain, speech.onRequest)
	s.listen.Before = paint.Speaker
	s.look = kit.NewButton(say.T("Look again"), kit.Plain, func() {
		s.glimpse()
		round.stage.Redraw()
	})
	s.line = kit.NewIllustration("", s.drawLine)
	s.correction = kit.NewIllustration("", s.drawCorrection)
	return s
}

// isSpelling reports whether a view is one for the speller.
func isSpelling(v session.View) bool { return v.Spelling != nil && !v.Over() }

func (s *speller) show(v session.View) {
	isNew := momentOf(v) != momentOf(s.view)
	if isNew || v.Last.Result == game.Miscopied && v.Last != s.view.Last {
		s.setTyped(nil)
	}
	if isNew {
		s.isGlimpsing = false
		s.wasShown = false
	}
	s.view = v
	if !isSpelling(v) {
		return
	}
	s.pass.Text = say.T("I don't know")
	if v.Spelling.WasWrong {
		s.pass.Text = say.T("Skip it")
	}
	s.correction.Description = v.Spelling.ToCopy
	if s.needsGlimpse() && !s.wasShown {
		s.glimpse()
	}
}

// needsGlimpse reports whether nothing else tells the player which word is meant.
func (s *speller) needsGlimpse() bool {
	return s.view.Spelling.Glimpse != "" && s.speech.isReady && !s.speech.hasWord()
}

// glimpse shows the word for a moment. What was typed goes, so that it can't be copied bit by bit.
func (s *speller) glimpse() {
	s.setTyped(nil)
	s.isGlimpsing = true
	s.wasShown = true
	s.glimpses++
	this := s.glimpses
	letters := len([]rune(s.view.Spelling.Glimpse))
	s.round.clock.after(2*time.Second+time.Duration(letters)*200*time.Millisecond, func() {
		if s.glimpses == this {
			s.isGlimpsing = false
			s.round.stage.Redraw()
		}
	})
}

func (s *speller) setTyped(typed []rune) {
	s.typed = typed
	s.after = min(s.after, len(typed))
	s.line.Description = say.F("You have typed: %s", string(typed))
}

func (s *speller) add(r rune) {
	if len(s.typed) < 2*game.MaxWord && unicode.IsGraphic(r) && (r != ' ' || len(s.typed) > 0) {
		s.isGlimpsing = false
		s.setTyped(slices.Insert(s.typed, len(s.typed)-s.after, r))
		s.round.stage.Redraw()
	}
}

func (s *speller) onErase() {
	caret := len(s.typed) - s.after
	s.setTyped(slices.Delete(s.typed, max(0, caret-1), caret))
	s.round.stage.Redraw()
}

// onKey edits as a text field does. It reports whether it had a use for the key.
func (s *speller) onKey(key fyne.KeyName) bool {
	back, forward := fyne.KeyLeft, fyne.KeyRight
	if alphabet.DirectionOf(s.view.Alphabet.Keys()) == alphabet.RightToLeft {
		back, forward = forward, back
	}
	switch {
	case kit.IsEnter(key):
		s.check.OnTap()
	case key == fyne.KeyBackspace:
		s.onErase()
	case key == fyne.KeyDelete && s.after > 0:
		s.after--
		s.onErase()
	case key == back:
		s.after = min(s.after+1, len(s.typed))
	case key == forward:
		s.after = max(s.after-1, 0)
	case key == fyne.KeyHome:
		s.after = len(s.typed)
	case key == fyne.KeyEnd:
		s.after = 0
	default:
		return false
	}
	s.round.stage.Redraw()
	return true
}

func (s *speller) draw(p *paint.Painter, area paint.Area) {
	v, gap := s.view, area.Height/40
	buttons := area.CutBottom(kit.ButtonHeight())
	area.CutBottom(gap)
	line := area.CutBottom(min(kit.Zoom(84), area.Height*0.25))
	feedback := area.CutBottom(max(kit.Zoom(30), area.Height*0.17))

	kit.DrawCard(p, area)
	s.drawQuestion(p, area.Inset(kit.Zoom(10), kit.Zoom(6)))
	text := phrase.Feedback(v)
	if s.isGlimpsing {
		text = say.T("Look at it well.")
	}
	p.Text(text, feedback, kit.Strong.Sized(19).Centred().In(tone(v)).Font())
	p.Put(s.erase, line.CutRight(min(line.Height, kit.Zoom(60))))
	line.CutRight(kit.Gap())
	p.Put(s.line, line)
	kit.PutButtons(p, buttons, fyne.TextAlignCenter, s.pass, s.space, s.check)
}

// drawQuestion draws whatever tells which word is meant.
func (s *speller) drawQuestion(p *paint.Painter, area paint.Area) {
	v := s.view
	hasClue := v.Entry.Clue+v.Entry.Picture != ""
	if s.speech.hasAnything() && (hasClue || v.Spelling.WasWrong) {
		p.Put(s.speech.button, area.CutRight(kit.ButtonHeight()).Square())
		area.CutRight(kit.Gap() / 2)
	}
	centred := func(b *kit.Button) { p.Put(b, area.Middle(b.MinSize().Width+kit.Zoom(40), kit.Zoom(56))) }
	switch {
	case v.Spelling.WasWrong:
		p.Put(s.correction, area)
	case s.isGlimpsing:
		p.Paragraph(legible(v, v.Shown(v.Spelling.Glimpse)), area, kit.Heading.Sized(48).Centred().Font())
	case s.needsGlimpse():
		centred(s.look)
	case !hasClue:
		centred(s.listen)
	case v.Entry.Clue == "":
		s.picture.put(p, v.Entry.Picture, area)
	default:
		if v.Entry.Picture != "" {
			s.picture.put(p, v.Entry.Picture, area.CutLeft(min(area.Height, area.Width*0.36)))
			area.CutLeft(kit.Gap())
		}
		p.Paragraph(legible(v, v.Entry.Clue), area, kit.Body.Sized(24).Centred().Font())
	}
}

// drawLine draws what has been typed, and a caret that stays still, so that an idle window costs nothing.
func (s *speller) drawLine(p *paint.Painter) {
	area := p.Area()
	if area.Width == 0 { // Not laid out yet.
		return
	}
	p.Box(area, kit.Zoom(12), kit.Color(kit.Card), kit.Color(kit.Accent), 2*kit.Hairline())
	area = area.Inset(kit.Zoom(14), 0)
	font := paint.Font{Size: area.Height * 0.52, Bold: true, Color: kit.Color(kit.Ink), Align: fyne.TextAlignCenter}
	typed := []rune(legible(s.view, s.view.Shown(string(s.typed))))
	for font.Width(string(typed)) > area.Width {
		if font.Size > kit.Zoom(16) {
			font.Size -= 2
		} else {
			typed = typed[1:]
		}
	}
	p.Text(string(typed), area, font)
	reach := font.Width(string(typed[:max(0, len(typed)-s.after)])) - font.Width(string(typed))/2
	if s.after == 0 {
		reach += kit.Zoom(3)
	}
	if alphabet.DirectionOf(s.view.Alphabet.Keys()) == alphabet.RightToLeft {
		reach = -reach
	}
	p.Fill(paint.NewArea(area.Centre().X+reach-1, area.Height*0.22, max(2, kit.Zoom(2)), area.Height*0.56), 1, kit.Color(kit.Accent))
}
