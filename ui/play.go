package ui

import (
	"unicode"

	"fyne.io/fyne/v2"

	"hangman/internal/game"
	"hangman/internal/paint"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// playScreen is the main screen: the bar, the board, the puzzle, and under them
// the keys or, once the round ends, its result.
type playScreen struct {
	window   *window
	view     session.View
	bar      *topBar
	board    *board
	puzzle   *puzzle
	keyboard *keyboard
	result   *result
}

func newPlayScreen(w *window) *playScreen {
	return &playScreen{
		window: w, bar: newTopBar(w), board: newBoard(), puzzle: newPuzzle(w), result: newResult(w),
		keyboard: newKeyboard(func(key rune) { w.move(game.GuessLetter, string(key)) }),
	}
}

func (s *playScreen) show(v session.View) {
	if v.Over() != s.view.Over() { // So that Enter means "play again", and only when it is meant.
		s.window.stage.Unfocus()
		s.window.stage.IgnoreHeldEnter()
	}
	s.view = v
	settings := s.window.session.Player().Settings
	s.board.show(s.window.figure(), v, settings.Animation)
	s.keyboard.show(v, settings.KeyLayout)
	s.result.show(v)
}

func margin() float32 { return kit.Zoom(18) }

// Draw lays the screen out.
func (s *playScreen) Draw(p *paint.Painter) {
	beside, below := s.drawFrame(p, s.view, s.board)
	s.puzzle.draw(p, beside, s.view)
	if s.view.Over() {
		s.result.draw(p, below, s.view)
	} else {
		p.Put(s.keyboard, below)
	}
}

// drawFrame draws what every screen has, down to the board, and returns the room beside and below that.
func (s *playScreen) drawFrame(p *paint.Painter, v session.View, board *board) (beside, below paint.Area) {
	area := p.Area().Inset(margin(), margin()*0.8)
	gap := min(margin(), area.Height/45)
	s.bar.draw(p, area.CutTop(kit.ButtonHeight()), v)
	area.CutTop(gap)
	drawWarning(p, &area, s.window.session.Warning())
	drawWarning(p, &area, fontWarning(v.Alphabet.Keys()))
	if v.Match != nil {
		drawScoreboard(p, area.CutTop(area.Height*0.095), v)
		area.CutTop(gap)
	}
	keys := area.Height * 0.33
	if v.Mode == session.Classroom { // From the back of a room, the word matters more.
		keys = min(keys, kit.Zoom(135))
	}
	below = area.CutBottom(keys)
	area.CutBottom(gap)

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

// OnRune takes a typed character: a guess, or a sign as in the terminal.
func (s *playScreen) OnRune(r rune) {
	switch {
	case s.view.Over() || unicode.IsSpace(r):
	case r == '?':
		s.window.move(game.ShowClue, "")
	case r == '+':
		s.window.move(game.RevealLetter, "")
	case r == '=':
		s.window.askWord()
	default:
		s.window.move(game.GuessLetter, string(r))
	}
}

// OnKey takes a key that types nothing.
func (s *playScreen) OnKey(key fyne.KeyName) {
	switch {
	case kit.IsEnter(key) && s.view.Over():
		s.result.again.OnTap()
	case isArrow(key) && !s.view.Over():
		s.window.stage.Focus(s.keyboard)
	default:
		s.window.onKey(key)
	}
}

func isArrow(key fyne.KeyName) bool {
	return key == fyne.KeyLeft || key == fyne.KeyRight || key == fyne.KeyUp || key == fyne.KeyDown
}
