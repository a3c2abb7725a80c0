package modes

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/profile"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/store"
)

// daily is one word a day, the same for everyone, with one try. A round's turn is its day.
type daily struct {
	session *session.Session
	// rounds holds the player's, as they were when the one in hand was taken up.
	rounds []store.Round
}

const (
	dailyName = profile.Daily
	// openedLate is the Extra of a round that was begun after its day.
	openedLate = "late"
)

func (*daily) About() session.About {
	return session.About{Name: dailyName, Title: say.T("Daily word"), Shortcut: "D", Picture: "calendar", Shelf: session.Featured}
}

func (d *daily) series() ([]store.Round, error) {
	return d.session.Store.Series(d.session.Profile.Player.ID, dailyName)
}

func (d *daily) Load(store.Round) (err error) {
	d.rounds, err = d.series()
	return err
}

func (d *daily) Tease(card *session.Card) error {
	rounds, err := d.series()
	today := d.today()
	days := streak(rounds, today)
	card.Caption = say.F("Daily word · No. %d", today)
	card.More = session.Action{Label: say.T("Calendar"), Do: card.Do}
	card.Do = session.Then(d.Deal)
	card.Note = say.T("The same for everyone, with one try")
	if say.Language() != "en" {
		card.Note = say.T("In English, with one try")
	}
	i := slices.IndexFunc(rounds, func(r store.Round) bool { return day(r.Turn) == today && len(r.Game.Moves()) > 0 })
	switch {
	case i >= 0 && rounds[i].Game.State() == game.Playing:
		card.Title = say.T("Finish today's word")
	case i >= 0:
		card.Title = say.F("The next is in %s", d.untilTomorrow())
		card.Note = say.N(days, "Streak: %s day", "Streak: %s days")
	case days > 0:
		card.Title = say.N(days, "Keep your streak of %s day", "Keep your streak of %s days")
	default:
		card.Title = say.T("Play today's word")
	}
	return err
}

func (d *daily) untilTomorrow() string {
	now := d.session.Now()
	year, month, date := now.Date()
	minutes := int(math.Ceil(time.Date(year, month, date+1, 0, 0, 0, 0, now.Location()).Sub(now).Minutes()))
	return strings.ReplaceAll(say.F("%d h %02d min", minutes/60, minutes%60), " ", "\u00a0") // It stays on one line.
}

// Play takes the points off a word that has become late, so that it can't break a streak either.
func (d *daily) Play(move game.Move) error {
	round := d.session.Round()
	round.Touched = d.session.Now()
	round.Scored = round.Scored && !isLate(round)
	return d.session.Advance(round, move)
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
		round.Scored = false
	}
	setup := game.NewSetup(library.WithPicture(date.entry()), alphabet.English().Alphabet(false), game.Normal)
	setup.Also = library.OtherSpelling(setup.Answer())
	return d.session.Begin(round, setup)
}

// isLate reports whether a word was not played on its day. One that was opened before midnight may be finished the day after.
func isLate(r store.Round) bool { return r.Extra == openedLate || dayOf(r.Touched) > day(r.Turn)+1 }

func (d *daily) Describe(v *session.View) {
	round := d.session.Round()
	v.Heading = say.F("Daily word · No. %d", round.Turn)
	if isLate(round) {
		v.Heading = say.F("Daily word · No. %d · Late", round.Turn)
	}
	v.SharedAs = v.Heading
	if v.Over() {
		par := v.Entry.Grade + 1 // The list's grades are frozen, so it is the same for everyone.
		v.SharedAs += " · " + say.F("Par %d", par)
		v.Facts = []session.Fact{
			{Name: say.T("Daily streak"), Value: say.Number(streak(append(slices.Clip(d.rounds), round), d.today()))},
			{Name: say.T("Misses, and par"), Value: fmt.Sprint(v.Misses(), " / ", par)},
			{Name: say.T("Next word in"), Value: d.untilTomorrow()},
		}
	}
	if say.Language() != "en" {
		v.Greeting = say.T("Pick a letter. The word is English.")
	} else if d.session.Preferences().British {
		v.Greeting = say.T("Pick a letter. The daily word is spelled the American way.")
	}
	v.Next = session.Action{Label: say.T("Calendar"), Do: func() (*session.Prompt, error) { return d.Ask(nil) }}
}

func (d *daily) Ask(*library.Category) (*session.Prompt, error) {
	rounds, err := d.series()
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
			note(say.T("One word a day, the same for everyone, in American spelling. Pick a day that you missed to catch up: it is marked as late, " +
				"and counts for no points and no streak.")),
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
