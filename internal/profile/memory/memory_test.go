package memory

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestFSRSAgreesWithTheReference(t *testing.T) {
	text, err := os.ReadFile("testdata/fsrs-vectors.tsv")
	if err != nil {
		t.Fatal(err)
	}
	rows := slices.DeleteFunc(slices.Collect(strings.Lines(string(text))), func(line string) bool { return line[0] == '#' })
	if len(rows) != 300 {
		t.Fatalf("got %d rows, want 300", len(rows))
	}
	for _, row := range rows {
		var before, want trace
		var days float64
		var r rating
		if _, err := fmt.Sscan(row, &before.stability, &before.difficulty, &days, &r, &want.stability, &want.difficulty); err != nil {
			t.Fatal(err)
		}
		got := before.after(days, r)
		if math.Abs(got.stability/want.stability-1) > 1e-5 || math.Abs(got.difficulty-want.difficulty) > 1e-6 {
			t.Errorf("%+v after %v days, rated %v: got %+v, want %+v", before, days, r, got, want)
		}
	}
}

const monday Date = 20_815

// after returns a word that was met on a Monday, after tries such as "+0 -1": right on that day, and wrong a day later.
func after(tries string) Word {
	word := Word{}.Meet(monday)
	for try := range strings.FieldsSeq(tries) {
		var day Date
		_, _ = fmt.Sscan(try[1:], &day)
		if try[0] == '+' {
			word = word.Right(monday + day)
		} else {
			word = word.Wrong(monday+day, "freind")
		}
	}
	return word
}

func TestStatesAndDueDates(t *testing.T) {
	for _, c := range []struct {
		tries     string
		test, due Date // In days from the Monday.
		state     State
	}{
		{"", 0, 0, Learning},
		{"+0", 0, 1, Learning},
		{"+0 +0 +0", 0, 1, Learning},
		{"+0 +1", 0, 8, Known},
		{"+0 +1", 6, 5, Known},
		{"+0 +1", 3, 8, Known}, // It will still be fresh.
		{"+0 +1 +5", 6, 28, Known},
		{"-0 +0 +1", 0, 3, Known},
		{"+0 -1 +1", 0, 2, Learning},
		{"+0 +1 -8", 0, 9, Learning},
		{"+0 +-1", 0, 0, Learning},      // The clock was set back.
		{"+0 +-400 +0", 0, 1, Learning}, // And put right again.
		{"+900 +0 +1", 0, 8, Known},     // It had been far ahead.
	} {
		word, test := after(c.tries), Date(0)
		if c.test != 0 {
			test = monday + c.test
		}
		if state, due := word.State(), word.Due(test)-monday; state != c.state || due != c.due {
			t.Errorf("%q, test on day %d: got %s and due on day %d, want %s and day %d", c.tries, c.test, state, due, c.state, c.due)
		}
	}
}

func TestAnyHistoryIsStoredWholeAndComesDueAgain(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		word, day := Word{Text: "la rentrée"}, monday
		for range rapid.IntRange(1, 30).Draw(t, "tries") {
			day += Date(rapid.IntRange(-400, 400).Draw(t, "days"))
			if rapid.Bool().Draw(t, "right") {
				word = word.Right(day)
			} else {
				word = word.Wrong(day, rapid.StringMatching(`[a-c é]{0,3}`).Draw(t, "misspelling"))
			}
			stored := Decode(word.Encode())
			if stored.Encode() != word.Encode() || stored.Due(0) <= day || len(stored.Misspellings()) > maxMisspellings {
				t.Fatalf("on day %d, %+v came back as %+v, due on %d", day, word, stored, stored.Due(0))
			}
			word = stored
		}
	})
}
