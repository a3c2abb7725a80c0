package memory

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// State says how far a word has come.
type State string

// The states.
const (
	New      State = "new"
	Learning State = "learning"
	Known    State = "known"
)

// Word is what a player knows of one. Its zero value is a word that they have not met.
type Word struct {
	// Through is the number of the last round that is counted in, so that none counts twice.
	Through int64
	// Text is how the word was written then, unless its entry's identity tells.
	Text string
	// Met is the day when it was first seen.
	Met Date
	// last is the day of the last try, and latest that of the latest. They differ once the clock has been set back.
	last, latest Date
	// rightDays counts the days on which it was spelled right, since it was last spelled wrong.
	rightDays int
	trace     trace
	// misspellings holds the latest few, between tabs.
	misspellings string
}

const (
	daysToKnow      = 2
	maxMisspellings = 5
	// readyChance is that of recalling a word on the day of a test, above which it needs no more practice.
	readyChance = 0.95
)

// State says how far the word has come.
func (m Word) State() State {
	switch {
	case m.Met == 0:
		return New
	case m.rightDays >= daysToKnow:
		return Known
	}
	return Learning
}

// Meet returns the word once it has been seen.
func (m Word) Meet(today Date) Word {
	if m.Met == 0 {
		m.Met, m.last, m.latest = today, today, today
	}
	return m
}

// daysSince returns how long ago the last try was. A clock that is set back, or put right again, adds no days.
func (m Word) daysSince(today Date) float64 {
	if today >= m.latest {
		return float64(today - m.latest)
	}
	return float64(max(0, today-m.last))
}

// Right returns the word once it has been spelled right.
func (m Word) Right(today Date) Word {
	m = m.Meet(today)
	if m.rightDays == 0 || m.daysSince(today) > 0 {
		m.rightDays++
	}
	return m.tried(today, good)
}

// Wrong returns the word once it has been misspelled or, with no text, given up.
func (m Word) Wrong(today Date, misspelling string) Word {
	m = m.Meet(today)
	m.rightDays = 0
	if misspelling != "" {
		others := slices.DeleteFunc(m.Misspellings(), func(old string) bool { return old == misspelling })
		m.misspellings = strings.Join(append([]string{misspelling}, others[:min(len(others), maxMisspellings-1)]...), "\t")
	}
	return m.tried(today, again)
}

func (m Word) tried(today Date, r rating) Word {
	m.trace = m.trace.after(m.daysSince(today), r)
	m.last = today
	m.latest = max(m.latest, today)
	return m
}

// Misspellings returns the latest few, the last one first.
func (m Word) Misspellings() []string {
	return strings.FieldsFunc(m.misspellings, func(r rune) bool { return r == '\t' })
}

// Faded returns a number that is greater the likelier the word is to have been forgotten.
func (m Word) Faded(today Date) float64 {
	if m.trace.stability == 0 {
		return math.Inf(1)
	}
	return (m.daysSince(today) + 0.5) / m.trace.stability // The half puts those of today in order too.
}

// Due returns the day when a word that has been met should come back: the next until it is known, and then when
// the chance of recalling it falls to 90%. If it would not be ready for a test, that is the eve at the latest.
func (m Word) Due(test Date) Date {
	switch {
	case m.trace.stability == 0: // It has yet to be spelled.
		return m.last
	case m.State() != Known:
		return m.last + 1
	}
	due := m.last + Date(max(1, math.Round(m.trace.stability)))
	if eve := test - 1; m.last < eve && m.trace.chance(float64(test-m.last)) < readyChance {
		return min(due, eve)
	}
	return due
}

// parts is how finely a trace is stored.
const parts = 10_000

// Encode writes the word as one line of cells between tabs.
func (m Word) Encode() string {
	return fmt.Sprintf("%d\t%d\t%d\t%d\t%d\t%.0f\t%.0f\t%s\t%s",
		m.Through, m.Met, m.last, m.latest, m.rightDays, m.trace.stability*parts, m.trace.difficulty*parts, m.Text, m.misspellings)
}

// Decode reads what Encode wrote. It reads the digits itself, since strconv takes several times as long.
func Decode(line string) Word {
	var n [7]int
	cell, at := 0, 0
	for ; at < len(line) && cell < len(n); at++ {
		if digit := line[at] - '0'; digit <= 9 {
			n[cell] = 10*n[cell] + int(digit)
		} else {
			cell++
		}
	}
	text, misspellings, _ := strings.Cut(line[at:], "\t")
	return Word{
		Through: int64(n[0]), Met: Date(n[1]), last: Date(n[2]), latest: Date(n[3]), rightDays: n[4],
		trace: trace{float64(n[5]) / parts, float64(n[6]) / parts}, Text: text, misspellings: misspellings,
	}
}
