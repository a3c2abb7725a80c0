package ui

import (
	"strconv"

	"fyne.io/fyne/v2"

	"hangman/internal/phrase"
	"hangman/internal/profile"
	"hangman/internal/say"
	"hangman/ui/internal/kit"
)

// boardTable is a board's headings, and its lines: each a rank, a player and two figures.
type boardTable struct {
	middle, last string
	lines        [][4]string
}

func (g *progressDialog) leaderboard(d *kit.Dialog) fyne.CanvasObject {
	today := profile.Day(g.now())
	boards := []struct {
		title string
		read  func() (boardTable, error)
	}{
		{say.T("Best words"), g.bestWords},
		{say.T("Best weeks"), g.bestWeeks},
		{say.T("Best journeys"), g.bestJourneys},
		{say.T("This week"), func() (boardTable, error) { return g.standings(profile.Board{Week: today}) }},
		{say.T("All time"), func() (boardTable, error) { return g.standings(profile.Board{}) }},
		{say.T("Best streak"), func() (boardTable, error) { return g.standings(profile.Board{ByStreak: true}) }},
	}
	table := kit.Column()
	fill := func(board int) {
		t, err := boards[board].read()
		g.check(err)
		table.Objects = []fyne.CanvasObject{boardRow(kit.Caption, [4]string{"#", say.T("PLAYER"), t.middle, t.last})}
		for _, line := range t.lines {
			style := kit.Body.Sized(17)
			style.Bold = line[1] == g.profile.Player.Name
			table.Add(boardRow(style, line))
		}
		if len(t.lines) == 0 {
			table.Add(kit.NewLabel(say.T("Nothing here yet. The first place is yours for the taking."), kit.Note.Centred()))
		}
	}
	var options []kit.Option[int]
	for i, board := range boards {
		options = append(options, option(board.title, i))
	}
	first := 0
	if players, _ := g.profile.Players(); len(players) > 1 { // A failure shows when the board is read.
		first = 3
	}
	fill(first)
	choose := kit.Options(first, func(board int) {
		fill(board)
		d.Refresh()
	}, options...)
	choose.Layout = kit.Grid(3).Layout
	note := kit.NewLabel(say.T("These are the players on this machine. A week starts on Monday."), kit.Note)
	return kit.Column(kit.Field(say.T("Board"), choose), kit.Panel(table), note)
}

func boardRow(style kit.Style, cells [4]string) fyne.CanvasObject {
	return kit.Row([]float32{1, 4, 6, 3},
		kit.NewLine(cells[0], style), kit.NewLine(cells[1], style), kit.NewLine(cells[2], style.Right()), kit.NewLine(cells[3], style.Right()))
}

func (g *progressDialog) standings(board profile.Board) (boardTable, error) {
	standings, err := g.profile.Leaderboard(board)
	t := boardTable{middle: say.T("BEST STREAK"), last: say.T("SCORE")}
	for _, s := range standings {
		t.lines = append(t.lines, [4]string{strconv.Itoa(s.Rank), s.Player, say.Number(s.Streak), say.Number(s.Score)})
	}
	return t, err
}

func (g *progressDialog) records(heading string, board func(profile.Totals) []profile.Best, describe func(profile.Best) string) (boardTable, error) {
	bests, err := g.profile.Records(board)
	t := boardTable{middle: heading, last: say.T("SCORE")}
	for i, best := range bests {
		t.lines = append(t.lines, [4]string{strconv.Itoa(i + 1), best.Player, describe(best), say.Number(best.Points)})
	}
	return t, err
}

func (g *progressDialog) bestWords() (boardTable, error) {
	return g.records(say.T("WORD"), func(t profile.Totals) []profile.Best { return t.BestWords }, func(b profile.Best) string { return b.Name })
}

func (g *progressDialog) bestWeeks() (boardTable, error) {
	return g.records(say.T("WEEK OF"), profile.Totals.BestWeeks, func(b profile.Best) string { return phrase.Date(b.Day) })
}

func (g *progressDialog) bestJourneys() (boardTable, error) {
	return g.records(say.T("JOURNEY"), func(t profile.Totals) []profile.Best { return t.BestJourneys }, func(b profile.Best) string {
		return phrase.Words(b.Words) + " · " + phrase.Date(b.Day)
	})
}
