package ui

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"hangman/internal/catalog"
	"hangman/internal/paint"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

func (w *window) askLesson(category *catalog.Category) {
	last, err := w.session.LastMatch(session.Classroom)
	if !w.check(err) {
		return
	}
	names := []string{say.T("Owls"), say.T("Foxes"), say.T("Otters"), say.T("Pandas"), say.T("Tigers"), say.T("Whales")}
	count, fullScreen := max(2, copy(names, last.Teams)), true
	lesson := session.Lesson{Category: category, Level: w.session.Level(), Shuffled: category.Group != catalog.Own}
	if category.Size() > 40 {
		lesson.WordsEach = 5
	}
	d, problem, teams := w.stage.NewDialog(say.T("Classroom"), 860), problemLabel(), kit.Grid(3)
	setCount := func(n int) {
		count, teams.Objects = n, nil
		for i := range n {
			teams.Objects = append(teams.Objects, kit.Filled(&names[i], ""))
		}
		d.Refresh()
	}
	list := kit.NewButton(category.Title, kit.Dropdown, nil)
	list.OnTap = func() {
		w.showCategories(list, lesson.Category, lesson.Category.Language, func(c *catalog.Category) {
			lesson.Category, list.Text = c, c.Title
			list.Refresh()
		})
	}
	setCount(count)
	d.Open(kit.Column(
		kit.Grid(3,
			labelled(say.T("List"), list),
			labelled(say.T("Order"), kit.Picker(w.stage, 1, lesson.Shuffled, setter(&lesson.Shuffled), option(say.T("As listed"), false), option(say.T("Shuffled"), true))),
			labelled(say.T("Length"), kit.Picker(w.stage, 1, lesson.WordsEach, setter(&lesson.WordsEach),
				option(say.T("3 words a team"), 3), option(say.T("5 words a team"), 5), option(say.T("10 words a team"), 10),
				option(say.F("Whole list, up to %d", session.MostClassWords), 0))),
			labelled(say.T("Level"), w.levelPicker(&lesson.Level)),
			labelled(say.T("Time for a word"), kit.Picker(w.stage, 1, lesson.Turn, setter(&lesson.Turn), option(say.T("No timer"), time.Duration(0)),
				option(say.T("30 seconds"), 30*time.Second), option(say.T("1 minute"), time.Minute), option(say.T("2 minutes"), 2*time.Minute), option(say.T("3 minutes"), 3*time.Minute))),
			labelled(say.T("Screen (F11 switches)"), kit.Picker(w.stage, 1, fullScreen, setter(&fullScreen), option(say.T("Full screen"), true), option(say.T("Window"), false)))),
		labelled(say.T("Teams"), kit.Options(count, setCount, option("2", 2), option("3", 3), option("4", 4), option("5", 5), option("6", 6))),
		teams, replacing(last), problem,
	), append(w.resumeButton(d, last), d.Closer(say.T("Cancel"), kit.Plain, nil), w.submit(d, say.T("Start"), problem, func() error {
		lesson.Teams = names[:count]
		err := w.session.StartClass(lesson)
		if err == nil {
			w.frame.SetFullScreen(fullScreen)
		}
		return err
	}))...)
}

// keepTime has a turn's timer count down each second while it runs. It waits while a menu or a dialog is open.
func (w *window) keepTime(v session.View) {
	if w.ticking || v.Match == nil || !v.Match.Timed || v.Match.Paused || v.Over() {
		return
	}
	w.ticking = true
	w.clock.after(time.Second, func() {
		if w.ticking = false; w.guessing != nil {
			return
		} else if w.stage.Covered() {
			w.keepTime(w.session.View())
		} else {
			w.try(w.session.Elapse(time.Second))
		}
	})
}

func (w *window) togglePause() {
	w.session.Pause(!w.session.View().Match.Paused)
	w.render()
}

// drawScoreboard draws a card for each side. That of the one whose turn it is, is filled and has a pointer.
func drawScoreboard(p *paint.Painter, area paint.Area, v session.View) {
	pitch := (area.Width + kit.Gap()) / float32(len(v.Match.Teams))
	for i, team := range v.Match.Teams {
		card := area.CutLeft(pitch)
		card.CutRight(kit.Gap())
		font := paint.Font{Size: min(card.Height*0.5, card.Width/8), Bold: true, Color: kit.Color(kit.Ink)}
		inside := card.Inset(font.Size/2, 0)
		if i == v.Match.Turn {
			font.Color = kit.Color(kit.OnAccent)
			p.Fill(card, kit.Zoom(12), kit.Color(kit.Accent))
			p.Mark(paint.Onward, inside.CutLeft(font.Size*0.6), font.Color)
			inside.CutLeft(font.Size / 6)
		} else {
			kit.DrawCard(p, card)
		}
		points := say.Number(team.Points)
		p.Text(points, inside.CutRight(font.Width(points)), font)
		inside.CutRight(font.Size / 4)
		p.Paragraph(team.Name, inside, font)
	}
}

func (w *window) showSummary() {
	match := w.session.View().Match
	teams := slices.Clone(match.Teams)
	slices.SortStableFunc(teams, func(a, b session.Team) int { return b.Points - a.Points })
	table := kit.Stack(4)
	for _, team := range teams {
		table.Add(kit.Row([]float32{5, 3, 3}, kit.NewLine(team.Name, kit.Heading),
			kit.NewLine(say.N(team.Solved, "%s word solved", "%s words solved"), kit.Note.Sized(18).Right()),
			kit.NewLine(say.N(team.Points, "%s point", "%s points"), kit.Heading.Right())))
	}
	d := w.stage.NewDialog(phrase.Winners(teams), 860)
	done := d.Closer(say.T("Classic game"), kit.Plain, w.leaveMode)
	again := d.Closer(say.T("New match"), kit.Plain, func() { w.askLesson(w.session.Category()) })
	if len(match.Missed) == 0 {
		again.Kind = kit.Primary
		d.Open(kit.Column(kit.Panel(table), kit.NewLabel(say.T("Every word was solved."), kit.Heading.In(kit.Good).Centred())), done, again)
		return
	}
	missed := kit.Pages(d, len(match.Missed), 25, 0, func(i int) fyne.CanvasObject {
		word := match.Missed[i]
		return kit.Row([]float32{2, 4}, kit.NewLabel(word.Text, kit.Heading), kit.NewLabel(word.Clue, kit.Body.Sized(18)))
	})
	d.Open(kit.Column(kit.Panel(table), caption(say.T("Missed words")), kit.Panel(missed)), done, again,
		d.Closer(say.T("Practise the missed words"), kit.Primary, func() { w.try(w.session.PractiseMissed()) }))
}
