package modes

import (
	"slices"
	"strconv"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/solver"
)

// The lengths of word that the computer offers to guess.
const (
	shortestThought = 2
	longestThought  = 17
)

// guessing has the computer guess an English word that the player has in mind. It
// stores no round, since nobody but the player knows the word.
type guessing struct {
	session *session.Session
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

func (*guessing) About() session.About {
	return session.About{Name: "computer-guesses", Title: say.T("The computer guesses")}
}

func (g *guessing) Ask(*library.Category) (*session.Prompt, error) {
	_, level := g.session.Choice()
	var lengths session.Buttons
	for length := shortestThought; length <= longestThought; length++ {
		lengths = append(lengths, session.Action{Label: strconv.Itoa(length), Do: session.Then(func() error {
			*g = guessing{session: g.session, id: g.session.Random.Int64(), level: level, length: length}
			g.session.Enter(g)
			return nil
		})})
	}
	return &session.Prompt{
		Title: g.About().Title,
		Parts: []session.Part{
			session.Text{Text: say.T("Think of an English word, and keep it to yourself. How many letters does it have?")},
			lengths, pickLevel(&level),
		},
		Actions: []session.Action{cancel()},
	}, nil
}

// Describe replaces the view with the computer's round, which is Won if the computer has found the word.
func (g *guessing) Describe(v *session.View) {
	*v = session.View{
		ID: g.id, Heading: g.About().Title, Alphabet: alphabet.English().Alphabet(false),
		Level: g.level, Left: int(g.level), State: game.Playing,
		Next: session.Action{Label: say.T("Play again"), Do: func() (*session.Prompt, error) { return g.Ask(nil) }},
	}
	pattern, missed := slices.Repeat([]rune{'_'}, g.length), ""
	v.Cells = slices.Repeat([]game.Cell{{Letter: true}}, g.length)
	for _, a := range g.answers {
		v.Last = game.Turn{Move: game.Move{Action: game.GuessLetter}, Result: game.Hit, Key: a.letter, Found: len(a.places)}
		if len(a.places) == 0 {
			v.Last.Result = game.Miss
			v.Left--
			missed += string(a.letter)
		}
		for _, place := range a.places {
			pattern[place] = a.letter
			v.Cells[place] = game.Cell{Text: string(a.letter), Key: a.letter, Letter: true, Found: true}
		}
		v.Turns = append(v.Turns, v.Last)
	}
	v.Pattern = string(pattern)
	switch {
	case !slices.Contains(pattern, '_'):
		v.State, v.Verdict = game.Won, say.T("Got it! That was a good word.")
		v.Entry.Text = v.Pattern
	case v.Left == 0 || len(g.answers) == len(v.Alphabet.Keys()):
		v.State, v.Verdict = game.Lost, say.T("You win! I am out of guesses.")
	}
	v.Question = g.question(solver.Position{Pattern: v.Pattern, Missed: missed, Left: max(1, v.Left)})
}

func (g *guessing) question(position solver.Position) *session.Question {
	return &session.Question{
		Think: func() solver.Advice {
			// It fails only when no blank or no letter is left, and then the game is over.
			advice, _ := solver.English().Advise(position, solver.Either)
			return advice
		},
		Answer: func(letter rune, places []int) { g.answers = append(g.answers, answer{letter, slices.Clone(places)}) },
		Undo:   func() { g.answers = g.answers[:max(0, len(g.answers)-1)] },
	}
}
