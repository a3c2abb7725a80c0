package session_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hangman/internal/game"
	"hangman/internal/session"
)

func (p seat) calendar() session.Calendar {
	p.t.Helper()
	return partsOf[session.Calendar](p.start("daily", nil).Parts)[0]
}

// playDaily takes up the word of the day that is some days after today.
func (p seat) playDaily(days int) {
	p.t.Helper()
	calendar := p.calendar()
	p.must(calendar.Pick(calendar.Today.AddDate(0, 0, days)))
}

func (p seat) isLate() bool { return strings.HasSuffix(p.View().Heading, "Late") }

func TestTheDailyWord(t *testing.T) {
	now := time.Date(2027, time.March, 10, 23, 59, 0, 0, time.FixedZone("west", -8*3600))
	folder := t.TempDir()
	p := sitAt(t, folder, &now)
	p.choose("animals", game.Tough)
	p.playDaily(0)
	word := p.secret()
	expect(t, "the heading", p.View().Heading, "Daily word · No. 100")
	expect(t, "the level", p.View().Level, game.Normal)
	if calendar := p.calendar(); calendar.Pick(calendar.Today.AddDate(0, 0, 1)) == nil {
		t.Error("tomorrow's word can be played")
	}

	now = now.Add(2 * time.Minute)
	p.win()
	expect(t, "finished just after midnight is late", p.isLate(), false)
	expect(t, "the streak at its end", p.View().Facts[0].Value, "1")
	expect(t, "the time until the next", p.View().Facts[2].Value, "23\u00a0h\u00a059\u00a0min")
	p.playDaily(0)
	p.guess("e")
	p.must(p.Saves.Delete(p.View().ID))
	again := sitAt(t, folder, &now)
	again.playDaily(0)
	expect(t, "moves kept from the first try", len(again.View().Turns), 1)
	expect(t, "while today's word is open", p.calendar().Note, "Streak: 1 day")

	p.win()
	p.playDaily(-2)
	p.win()
	expect(t, "a day caught up on is late", p.isLate(), true)
	expect(t, "after catching up", p.calendar().Note, "Streak: 2 days")
	p.playDaily(-1)
	expect(t, "a finished day is over", p.View().Over(), true)

	for _, want := range []string{"Streak: 2 days", "Streak: 0 days"} { // It lasts until a whole day has been missed.
		now = now.AddDate(0, 0, 1)
		expect(t, now.String(), p.calendar().Note, want)
	}
	p.addPlayer("other")
	p.playDaily(-3)
	expect(t, "another player's try is over", p.View().Over(), false)
	expect(t, "another player's word", p.secret(), word)
}

func TestADailyWordFinishedDaysLaterIsLate(t *testing.T) {
	now := time.Date(2027, time.March, 10, 12, 0, 0, 0, time.UTC)
	p := sitAt(t, t.TempDir(), &now)
	p.playDaily(0)
	now = now.AddDate(0, 0, 2)
	p.win()
	calendar := p.calendar()
	expect(t, "late in the view", p.isLate(), true)
	expect(t, "in the calendar", calendar.Days[calendar.Today.AddDate(0, 0, -2)], session.CalendarDay{State: game.Won, Note: "late"})
}

func TestADailyWordCatchesUpWithARestoredFile(t *testing.T) {
	now := time.Date(2027, time.March, 10, 12, 0, 0, 0, time.UTC)
	backup := filepath.Join(t.TempDir(), "backup")
	elsewhere := sitAt(t, t.TempDir(), &now)
	elsewhere.playDaily(0)
	elsewhere.guess("e")
	elsewhere.must(elsewhere.Store.Export(backup))

	folder := t.TempDir()
	now = now.Add(time.Hour)
	p := sitAt(t, folder, &now)
	p.playDaily(0)
	_, err := sitAt(t, folder, &now).Store.Restore(backup)
	p.must(err)
	p.guess("a")
	expect(t, "caught up", p.View().CaughtUp, true)
	expect(t, "the last letter", p.View().Last.Key, 'e')
}

func TestThereIsNoDailyWordBeforeTheFirstDay(t *testing.T) {
	now := time.Date(2026, time.November, 30, 12, 0, 0, 0, time.UTC)
	p := sitAt(t, t.TempDir(), &now)
	_, err := p.start("daily", nil).action("Play today's word").Do()
	expect(t, "the error", fmt.Sprint(err), "the daily words start on 2026-12-01: check this computer's date")
}

func TestTheDailyCardSaysWhatWaits(t *testing.T) {
	now := time.Date(2027, time.March, 10, 12, 0, 0, 0, time.UTC)
	p := sitAt(t, t.TempDir(), &now)
	title := func() string {
		card, err := p.CardOf(p.Modes.Named("daily"))
		p.must(err)
		return card.Title
	}
	p.playDaily(0)
	expect(t, "untouched", title(), "Play today's word")
	p.guess("e")
	expect(t, "under way", title(), "Finish today's word")
	p.win()
	expect(t, "solved", title(), "The next is in 12\u00a0h\u00a000\u00a0min")
	now = now.AddDate(0, 0, 1)
	expect(t, "the next day", title(), "Keep your streak of 1 day")
}
