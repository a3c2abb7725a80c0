package main

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"hangman/cmd/wordgen/internal/wordnet"
	"hangman/hangwords"
)

// smallInputs is a whole set of inputs in miniature.
func smallInputs(t *testing.T) inputs {
	t.Helper()
	db, err := wordnet.Read(os.DirFS("internal/wordnet/testdata"))
	if err != nil {
		t.Fatal(err)
	}
	levels := map[string]int{"obscurity": 70}
	for word := range strings.FieldsSeq("bank boy boys geese goose grog hop hoped hopped quick quickly snob snobs tiger tigers zzz") {
		levels[word] = 35
	}
	return inputs{
		levels:   levels,
		wordnet:  db,
		easy:     map[string]string{"tiger": "A big cat with stripes."},
		familiar: map[string]string{"tiger": "A striped hunter.", "jazz": "Music that swings.", "entertainer": "A star on stage."},
		rare:     map[string]bool{"zzz": true},
		unfit:    map[string]bool{"boy": true},
		meanings: meanings{
			clues: map[use]string{{"goose", wordnet.Noun}: "A bird that honks.", {"hop", wordnet.Noun}: "A small jump."},
			main:  map[string]wordnet.Part{"hop": wordnet.Noun},
		},
		filters: map[string]filterLists{"en": {keywords: []string{"rum"}}},
	}
}

// buildAndLoad writes the generated files and reads them back as the game would.
func buildAndLoad(t *testing.T, in inputs) map[string]map[string]hangwords.Word {
	t.Helper()
	files, err := build(in)
	if err != nil {
		t.Fatal(err)
	}
	root := t.TempDir()
	for _, f := range files {
		if err := f.write(root); err != nil {
			t.Fatal(err)
		}
	}
	categories, err := hangwords.Load(os.DirFS(root), categoryDir)
	if err != nil {
		t.Fatal(err)
	}
	words := map[string]map[string]hangwords.Word{}
	for name, category := range categories {
		words[name] = map[string]hangwords.Word{}
		for _, word := range category.Words() {
			words[name][word.Text] = word
		}
	}
	return words
}

func TestBuild(t *testing.T) {
	const absent = "(absent)"
	words := buildAndLoad(t, smallInputs(t))
	tests := []struct{ why, category, word, clue string }{
		{"the child's clue", "easy", "tiger", "A big cat with stripes."},
		{"an easy word is in no other list", "hard", "tiger", absent},
		{"few misses", "medium", "entertainer", "A star on stage."},
		{"many misses", "hard", "jazz", "Music that swings."},
		{"our clue comes first", "dictionary", "tiger", "A striped hunter."},
		{"and is lent to inflections", "dictionary", "tigers", "(plural) A striped hunter."},
		{"WordNet's commonest sense", "dictionary", "quick", "Moving fast."},
		{"and no other, if that leaks", "dictionary", "bank", ""},
		{"our main part of speech", "dictionary", "hop", "A small jump."},
		{"an irregular form of a corrected word", "dictionary", "geese", "(plural) A bird that honks."},
		{"a form keeps to its own part of speech", "dictionary", "hopped", "(past form) To jump lightly."},
		{"no form of hop", "dictionary", "hoped", ""},
		{"marked as rare", "dictionary", "zzz", absent},
		{"marked as unfit", "dictionary", "boy", absent},
		{"a rarer sense is offensive", "dictionary", "boys", "(plural) A young male."},
		{"the commonest sense is offensive", "dictionary", "snobs", absent},
		{"a keyword in the definition", "dictionary", "grog", absent},
		{"too rare", "dictionary", "obscurity", absent},
	}
	for _, test := range tests {
		word, found := words[test.category][test.word]
		if !found {
			word.Clue = absent
		}
		if word.Clue != test.clue {
			t.Errorf("%s: %s in %s has %q, want %q", test.why, test.word, test.category, word.Clue, test.clue)
		}
	}
	if again := buildAndLoad(t, smallInputs(t)); !reflect.DeepEqual(again, words) {
		t.Error("a second build differs from the first")
	}
}

func TestBritishSpellingsAreThoseThatSCOWLHas(t *testing.T) {
	set := func(words string) map[string]bool {
		all := map[string]bool{}
		for word := range strings.FieldsSeq(words) {
			all[word] = true
		}
		return all
	}
	got := variants{american: set("color colorize centered balk"), british: set("colour colourise centred")}.spellings()
	want := map[string]string{"color": "colour", "colorize": "colourise", "centered": "centred"}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestCommonness(t *testing.T) {
	in := smallInputs(t)
	for word, want := range map[string]int{"zzz": 25, "hop": 41, "hopped": 32, "jazz": 10} {
		if got := in.commonness(word); got != want {
			t.Errorf("commonness(%q) = %d, want %d", word, got, want)
		}
	}
}

func TestGrade(t *testing.T) {
	for misses, want := range map[float64]int{0: 1, 4.99: 1, 5: 2, 7: 3, 9.99: 4, 10: 5, 25: 5} {
		if got := grade(misses); got != want {
			t.Errorf("grade(%v) = %d, want %d", misses, got, want)
		}
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got error %v, want one that says %q", err, part)
		}
	}
}

func TestBuildNamesEveryFaultyEntry(t *testing.T) {
	in := smallInputs(t)
	in.familiar["singer"] = "One who sings."
	in.easy["grog"] = "A sailor's drink."
	_, err := build(in)
	wantError(t, err, "singer: the clue gives the answer away", "grog: a blocked word")
}

func TestReadCluesRefusesBadLines(t *testing.T) {
	for text, want := range map[string]string{
		"cat A pet.":              "a tab and a clue",
		"Cat\tA pet.":             "letters a-z",
		"cat\tA pet.\ncat\tPurrs": "listed twice",
	} {
		_, err := readClues(fstest.MapFS{"easy.txt": {Data: []byte(text)}}, "easy.txt")
		wantError(t, err, "easy.txt", want)
	}
}

func TestMissingInputsComeWithAdvice(t *testing.T) {
	empty, scowl := t.TempDir(), t.TempDir()
	for _, level := range scowlLevels {
		for _, name := range append(scowlFiles(level), fmt.Sprint("british-words.", level)) {
			if err := os.WriteFile(filepath.Join(scowl, name), nil, 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
	for from, want := range map[folders]string{
		{repository: empty, scowl: scowl, wordnet: empty}:   "repository's root",
		{repository: "../..", scowl: empty, wordnet: empty}: "install Debian's scowl",
		{repository: "../..", scowl: scowl, wordnet: empty}: "install Debian's wordnet-base",
	} {
		_, err := readInputs(from)
		wantError(t, err, want)
	}
}
