package handout_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hangman/internal/handout"
	"hangman/internal/handout/handouttest"
	"hangman/internal/profile"
)

func (d desk) pets() handout.Homework {
	h, _ := d.write(d.list("Pets", "en", "cat", "dog"), asHangman, handout.Page)
	return h
}

func summary(report handout.Report) (text string) {
	for _, m := range report.Marked {
		text += fmt.Sprintf("%s %d/%d, ", m.Pupil, m.Right(), len(m.Answers))
	}
	return text + fmt.Sprint(len(report.Repeats)+report.Old, " repeats ", report.Faults)
}

func TestCodesAreFoundInWhatATeacherPastes(t *testing.T) {
	const mangled = "the code is mangled or cut short. Ask for it again."
	for name, c := range map[string]struct {
		paste func(ana, bo string) string
		want  string
	}{
		"a form's sheet": {func(a, b string) string {
			return "When\tCode\n2027-03-01\t" + a + "\tyes\r\n2027-03-02,\"" + b + "\"\n"
		}, "Ana 2/2, Bo 1/2, 0 repeats []"},
		"run together":    {func(a, b string) string { return "see" + a + b + "thanks" }, "Ana 2/2, Bo 1/2, 0 repeats []"},
		"a quoted mail":   {func(a, _ string) string { return "> " + a[:20] + "\r\n> " + a[20:] + "\n> Sent from my phone" }, "Ana 2/2, 0 repeats []"},
		"autocorrected":   {func(a, _ string) string { return strings.ReplaceAll(strings.ToLower(a), "-", "–\u200b") }, "Ana 2/2, 0 repeats []"},
		"sent twice":      {func(a, b string) string { return a + "\n" + b + "\n" + strings.ToLower(a) }, "Ana 2/2, Bo 1/2, 1 repeats []"},
		"cut short":       {func(a, b string) string { return "\n" + a[:len(a)-10] + "\n" + b }, "Bo 1/2, 0 repeats [Line 2, probably from Ana: " + mangled + "]"},
		"with no start":   {func(a, b string) string { return b + "\n" + a[6:] }, "Bo 1/2, 0 repeats [Line 2: " + mangled + "]"},
		"split by a sign": {func(a, _ string) string { return a[:15] + "*" + a[15:] }, "0 repeats [Line 1: " + mangled + "]"},
		"from the future": {func(a, _ string) string { return "HMR2" + a[4:] },
			"0 repeats [Line 1, probably from Ana: the code is mangled, or needs a newer version of Hangman.]"},
	} {
		d := newDesk(t)
		h := d.pets()
		text := c.paste(handouttest.Code(h, "Ana", "czat", "dog"), handouttest.Code(h, "Bo", "tac", "abcefhij"))
		expect(t, name, summary(d.mark(text)), c.want)
	}
}

func TestMovesThatTheEngineRefusesEarnNoMark(t *testing.T) {
	d := newDesk(t)
	h := d.pets()
	for name, answers := range map[string][]string{"unfinished": {"cat", "do"}, "a repeat": {"ccat", "dog"}, "one too many": {"cat", "dogs"}} {
		expect(t, name, len(d.mark(handouttest.Code(h, "Ana", answers...)).Faults), 1)
	}
}

func TestAChangedCodeNeverPassesAndNoTextUpsetsTheMarking(t *testing.T) {
	d := newDesk(t)
	code := handouttest.Code(d.pets(), "Ana", "czat", "dog")
	rapid.Check(t, func(t *rapid.T) {
		from := rapid.IntRange(0, len(code)-1).Draw(t, "from")
		to := rapid.IntRange(from, min(len(code), from+3)).Draw(t, "to")
		text := code[:from] + rapid.StringMatching(`[0-9A-Z,é-]{0,3}|HMR1-`).Draw(t, "put in") + code[to:]
		report, err := handout.MarkAll(d.Session, text)
		if err != nil && !errors.Is(err, handout.ErrNoCodes) {
			t.Fatal(err)
		}
		if isWhole := strings.Contains(text, code); (len(report.Marked) == 1) != isWhole {
			t.Fatalf("%s: got %s", text, summary(report))
		}
	})
}

func TestHomeworkKeepsItsMarksAndOutlivesItsList(t *testing.T) {
	d := newDesk(t)
	h := d.pets()
	list := d.category("Pets")
	ana, bo := handouttest.Code(h, "Ana", "cat", "dog"), handouttest.Code(h, "Bo", "cat", "dog")
	d.mark(ana)
	again, _ := d.write(list, asHangman, handout.SCORM)
	expect(t, "the ID of the same homework as a zip", again.ID, h.ID)
	must(t, d.Library.Delete(list))
	must(t, d.Join("Someone else"))
	report := d.mark(ana + " " + bo)
	expect(t, "the second paste", summary(report), "Ana 2/2, Bo 2/2, 1 repeats []")
	expect(t, "codes kept", len(report.Homework[0].Codes), 2)
	expect(t, "on another computer", summary(newDesk(t).mark(ana)),
		"0 repeats [Line 1, probably from Ana: the code is for homework that was set on another computer, or has been deleted.]")
}

func TestALongListIsDrawnFromOrRefused(t *testing.T) {
	d := newDesk(t)
	_, err := handout.New(d.Session, d.category("dictionary"), "", asHangman)
	expect(t, "the whole dictionary is refused", errors.As(err, new(handout.TooLongError)), true)
	h, _ := d.write(d.category("dictionary"), profile.HomeworkChoices{Spelled: true, Words: 20}, handout.Sheets)
	expect(t, "words drawn", len(h.Words), 20)
}

func BenchmarkMarkingAClass(b *testing.B) {
	d := newDesk(b)
	h, _ := d.write(d.category("animals"), profile.HomeworkChoices{Spelled: true, Words: 20}, handout.Page)
	var text string
	for i := range 30 {
		text += handouttest.Code(h, fmt.Sprint("Pupil ", i), strings.Fields(strings.Repeat("wrong ", 20))...) + "\n"
	}
	for b.Loop() {
		expect(b, "marked", len(d.mark(text).Marked), 30)
	}
}
