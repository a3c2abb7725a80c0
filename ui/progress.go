package ui

import (
	"cmp"
	"fmt"
	"time"

	"fyne.io/fyne/v2"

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
			d.Open(achievements(g.profile.Totals.Achievements()), done)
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
		recent.Add(kit.Row([]float32{0, 2, 5}, outcomeMark(r.Won), kit.NewLabel(r.Setup.Entry.Text, kit.Strong), kit.NewLabel(r.Setup.Entry.Clue, kit.Note)))
	}
	return kit.Column(kit.Panel(headlines),
		kit.Grid(2,
			kit.Panel(kit.Column(caption(say.T("Misses per win")), kit.Sized(130, missesChart(p)))),
			kit.Panel(kit.Column(caption(say.T("Win rate over time")), kit.Sized(130, winRateChart(p.Periods))))),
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

func (g *progressDialog) leaderboard(d *kit.Dialog) fyne.CanvasObject {
	thisWeek, byStreak := true, false
	table := kit.Column()
	row := func(style kit.Style, rank, player, score, streak string) *fyne.Container {
		return kit.Row([]float32{1, 6, 3, 3},
			kit.NewLine(rank, style), kit.NewLine(player, style), kit.NewLine(score, style.Right()), kit.NewLine(streak, style.Right()))
	}
	fill := func() {
		board := profile.Board{ByStreak: byStreak}
		if thisWeek {
			board.Week = profile.Day(g.now())
		}
		standings, err := g.profile.Leaderboard(board)
		g.check(err)
		table.Objects = []fyne.CanvasObject{row(kit.Caption, "#", say.T("PLAYER"), say.T("SCORE"), say.T("BEST STREAK"))}
		for _, s := range standings {
			style := kit.Body.Sized(18)
			style.Bold = s.Player == g.profile.Player.Name
			table.Objects = append(table.Objects, row(style, fmt.Sprint(s.Rank), s.Player, say.Number(s.Score), say.Number(s.Streak)))
		}
	}
	fill()
	set := func(choice *bool) func(bool) {
		return func(value bool) {
			*choice = value
			fill()
			d.Refresh()
		}
	}
	return kit.Column(
		kit.Field(say.T("When"), kit.Options(thisWeek, set(&thisWeek), option(say.T("This week"), true), option(say.T("All time"), false))),
		kit.Field(say.T("Rank by"), kit.Options(byStreak, set(&byStreak), option(say.T("Score"), false), option(say.T("Best streak"), true))),
		kit.Panel(table),
		kit.NewLabel(say.T("These are the players on this machine. A week starts on Monday."), kit.Note))
}

func achievements(all []profile.Achievement) fyne.CanvasObject {
	grid, earned := kit.Grid(2), 0
	for _, a := range all {
		color := kit.Track
		if a.Earned() {
			color = kit.Good
			earned++
		}
		grid.Add(kit.Panel(kit.Row([]float32{0, 1}, markPicture(paint.Star, color, 30), kit.Stack(2,
			kit.NewLine(a.Title, kit.Strong), kit.NewLabel(a.Goal, kit.Note),
			kit.Row([]float32{1, 0}, meter(a.Have, a.Needed), kit.NewLine(phrase.Towards(a), kit.Caption))))))
	}
	return kit.Column(kit.NewLabel(say.F("%d of %d earned. Wins count in rounds that can earn points.", earned, len(all)), kit.Note), grid)
}
