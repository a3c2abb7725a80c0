package modes

import (
	"cmp"
	"slices"

	"hangman/internal/library"
	"hangman/internal/profile"
	"hangman/internal/say"
	"hangman/internal/session"
)

// lesson is the teacher's answers before a match.
type lesson struct {
	profile.MatchChoices
	list  *library.Category
	names []string
	teams int
}

const (
	mostClassWords = 500
	spareWords     = 20
	// shortList is the length up to which a list is played whole, unless the teacher says otherwise.
	shortList = 40
)

func (c *classroom) Ask(list *library.Category) (*session.Prompt, error) {
	return c.askFor("", list)
}

// askFor suggests a class's usual choices, and its last list if none is given.
func (c *classroom) askFor(classKey string, given *library.Category) (*session.Prompt, error) {
	choice, err := chooseClass(c.session, classKey)
	if err != nil {
		return nil, err
	}
	l := c.usualLesson(choice.class, given)
	suggested := l.list
	prompt := &session.Prompt{
		Title: c.About().Title,
		Parts: []session.Part{
			append(choice.parts(), l.parts()...),
			session.Names{Label: say.T("Teams"), Names: l.names, Count: &l.teams, Least: 2},
		},
		Actions: []session.Action{cancel(), primary(say.T("Start"), func() error { return c.startLesson(l, choice.class) })},
		AfterPick: choice.afterPick(func(key string) (*session.Prompt, error) {
			if l.list != suggested || key == newClass {
				given = l.list
			}
			return c.askFor(key, given)
		}),
	}
	if choice.class.Key != "" || len(choice.class.Matches) > 0 {
		prompt.Actions = slices.Insert(prompt.Actions, 1, opens(say.T("The term"), term{c.session, choice.class}.show))
	}
	last, err := c.lastOf(choice.class)
	if resume, ok := last.resume(); ok {
		resume.Do = c.resuming(last, choice.class)
		prompt.Actions = slices.Insert(prompt.Actions, len(prompt.Actions)-1, resume)
		prompt.Parts = slices.Insert(prompt.Parts, 0, session.Part(session.Text{Text: say.F("A match is paused: %s.", last.whereItIs())}))
	}
	return prompt, err
}

// lastOf returns a class's latest match, with no teams if it has had none.
func (c *classroom) lastOf(class profile.Class) (match, error) {
	if len(class.Matches) == 0 {
		return match{}, nil
	}
	return c.read(class.Matches[len(class.Matches)-1])
}

// resuming returns the way back to an unfinished match, which so becomes its class's last.
func (c *classroom) resuming(m match, class profile.Class) func() (*session.Prompt, error) {
	return session.Then(func() error {
		_, err := changeClass(c.session, class, func(class *profile.Class) {
			class.Matches = append(slices.DeleteFunc(class.Matches, func(series string) bool { return series == m.series }), m.series)
		})
		if err := cmp.Or(err, c.session.TakeUp(m.rounds[len(m.rounds)-1])); err != nil {
			return err
		}
		return c.followList()
	})
}

func (c *classroom) usualLesson(class profile.Class, list *library.Category) *lesson {
	l := &lesson{list: list}
	l.names = []string{say.T("Owls"), say.T("Foxes"), say.T("Otters"), say.T("Pandas"), say.T("Tigers"), say.T("Whales")}
	l.teams = max(2, copy(l.names, class.Teams))
	chosen, level := c.session.Choice()
	if list == nil && class.Usual != nil {
		l.list = c.session.Library.ByKey(class.Usual.List)
	} else if list == nil {
		l.list = chosen
	}
	l.MatchChoices = profile.MatchChoices{Level: level, Shuffled: l.list.Group != library.Own, ShowClue: l.list.List.Choices.ShowClue}
	if class.Usual != nil {
		l.MatchChoices = *class.Usual
	}
	if l.list.Key != l.List && l.list.Size() > shortList && l.WordsEach <= 0 {
		l.WordsEach = 5
	}
	return l
}

func (l *lesson) parts() session.Group {
	return session.Group{
		session.PickList{Label: say.T("List"), Value: &l.list},
		session.PickOne(say.T("Order"), &l.Shuffled, []session.Option[bool]{{Text: say.T("As listed"), Value: false}, {Text: say.T("Shuffled"), Value: true}}),
		session.PickOne(say.T("Length"), &l.WordsEach, []session.Option[int]{
			{Text: say.T("3 words a team"), Value: 3}, {Text: say.T("5 words a team"), Value: 5}, {Text: say.T("10 words a team"), Value: 10},
			{Text: say.T("The list, in equal turns"), Value: profile.SharedEvenly}, {Text: say.T("Every word, even if unequal"), Value: profile.EveryWord},
		}),
		pickLevel(&l.Level),
		session.PickOne(say.T("Time for a word"), &l.Seconds, []session.Option[int]{
			{Text: say.T("No timer"), Value: 0}, {Text: say.T("30 seconds"), Value: 30}, {Text: say.T("1 minute"), Value: 60},
			{Text: say.T("2 minutes"), Value: 120}, {Text: say.T("3 minutes"), Value: 180},
		}),
		session.PickOne(say.T("Clue and picture"), &l.ShowClue, []session.Option[bool]{
			{Text: say.T("On request"), Value: false}, {Text: say.T("From the start"), Value: true},
		}),
		session.PickScreen{},
	}
}

func (c *classroom) startLesson(l *lesson, class profile.Class) error {
	all := l.list.Entries()
	if len(all) == 0 {
		return library.ErrNoWords
	}
	p := plan{
		Teams: l.names[:l.teams], Level: l.Level, Seconds: l.Seconds, Title: l.list.Title,
		Length: mostClassWords, IsEven: l.WordsEach != profile.EveryWord, ShowClue: l.ShowClue,
	}
	if l.WordsEach > 0 {
		p.Length = l.teams * l.WordsEach
	}
	for i, place := range l.list.Draw(p.Length+spareWords, c.session.Random) {
		if !l.Shuffled {
			place = i
		}
		p.Words = append(p.Words, l.list.Word(all[place], l.Level, c.session.Preferences()))
	}
	l.List = l.list.Key
	err := c.start(p, class, func(class *profile.Class) {
		class.Teams = p.Teams
		class.Usual = &l.MatchChoices
	})
	if leftOut := len(p.Words) - p.length(); err == nil && leftOut > 0 && len(p.Words) < p.Length {
		c.news = say.N(leftOut, "%s word is left out, for equal turns.", "%s words are left out, for equal turns.")
	}
	return err
}
