package profile

import (
	"cmp"
	"maps"
	"slices"
)

// Standing is a player's line on the leaderboard.
type Standing struct {
	// Rank counts from 1. Players who tie share one.
	Rank          int
	Player        string
	Score, Streak int
}

// Board says which leaderboard is wanted.
type Board struct {
	// Week is any day of the week in question, or empty for all time.
	Week string
	// ByStreak ranks by the best streak, in place of the score.
	ByStreak bool
}

// rank returns the leaderboard of some players' totals, by their names.
func (b Board) rank(players map[string]Totals) []Standing {
	var lines []Standing
	for name, totals := range players {
		line := Standing{Player: name, Score: totals.Score, Streak: totals.BestStreak}
		if b.Week != "" {
			week := totals.Weeks[Monday(b.Week)]
			line.Score, line.Streak = week.Score, week.BestStreak
		}
		lines = append(lines, line)
	}
	figure := func(s Standing) int {
		if b.ByStreak {
			return s.Streak
		}
		return s.Score
	}
	slices.SortFunc(lines, func(x, y Standing) int { return cmp.Or(figure(y)-figure(x), cmp.Compare(x.Player, y.Player)) })
	for i := range lines {
		lines[i].Rank = i + 1
		if i > 0 && figure(lines[i]) == figure(lines[i-1]) {
			lines[i].Rank = lines[i-1].Rank
		}
	}
	return lines
}

// ByCategory returns the categories' records, the most played first.
func (t Totals) ByCategory() []CategoryRecord {
	return slices.SortedFunc(maps.Values(t.Categories), func(a, b CategoryRecord) int {
		return cmp.Or(b.Played-a.Played, cmp.Compare(a.Title, b.Title), b.Won-a.Won)
	})
}
