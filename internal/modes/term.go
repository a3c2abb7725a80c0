package modes

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"hangman/internal/handout"
	"hangman/internal/phrase"
	"hangman/internal/profile"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/store"
)

// term is a class's page: its matches, its homework, and the words that it keeps missing.
type term struct {
	session *session.Session
	class   profile.Class
}

// troublesome is the share of its tries that a word is missed in, for a class to keep missing it.
const troublesome = 0.25

// event is a match or a homework.
type event struct {
	day string
	row session.Row
}

func (t term) show() (*session.Prompt, error) {
	s := t.session
	counted := newMisses(s)
	matches, err := t.matches(counted)
	if err != nil {
		return nil, err
	}
	var book markBook
	set, err := t.homework(counted, &book)
	if err != nil {
		return nil, err
	}
	events := slices.Concat(matches, set)
	slices.SortStableFunc(events, func(a, b event) int { return strings.Compare(b.day, a.day) })
	history := session.Rows{Heading: say.T("Matches and homework")}
	for _, e := range events {
		history.Rows = append(history.Rows, e.row)
	}
	buttons := session.Buttons{
		opens(say.T("Set homework"), func() (*session.Prompt, error) { return (&homework{s}).askFor(t.class.Key, nil) }),
		opens(say.T("Mark homework"), (&homework{s}).showAll),
		opens(say.T("Rename or delete"), t.askName),
	}
	if book.rows != nil {
		header := append([]string{say.T("Pupil")}, book.columns...)
		buttons = slices.Insert(buttons, 2, exportTable(s, say.T("Export all marks"), say.F("%s, marks", t.class.Name), header, book.sorted(), t.show))
	}
	prompt := &session.Prompt{
		Title:   t.class.Name + " · " + say.T("The term"),
		Parts:   []session.Part{buttons},
		Actions: []session.Action{back(func() (*session.Prompt, error) { return classroomOf(s).askFor(t.class.Key, nil) })},
	}
	if words := counted.worstFirst(troublesome); len(words) > 0 {
		name := say.F("%s, missed words", t.class.Name)
		prompt.Parts = append(prompt.Parts, words.table(say.T("Missed in a quarter of their tries or more")))
		prompt.Actions = slices.Insert(prompt.Actions, 0, words.export(s, name, t.show), words.toList(s, name, t.class.Key, t.show))
	} else {
		prompt.Parts = append(prompt.Parts, note(say.T("The words that the class keeps missing will gather here.")))
	}
	prompt.Parts = append(prompt.Parts, history)
	return prompt, nil
}

// matches returns the class's, the latest first.
func (t term) matches(counted *misses) (events []event, err error) {
	c := classroomOf(t.session)
	for _, series := range slices.Backward(t.class.Matches) {
		m, err := c.read(series)
		if err != nil {
			return nil, err
		} else if len(m.rounds) == 0 {
			continue
		}
		counted.addMatch(m)
		day := m.rounds[len(m.rounds)-1].Touched.Format(time.DateOnly)
		var scores []string
		for _, team := range m.standings() {
			scores = append(scores, team.Name+" "+say.Number(team.Points))
		}
		action := opens(say.T("Results"), func() (*session.Prompt, error) { return c.results(m) })
		if _, isUnfinished := m.unfinished(); isUnfinished {
			action = opens(say.T("Resume"), c.resuming(m, t.class))
		}
		about := strings.Join([]string{phrase.Date(day), say.T("Match"), strings.Join(scores, ", ")}, " · ")
		events = append(events, event{day, session.Row{Title: m.plan.Title, Note: about, Actions: []session.Action{action}}})
	}
	return events, nil
}

func (t term) homework(counted *misses, book *markBook) (events []event, err error) {
	all, err := t.ownHomework()
	for _, h := range slices.Backward(all) {
		marks, err := h.Marks()
		if err != nil {
			return nil, err
		}
		counted.addHomework(h, marks)
		book.add(h, marks)
		events = append(events, event{h.Day, markSheet{session: t.session, homework: h, back: t.show}.row()})
	}
	return events, err
}

func (t term) ownHomework() ([]handout.Homework, error) {
	all, err := handout.All(t.session)
	return slices.DeleteFunc(all, func(h handout.Homework) bool { return h.Class == "" || h.Class != t.class.Key }), err
}

func (t term) askName() (*session.Prompt, error) {
	renamed := t.class
	rename := session.Action{Label: say.T("Rename"), Primary: true, Do: func() (*session.Prompt, error) {
		class, err := changeClass(t.session, renamed, func(*profile.Class) {})
		if err != nil {
			return nil, err
		}
		return term{t.session, class}.show()
	}}
	remove := askFirst(say.F("Delete %s?", t.class.Name), say.T("Its matches, its homework and the pupils' marks go with it. Only a backup can bring them back."),
		t.remove, t.show, func() (*session.Prompt, error) { return classroomOf(t.session).askFor("", nil) })
	return &session.Prompt{
		Title:   t.class.Name,
		Parts:   []session.Part{session.Field{Label: say.T("Name of the class"), Value: &renamed.Name}},
		Actions: []session.Action{remove, opens(say.T("Cancel"), t.show), rename},
	}, nil
}

func (t term) remove() error {
	s := t.session
	if slices.Contains(t.class.Matches, s.Round().Series) {
		if err := s.Saves.GoHome(); err != nil {
			return err
		}
	}
	all, err := t.ownHomework()
	for _, h := range all {
		err = cmp.Or(err, h.Forget(s))
	}
	for _, name := range append(slices.Clone(t.class.Matches), t.class.Key) {
		err = cmp.Or(err, s.Store.Remove(store.Key{Owner: s.Profile.Player.ID, Name: name}))
	}
	return err
}
