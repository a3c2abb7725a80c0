package phrase

import (
	"hangman/internal/profile"
	"hangman/internal/say"
)

// Figure is a number, and what it counts.
type Figure struct{ Name, Value string }

// Headlines returns the figures that head the statistics.
func Headlines(t profile.Totals) []Figure {
	return []Figure{
		{say.T("Played"), say.Number(t.Played)}, {say.T("Won"), say.Number(t.Won)}, {say.T("Win rate"), Percent(float64(t.Percent()) / 100)},
		{say.T("Streak"), say.Number(t.Streak)}, {say.T("Best streak"), say.Number(t.BestStreak)}, {say.T("Score"), say.Number(t.Score)},
	}
}

// Record words some rounds' results: "7 of 9 won".
func Record(r profile.Record) string {
	return say.F("%s of %s won", say.Number(r.Won), say.Number(r.Played))
}

// Towards says how far an achievement has come.
func Towards(a profile.Achievement) string {
	if a.Earned() {
		return say.T("Earned")
	}
	return say.F("%s of %s", say.Number(a.Have), say.Number(a.Needed))
}

// Found says how many of a category's words have been solved: "12 of 117".
func Found(found, size int) string {
	return say.F("%s of %s", say.Number(min(found, size)), say.Number(size))
}
