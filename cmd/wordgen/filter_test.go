package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hangman/cmd/wordgen/internal/wordcheck"
)

func TestBlockBeatsAllowBeatsTheRest(t *testing.T) {
	lists := filterLists{
		block:  []string{"kale"},
		allow:  []string{"kale", "pea", "beans"},
		public: []string{"pea", "bean", "leek"},
	}
	got := lists.expand([]string{"okra"}, func(term string) []string { return []string{term, term + "s"} }).Terms()
	if want := []string{"bean", "kale", "leek", "leeks", "okra", "okras"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRegularForms(t *testing.T) {
	for word, want := range map[string]string{
		"hop":    "hops hopped hopping",
		"hope":   "hopes hoped hoping hopeing",
		"carry":  "carries carried carrying",
		"wish":   "wishes wished wishing",
		"travel": "travels traveled traveling travelled travelling",
	} {
		if got := strings.Join(regularForms(word), " "); got != want {
			t.Errorf("regularForms(%q) = %q, want %q", word, got, want)
		}
	}
}

func TestForeignForms(t *testing.T) {
	tests := []struct{ language, term, want string }{
		{"es", "gato", "gatos"},
		{"es", "flor", "flores"},
		{"fr", "petit", "petites"},
		{"de", "katze", "katzen"},
		{"de", "hund", "hunde"},
	}
	for _, test := range tests {
		if got := foreignForms(test.term, test.language); !slices.Contains(got, test.want) {
			t.Errorf("%s: got %q, which lacks %q", test.language, got, test.want)
		}
	}
}

// The data tests trust the generated blocklists, so those must keep up with their sources.
func TestGeneratedBlocklistsAreUpToDate(t *testing.T) {
	filters, err := readFilters(os.DirFS("source"))
	if err != nil {
		t.Fatal(err)
	}
	for _, language := range languages {
		generated, err := readLines(os.DirFS(filepath.Join("..", "..", blocklistDir)), "blocked-"+language+".txt")
		if err != nil {
			t.Fatal(err)
		}
		for _, term := range wordcheck.NewBlocklist(filters[language].block).Terms() {
			if _, found := slices.BinarySearch(generated, term); !found {
				t.Errorf("%s: %q is missing: run make words", language, term)
			}
		}
	}
}
