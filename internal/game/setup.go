// Package game holds the rules and the score of hangman. A round is a setup plus
// its moves: nothing here reads a file, a clock or a random number.
package game

import (
	"fmt"
	"strings"

	"hangman/internal/alphabet"
	"hangman/internal/say"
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
	Entry Entry `json:"entry"`
	// Language and Keys make the round's alphabet.
	Language string `json:"language"`
	Keys     string `json:"keys"`
	Level    Level  `json:"level"`
	// NoHints forbids the clue and the revealing of letters.
	NoHints bool `json:"noHints,omitempty"`
}

// NewSetup returns a round on an entry that fits some keys.
func NewSetup(entry Entry, keys alphabet.Alphabet, level Level) Setup {
	return Setup{Entry: entry, Language: keys.Language(), Keys: keys.Keys(), Level: level}
}

// Alphabet returns the keys that the round is played with.
func (s Setup) Alphabet() alphabet.Alphabet { return alphabet.New(s.Language, s.Keys) }

func (s Setup) check() error {
	if err := s.Entry.Check(); err != nil {
		return err
	}
	if lacking := s.Alphabet().Lacks(s.Entry.Text); lacking != "" {
		return say.Errorf("there is no key for %s", lacking)
	}
	if s.Level < 1 {
		return say.Error("it allows no guesses")
	}
	return nil
}
