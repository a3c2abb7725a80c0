package ui

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"hangman/internal/game"
	"hangman/internal/paint"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// How long a found letter takes to turn over, and the end of a round to unfold.
const (
	turnTime   = 200 * time.Millisecond
	payoffTime = 1600 * time.Millisecond
)

// puzzle is the part of the screen beside the board: the word, and what there is to say of it.
type puzzle struct {
	// hints has a button for each of the view's.
	hints              [3]*kit.Button
	guess              *kit.Button
	feedback, clueText *kit.Label
	word               *kit.Illustration
	reward             *reward
	picture            pictureSlot
	speech             *speech
	motion             kit.Motion
	view               session.View
}

func newPuzzle(round *roundControls, speech *speech) *puzzle {
	z := &puzzle{
		speech:   speech,
		guess:    kit.NewButton(say.T("Guess the word"), kit.Plain, round.askWord),
		feedback: kit.NewLabel("", kit.Strong),
		clueText: kit.NewLabel("", kit.Body.Centred()),
	}
	for i := range z.hints {
		z.hints[i] = kit.NewButton("", kit.Plain, func() { round.move(z.view.Hints[i].Action, "") })
	}
	z.word = kit.NewIllustration("", func(p *paint.Painter) { drawWord(p, p.Area(), z.view, &z.motion) })
	z.reward = newReward(&z.motion)
	return z
}

func (z *puzzle) show(v session.View, animate bool) {
	was := momentOf(z.view)
	z.fill(v)
	followMove(&z.motion, was, v, animate, z.word, z.reward.Illustration)
}

// followMove sets a word in motion after a move, and at the end what else there is. A round that merely comes into view stays still.
func followMove(motion *kit.Motion, was moment, v session.View, animate bool, word fyne.CanvasObject, payoff ...fyne.CanvasObject) {
	switch {
	case was == momentOf(v):
	case !animate || was != moment{v.ID, len(v.Turns) - 1}:
		motion.Start(0)
	case v.Over():
		motion.Start(payoffTime, append(payoff, word)...)
	case v.Last.Found > 0:
		motion.Start(turnTime, word)
	default:
		motion.Start(0)
	}
}

// draw shares the room out from the bottom, and then draws from the top, as a screen reader should read.
func (z *puzzle) draw(p *paint.Painter, area paint.Area) {
	v := z.view
	gap := area.Height / 50
	drawCaption(p, area.CutTop(area.Height*0.09), v)
	var last paint.Area
	if v.Over() {
		last = area.CutBottom(kit.Zoom(56))
	} else {
		last = area.CutBottom(kit.ButtonHeight())
		area.CutBottom(gap)
	}
	clue := area.CutBottom(z.clueHeight(area))
	feedback := area.CutBottom(max(kit.Zoom(30), area.Height*0.2))
	hear := feedback.CutRight(kit.ButtonHeight())
	feedback.CutLeft(hear.Width)

	p.Put(z.word, area)
	p.Put(z.feedback, feedback)
	z.drawClue(p, clue)
	if z.speech.hasAnything() {
		p.Put(z.speech.button, hear.Square().Inset(kit.Zoom(2), kit.Zoom(2)))
	}
	if v.Over() {
		p.Put(z.reward.Illustration, last)
	} else {
		kit.PutButtons(p, last, fyne.TextAlignCenter, append(slices.Clone(z.hints[:len(v.Hints)]), z.guess)...)
	}
}

// card returns what stands under the word: its clue or, until that shows, what a host has to say.
func (z *puzzle) card() (picture, text string) {
	v := z.view
	if v.Host != nil && !v.Over() && v.Entry.Clue == "" {
		return v.Host.Picture, v.Host.Says
	}
	return v.Entry.Picture, v.Entry.Clue
}

func cluePadding() (x, y float32) { return kit.Zoom(12), kit.Zoom(5) }

// clueHeight keeps room for a clue that has yet to be asked for, so that a short one moves nothing when it appears.
func (z *puzzle) clueHeight(area paint.Area) float32 {
	padX, padY := cluePadding()
	picture, text := z.card()
	_, hasClue := z.view.Hint(game.ShowClue)
	least := area.Height * 0.2
	width := area.Width - 2*padX
	switch {
	case picture != "":
		least = area.Height * 0.42
		if z.view.Host != nil || z.view.Over() {
			least = area.Height * 0.34
		}
		if z.view.ForProjector && !z.view.Over() {
			least = area.Height * 0.48
		}
		width -= least + padX
	case text == "" && !hasClue:
		return 0
	}
	return max(least, min(area.Height*0.46, z.clueText.HeightFor(width)+2*padY))
}

// drawClue draws the card's picture and its text side by side, in the middle of an area.
func (z *puzzle) drawClue(p *paint.Painter, area paint.Area) {
	picture, text := z.card()
	if picture == "" && text == "" {
		return
	}
	if !z.view.Over() {
		kit.DrawCard(p, area)
	}
	padX, padY := cluePadding()
	area = area.Inset(padX, padY)
	if picture != "" {
		width := area.Height
		if text != "" {
			width += z.clueText.Style.Font().Width(z.clueText.Text) + 2*padX
		}
		area = area.Middle(width, area.Height)
		z.picture.put(p, picture, area.CutLeft(area.Height))
		area.CutLeft(padX)
	}
	if text != "" {
		p.Put(z.clueText, area)
	}
}

func (z *puzzle) fill(v session.View) {
	z.view = v
	for i, hint := range v.Hints {
		z.hints[i].Text = phrase.Hint(hint)
	}
	z.word.Description = cmp.Or(v.Entry.Text, phrase.Spaced(v))
	picture, text := z.card()
	z.clueText.Text = legible(v, text)
	z.clueText.Style.Size = 17
	if v.ForProjector || picture != "" && len(text) <= 24 { // A translation is as large as its picture deserves.
		z.clueText.Style.Size = 24
	}
	if v.ForProjector && len(text) <= 60 {
		z.clueText.Style.Size = 32
	}
	z.feedback.Text = legible(v, phrase.Feedback(v))
	z.feedback.Style = kit.Strong.Sized(19).Centred().In(tone(v))
	if v.Over() {
		z.feedback.Text = phrase.Verdict(v)
		z.feedback.Style.Size = 24
		z.reward.show(v)
	}
}

// tone is the colour of the feedback.
func tone(v session.View) fyne.ThemeColorName {
	switch {
	case v.State == game.Won || !v.Over() && v.Last.Result == game.Hit:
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
