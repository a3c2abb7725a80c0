package modes

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"hangman/internal/handout"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/wordlist"
)

// The pages that take pupils' codes, and show their marks.

func (h *homework) Paste(text string) func() (*session.Prompt, error) {
	if !handout.HasCodes(text) {
		return nil
	}
	return func() (*session.Prompt, error) { return h.mark(text) }
}

// intake returns the two ways to hand codes in.
func (h *homework) intake() (paste, open session.Action) {
	read := func(path string) (*session.Prompt, error) {
		text, err := wordlist.TextOf(context.Background(), path)
		if err != nil {
			return nil, err
		}
		return h.mark(text)
	}
	paste = session.Action{Label: say.T("Paste codes"), Input: &session.Input{Kind: session.PastedText, Use: h.mark}}
	return paste, session.Action{Label: say.T("Open a file of codes"), Input: &session.Input{Kind: session.PathToRead, Use: read}}
}

func (h *homework) showAll() (*session.Prompt, error) {
	all, err := handout.All(h.session)
	if err != nil {
		return nil, err
	}
	how := note(say.T("Copy any text that holds your pupils' codes, such as a form's whole spreadsheet, and paste it here. Each code finds its own homework."))
	return h.list(all, []session.Part{how})
}

// list shows some homework, under whatever there is to say first.
func (h *homework) list(all []handout.Homework, parts []session.Part) (*session.Prompt, error) {
	var rows session.Rows
	for _, set := range all {
		rows.Rows = append(rows.Rows, markSheet{session: h.session, homework: set, back: h.showAll}.row())
	}
	paste, open := h.intake()
	paste.Primary = true
	return &session.Prompt{Title: say.T("Mark homework"), Parts: append(parts, rows), Actions: []session.Action{{Label: say.T("Close")}, open, paste}}, nil
}

func (h *homework) mark(text string) (*session.Prompt, error) {
	const mostRemarks = 20
	report, err := handout.MarkAll(h.session, text)
	if err != nil {
		return nil, err
	}
	summary := say.N(len(report.Marked)-report.Old, "%s new code is marked.", "%s new codes are marked.")
	if report.Old > 0 {
		summary += " " + say.N(report.Old, "%s had been marked before.", "%s had been marked before.")
	}
	if len(report.Faults) > 0 {
		summary += " " + say.N(len(report.Faults), "%s could not be marked:", "%s could not be marked:")
	}
	news := []session.Part{session.Text{Text: summary}}
	remarks := slices.Concat(report.Faults, report.Repeats)
	for _, remark := range remarks[:min(len(remarks), mostRemarks)] {
		news = append(news, session.Text{Text: remark, Tone: session.Warning})
	}
	if len(report.Homework) != 1 {
		return h.list(report.Homework, news)
	}
	return markSheet{session: h.session, homework: report.Homework[0], back: h.showAll, news: news}.show()
}

// markSheet is one homework's marks.
type markSheet struct {
	session  *session.Session
	homework handout.Homework
	back     func() (*session.Prompt, error)
	// news is about the codes that have just come in.
	news []session.Part
}

func (m markSheet) about() string {
	kind := kindOfHomework(m.homework.IsSpelled())
	return strings.Join([]string{phrase.Date(m.homework.Day), kind, say.N(len(m.homework.Codes), "%s handed in", "%s handed in")}, " · ")
}

// title has the class's name too, if it has one.
func (m markSheet) title() string {
	classes, _ := m.session.Profile.Classes() // It does without.
	for _, class := range classes {
		if class.Key == m.homework.Class {
			return m.homework.Title + " · " + class.Name
		}
	}
	return m.homework.Title
}

func (m markSheet) row() session.Row {
	return session.Row{Title: m.title(), Note: m.about(), Actions: []session.Action{opens(say.T("Marks"), m.show)}}
}

// askWhatToDelete offers one pupil's mark, or the whole homework.
func (m markSheet) askWhatToDelete(marks []handout.Mark) (*session.Prompt, error) {
	var rows session.Rows
	for _, mark := range marks {
		rows.Rows = append(rows.Rows, session.Row{Title: mark.Pupil, Note: scoreOf(mark), Actions: []session.Action{
			opens(say.T("Remove"), func() (_ *session.Prompt, err error) {
				if m.homework, err = m.homework.Without(m.session, mark); err != nil {
					return nil, err
				}
				return m.show()
			}),
		}})
	}
	whole := askFirst(say.F("Delete %s?", m.title()), say.T("The marks go with it, and its codes can't be marked any more. The list stays."),
		func() error { return m.homework.Forget(m.session) }, m.show, m.back)
	if len(marks) == 0 {
		return whole.Do()
	}
	whole.Label = say.T("Delete the whole homework")
	how := note(say.T("A mark that you remove comes back if its code is pasted again."))
	return &session.Prompt{Title: m.title(), Parts: []session.Part{how, rows}, Actions: []session.Action{whole, back(m.show)}}, nil
}

func scoreOf(mark handout.Mark) string {
	score := say.F("%d of %d", mark.Right(), len(mark.Answers))
	if mark.Attempt > 1 {
		score += " · " + say.F("attempt %d", mark.Attempt)
	}
	return score
}

func (m markSheet) show() (*session.Prompt, error) {
	s, h := m.session, m.homework
	marks, err := h.Marks()
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(marks, func(a, b handout.Mark) int {
		return cmp.Or(strings.Compare(strings.ToLower(a.Pupil), strings.ToLower(b.Pupil)), a.Attempt-b.Attempt)
	})
	news := m.news
	m.news = nil
	paste, open := (&homework{s}).intake()
	remove := opens(say.T("Delete"), func() (*session.Prompt, error) { return m.askWhatToDelete(marks) })
	prompt := &session.Prompt{
		Title:   m.title(),
		Parts:   append(slices.Clone(news), note(m.about()), session.Buttons{paste, open, remove}),
		Actions: []session.Action{back(m.back)},
	}
	if len(marks) == 0 {
		return prompt, nil
	}
	table, export := m.pupils(marks)
	prompt.Parts = append(prompt.Parts, table)
	counted := newMisses(s)
	counted.addHomework(h, marks)
	if words := counted.worstFirst(0); len(words) > 0 {
		prompt.Parts = append(prompt.Parts, words.table(say.T("Missed words")))
		prompt.Actions = slices.Insert(prompt.Actions, 0, words.toList(s, say.F("%s, missed words", h.Title), h.Class, m.show))
	}
	prompt.Actions = slices.Insert(prompt.Actions, 0, export)
	return prompt, nil
}

// pupils returns their marks as a table, and the action that exports that.
func (m markSheet) pupils(marks []handout.Mark) (table session.Table, export session.Action) {
	var rows [][]string
	for _, mark := range marks {
		var missed []string
		for i, answer := range mark.Answers {
			if !answer.IsRight {
				missed = append(missed, m.homework.Words[i].Answer())
			}
		}
		table.Rows = append(table.Rows, []string{mark.Pupil, scoreOf(mark), strings.Join(missed, ", ")})
		rows = append(rows, []string{
			mark.Pupil, strconv.Itoa(mark.Right()), strconv.Itoa(len(mark.Answers)), strconv.Itoa(mark.Attempt), strings.Join(missed, ", "),
		})
	}
	first, right := handout.FirstAttempts(marks), 0
	for _, mark := range first {
		right += mark.Right()
	}
	table.Heading = say.F("Marks · %d%% right in all", 100*right/len(first)/len(m.homework.Words))
	table.Columns = []string{say.T("Pupil"), say.T("Words right"), say.T("Missed words")}
	header := []string{say.T("Pupil"), say.T("Words right"), say.T("Words"), say.T("Attempt"), say.T("Missed words")}
	return table, exportTable(m.session, say.T("Export as CSV"), say.F("%s, marks", m.title()), header, rows, m.show)
}
