package ui

import (
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"hangman/extraparts"
	"hangman/internal/paint"
	"hangman/internal/phrase"
	"hangman/internal/profile"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// guessingScreen is for a view with a Question: the computer names letters, and the player marks their places.
type guessingScreen struct {
	*shell
	round *roundControls
	// passKey takes the keys that the screen has no use for.
	passKey func(fyne.KeyName)

	view session.View
	// advice is the computer's present thought. Its letter is 0 while it is thinking.
	advice session.Thought
	asked  int // Counts the thoughts, so that one which comes too late is dropped.

	bar                 *topBar
	board               *board
	blanks              *blanks
	question            *kit.Label
	proceed, deny, undo *kit.Button
	face                pictureSlot
	reward              *reward
}

func newGuessingScreen(sh *shell, bar *topBar, round *roundControls, passKey func(fyne.KeyName)) *guessingScreen {
	s := &guessingScreen{
		shell: sh, round: round, passKey: passKey,
		bar: bar, board: newBoard(), blanks: newBlanks(sh.render), question: kit.NewLabel("", kit.Heading.Centred()),
	}
	s.proceed = kit.NewButton("", kit.Primary, s.onProceed)
	s.proceed.Hint = say.T("Enter")
	s.deny = kit.NewButton(say.T("No"), kit.Plain, func() { s.try(s.view.Question.Confirm(s.advice.Word, false)) })
	s.reward = newReward(new(kit.Motion))
	s.undo = kit.NewButton(say.T("Undo"), kit.Plain, s.onUndo)
	return s
}

// think has the computer think about a new position, off the window's thread.
func (s *guessingScreen) think() {
	s.asked++
	s.advice = session.Thought{}
	s.blanks.marked = nil
	asked, think := s.asked, s.view.Question.Think
	var advice session.Thought
	s.clock.inBackground(func() { advice = think() }, func() {
		if s.asked == asked {
			s.advice = advice
			s.render()
		}
	})
}

func (s *guessingScreen) onProceed() {
	switch {
	case s.view.Over():
		s.round.next()
	case s.advice.Word != "":
		s.try(s.view.Question.Confirm(s.advice.Word, true))
	case s.advice.Letter != 0:
		s.try(s.view.Question.Answer(s.advice.Letter, s.blanks.marked))
	}
}

func (s *guessingScreen) onUndo() {
	s.view.Question.Undo()
	s.render()
}

func (s *guessingScreen) show(v session.View, figure extraparts.Figure, settings profile.Settings) {
	moved := momentOf(v) != momentOf(s.view) || v.State != s.view.State
	s.view = v
	if moved {
		s.think()
	}
	s.board.show(figure, v, settings.Animation)
	s.reward.show(v)
	s.blanks.show(v, s.advice.Letter)
	s.undo.Off = v.Question.Undo == nil
	s.proceed.Off = !v.Over() && s.advice.Letter == 0
	letter := strings.ToUpper(string(s.advice.Letter))
	switch {
	case v.Over():
		s.ask(v.Verdict, v.Next.Label)
	case s.advice.Letter == 0:
		s.question.Text = say.T("Let me think.")
	case s.advice.Word != "":
		s.blanks.show(v, 0)
		s.ask(say.F("Is it %s?", strings.ToUpper(s.advice.Word)), say.T("Yes"))
	case len(s.blanks.marked) == 0:
		s.ask(say.F("Does your word have the letter %s?", letter), say.F("It has no %s", letter))
	default:
		s.ask(say.F("Is there another %s?", letter), say.T("That is all"))
	}
}

func (s *guessingScreen) ask(question, answer string) {
	s.question.Text = question
	s.proceed.Text = answer
}

// asksWord reports whether the computer is waiting for a yes or a no.
func (s *guessingScreen) asksWord() bool { return s.advice.Word != "" && !s.view.Over() }

// Draw lays the screen out.
func (s *guessingScreen) Draw(p *paint.Painter) {
	area, bottom := drawFrame(p, s.view, s.bar, s.board)
	p.Text(strings.ToUpper(phrase.Length(s.view)), area.CutTop(area.Height*0.09), kit.Caption.Sized(14).Centred().Font())
	foot := area.CutBottom(area.Height * 0.24)
	if len(s.view.Achievements) > 0 {
		p.Put(s.reward.Illustration, foot)
	} else {
		p.Paragraph(phrase.Missed(s.view), foot.CutTop(foot.Height/2), kit.Strong.In(kit.Bad).Centred().Font())
	}
	if !s.view.Over() && !s.asksWord() {
		p.Paragraph(say.T("Click each blank where it belongs, or type the sign under it."), foot, kit.Note.Centred().Font())
	}
	question := area.CutBottom(area.Height * 0.26)
	question = question.Middle(s.question.Style.Font().Width(s.question.Text)+question.Height*1.4, question.Height)
	s.face.put(p, "robot", question.CutLeft(question.Height).Inset(kit.Zoom(4), kit.Zoom(4)))
	p.Put(s.question, question)
	p.Put(s.blanks, area)

	chart, buttons := drawPanel(p, bottom)
	others := []*kit.Button{s.undo}
	if s.asksWord() {
		others = append(others, s.deny)
	}
	putButtonRows(p, buttons, []*kit.Button{s.proceed}, others)
	s.drawThoughts(p, chart)
}

func (s *guessingScreen) drawThoughts(p *paint.Painter, area paint.Area) {
	heading := area.CutTop(kit.Caption.Font().LineHeight())
	if s.view.Entry.Text != "" {
		drawLetters(p, heading, area, s.view)
		return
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

// OnRune takes a blank's name, or the first letter of No.
func (s *guessingScreen) OnRune(r rune) {
	if s.asksWord() && strings.HasPrefix(s.deny.Text, strings.ToUpper(string(r))) {
		s.deny.OnTap()
	} else if i := strings.IndexRune(blankNames, unicode.ToUpper(r)); i >= 0 {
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
		s.stage.Focus(s.blanks)
	default:
		s.passKey(key)
	}
}
