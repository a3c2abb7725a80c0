package wordcheck_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"hangman/cmd/wordgen/internal/wordcheck"
)

func TestCheckClue(t *testing.T) {
	blocked := wordcheck.NewBlocklist([]string{"Sprout", "boiled-cabbage", "ano"})
	tests := []struct {
		why, language, answer, clue string
		want                        error
	}{
		{"a good clue", "en", "tiger", "A big cat with stripes.", nil},
		{"no clue", "en", "tiger", " ", wordcheck.ErrNoClue},
		{"120 characters", "fr", "chat", strings.Repeat("é", 120), nil},
		{"121 characters", "fr", "chat", strings.Repeat("é", 121), wordcheck.ErrTooLong},

		{"the answer", "en", "tiger", "A TIGER's stripes.", wordcheck.ErrLeak},
		{"the answer inside a word", "en", "vet", "A veterinary doctor.", wordcheck.ErrLeak},
		{"a short answer alone", "de", "Ei", "Das Ei ist oval.", wordcheck.ErrLeak},
		{"a short answer inside a word", "de", "Ei", "Ein Huhn legt es.", nil},
		{"the stem", "en", "teacher", "One who teaches.", wordcheck.ErrLeak},
		{"y turned to i", "en", "happiness", "Being happy.", wordcheck.ErrLeak},
		{"a doubled consonant", "en", "runner", "One who runs.", wordcheck.ErrLeak},
		{"a dropped e", "en", "baker", "Good at baking.", wordcheck.ErrLeak},
		{"a prefix", "en", "unkind", "Lacking kindness.", wordcheck.ErrLeak},
		{"a changed ending", "en", "decide", "To reach a decision.", wordcheck.ErrLeak},
		{"a long shared start", "en", "describe", "To give a description.", wordcheck.ErrLeak},
		{"half of a compound", "en", "paperwork", "Filling in papers.", wordcheck.ErrLeak},
		{"a chance likeness", "en", "carpet", "Softer than a car mat.", nil},
		{"hop is not hope", "en", "hoping", "Wishing to hop.", nil},
		{"a phrase's content word", "en", "The Lion King", "A cub among lions.", wordcheck.ErrLeak},
		{"a phrase's function word", "en", "The Lion King", "The tale of Simba.", nil},
		{"a Spanish stem", "es", "gato", "Un gatito adulto.", wordcheck.ErrLeak},
		{"a French stem", "fr", "pomme", "Le fruit du pommier.", wordcheck.ErrLeak},
		{"a German stem", "de", "Lehrer", "Er lehrt.", wordcheck.ErrLeak},

		{"a blocked word", "en", "dinner", "One SPROUT, alas.", wordcheck.ErrBlocked},
		{"a blocked phrase", "en", "dinner", "Boiled cabbage.", wordcheck.ErrBlocked},
		{"half of a blocked phrase", "en", "dinner", "Raw cabbage, or eggs boiled.", nil},
		{"inside another word", "en", "organ", "Like a piano.", nil},
		{"an accent apart", "es", "enero", "Empieza el año.", nil},
	}
	for _, test := range tests {
		t.Run(test.why, func(t *testing.T) {
			rules := wordcheck.Rules{Language: test.language, Blocked: blocked}
			if got := rules.CheckClue(test.answer, test.clue); !errors.Is(got, test.want) {
				t.Errorf("got %v, want %v", got, test.want)
			}
		})
	}
}

func TestAnUnknownLanguageDoesNotPassUnchecked(t *testing.T) {
	if err := (wordcheck.Rules{Language: "sv"}).CheckClue("katt", "Den jamar."); err == nil {
		t.Error("a clue in Swedish got no error, want one")
	}
}

func TestRepeats(t *testing.T) {
	tests := []struct{ answers, want []string }{
		{[]string{"cat", "dog"}, nil},
		{[]string{"cat", "dog", "Cat"}, []string{"Cat"}},
		{[]string{"ice cream", "ice-cream", "icecream"}, []string{"ice-cream", "icecream"}},
		{[]string{"pêche", "péché"}, nil},
	}
	for _, test := range tests {
		if got := wordcheck.Repeats(test.answers); !slices.Equal(got, test.want) {
			t.Errorf("Repeats(%q) = %q, want %q", test.answers, got, test.want)
		}
	}
}
