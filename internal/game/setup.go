// Package game holds the rules and the score of hangman. A round is a setup plus
// its moves: nothing here reads a file, a clock or a random number.
package game

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"hangman/internal/alphabet"
	"hangman/internal/say"
)

// The longest entry and the longest clue, in characters.
const (
	MaxWord = 80
	MaxClue = 500
)

// Level is the number of misses that loses a round.
type Level int

// The three levels.
const (
	Relaxed Level = 10
	Normal  Level = 8
	Tough   Level = 6
)

// Levels returns the levels from the easiest to the hardest.
func Levels() []Level { return []Level{Relaxed, Normal, Tough} }

// String returns the name that ParseLevel reads.
func (l Level) String() string {
	switch l {
	case Relaxed:
		return "relaxed"
	case Normal:
		return "normal"
	case Tough:
		return "tough"
	}
	return fmt.Sprintf("%d misses", int(l))
}

// ParseLevel finds a level by its name, in any case.
func ParseLevel(name string) (Level, error) {
	for _, level := range Levels() {
		if strings.EqualFold(name, level.String()) {
			return level, nil
		}
	}
	return 0, fmt.Errorf("there is no level %q: choose relaxed, normal or tough", name)
}

// Setup is all that a replay needs besides the moves, so that a round outlives
// any change to the list that it came from or to the settings.
type Setup struct {
	Word, Clue string
	// Grade says how hard the word is, from 1 to 5.
	Grade int
	// Language and Keys make the round's alphabet.
	Language, Keys string
	Level          Level
	// NoHints forbids the clue and the revealing of letters.
	NoHints bool
}

// Alphabet returns the keys that the round is played with.
func (s Setup) Alphabet() alphabet.Alphabet { return alphabet.New(s.Language, s.Keys) }

// CheckEntry says why a word and its clue can't be played in any language, or returns nil.
func CheckEntry(word, clue string) error {
	switch {
	case !strings.ContainsFunc(word, alphabet.IsLetter):
		return say.Error("it has no letters")
	case utf8.RuneCountInString(word) > MaxWord:
		return say.Errorf("it is longer than %d characters", MaxWord)
	case utf8.RuneCountInString(clue) > MaxClue:
		return say.Errorf("its clue is longer than %d characters", MaxClue)
	}
	return nil
}

func (s Setup) check() error {
	if err := CheckEntry(s.Word, s.Clue); err != nil {
		return err
	}
	if lacking := s.Alphabet().Lacks(s.Word); lacking != "" {
		return say.Errorf("there is no key for %s", lacking)
	}
	if s.Level < 1 {
		return say.Error("it allows no guesses")
	}
	return nil
}
