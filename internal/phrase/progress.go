package phrase

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/stats"
)

// Figure is a number, and what it counts.
type Figure struct{ Name, Value string }

// Headlines returns the figures that head the statistics.
func Headlines(t stats.Totals) []Figure {
	return []Figure{
		{say.T("Played"), say.Number(t.Played)}, {say.T("Won"), say.Number(t.Won)}, {say.T("Win rate"), Percent(float64(t.Percent()) / 100)},
		{say.T("Streak"), say.Number(t.Streak)}, {say.T("Best streak"), say.Number(t.BestStreak)}, {say.T("Score"), say.Number(t.Score)},
	}
}

// Record words some rounds' results: "7 of 9 won".
func Record(r stats.Record) string {
	return say.F("%s of %s won", say.Number(r.Won), say.Number(r.Played))
}

// CategoryTitle returns the title of a stored round's category. Those that are no list have theirs in the language in use.
func CategoryTitle(key, title string) string {
	switch key {
	case string(session.Daily):
		return say.T("Daily word")
	case string(session.Evil):
		return say.T("Evil host")
	}
	return cmp.Or(title, say.T("Supplied words"))
}

// Towards says how far an achievement has come.
func Towards(a stats.Achievement) string {
	if a.Earned() {
		return say.T("Earned")
	}
	return say.F("%s of %s", say.Number(a.Have), say.Number(a.Needed))
}

// Date writes a day, such as "2026-12-25", for people.
func Date(day string) string {
	date, err := time.Parse(time.DateOnly, day)
	if err != nil {
		return ""
	}
	months := strings.Split(say.T("Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec"), "|")
	return say.F("%[1]d %[2]s %[3]d", date.Day(), months[date.Month()-1], date.Year())
}

// Month names a date's month and year.
func Month(date time.Time) string {
	months := strings.Split(say.T("January|February|March|April|May|June|July|August|September|October|November|December"), "|")
	return fmt.Sprint(months[date.Month()-1], " ", date.Year())
}

// Weekdays returns their short names, from Monday on.
func Weekdays() []string { return strings.Split(say.T("Mon|Tue|Wed|Thu|Fri|Sat|Sun"), "|") }
