package modes

import (
	"embed"
	"sync"
	"time"

	"hangman/hangwords"
	"hangman/internal/game"
	"hangman/internal/library"
)

// The word of a day is the same for everyone, and in every version: the list is
// frozen and apart from the others, and the first day is fixed.
//
//go:embed daily.txt
var dailyFile embed.FS

var dailyEntries = sync.OnceValue(func() []game.Entry {
	found, err := hangwords.Load(dailyFile, ".")
	if err != nil {
		panic(err) // The file is part of the program, and a test loads it.
	}
	return library.EntriesOf(found["daily"].Words())
})

// day is a calendar date, counted from day 1: 1 December 2026.
type day int

const firstDay day = 1

// Dates are counted in UTC, where every day is as long as the next.
var dayZero = time.Date(2026, time.November, 30, 0, 0, 0, 0, time.UTC).Unix()

const secondsPerDay = 24 * 60 * 60

// dayOf returns the date that a calendar shows at a moment, in the moment's own time zone.
func dayOf(moment time.Time) day {
	year, month, date := moment.Date()
	return day((time.Date(year, month, date, 0, 0, 0, 0, time.UTC).Unix() - dayZero) / secondsPerDay)
}

// date returns the start of the day, in UTC.
func (d day) date() time.Time { return time.Unix(dayZero+int64(d)*secondsPerDay, 0).UTC() }

// String returns the date, such as "2026-12-25".
func (d day) String() string { return d.date().Format(time.DateOnly) }

// entry returns the word of a day from the first on. After four years the list starts again.
func (d day) entry() game.Entry { return dailyEntries()[int(d-firstDay)%len(dailyEntries())] }
