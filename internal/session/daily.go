package session

import (
	"strings"

	"hangman/internal/alphabet"
	"hangman/internal/catalog"
	"hangman/internal/daily"
	"hangman/internal/game"
	"hangman/internal/say"
	"hangman/internal/store"
)

const dailySlots = "daily/"

// DailyView is how a player did on one day's word.
type DailyView struct {
	Day   daily.Day
	State game.State
	// Late marks a word that was not played on its day. It does nothing for the streak.
	Late bool
}

// Calendar is a player's record of daily words.
type Calendar struct {
	Today daily.Day
	// Days holds those that the player has opened.
	Days map[daily.Day]DailyView
	// Streak is the number of days in a row that were won on time, up to today or yesterday.
	Streak int
}

func dailyOf(r store.Round) (DailyView, error) {
	day, err := daily.Parse(strings.TrimPrefix(r.Slot, dailySlots))
	v := DailyView{Day: day, State: r.Game.State(), Late: Mode(r.Mode) == LateDaily}
	// A word that was opened before midnight may be finished the day after.
	if played := daily.DayOf(r.Touched); played > day+1 {
		v.Late = true
	}
	return v, err
}

// Calendar returns the player's record of daily words.
func (s *Session) Calendar() (Calendar, error) {
	rounds, err := s.store.InSlots(s.player.ID, dailySlots)
	c := Calendar{Today: daily.DayOf(s.Now()), Days: map[daily.Day]DailyView{}}
	for _, r := range rounds {
		if v, err := dailyOf(r); err == nil {
			c.Days[v.Day] = v
		}
	}
	day := c.Today
	if today, opened := c.Days[day]; !opened || today.State == game.Playing {
		day--
	}
	for ; c.Days[day].State == game.Won && !c.Days[day].Late; day-- {
		c.Streak++
	}
	return c, err
}

// PlayDaily takes up a day's word. The player has one try: if it has been made, its result is shown.
func (s *Session) PlayDaily(day daily.Day) error {
	mode := Daily
	switch today := daily.DayOf(s.Now()); {
	case day < daily.First:
		return say.Errorf("the daily words start on %s: check this computer's date", daily.First)
	case day > today:
		return say.Error("that day has not come yet")
	case day < today:
		mode = LateDaily
	}
	return s.begin(store.Round{Mode: string(mode), Category: string(Daily), Scored: true, Slot: dailySlots + day.String()},
		catalog.SetupOf(day.Word(), alphabet.English().Alphabet(false), game.Normal))
}

// dailyWord is the mode of a day's word. Another can't follow it, so the classic game does.
type dailyWord struct{ classic }

func (dailyWord) describe(s *Session, v *View) {
	v.Mode = Daily
	v.Daily, _ = dailyOf(s.round) // A slot that is no date shows as a day before the first.
}
