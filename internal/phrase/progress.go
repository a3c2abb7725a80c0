package phrase

import (
	"cmp"
	"fmt"
	"time"

	"hangman/internal/stats"
)

// Figure is a number, and what it counts.
type Figure struct{ Name, Value string }

// Headlines returns the figures that head the statistics.
func Headlines(t stats.Totals) []Figure {
	return []Figure{
		{"Played", Number(t.Played)}, {"Won", Number(t.Won)}, {"Win rate", fmt.Sprintf("%d%%", t.Percent())},
		{"Streak", Number(t.Streak)}, {"Best streak", Number(t.BestStreak)}, {"Score", Number(t.Score)},
	}
}

// Record words some rounds' results: "7 of 9 won".
func Record(r stats.Record) string {
	return fmt.Sprintf("%s of %s won", Number(r.Won), Number(r.Played))
}

// CategoryTitle gives the rounds that had no category a title too.
func CategoryTitle(title string) string { return cmp.Or(title, "Supplied words") }

// Outcome is one word for how a round ended.
func Outcome(won bool) string {
	if won {
		return "won"
	}
	return "lost"
}

// Towards says how far an achievement has come.
func Towards(a stats.Achievement) string {
	if a.Earned() {
		return "Earned"
	}
	return fmt.Sprintf("%s of %s", Number(a.Have), Number(a.Needed))
}

// Date writes a day, such as "2026-12-25", for people.
func Date(day string) string {
	date, err := time.Parse(time.DateOnly, day)
	if err != nil {
		return ""
	}
	return date.Format("2 Jan 2006")
}
