package memory

import "time"

// Date is a day of the player's own calendar, counted from 1970. Its zero value stands for none.
type Date int

const secondsInADay = 24 * 60 * 60

// DateOf returns a moment's date in its own time zone.
func DateOf(moment time.Time) Date {
	year, month, day := moment.Date()
	return max(1, Date(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix()/secondsInADay)) // A clock with a flat battery may say 1970.
}

// ParseDate reads what String writes.
func ParseDate(text string) (Date, error) {
	midnight, err := time.Parse(time.DateOnly, text)
	return DateOf(midnight), err
}

// Midnight returns the start of the day, in UTC.
func (d Date) Midnight() time.Time { return time.Unix(int64(d)*secondsInADay, 0).UTC() }

// String writes the date as "2026-12-25".
func (d Date) String() string { return d.Midnight().Format(time.DateOnly) }
