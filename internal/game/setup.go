// Package game holds the rules and the score of hangman. A round is a setup plus
// its moves: nothing here reads a file, a clock or a random number.
package game

import (
	"fmt"
	"slices"
	"strings"

	"hangman/internal/alphabet"
	"hangman/internal/plain"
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
	return 0, say.Errorf("there is no level %q: choose relaxed, normal or tough", name)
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
	// Bag holds the hints that may be used all the same, once each and at no cost.
	Bag []Action `json:"bag,omitempty"`
	// Spent is the number of guesses that were gone before the round began.
	Spent int `json:"spent,omitempty"`
	// FreeClue shows the clue from the start, at no cost.
	FreeClue bool `json:"freeClue,omitempty"`
	// Spelled asks for the whole word, letter for letter, in place of guesses.
	Spelled bool `json:"spelled,omitempty"`
	// Rules is the version of the rules that the round was dealt under. The first left it at 0.
	Rules int `json:"rules,omitempty"`
	// Parts are what is on the board, if that is not simply the entry's text.
	Parts []Part `json:"parts,omitempty"`
	// Also holds the other texts that win a whole-word guess.
	Also []string `json:"also,omitempty"`
}

// rules is today's version. It added twin letters, ligatures of two blanks, jamo, "&" for "and", and the prices of hints.
const rules = 2

// Part is a stretch of an entry on the board.
type Part struct {
	Text string `json:"text"`
	// Given is set for what is shown from the start, such as a note.
	Given bool `json:"given,omitempty"`
}

func (s Setup) parts() []Part {
	if len(s.Parts) == 0 {
		return []Part{{Text: s.Entry.Text}}
	}
	return s.Parts
}

// Answer returns the text that is to be guessed.
func (s Setup) Answer() string { return answerOf(s.parts()) }

func answerOf(parts []Part) string {
	var answer string
	for _, part := range parts {
		if !part.Given {
			answer += part.Text
		}
	}
	return strings.Join(strings.Fields(answer), " ")
}

// Tidy returns a setup that was stored with its texts safe to show.
func (s Setup) Tidy() Setup {
	s.Entry = s.Entry.Tidy()
	if slices.ContainsFunc(s.Parts, func(p Part) bool { return plain.Line(p.Text) != strings.TrimSpace(p.Text) }) {
		s.Parts = nil
	}
	return s
}

// NewSetup returns a round on an entry, just as it is written, that fits some keys.
func NewSetup(entry Entry, keys alphabet.Alphabet, level Level) Setup {
	return Setup{Entry: entry, Language: keys.Language(), Keys: keys.Keys(), Level: level, Rules: rules}
}

// Alphabet returns the keys that the round is played with.
func (s Setup) Alphabet() alphabet.Alphabet {
	keys := alphabet.New(s.Language, s.Keys)
	if s.Rules < 2 {
		return keys.Simple()
	}
	return keys
}

func (s Setup) check() error {
	if err := s.Entry.Check(); err != nil {
		return err
	}
	if lacking := s.Alphabet().Lacks(s.Answer()); lacking != "" {
		return say.Errorf("there is no key for %s", lacking)
	}
	if s.Level < 1 || s.Spent < 0 || s.Spent >= int(s.Level) {
		return say.Error("it allows no guesses")
	}
	return nil
}
