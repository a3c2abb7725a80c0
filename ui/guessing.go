package ui

import (
	"fmt"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"hangman/internal/game"
	"hangman/internal/paint"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/solver"
	"hangman/ui/internal/kit"
)

// guessingScreen is where the computer guesses the player's word.
type guessingScreen struct {
	window *window
	game   session.Guessing
	view   session.View
	// advice is the computer's present thought. Its letter is 0 while it is thinking.
	advice solver.Advice
	asked  int // Counts the thoughts, so that one which comes too late is dropped.

	board         *board
	blanks        *blanks
	question      *kit.Label
	proceed, undo *kit.Button
}

func (w *window) askLength() {
	d, level, lengths := w.stage.NewDialog(say.T("The computer guesses"), 600), w.session.Level(), kit.Grid(8)
	for n := session.ShortestThought; n <= session.LongestThought; n++ {
		lengths.Add(d.Closer(fmt.Sprint(n), kit.Plain, func() { w.startGuessing(w.session.NewGuessing(n, level)) }))
	}
	d.OnRune = func(r rune) {
		if n := int(r - '0'); session.ShortestThought <= n && n <= 9 {
			d.Close()
			w.startGuessing(w.session.NewGuessing(n, level))
		}
	}
	d.Open(kit.Column(kit.NewLabel(say.T("Think of an English word, and keep it to yourself. How many letters does it have?"), kit.Body.Sized(16)),
		lengths, kit.Field(say.T("Level"), w.levelPicker(&level))), d.Closer(say.T("Cancel"), kit.Plain, nil))
}

func (w *window) startGuessing(g session.Guessing) {
	s := &guessingScreen{window: w, board: newBoard(), blanks: newBlanks(w.render), question: kit.NewLabel("", kit.Heading.Centred())}
	s.proceed, s.undo = kit.NewButton("", kit.Primary, s.onProceed), kit.NewButton(say.T("Undo"), kit.Plain, s.onUndo)
	w.guessing = s
	s.goTo(g)
}

// goTo shows a state of the game, and has the computer think about it off the window's thread.
func (s *guessingScreen) goTo(g session.Guessing) {
	s.asked++
	s.game, s.view, s.advice, s.blanks.marked = g, g.View(), solver.Advice{}, nil
	s.window.stage.IgnoreHeldEnter()
	s.window.render()
	asked, advice := s.asked, solver.Advice{}
	s.window.clock.aside(func() {
		advice, _ = g.Think() // It fails only when no blank or no letter is left, and then the game is over.
	}, func() {
		if s.asked == asked {
			s.advice = advice
			s.window.render()
		}
	})
}

func (s *guessingScreen) onProceed() {
	switch {
	case s.view.Over():
		s.window.askLength()
	case s.advice.Letter != 0:
		s.goTo(s.game.Answer(s.advice.Letter, s.blanks.marked))
	}
}

func (s *guessingScreen) onUndo() { s.goTo(s.game.Undo()) }

func (s *guessingScreen) show() {
	letter := strings.ToUpper(string(s.advice.Letter))
	s.board.show(s.window.figure(), s.view, s.window.session.Player().Settings.Animation)
	s.blanks.show(s.view, s.advice.Letter)
	s.undo.Off, s.proceed.Off = len(s.view.Turns) == 0, false
	switch {
	case s.view.State == game.Won:
		s.question.Text, s.proceed.Text = say.T("Got it! That was a good word."), say.T("Play again")
	case s.view.State == game.Lost:
		s.question.Text, s.proceed.Text = say.T("You win! I am out of guesses."), say.T("Play again")
	case s.advice.Letter == 0:
		s.question.Text, s.proceed.Off = say.T("Let me think."), true
	case len(s.blanks.marked) == 0:
		s.question.Text, s.proceed.Text = say.F("Does your word have the letter %s?", letter), say.F("It has no %s", letter)
	default:
		s.question.Text, s.proceed.Text = say.F("Is there another %s?", letter), say.T("That is all")
	}
	s.proceed.Hint = say.T("Enter")
}

// Draw lays the screen out.
func (s *guessingScreen) Draw(p *paint.Painter) {
	area, bottom := s.window.play.drawFrame(p, s.view, s.board)
	p.Text(strings.ToUpper(phrase.Length(s.view)), area.CutTop(area.Height*0.09), kit.Caption.Sized(14).Centred().Font())
	if help := area.CutBottom(area.Height * 0.18); !s.view.Over() {
		p.Paragraph(say.T("Click each blank where it belongs, or type what stands under it."), help, kit.Note.Sized(15).Centred().Font())
	}
	p.Put(s.question, area.CutBottom(area.Height*0.22))
	p.Put(s.blanks, area)

	chart, buttons := drawPanel(p, bottom)
	putButtonRows(p, buttons, []*kit.Button{s.proceed}, []*kit.Button{s.undo})
	s.drawThoughts(p, chart)
}

func (s *guessingScreen) drawThoughts(p *paint.Painter, area paint.Area) {
	heading := area.CutTop(kit.Caption.Font().LineHeight())
	if s.view.State == game.Won {
		drawLetters(p, heading, area, s.view)
	}
	if s.advice.Letter == 0 {
		return
	}
	p.Text(strings.ToUpper(say.T("What I am thinking")), heading, kit.Caption.Font())
	p.Paragraph(phrase.Thoughts(s.advice.Fitting, s.advice.Likeliest), area.CutTop(area.Height*0.32), kit.Body.Font())
	var bars []bar
	for _, odds := range s.advice.Odds[:min(len(s.advice.Odds), 9)] {
		bars = append(bars, bar{share: float32(odds.Chance), above: phrase.Percent(odds.Chance), below: strings.ToUpper(string(odds.Letter))})
	}
	drawBars(p, area, bars, kit.Strong.Centred())
}

// OnRune takes a blank's name.
func (s *guessingScreen) OnRune(r rune) {
	if i := strings.IndexRune(blankNames, unicode.ToUpper(r)); i >= 0 {
		s.blanks.toggle(i)
	}
}

// OnKey takes a key that types nothing.
func (s *guessingScreen) OnKey(key fyne.KeyName) {
	switch {
	case kit.IsEnter(key):
		s.onProceed()
	case key == fyne.KeyBackspace:
		s.undo.Tapped(nil)
	case isArrow(key):
		s.window.stage.Focus(s.blanks)
	default:
		s.window.onKey(key)
	}
}
