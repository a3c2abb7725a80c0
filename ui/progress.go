package ui

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"

	"hangman/extraparts"
	"hangman/internal/paint"
	"hangman/internal/phrase"
	"hangman/internal/profile"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/store"
	"hangman/ui/internal/kit"
)

// progressPage is one of the three tabs of the progress dialog.
type progressPage int

const (
	statisticsPage progressPage = iota
	leaderboardPage
	achievementsPage
)

// progressDialog shows a player's statistics and achievements, and the leaderboard.
type progressDialog struct {
	*shell
	profile *profile.Profile
	modes   session.Modes
	now     func() time.Time
}

func (g *progressDialog) open(first progressPage) {
	_, err := g.profile.Refresh(0)
	recent, recentErr := g.profile.Recent()
	if !g.check(cmp.Or(err, recentErr)) {
		return
	}
	d := g.stage.NewDialog(say.F("Progress of %s", g.profile.Player.Name), 900)
	d.Tall = true
	done := d.Closer(say.T("Close"), kit.Primary, nil)
	open := func(page progressPage) {
		switch page {
		case statisticsPage:
			d.Open(g.statistics(recent), done)
		case leaderboardPage:
			d.Open(g.leaderboard(d), done)
		case achievementsPage:
			d.Open(achievements(g.profile.Totals), done)
		}
		d.ScrollToTop()
	}
	d.Tabs = kit.Options(first, open,
		option(say.T("Statistics"), statisticsPage), option(say.T("Leaderboard"), leaderboardPage), option(say.T("Achievements"), achievementsPage))
	open(first)
}

func (g *progressDialog) statistics(results []store.Result) fyne.CanvasObject {
	p := g.profile.Totals
	headlines := kit.Grid(6)
	for _, figure := range phrase.Headlines(p) {
		headlines.Add(kit.Stack(0, kit.NewLine(figure.Value, kit.Heading.Centred()), kit.NewLine(figure.Name, kit.Note.Centred())))
	}
	if p.Played == 0 {
		return kit.Column(kit.Panel(headlines), kit.NewLabel(say.T("Finish a round, and your charts will start here."), kit.Note.Centred()))
	}
	categories := kit.Stack(4, caption(say.T("By category")))
	for _, c := range p.ByCategory() {
		categories.Add(kit.Row([]float32{3, 4, 3}, kit.NewLine(g.modes.CategoryTitle(c.Key, c.Title), kit.Body),
			meter(c.Won, c.Played), kit.NewLine(phrase.Record(c.Record), kit.Note.Right())))
	}
	recent := kit.Stack(6, caption(say.T("Recent words")))
	for _, r := range results {
		entry := r.Setup.Entry
		recent.Add(kit.Row([]float32{0, 2, 5}, outcomeMark(r.Won), kit.NewLabel(entry.Text, kit.Strong), kit.NewLabel(entry.Clue, kit.Note)))
	}
	return kit.Column(kit.Panel(headlines),
		kit.Grid(2,
			kit.Panel(kit.Column(caption(say.T("Misses per win")), kit.Sized(130, missesChart(p)))),
			kit.Panel(kit.Column(caption(say.T("Win rate over time")), kit.Sized(130, winRateChart(p))))),
		kit.Panel(categories), kit.Panel(recent))
}

func outcomeMark(won bool) fyne.CanvasObject {
	if won {
		return markPicture(paint.Tick, kit.Good, 12)
	}
	return markPicture(paint.Cross, kit.Bad, 12)
}

func markPicture(mark paint.Mark, color fyne.ThemeColorName, side float32) fyne.CanvasObject {
	picture := paint.NewPicture(func(p *paint.Painter) { p.Mark(mark, p.Area(), kit.Color(color)) })
	picture.Min = fyne.NewSquareSize(kit.Zoom(side))
	return picture
}

func achievements(t profile.Totals) fyne.CanvasObject {
	grid := kit.Grid(2)
	for _, a := range t.Achievements() {
		picture, goal := "locked", a.Goal
		if a.Earned() {
			picture = a.Picture
		}
		for name, lock := range t.FigureLocks() {
			if lock.Title == a.Title {
				goal += " " + say.F("It earns a figure: %s.", figureNamed(extraparts.Figures(), name).Title)
			}
		}
		grid.Add(kit.Panel(kit.Row([]float32{1, 8}, kit.Sized(40, newPicture(picture)), kit.Stack(2,
			kit.NewLine(a.Title, kit.Strong), kit.NewLabel(goal, kit.Note),
			kit.Row([]float32{1, 0}, meter(a.Have, a.Needed), kit.NewLine(phrase.Towards(a), kit.Caption))))))
	}
	earned, all := t.CountAchievements()
	return kit.Column(kit.NewLabel(say.F("%d of %d earned. A win counts if it earns points, with no letter revealed.", earned, all), kit.Note), grid)
}
