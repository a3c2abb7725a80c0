package session

import (
	"slices"
	"strings"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/solver"
)

// The lengths of word that the computer offers to guess.
const (
	ShortestThought = 2
	LongestThought  = 17
)

// Guessing is a game in which the computer guesses an English word that the player
// has in mind. It is a value, and is not stored: nobody but the player knows the word.
type Guessing struct {
	id      int64
	level   game.Level
	length  int
	answers []answer
}

// answer is where a letter belongs: nowhere, for a miss.
type answer struct {
	letter rune
	places []int
}

// NewGuessing starts a game on a word of some length.
func (s *Session) NewGuessing(length int, level game.Level) Guessing {
	return Guessing{id: s.world.Random.Int64(), level: level, length: length}
}

// Answer returns the game after the player has said in which blanks a letter belongs.
func (g Guessing) Answer(letter rune, places []int) Guessing {
	g.answers = append(slices.Clip(g.answers), answer{letter, slices.Clone(places)})
	return g
}

// Undo returns the game without its last answer.
func (g Guessing) Undo() Guessing {
	g.answers = g.answers[:max(0, len(g.answers)-1)]
	return g
}

// View returns the game as the computer's round: it is Won if the computer has found the word.
func (g Guessing) View() View {
	v := View{
		ID: g.id, Mode: ComputerGuesses, Alphabet: alphabet.English().Alphabet(false),
		Level: g.level, Left: int(g.level), State: game.Playing,
	}
	pattern := []rune(strings.Repeat("_", g.length))
	for _, a := range g.answers {
		v.Last = game.Turn{Move: game.Move{Action: game.GuessLetter}, Result: game.Hit, Key: a.letter, Found: len(a.places)}
		if len(a.places) == 0 {
			v.Last.Result = game.Miss
			v.Left--
		}
		for _, place := range a.places {
			pattern[place] = a.letter
		}
		v.Turns = append(v.Turns, v.Last)
	}
	for _, letter := range pattern {
		cell := game.Cell{Letter: true}
		if letter != '_' {
			cell.Text, cell.Key, cell.Found = string(letter), letter, true
		}
		v.Cells = append(v.Cells, cell)
	}
	switch v.Pattern = string(pattern); {
	case !slices.Contains(pattern, '_'):
		v.State, v.Word = game.Won, v.Pattern
	case v.Left == 0 || len(g.answers) == len(v.Alphabet.Keys()):
		v.State = game.Lost
	}
	return v
}

// Think works out the computer's next letter. It may take a moment, on any
// goroutine. After a loss it says which words the computer was thinking of.
func (g Guessing) Think() (solver.Advice, error) {
	v := g.View()
	position := solver.Position{Pattern: v.Pattern, Left: max(1, v.Left)}
	for _, a := range g.answers {
		if len(a.places) == 0 {
			position.Missed += string(a.letter)
		}
	}
	return solver.English().Advise(position, solver.Either)
}
