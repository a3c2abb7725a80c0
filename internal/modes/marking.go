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
	classes, err := h.session.Profile.Classes()
	names := map[string]string{}
	for _, class := range classes {
		names[class.Key] = class.Name
	}
	var rows session.Rows
	for _, set := range all {
		rows.Rows = append(rows.Rows, markSheet{session: h.session, homework: set, back: h.showAll}.row(names[set.Class]))
	}
	paste, open := h.intake()
	paste.Primary = true
	return &session.Prompt{Title: say.T("Mark homework"), Parts: append(parts, rows), Actions: []session.Action{{Label: say.T("Close")}, open, paste}}, err
}

func (h *homework) mark(text string) (*session.Prompt, error) {
	const mostFaults = 20
	report, err := handout.MarkAll(h.session, text)
	if err != nil {
		return nil, err
	}
	summary := say.N(len(report.Marked), "%s code is marked.", "%s codes are marked.")
	if report.Repeats > 0 {
		summary += " " + say.N(report.Repeats, "%s was a repeat, and counts once.", "%s were repeats, and count once.")
	}
	if len(report.Faults) > 0 {
		summary += " " + say.N(len(report.Faults), "%s could not be marked:", "%s could not be marked:")
	}
	news := []session.Part{session.Text{Text: summary}}
	for _, fault := range report.Faults[:min(len(report.Faults), mostFaults)] {
		news = append(news, session.Text{Text: fault, Tone: session.Warning})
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
	kind := say.T("Hangman homework")
	if m.homework.IsSpelled() {
		kind = say.T("Spelling homework")
	}
	return strings.Join([]string{phrase.Date(m.homework.Day), kind, say.N(len(m.homework.Codes), "%s handed in", "%s handed in")}, " · ")
}

func (m markSheet) row(className string) session.Row {
	title := strings.TrimSuffix(m.homework.Title+" · "+className, " · ")
	return session.Row{Title: title, Note: m.about(), Actions: []session.Action{opens(say.T("Marks"), m.show)}}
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
	remove := askFirst(say.F("Delete %s?", h.Title), say.T("The marks go with it, and its codes can't be marked any more. The list stays."),
		func() error { return h.Forget(s) }, m.show, m.back)
	prompt := &session.Prompt{
		Title:   h.Title,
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
	right := 0
	for _, mark := range marks {
		var missed []string
		for i, answer := range mark.Answers {
			if !answer.IsRight {
				missed = append(missed, m.homework.Words[i].Answer())
			}
		}
		score := say.F("%d of %d", mark.Right(), len(mark.Answers))
		if mark.Attempt > 1 {
			score += " · " + say.F("attempt %d", mark.Attempt)
		}
		right += mark.Right()
		table.Rows = append(table.Rows, []string{mark.Pupil, score, strings.Join(missed, ", ")})
		rows = append(rows, []string{
			mark.Pupil, strconv.Itoa(mark.Right()), strconv.Itoa(len(mark.Answers)), strconv.Itoa(mark.Attempt), strings.Join(missed, ", "),
		})
	}
	table.Heading = say.F("Marks · %d%% right in all", 100*right/len(marks)/len(m.homework.Words))
	table.Columns = []string{say.T("Pupil"), say.T("Words right"), say.T("Missed words")}
	header := []string{say.T("Pupil"), say.T("Words right"), say.T("Words"), say.T("Attempt"), say.T("Missed words")}
	return table, exportTable(m.session, say.F("%s, marks", m.homework.Title), header, rows, m.show)
}
