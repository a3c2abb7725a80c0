package modes

import (
	"crypto/sha256"
	"fmt"
	"testing"
	"time"
	_ "time/tzdata"
)

func TestTheWordsNeverChange(t *testing.T) {
	sum, seen := sha256.New(), map[string]bool{}
	for d := firstDay; d < 4000; d++ {
		fmt.Fprintln(sum, d, d.entry().Text)
		seen[d.entry().Text] = true
	}
	if got := fmt.Sprintf("%x", sum.Sum(nil)[:8]); got != "87136d9e4aa06e99" || len(seen) != 1461 {
		t.Errorf("%d words, whose sum is %s", len(seen), got)
	}
}

func zone(t *testing.T, name string) *time.Location {
	t.Helper()
	location, err := time.LoadLocation(name)
	if err != nil {
		t.Fatal(err)
	}
	return location
}

func TestADayIsTheLocalDate(t *testing.T) {
	moment := time.Date(2026, time.December, 25, 10, 30, 0, 0, time.UTC)
	for name, want := range map[string]day{"Pacific/Kiritimati": 26, "UTC": 25, "Pacific/Pago_Pago": 24} {
		if got := dayOf(moment.In(zone(t, name))); got != want {
			t.Errorf("%s: day %d, want %d", name, got, want)
		}
	}
}

// Santiago's clocks change at midnight, and Lord Howe's by half an hour.
func TestTheDayTurnsAtEachMidnightThroughDaylightSaving(t *testing.T) {
	for _, name := range []string{"America/New_York", "America/Santiago", "Australia/Lord_Howe", "Asia/Kathmandu"} {
		start := time.Date(2026, time.November, 28, 0, 0, 0, 0, zone(t, name))
		for moment := start; moment.Year() < 2028; moment = moment.Add(15 * time.Minute) {
			before := moment.Add(-time.Nanosecond)
			turned := day(0)
			if moment.Day() != before.Day() {
				turned = 1
			}
			if d := dayOf(moment); d-dayOf(before) != turned || d.String() != moment.Format(time.DateOnly) {
				t.Fatalf("%v is day %d, %s", moment, d, d)
			}
		}
	}
}
