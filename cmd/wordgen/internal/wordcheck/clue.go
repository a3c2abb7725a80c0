// Package wordcheck holds the rules for built-in words and clues. The word
// generator follows them, and this package's tests apply them to every category.
// Players' own lists are never checked.
package wordcheck

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxClue is the most characters that a built-in clue may have.
const MaxClue = 120

// The ways in which a clue can break the rules.
var (
	ErrNoClue  = errors.New("no clue")
	ErrTooLong = errors.New("the clue is too long")
	ErrLeak    = errors.New("the clue gives the answer away")
	ErrBlocked = errors.New("a blocked word")
)

// Rules are the rules for one language.
type Rules struct {
	// Language is an ISO 639-1 code: en, es, fr or de.
	Language string
	Blocked  Blocklist
}

// CheckClue returns the first rule that clue breaks as a clue to answer, or nil.
func (r Rules) CheckClue(answer, clue string) error {
	if strings.TrimSpace(clue) == "" {
		return ErrNoClue
	}
	if n := utf8.RuneCountInString(clue); n > MaxClue {
		return fmt.Errorf("%w: %d characters", ErrTooLong, n)
	}
	grammar, known := grammars[r.Language]
	if !known {
		return fmt.Errorf("no rules for the language %q", r.Language)
	}
	if word, found := grammar.leak(answer, clue); found {
		return fmt.Errorf("%w: %q", ErrLeak, word)
	}
	return r.CheckText(clue)
}

// CheckText returns an error that wraps ErrBlocked if text, an answer or a clue,
// holds a blocked word or phrase.
func (r Rules) CheckText(text string) error {
	if term, found := r.Blocked.Find(text); found {
		return fmt.Errorf("%w: %q", ErrBlocked, term)
	}
	return nil
}

// words splits text into runs of letters and digits, in lower case. Accents stay,
// since they can be all that parts a plain word from a rude one.
func words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}
