package modes

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"hangman/internal/library"
	"hangman/internal/phrase"
	"hangman/internal/profile/memory"
	"hangman/internal/say"
	"hangman/internal/session"
)

// What practice says and asks between its sittings.

func (p *practice) Tease(card *session.Card) error {
	card.Caption = card.Title
	card.Title = say.T("Learn a list by heart")
	last, err := p.last()
	if err != nil {
		return err
	}
	course, err := p.pressing(last)
	category := course.Category
	if category == nil {
		return err
	}
	tally := course.Tally()
	card.Caption += " · " + category.Title
	card.Note = strings.TrimSuffix(phrase.Known(tally)+" · "+phrase.Test(tally, course.Today), " · ")
	card.Progress = tally.Progress()
	card.Do = p.begin(category).Do
	card.More = session.Action{Label: say.T("Details"), Do: func() (*session.Prompt, error) { return p.Ask(category) }}
	switch {
	case last.isUnderWay() && last.plan.Category == category.Key:
		card.Title = say.T("Go on with your sitting")
	case tally.Due > 0:
		card.Title = say.N(tally.Due, "%s word is due", "%s words are due")
	case tally.New > 0:
		card.Title = say.T("Meet some new words")
	default:
		card.Title = say.T("Done for today")
		card.Do = card.More.Do
	}
	return err
}

// pressing returns the course that has words due for the nearest test, or else that of the last sitting. It has no category if there is none.
func (p *practice) pressing(last practice) (course session.Course, err error) {
	s := p.session
	category, err := last.category()
	isAtHand := func(list *library.Category) bool { // A card is no reason to read a long list.
		read, _ := list.Loader(s.Preferences().StrictAccents)
		return read == nil
	}
	if category != nil && isAtHand(category) {
		course, err = s.Course(category)
	}
	tests, testsErr := s.Profile.Tests()
	if err := cmp.Or(err, testsErr); err != nil {
		return session.Course{}, err
	}
	for _, key := range slices.Sorted(maps.Keys(tests)) {
		list := s.Library.ByKey(key)
		isNearer := tests[key] >= memory.DateOf(s.Now()) && (course.Test == 0 || tests[key] < course.Test || course.Tally().Due == 0)
		if list.Key != key || !isNearer || !isAtHand(list) {
			continue
		}
		tested, err := s.Course(list)
		if err != nil {
			return session.Course{}, err
		}
		if tested.Tally().Due > 0 {
			course = tested
		}
	}
	return course, nil
}

func (p *practice) begin(category *library.Category) session.Action {
	return primary(say.T("Practise"), func() error {
		_, err := p.Teach(category, true)
		return err
	})
}

func (p *practice) Ask(category *library.Category) (*session.Prompt, error) {
	s := p.session
	course, err := s.Course(category)
	lost, lostErr := s.LostWords()
	if err := cmp.Or(err, lostErr); err != nil {
		return nil, err
	}
	tally, test := course.Tally(), course.Test
	begin := p.begin(category)
	if tally.Due+tally.New == 0 {
		begin.Label = say.T("Practise anyway")
	}
	prompt := &session.Prompt{
		Title: p.About().Title,
		Parts: []session.Part{
			note(say.T("You meet each new word as hangman, and then spell it from its clue, picture or sound. " +
				"It is known once you have spelled it right on two different days, and comes back before you forget it.")),
			session.PickList{Label: say.T("Words"), Value: &category},
			pickTest(&test, course.Today),
			tally.Progress(),
			note(phrase.Standings(tally)),
			session.Text{Text: phrase.Outlook(tally, course.Today)},
			testWarning(course, tally),
		},
		Actions: []session.Action{{Label: say.T("Close")}, p.everyWord(course), begin},
		AfterPick: func() (*session.Prompt, error) {
			if category == course.Category && test == course.Test {
				return nil, nil
			}
			if test != course.Test {
				if err := s.SetTest(course.Category, test); err != nil {
					return nil, err
				}
			}
			return p.Ask(category)
		},
	}
	if lost != nil && category.Key != lost.Key {
		other := session.Action{Label: lost.Title, Do: func() (*session.Prompt, error) { return p.Ask(lost) }}
		prompt.Actions = slices.Insert(prompt.Actions, 1, other)
	}
	return prompt, nil
}

func pickTest(test *memory.Date, today memory.Date) session.Pick {
	const daysOffered = 35
	options := []session.Option[memory.Date]{{Text: say.T("No test")}}
	for date := today + 1; date <= today+daysOffered; date++ {
		options = append(options, session.Option[memory.Date]{Text: phrase.Day(date), Value: date})
	}
	if *test == today || *test > today+daysOffered {
		options = append(options, session.Option[memory.Date]{Text: phrase.Day(*test), Value: *test})
	}
	return session.PickOne(say.T("Test date"), test, options)
}

// testWarning says when a test leaves too little time for one sitting a day.
func testWarning(course session.Course, tally session.Tally) session.Text {
	const oneSitting = sittingTime / (meetingTime + usualTime)
	switch {
	case course.Test == 0 || tally.New == 0:
	case course.Test == course.Today+1:
		return session.Text{Text: say.T("Go over the words once more in the morning."), Tone: session.Warning}
	case tally.Due > oneSitting:
		return session.Text{Text: say.T("To be ready for the test, you will need more than one sitting a day."), Tone: session.Warning}
	}
	return session.Text{}
}

// everyWord shows a parent each word's state and misspellings, the hard ones first.
func (p *practice) everyWord(course session.Course) session.Action {
	const mostShown = 2000
	return session.Action{Label: say.T("Every word"), Do: func() (*session.Prompt, error) {
		rows := map[memory.State][][]string{}
		for _, word := range course.InOrder() {
			if state := word.Memory.State(); len(rows[state]) < mostShown {
				due := ""
				if state != memory.New {
					due = phrase.Due(word.Due, course.Today)
				}
				text := cmp.Or(word.Memory.Text, word.Entry.Text)
				if word.List.Group == library.Own { // It may have been mended since.
					text = word.Entry.Text
				}
				rows[state] = append(rows[state], []string{text, phrase.State(state), due, strings.Join(word.Memory.Misspellings(), ", ")})
			}
		}
		table := session.Table{
			Columns: []string{say.T("Word"), say.T("State"), say.T("Next time"), say.T("Was spelled")},
			Rows:    slices.Concat(rows[memory.Learning], rows[memory.Known], rows[memory.New]),
		}
		slices.SortStableFunc(table.Rows[:len(rows[memory.Learning])], func(a, b []string) int { return min(len(b[3]), 1) - min(len(a[3]), 1) })
		tally := course.Tally()
		parts := []session.Part{session.Text{Text: phrase.Standings(tally)}, table}
		if len(table.Rows) < tally.All() {
			parts = append(parts, note(say.F("Only the first %s of each state are listed.", phrase.Words(mostShown))))
		}
		toCourse := back(func() (*session.Prompt, error) { return p.Ask(course.Category) })
		title := course.Category.Title + " · " + p.session.Profile.Player.Name
		return &session.Prompt{Title: title, Parts: parts, Actions: []session.Action{toCourse}}, nil
	}}
}
