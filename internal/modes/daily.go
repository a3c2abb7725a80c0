package modes

import (
	"time"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/store"
)

// daily is one word a day, the same for everyone, with one try. A round's turn is its day.
type daily struct{ session *session.Session }

const (
	dailyName = "daily"
	// openedLate is the Extra of a round that was begun after its day.
	openedLate = "late"
)

func (*daily) About() session.About {
	return session.About{Name: dailyName, Title: say.T("Daily word"), Shortcut: "D"}
}

func (d *daily) today() day { return dayOf(d.session.Now()) }

func (d *daily) Deal() error { return d.play(d.today()) }

// play takes up a day's word. If the try has been made, its result is shown.
func (d *daily) play(date day) error {
	round := store.Round{Mode: dailyName, Category: dailyName, Scored: true, Series: dailyName, Turn: int(date)}
	switch today := d.today(); {
	case date < firstDay:
		return say.Errorf("the daily words start on %s: check this computer's date", firstDay)
	case date > today:
		return say.Error("that day has not come yet")
	case date < today:
		round.Extra = openedLate
	}
	setup := game.NewSetup(library.WithPicture(date.entry()), alphabet.English().Alphabet(false), game.Normal)
	setup.Also = library.OtherSpelling(setup.Answer())
	return d.session.Begin(round, setup)
}

// isLate reports whether a word was not played on its day. One that was opened before midnight may be finished the day after.
func isLate(r store.Round) bool { return r.Extra == openedLate || dayOf(r.Touched) > day(r.Turn)+1 }

func (d *daily) Describe(v *session.View) {
	round := d.session.Round()
	date := phrase.Date(day(round.Turn).String())
	v.Heading = say.F("Daily word · %s", date)
	if isLate(round) {
		v.Heading = say.F("Daily word · %s · Late", date)
	}
	v.SharedAs = v.Heading
	if d.session.Preferences().British {
		v.Greeting = say.T("Pick a letter. The daily word is spelled the American way.")
	}
	v.Next = session.Action{Label: say.T("See the calendar"), Do: func() (*session.Prompt, error) { return d.Ask(nil) }}
}

func (d *daily) Ask(*library.Category) (*session.Prompt, error) {
	rounds, err := d.session.Store.Series(d.session.Profile.Player.ID, dailyName)
	if err != nil {
		return nil, err
	}
	today := d.today()
	calendar := session.Calendar{
		First: firstDay.date(), Today: today.date(), Days: map[time.Time]session.CalendarDay{},
		Note: say.N(streak(rounds, today), "Streak: %s day", "Streak: %s days"),
		Pick: func(date time.Time) error {
			if dayOf(date) == today { // The player means today, even if midnight has just passed.
				return d.Deal()
			}
			return d.play(dayOf(date))
		},
	}
	next := primary(say.T("Play today's word"), d.Deal)
	for _, r := range rounds {
		played := session.CalendarDay{State: r.Game.State()}
		if isLate(r) {
			played.Note = say.T("late")
		}
		calendar.Days[day(r.Turn).date()] = played
		if day(r.Turn) == today && played.State != game.Playing {
			next = goHome(d.session)
			next.Primary = true
		}
	}
	return &session.Prompt{
		Title: d.About().Title,
		Parts: []session.Part{
			calendar, inEnglish(),
			note(say.T("One word a day, the same for everyone, in American spelling. Pick a day that you missed to catch up: it is marked as late.")),
		},
		Actions: []session.Action{{Label: say.T("Close")}, next},
		Renew: func() (*session.Prompt, error) {
			if d.today() == today {
				return nil, nil
			}
			return d.Ask(nil)
		},
	}, nil
}

// streak counts the days in a row that were won on time, up to today or, while today's word is open, yesterday.
func streak(rounds []store.Round, today day) int {
	last, won := today-1, map[day]bool{}
	for _, r := range rounds {
		won[day(r.Turn)] = r.Game.State() == game.Won && !isLate(r)
		if day(r.Turn) == today && r.Game.State() != game.Playing {
			last = today
		}
	}
	days := 0
	for won[last-day(days)] {
		days++
	}
	return days
}
