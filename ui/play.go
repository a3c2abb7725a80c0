package ui

import (
	"unicode"

	"fyne.io/fyne/v2"

	"hangman/extraparts"
	"hangman/internal/game"
	"hangman/internal/paint"
	"hangman/internal/phrase"
	"hangman/internal/profile"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// playScreen is the main screen: the bar, the board, the puzzle, and under them
// the keys or, once the round ends, its result.
type playScreen struct {
	stage *kit.Stage
	round *roundControls
	// passKey takes the keys that the screen has no use for.
	passKey func(fyne.KeyName)

	view     session.View
	bar      *topBar
	board    *board
	puzzle   *puzzle
	speller  *speller
	keyboard *keyboard
	result   *result
}

func newPlayScreen(bar *topBar, board *board, round *roundControls, speech *speech, passKey func(fyne.KeyName)) *playScreen {
	s := &playScreen{
		stage: round.stage, round: round, passKey: passKey, bar: bar, board: board,
		puzzle: newPuzzle(round, speech), speller: newSpeller(round, speech), result: newResult(round.shell, round.session.Reviewer, round.next),
	}
	s.keyboard = newKeyboard(s.onLetter)
	return s
}

func (s *playScreen) show(v session.View, figure extraparts.Figure, settings profile.Settings) {
	if v.Over() != s.view.Over() { // So that Enter means "play again".
		s.stage.Unfocus()
	}
	s.view = v
	s.bar.keepTime(v.Timer)
	s.board.show(figure, v, settings.Animation)
	s.puzzle.show(v, settings.Animation)
	s.speller.show(v)
	s.keyboard.show(v, settings)
	s.result.show(v)
}

// Draw lays the screen out.
func (s *playScreen) Draw(p *paint.Painter) {
	beside, below := drawFrame(p, s.view, s.bar, s.board)
	if isSpelling(s.view) {
		s.speller.draw(p, beside)
	} else {
		s.puzzle.draw(p, beside)
	}
	if s.view.Over() {
		s.result.draw(p, below)
	} else {
		p.Put(s.keyboard, below)
	}
}

// OnRune takes a typed character: a guess, or a sign as in the terminal.
func (s *playScreen) OnRune(r rune) {
	if isSpelling(s.view) && r != ' ' { // Whoever types means Enter for the word, and not for a key on the screen.
		s.stage.Unfocus()
	}
	s.onLetter(r)
}

func (s *playScreen) onLetter(r rune) {
	hint, isHint := phrase.HintFor(string(r), s.view)
	switch {
	case isSpelling(s.view):
		s.speller.add(r)
	case s.view.Over() || unicode.IsSpace(r):
	case isHint:
		s.round.move(hint, "")
	case r == '=':
		s.round.askWord()
	default:
		s.round.move(game.GuessLetter, string(r))
	}
}

// OnKey takes a key that types nothing.
func (s *playScreen) OnKey(key fyne.KeyName) {
	switch {
	case kit.IsEnter(key) && s.view.Over():
		s.result.main.OnTap()
	case isSpelling(s.view) && s.speller.onKey(key):
	case isArrow(key) && !s.view.Over():
		s.stage.Focus(s.keyboard)
	default:
		s.passKey(key)
	}
}

func isArrow(key fyne.KeyName) bool {
	return key == fyne.KeyLeft || key == fyne.KeyRight || key == fyne.KeyUp || key == fyne.KeyDown
}
