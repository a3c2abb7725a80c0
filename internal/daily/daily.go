// Package daily knows the word of each day. It is the same for everyone, and in
// every version: the list is frozen and apart from the others, and the first day is fixed.
package daily

import (
	"embed"
	"sync"
	"time"

	"hangman/hangwords"
)

//go:embed daily.txt
var file embed.FS

var words = sync.OnceValue(func() []hangwords.Word {
	found, err := hangwords.Load(file, ".")
	if err != nil {
		panic(err) // The file is part of the program, and a test loads it.
	}
	return found["daily"].Words()
})

// Day is a calendar date, counted from day 1: 1 December 2026.
type Day int

// First is the earliest day that has a word.
const First Day = 1

// Dates are counted in UTC, where every day is as long as the next.
var dayZero = time.Date(2026, time.November, 30, 0, 0, 0, 0, time.UTC).Unix()

const secondsPerDay = 24 * 60 * 60

// DayOf returns the date that a calendar shows at a moment, in the moment's own time zone.
func DayOf(moment time.Time) Day {
	year, month, day := moment.Date()
	return Day((time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() - dayZero) / secondsPerDay)
}

// Parse reads a day as String writes it.
func Parse(date string) (Day, error) {
	moment, err := time.Parse(time.DateOnly, date)
	return DayOf(moment), err
}

// Date returns the start of the day, in UTC.
func (d Day) Date() time.Time { return time.Unix(dayZero+int64(d)*secondsPerDay, 0).UTC() }

// String returns the date, such as "2026-12-25".
func (d Day) String() string { return d.Date().Format(time.DateOnly) }

// Word returns the word of a day from the First on. After four years the list starts again.
func (d Day) Word() hangwords.Word { return words()[int(d-First)%len(words())] }
