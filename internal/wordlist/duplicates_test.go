package wordlist

import (
	"bytes"
	"hash/maphash"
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

func TestTextsWithOneHashStayApart(t *testing.T) {
	texts := []string{"cat", "dog", "dog"}
	textAt := func(i int) string { return texts[i] }
	index := textIndex{uint32(maphash.String(hashSeed, "dog")): 0} // As if "cat" had the hash of "dog".
	for _, place := range []int{1, 2} {
		if first := index.add(texts[place], place, textAt); first != 1 {
			t.Errorf("text %d is first at %d, want 1", place, first)
		}
	}
}
