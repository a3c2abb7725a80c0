package profile

import (
	"slices"
	"time"

	"hangman/internal/game"
	"hangman/internal/store"
)

// Totals sum up a player's history. They stay small however long that is, and
// adding the same results in the same order always gives the same totals.
type Totals struct {
	Record
	Score, Streak, BestStreak int
	// WinsByMisses counts the wins that took no miss, one miss, and so on.
	WinsByMisses [int(game.Relaxed)]int
	// Periods split the whole history into runs of PeriodLength rounds, for the win rate over time.
	Periods      []Period
	PeriodLength int
	Categories   map[string]CategoryRecord
	// Weeks are keyed by the date of their Monday.
	Weeks map[string]Week
	// Feats count what the achievements ask for, by name.
	Feats map[string]int
	// Languages are those in which the player has won.
	Languages []string
	// LastDay is the latest day of play, and Days the number of such days.
	LastDay string
	Days    int
	// BestWords and BestJourneys are in order, the best first. Journey is the latest, which may not be among them.
	BestWords, BestJourneys []Best
	Journey                 Best
	// Album is a young child's.
	Album Album
}

// Record counts rounds.
type Record struct{ Played, Won int }

// Percent returns the win rate, rounded.
func (r Record) Percent() int { return (200*r.Won + r.Played) / max(1, 2*r.Played) }

// Lost returns the number of rounds that were not won.
func (r Record) Lost() int { return r.Played - r.Won }

func (r *Record) add(won bool) {
	r.Played++
	if won {
		r.Won++
	}
}

// Period is a run of rounds, and the days of its first and last.
type Period struct {
	Record
	From, To string
}

// CategoryRecord counts the rounds of one category.
type CategoryRecord struct {
	Record
	Key, Title string
	// Found counts the different words that were solved.
	Found int
}

// Week is what counts towards one week's leaderboard.
type Week struct{ Score, Streak, BestStreak int }

// Add counts a result in.
func (t *Totals) Add(r store.Result) {
	t.Categories = orEmpty(t.Categories)
	t.Weeks = orEmpty(t.Weeks)
	t.Feats = orEmpty(t.Feats)
	t.addModeFeats(r)
	if r.Mode == Young && r.Won {
		t.Album.add(r.Setup.Entry.Picture)
	}
	if r.Uncounted {
		return
	}
	t.add(r.Won)
	t.addToPeriods(r)
	if r.Won {
		t.WinsByMisses[min(max(0, r.Misses), len(t.WinsByMisses)-1)]++
	}
	category := t.Categories[r.Category]
	category.add(r.Won)
	category.Key = r.Category
	category.Title = r.Title
	t.Categories[r.Category] = category
	if r.Day > t.LastDay {
		t.LastDay = r.Day
		t.Days++
	}
	if r.Mode == Journey {
		t.addToJourney(r)
	}
	if !r.Scored {
		return
	}
	all := Week{t.Score, t.Streak, t.BestStreak}.after(r)
	t.Score, t.Streak, t.BestStreak = all.Score, all.Streak, all.BestStreak
	t.Weeks[Monday(r.Day)] = t.Weeks[Monday(r.Day)].after(r)
	if r.Won && revealsOf(r) == 0 {
		t.addFeats(r)
	}
	if r.Won {
		t.BestWords = withBest(t.BestWords, Best{Name: r.Setup.Answer(), Day: r.Day, Points: r.Points})
	}
}

func orEmpty[Value CategoryRecord | Week | ~int](m map[string]Value) map[string]Value {
	if m == nil {
		return map[string]Value{}
	}
	return m
}

func (w Week) after(r store.Result) Week {
	w.Score += r.Points
	switch reveals := revealsOf(r); {
	case !r.Won || reveals > 1:
		w.Streak = 0
	case reveals == 0:
		w.Streak++
	}
	w.BestStreak = max(w.BestStreak, w.Streak)
	return w
}

// revealsOf counts the letters that a round had revealed, unless it was dealt while those did no harm to a streak.
func revealsOf(r store.Result) (reveals int) {
	for _, move := range r.Moves {
		if move.Action == game.RevealLetter && r.Setup.Rules >= 2 {
			reveals++
		}
	}
	return reveals
}

const (
	firstPeriodLength = 5
	maxPeriods        = 24
)

// addToPeriods halves the number of periods whenever there would be too many to chart.
func (t *Totals) addToPeriods(r store.Result) {
	t.PeriodLength = max(t.PeriodLength, firstPeriodLength)
	if n := len(t.Periods); n == 0 || t.Periods[n-1].Played >= t.PeriodLength {
		if n == maxPeriods {
			var merged []Period
			for pair := range slices.Chunk(t.Periods, 2) {
				a, b := pair[0], pair[1]
				merged = append(merged, Period{Record{a.Played + b.Played, a.Won + b.Won}, a.From, b.To})
			}
			t.Periods = merged
			t.PeriodLength *= 2
		}
		t.Periods = append(t.Periods, Period{From: r.Day})
	}
	last := &t.Periods[len(t.Periods)-1]
	last.add(r.Won)
	last.To = r.Day
}

// WinRates returns the win rate at the end of each period, as a moving average over that one and the three before.
func (t Totals) WinRates() []Record {
	rates := make([]Record, len(t.Periods))
	for i := range rates {
		for _, period := range t.Periods[max(0, i-3) : i+1] {
			rates[i].Played += period.Played
			rates[i].Won += period.Won
		}
	}
	return rates
}

// Day returns a moment's date in its own time zone, as a result has it.
func Day(moment time.Time) string { return moment.Format(time.DateOnly) }

// Monday returns the first day of the week that a day is in.
func Monday(day string) string {
	date, err := time.Parse(time.DateOnly, day)
	if err != nil {
		return day
	}
	return Day(date.AddDate(0, 0, -(int(date.Weekday())+6)%7))
}
