package modes

import (
	"cmp"
	"slices"
	"strings"

	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/phrase"
	"hangman/internal/profile"
	"hangman/internal/profile/memory"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/store"
)

// practice teaches a list in sittings, by the rules in sitting.go. A sitting is a plan and a series
// of rounds, from which the profile works out what the player knows. Only the latest plan is kept.
type practice struct {
	session *session.Session
	series  string
	plan    sittingPlan
	// rounds holds those that were stored when the sitting was read.
	rounds []store.Round
}

func (*practice) About() session.About {
	return session.About{
		Name: profile.Practice, Title: say.T("Practice"), Shortcut: "T", TakesList: true, ListAction: say.T("Save and practise"), IsMatch: true,
		Picture: "seedling", Note: say.T("Five minutes a day, until you know them"), Shelf: session.Featured,
	}
}

// read returns the sitting that a series is, with no series if it is gone.
func (p *practice) read(series string) (practice, error) {
	found := practice{session: p.session, series: series}
	rounds, ok, err := readSeries(p.session, series, &found.plan)
	if !ok {
		return practice{session: p.session}, err
	}
	found.rounds = rounds
	return found, err
}

func (p *practice) last() (practice, error) {
	series, err := lastSeries(p.session, profile.Practice)
	if err != nil {
		return practice{}, err
	}
	return p.read(series)
}

func (p *practice) Load(r store.Round) error {
	found, err := p.read(r.Series)
	if err != nil || found.series == "" {
		return cmp.Or[error](err, session.ErrOrphan)
	}
	*p = found
	return nil
}

// isUnderWay reports whether the sitting has more to come, and is today's or was left at a wrong try.
func (p *practice) isUnderWay() bool {
	return p.mustCopy() || p.plan.Day == memory.DateOf(p.session.Now()) && len(p.plan.after(ended(p.rounds)).ahead) > 0
}

func (p *practice) mustCopy() bool {
	return len(p.rounds) > 0 && p.rounds[len(p.rounds)-1].Game.MustCopy()
}

// category returns the sitting's, or nil if that is gone.
func (p *practice) category() (*library.Category, error) {
	if p.series == "" {
		return nil, nil
	}
	if p.plan.Category == session.LostKey {
		return p.session.LostWords()
	}
	if category := p.session.Library.ByKey(p.plan.Category); category.Key == p.plan.Category {
		return category, nil
	}
	return nil, nil
}

func (p *practice) Deal() error {
	category, _ := p.session.Choice()
	_, err := p.Teach(category, true)
	return err
}

func (p *practice) Teach(category *library.Category, anyway bool) (begun bool, err error) {
	s := p.session
	last, err := p.last()
	if err != nil {
		return false, err
	}
	if last.isUnderWay() && last.plan.Category == category.Key && last.fitsList(category) {
		return true, last.goOn()
	}
	if err := last.settle(); err != nil {
		return false, err
	}
	course, err := s.Course(category)
	if err != nil {
		return false, err
	}
	words := wordsFor(course, anyway)
	if len(words) == 0 && anyway {
		return false, library.ErrNoWords
	} else if len(words) == 0 {
		return false, nil
	}
	next := practice{session: s, plan: planOf(course, words, s.Preferences())}
	s.Random.Shuffle(len(next.plan.Words), func(i, j int) { // Or the order would be learned with the words.
		next.plan.Words[i], next.plan.Words[j] = next.plan.Words[j], next.plan.Words[i]
	})
	if next.series, err = addSeries(s, profile.Practice, next.plan); err != nil {
		return false, err
	}
	return true, cmp.Or(next.goOn(), s.Store.Forget(last.series))
}

// fitsList reports whether none of a category's lists has been edited since the sitting began.
func (p *practice) fitsList(category *library.Category) bool {
	return p.plan.Edition == editionOf(category)
}

func editionOf(category *library.Category) (edition int64) {
	for _, list := range category.Lists() {
		edition = max(edition, list.List.Edition)
	}
	return edition
}

// settle ends a round that was left before its word was copied, so that the wrong try counts.
func (p *practice) settle() error {
	if !p.mustCopy() {
		return nil
	}
	r := p.rounds[len(p.rounds)-1]
	r.Game, _ = r.Game.Play(game.Move{Action: game.GiveUp})
	return cmp.Or(p.session.Store.Advance(r), p.session.Sync())
}

func planOf(course session.Course, words []session.Word, preferences library.Preferences) sittingPlan {
	plan := sittingPlan{Category: course.Category.Key, Title: course.Category.Title, Edition: editionOf(course.Category), Day: course.Today}
	for _, list := range course.Category.Lists() {
		own := slices.DeleteFunc(slices.Clone(words), func(w session.Word) bool { return w.List != list })
		var entries []game.Entry
		for _, word := range own {
			entries = append(entries, *word.Entry)
		}
		for i, drill := range list.Drills(entries, preferences) {
			plan.Words = append(plan.Words, plannedWord{drill, list.Key, list.Title, own[i].Memory.State() == memory.New})
		}
	}
	return plan
}

// goOn takes up the sitting's next step.
func (p *practice) goOn() error {
	now := p.plan.after(ended(p.rounds))
	if len(now.ahead) == 0 { // It was finished elsewhere.
		return p.session.TakeUp(p.rounds[len(p.rounds)-1])
	}
	word := p.plan.Words[now.ahead[0].word]
	setup := word.Meeting
	if !now.ahead[0].isMeeting {
		setup = word.Spelling()
		setup.Spent = now.wrongTries() % int(setup.Level-1) // The figure is never finished.
	}
	round := store.Round{Mode: profile.Practice, Category: word.List, Title: word.Title, Uncounted: true, Series: p.series, Turn: now.done}
	return p.session.Begin(round, setup)
}

// next goes on from the round in hand, with the sitting as the file now has it.
func (p *practice) next() error {
	fresh, err := p.read(p.series)
	if err != nil || fresh.series == "" {
		return cmp.Or[error](err, say.Error("another sitting has begun since this one"))
	}
	return fresh.goOn()
}

func (p *practice) Describe(v *session.View) {
	round := p.session.Round()
	rounds := ended(withInHand(p.rounds, round))
	now := p.plan.after(rounds)
	v.Heading = p.About().Title + " · " + p.plan.Title
	v.Progress = now.progress()
	if v.Letters == profile.Capitals { // A word is learned as it is written.
		v.Letters = profile.AsWritten
	}
	for _, r := range rounds {
		v.Slipped = append(v.Slipped, r.Game.State() == game.Lost || r.Game.Setup().Spelled && r.Game.Misses() > 0)
	}
	v.Standing = say.F("%d of %d", v.Progress.Done, v.Progress.All)
	v.Next = session.Action{Label: say.T("Go on"), Do: session.Then(p.next)}
	if len(now.ahead) == 0 {
		v.Next = session.Action{Label: say.T("How did I do?"), Do: func() (*session.Prompt, error) { return p.summary(now) }}
	}
	if v.Spelling == nil {
		v.Greeting = say.T("A new word! Pick a letter.")
		v.Reward = say.T("Look at it well: you will spell it in a moment.")
		return
	}
	setup := round.Game.Setup()
	v.Greeting = phrase.SpellingTask(setup, p.session.Preferences().Language)
	comesBack := slices.ContainsFunc(now.ahead, func(next step) bool {
		return p.plan.Words[next.word].Meeting.Entry == setup.Entry
	})
	switch {
	case !v.Over():
	case comesBack:
		v.Reward = say.T("It will come back in a moment.")
	case v.Spelling.WasWrong:
		v.Reward = say.T("This one is hard. It will come back tomorrow.")
	case isShortOf(v.Last.Text, setup.Answer()):
		v.Reward = say.F("Note how it is written in full: %s", setup.Answer())
	default:
		v.Reward = say.T("That one is done for today.")
	}
}

// isShortOf reports whether a spelling that passes lacks a capital or an article.
func isShortOf(tried, answer string) bool {
	lacksCapital := tried == strings.ToLower(tried) && answer != strings.ToLower(answer)
	return lacksCapital || len(tried) < len(answer) && strings.HasSuffix(answer, tried)
}
