package wordnet_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hangman/cmd/wordgen/internal/wordnet"
)

func miniature(t *testing.T) *wordnet.Database {
	t.Helper()
	db, err := wordnet.Read(os.DirFS("testdata"))
	if err != nil {
		t.Fatal(err)
	}
	return db
}

func TestSenses(t *testing.T) {
	db := miniature(t)
	tests := []struct {
		why, word string
		want      []string
	}{
		{"commonest first", "hop", []string{"verb 9 false jump lightly", "noun 2 false a short flight"}},
		{"no examples", "bank", []string{"noun 0 false a place for banking", "noun 0 false sloping land"}},
		{"no names", "tiger", []string{"noun 0 false a fierce person"}},
		{"no markers", "quick", []string{"adj 0 false moving fast"}},
		{"a label on a sense", "boy", []string{"noun 0 false a young male", "noun 0 true a servant"}},
		{"a label on one synonym", "snob", []string{"noun 0 true a haughty person"}},
		{"counts for the others too", "high hat", []string{"noun 0 true a haughty person"}},
		{"an unknown word", "zzz", nil},
	}
	for _, test := range tests {
		var got []string
		for _, s := range db.Senses(test.word) {
			got = append(got, fmt.Sprintf("%s %d %t %s", s.Part, s.Count, s.Offensive, s.Definition))
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%s: got %q, want %q", test.why, got, test.want)
		}
	}
}

func TestBases(t *testing.T) {
	db := miniature(t)
	for word, want := range map[string]string{
		"hops":     "[{hop verb -s form} {hop noun plural}]",
		"hopping":  "[{hop verb -ing form}]",
		"buried":   "[{bury verb past form}]",
		"geese":    "[{goose noun plural}]",
		"quickest": "[{quick adj superlative}]",
		"hoped":    "[]",
		"hopes":    "[]",
		"number":   "[]",
	} {
		if got := fmt.Sprint(db.Bases(word)); got != want {
			t.Errorf("Bases(%q) = %s, want %s", word, got, want)
		}
	}
}

func TestReadNamesAMalformedLine(t *testing.T) {
	for _, name := range []string{"cntlist.rev", "data.verb", "index.adj", "noun.exc"} {
		dir := t.TempDir()
		if err := os.CopyFS(dir, os.DirFS("testdata")); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(dir, name), []byte("\nnonsense\n"), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := wordnet.Read(os.DirFS(dir)); err == nil || !strings.Contains(err.Error(), name+":2") {
			t.Errorf("got error %v, want one that names %s:2", err, name)
		}
	}
}
