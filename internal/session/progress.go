package session

import "hangman/internal/stats"

// Progress is what the statistics show of a player.
type Progress struct {
	stats.Totals
	Recent []stats.Result
}

// Progress returns the player's statistics, up to date.
func (s *Session) Progress() (Progress, error) {
	if err := s.asPlayer(s.loadPlayer); err != nil {
		return Progress{}, err
	}
	recent, err := s.store.Recent(s.player.ID)
	return Progress{s.totals, recent}, err
}

// Leaderboard ranks this machine's players, over this week or all time, by score or by best streak.
func (s *Session) Leaderboard(thisWeek, byStreak bool) ([]stats.Standing, error) {
	players, err := s.store.Players()
	if err != nil {
		return nil, err
	}
	totals := map[string]stats.Totals{}
	for _, player := range players {
		if totals[player.Name], err = s.store.Totals(player.ID); err != nil {
			return nil, err
		}
	}
	board := stats.Board{ByStreak: byStreak}
	if thisWeek {
		board.Week = stats.Day(s.Now())
	}
	return board.Rank(totals), nil
}
