package main

import (
	"slices"
	"testing"

	"hangman/cmd/wordgen/internal/wordnet"
)

func TestWordings(t *testing.T) {
	tests := []struct {
		name       string
		part       wordnet.Part
		definition string
		want       []string
	}{
		{"a sentence", wordnet.Noun, "a young dog", []string{"A young dog."}},
		{"a verb", wordnet.Verb, "move fast", []string{"To move fast."}},
		{"nested asides", wordnet.Noun, "(law) a claim (as (often) made) on land", []string{"A claim on land."}},
		{"a verb's object", wordnet.Verb, "talk with (somebody) at length", []string{"To talk with somebody at length."}},
		{"a Latin name", wordnet.Noun, "a shrub of the genus Rosa", []string{"A shrub."}},
		{"quotation marks", wordnet.Adverb, "short for `until'", []string{`Short for "until".`}},
		{"pedantry", wordnet.Adjective, "of or relating to birds", []string{"Relating to birds."}},
		{"a noun's side fact", wordnet.Noun, "a wild ox; native to Asia", []string{"A wild ox."}},
		{"a usage note", wordnet.Adjective, "used of heat; very warm", []string{"Very warm."}},
		{"nothing left", wordnet.Noun, "(obsolete)", nil},
		{
			"cut at an afterthought", wordnet.Noun, "a small wooden boat, especially for fishing",
			[]string{"A small wooden boat, especially for fishing.", "A small wooden boat."},
		},
		{"not cut too short", wordnet.Noun, "a person who sings", []string{"A person who sings."}},
		{"not left dangling", wordnet.Noun, "a thick soup made of or with fish", []string{"A thick soup made of or with fish."}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			if got := wordings(wordnet.Sense{Part: test.part, Definition: test.definition}); !slices.Equal(got, test.want) {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}

func TestWithGap(t *testing.T) {
	for clue, want := range map[string]string{
		"The quantity a glass will hold.": "The quantity a ___ will hold.",
		"Relating to glass.":              "",
		"A glass tumbler made of glass.":  "",
	} {
		got, ok := withGap(clue, func(word string) bool { return word == "glass" })
		if ok != (want != "") || ok && got != want {
			t.Errorf("withGap(%q) = %q, %t, want %q", clue, got, ok, want)
		}
	}
}
