package main

import (
	"testing"

	"hangman/cmd/wordgen/internal/wordnet"
)

func TestWording(t *testing.T) {
	tests := []struct {
		name             string
		part             wordnet.Part
		definition, want string
	}{
		{"a sentence", wordnet.Noun, "a young dog", "A young dog."},
		{"a verb", wordnet.Verb, "move fast", "To move fast."},
		{"nested asides", wordnet.Noun, "(law) a claim (as (often) made) on land", "A claim on land."},
		{"an aside before a comma", wordnet.Noun, "a boat (small), or a raft", "A boat, or a raft."},
		{"an aside within a word", wordnet.Noun, "an (over)abundance", "An abundance."},
		{"a verb's object", wordnet.Verb, "talk with (somebody) at length", "To talk with somebody at length."},
		{"a Latin name", wordnet.Noun, "a shrub of the genus Rosa", "A shrub."},
		{"quotation marks", wordnet.Adverb, "short for `until'", `Short for "until".`},
		{"pedantry", wordnet.Adjective, "of or relating to birds", "Relating to birds."},
		{"a side fact", wordnet.Noun, "a wild ox; native to Asia", "A wild ox."},
		{"a usage note", wordnet.Adjective, "used of heat; very warm", ""},
		{"nothing left", wordnet.Noun, "(obsolete)", ""},
		{"never cut short", wordnet.Verb, "strike with, or as if with, a whip", "To strike with, or as if with, a whip."},
	}
	for _, test := range tests {
		if got := wording(wordnet.Sense{Part: test.part, Definition: test.definition}); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}
