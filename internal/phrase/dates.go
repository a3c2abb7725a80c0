package phrase

import (
	"fmt"
	"time"

	"hangman/internal/say"
)

// Date writes a day, such as "2026-12-25", for people.
func Date(day string) string {
	date, err := time.Parse(time.DateOnly, day)
	if err != nil {
		return ""
	}
	return say.F("%[1]d %[2]s %[3]d", date.Day(), shortMonth(date.Month()), date.Year())
}

// Moment writes a date and a time of day.
func Moment(moment time.Time) string {
	return Date(moment.Format(time.DateOnly)) + moment.Format(", 15:04")
}

func shortMonth(month time.Month) string {
	return []string{
		say.T("Jan"), say.T("Feb"), say.T("Mar"), say.T("Apr"), say.T("May"), say.T("Jun"),
		say.T("Jul"), say.T("Aug"), say.T("Sep"), say.T("Oct"), say.T("Nov"), say.T("Dec"),
	}[month-1]
}

// Month names a date's month and year.
func Month(date time.Time) string {
	months := []string{
		say.T("January"), say.T("February"), say.T("March"), say.T("April"), say.T("May"), say.T("June"),
		say.T("July"), say.T("August"), say.T("September"), say.T("October"), say.T("November"), say.T("December"),
	}
	return fmt.Sprint(months[date.Month()-1], " ", date.Year())
}

// Weekdays returns their short names, from Monday on.
func Weekdays() []string {
	return []string{say.T("Mon"), say.T("Tue"), say.T("Wed"), say.T("Thu"), say.T("Fri"), say.T("Sat"), say.T("Sun")}
}

// Clock writes a time as minutes and seconds.
func Clock(left time.Duration) string {
	seconds := int(left.Seconds())
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
