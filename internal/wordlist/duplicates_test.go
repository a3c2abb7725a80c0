package wordlist

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"hangman/internal/alphabet"
	"hangman/internal/game"
)

func TestDuplicates(t *testing.T) {
	for _, c := range []struct {
		language, entries string
		want              []int
	}{
		{"en", "cat Cat CAT cat", []int{1, 2, 3}},
		{"en", "March=month march=walk MARCH=shout march=again", []int{2, 3}},
		{"en", "dog=barks Dog", []int{1}},
		{"de", "Essen essen ESSEN", []int{2}},
		{"tr", "KIR KİR kır", []int{2}},
		{"el", "ΟΔΟΣ οδος", []int{1}},
	} {
		var entries []game.Entry
		for field := range strings.FieldsSeq(c.entries) {
			text, clue, _ := strings.Cut(field, "=")
			entries = append(entries, game.Entry{Text: text, Clue: clue})
		}
		language, _ := alphabet.Lookup(c.language)
		var got []int
		for repeat := range Duplicates(entries, language) {
			got = append(got, repeat)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got the repeats %v, want %v", c.entries, got, c.want)
		}
	}
}

func TestEssenAndEssenSurviveAnExport(t *testing.T) {
	for _, entries := range [][]game.Entry{
		{{Text: "Essen", Clue: "food"}, {Text: "essen", Clue: "to eat"}},
		{{Text: "Essen"}, {Text: "essen"}},
	} {
		var file bytes.Buffer
		if err := WriteCSV(&file, entries, ','); err != nil {
			t.Fatal(err)
		}
		if list, err := readBytes(t.Context(), file.Bytes(), Options{}); err != nil || !slices.Equal(list.Entries, entries) {
			t.Errorf("got %v, %v; want %v", list.Entries, err, entries)
		}
	}
}
