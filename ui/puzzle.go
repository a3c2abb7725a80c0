package ui

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"hangman/internal/game"
	"hangman/internal/paint"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// puzzle is the part of the screen beside the board: the word, and what there is to say of it.
type puzzle struct {
	clue, reveal, guess        *kit.Button
	feedback, clueText, earned *kit.Label
	word                       *kit.Illustration
	picture                    pictureSlot
	view                       session.View
}

func newPuzzle(round *roundControls) *puzzle {
	z := &puzzle{
		earned:   kit.NewLabel("", kit.Strong.In(kit.Muted).Centred()),
		clue:     kit.NewButton("", kit.Plain, func() { round.move(game.ShowClue, "") }),
		reveal:   kit.NewButton(say.F("Reveal a letter –%d", game.RevealPrice), kit.Plain, func() { round.move(game.RevealLetter, "") }),
		guess:    kit.NewButton(say.T("Guess the word"), kit.Plain, round.askWord),
		feedback: kit.NewLabel("", kit.Strong),
		clueText: kit.NewLabel("", kit.Body.Centred()),
	}
	z.word = kit.NewIllustration("", func(p *paint.Painter) { drawWord(p, p.Area(), z.view) })
	return z
}

// draw shares the room out from the bottom, and then draws from the top, as a screen reader should read.
func (z *puzzle) draw(p *paint.Painter, area paint.Area, v session.View) {
	z.fill(v)
	gap := area.Height / 50
	drawCaption(p, area.CutTop(area.Height*0.09), v)
	last := area.CutBottom(kit.ButtonHeight())
	if !v.Over() {
		area.CutBottom(gap)
	}
	clue := area.CutBottom(z.clueHeight(area, v))
	feedback := area.CutBottom(max(kit.Zoom(30), area.Height*0.2))

	p.Put(z.word, area)
	p.Put(z.feedback, feedback)
	z.drawClue(p, clue, v)
	switch {
	case v.Over():
		p.Put(z.earned, last)
	case v.CanShowClue:
		kit.PutButtons(p, last, fyne.TextAlignCenter, z.clue, z.reveal, z.guess)
	case v.HasHints:
		kit.PutButtons(p, last, fyne.TextAlignCenter, z.reveal, z.guess)
	default:
		kit.PutButtons(p, last, fyne.TextAlignCenter, z.guess)
	}
}

func cluePadding() (x, y float32) { return kit.Zoom(12), kit.Zoom(5) }

// clueHeight keeps room for a clue that has yet to be asked for, so that a short one moves nothing when it appears.
func (z *puzzle) clueHeight(area paint.Area, v session.View) float32 {
	padX, padY := cluePadding()
	least := area.Height * 0.2
	width := area.Width - 2*padX
	switch {
	case v.Entry.Picture != "":
		least = area.Height * 0.42
		width -= least + padX
	case v.Entry.Clue == "" && !v.CanShowClue:
		return 0
	}
	return max(least, min(area.Height*0.46, z.clueText.HeightFor(width)+2*padY))
}

// drawClue draws the clue's picture and its text side by side, in the middle of an area.
func (z *puzzle) drawClue(p *paint.Painter, area paint.Area, v session.View) {
	if v.Entry.Clue == "" && v.Entry.Picture == "" {
		return
	}
	if !v.Over() {
		kit.DrawCard(p, area)
	}
	padX, padY := cluePadding()
	area = area.Inset(padX, padY)
	if v.Entry.Picture != "" {
		width := area.Height
		if v.Entry.Clue != "" {
			width += z.clueText.Style.Font().Width(z.clueText.Text) + 2*padX
		}
		area = area.Middle(width, area.Height)
		z.picture.put(p, v.Entry.Picture, area.CutLeft(area.Height))
		area.CutLeft(padX)
	}
	if v.Entry.Clue != "" {
		p.Put(z.clueText, area)
	}
}

func (z *puzzle) fill(v session.View) {
	z.view = v
	z.clue.Text = say.F("Show the clue –%d", game.CluePrice)
	if v.HasPicture {
		z.clue.Text = say.F("Show the picture –%d", game.CluePrice)
	}
	z.word.Description = cmp.Or(v.Entry.Text, phrase.Spaced(v))
	z.clueText.Text = legible(v, v.Entry.Clue)
	z.clueText.Style.Size = 17
	if v.ForProjector || v.Entry.Picture != "" && len(v.Entry.Clue) <= 24 { // A translation is as large as its picture deserves.
		z.clueText.Style.Size = 24
	}
	z.feedback.Text = legible(v, phrase.Feedback(v))
	z.feedback.Style = kit.Strong.Sized(19).Centred().In(tone(v))
	if v.Over() {
		z.feedback.Text = phrase.Verdict(v)
		z.feedback.Style.Size = 24
		z.earned.Text = phrase.Earned(v)
	}
}

// tone is the colour of the feedback.
func tone(v session.View) fyne.ThemeColorName {
	switch {
	case v.State == game.Won || v.Last.Result == game.Hit:
		return kit.Good
	case v.State == game.Lost || v.Last.Result == game.Miss:
		return kit.Bad
	}
	return kit.Muted
}

// drawCaption draws the category, the word's length and, if they count, its difficulty stars.
func drawCaption(p *paint.Painter, area paint.Area, v session.View) {
	title, length := legible(v, v.Alphabet.Upper(v.Title)), strings.ToUpper(phrase.Length(v))
	if title != "" {
		length = " · " + length
	}
	font := kit.Caption.Sized(14).Centred().Font()
	star, stars := kit.Zoom(14), 0
	if v.ForProjector {
		font.Size = min(kit.Zoom(19), area.Width/30)
	}
	if v.Scored {
		stars = v.Entry.Grade
		length += " · "
	}
	line := area.Middle(font.Width(title)+font.Width(length)+star*float32(stars), area.Height)
	for range stars {
		p.Mark(paint.Star, line.CutRight(star).Inset(star/12, 0), font.Color)
	}
	lengthArea := line.CutRight(font.Width(length)) // A long title gives way, and not the length.
	p.Text(title, line, font)
	p.Text(length, lengthArea, font)
}
