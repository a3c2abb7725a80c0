package modes

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/profile"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/solver"
	"hangman/internal/store"
)

// The lengths of word that the computer offers to guess.
const (
	shortestThought = 2
	longestThought  = 17
)

// guessing has the computer guess an English word that the player has in mind. It
// stores a round only at the end, since until then nobody but the player knows the word.
type guessing struct {
	session *session.Session
	id      int64
	level   game.Level
	length  int
	answers []answer
	// word is the player's, once the computer has found it or been told.
	word string
}

// answer is where a letter belongs, which is nowhere for a miss. Or it is a word that was wrong.
type answer struct {
	letter rune
	places []int
	word   string
}

func (*guessing) About() session.About {
	return session.About{
		Name: profile.Guessing, Title: say.T("The computer guesses"),
		Picture: "robot", Note: say.T("Think of a word that beats it"), Shelf: session.Alone,
	}
}

func (g *guessing) Tease(card *session.Card) error {
	if record := g.session.Profile.Totals.InMode(profile.Guessing); record.Played > 0 {
		card.Note = say.F("You %d, the computer %d", record.Lost(), record.Won)
	}
	return nil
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

// position returns what the computer knows.
func (g *guessing) position() solver.Position {
	pattern := slices.Repeat([]rune{solver.Blank}, g.length)
	p := solver.Position{Left: int(g.level)}
	for _, a := range g.answers {
		if len(a.places) == 0 {
			p.Left--
		}
		if len(a.places) == 0 && a.word == "" {
			p.Missed += string(a.letter)
		}
		for _, place := range a.places {
			pattern[place] = a.letter
		}
	}
	p.Pattern = string(pattern)
	return p
}

// Describe replaces the view with the computer's round. Its State is the player's: Won if the computer is beaten.
func (g *guessing) Describe(v *session.View) {
	p := g.position()
	*v = session.View{
		ID: g.id, Heading: g.About().Title, Alphabet: alphabet.English().Alphabet(false), Achievements: v.Achievements,
		Level: g.level, Left: p.Left, State: game.Playing, Pattern: p.Pattern, Entry: game.Entry{Text: g.word},
		Next:     session.Action{Label: say.T("Play again"), Do: func() (*session.Prompt, error) { return g.Ask(nil) }},
		Question: g.question(p),
	}
	for _, letter := range cmp.Or(g.word, p.Pattern) {
		cell := game.Cell{Letter: true}
		if letter != solver.Blank {
			cell = game.Cell{Text: string(letter), Key: letter, Letter: true, Found: true}
		}
		v.Cells = append(v.Cells, cell)
	}
	for _, a := range g.answers {
		v.Last = game.Turn{Move: a.move(), Result: game.Hit, Key: a.letter, Found: len(a.places)}
		if len(a.places) == 0 {
			v.Last.Result = game.Miss
		}
		v.Turns = append(v.Turns, v.Last)
	}
	switch {
	case p.Left > 0 && g.word != "":
		v.State = game.Lost
		v.Verdict = say.T("Got it! That was a good word.")
		if v.Misses() < 2 {
			v.Verdict = say.T("Got it! Try me with a harder one.")
		}
	case p.Left > 0:
	case g.word == "":
		v.State = game.Won
		v.Verdict = say.T("You win! I am out of guesses.")
		v.Next = session.Action{Label: say.T("Tell your word"), Do: g.askWord}
	case solver.English().Knows(g.word):
		v.State = game.Won
		v.Verdict = say.F("You win! I should have thought of %s.", strings.ToUpper(g.word))
	default:
		v.State = game.Won
		v.Verdict = say.F("I have never heard of %s, so this win doesn't count.", strings.ToUpper(g.word))
	}
}

func (a answer) move() game.Move {
	if a.word != "" {
		return game.Move{Action: game.GuessWord, Text: a.word}
	}
	return game.Move{Action: game.GuessLetter, Text: string(a.letter)}
}

func (g *guessing) question(p solver.Position) *session.Question {
	var wrong []string
	for _, a := range g.answers {
		wrong = append(wrong, a.word)
	}
	q := &session.Question{
		Think: func() session.Thought { return think(p, wrong) },
		Answer: func(letter rune, places []int) error {
			g.answers = append(g.answers, answer{letter: letter, places: slices.Clone(places)})
			if pattern := g.position().Pattern; !strings.ContainsRune(pattern, solver.Blank) {
				return g.finish(pattern)
			}
			return nil
		},
		Confirm: func(word string, right bool) error {
			if right {
				return g.finish(word)
			}
			g.answers = append(g.answers, answer{word: word})
			return nil
		},
	}
	if len(g.answers) > 0 && g.word == "" {
		q.Undo = func() { g.answers = g.answers[:len(g.answers)-1] }
	}
	return q
}

// think names the whole word once only one fits, and no spelling that it doesn't know is nearly as likely.
func think(p solver.Position, wrongWords []string) session.Thought {
	const sure = 0.85
	p.Left = max(1, p.Left)
	advice, _ := solver.English().Advise(p, solver.Either) // It fails only when no blank is left, and then the game is over.
	if advice.Fitting != 1 {
		return session.Thought{Advice: advice}
	}
	word := advice.Likeliest[0]
	if slices.Contains(wrongWords, word) {
		advice, _ = solver.English().Advise(p, solver.Unlisted)
		advice.Fitting = 0
		advice.Likeliest = nil
		return session.Thought{Advice: advice}
	}
	// With one blank left, to ask for the letter is as quick.
	if strings.Count(p.Pattern, string(solver.Blank)) > 1 && advice.Odds[0].Chance >= sure {
		return session.Thought{Advice: advice, Word: word}
	}
	return session.Thought{Advice: advice}
}

func (g *guessing) askWord() (*session.Prompt, error) {
	var typed string
	tell := func() error { return g.finish(alphabet.English().Alphabet(false).Spell(strings.TrimSpace(typed))) }
	again := session.Action{Label: say.T("Keep it secret"), Do: func() (*session.Prompt, error) { return g.Ask(nil) }}
	return &session.Prompt{
		Title:   say.T("What was your word?"),
		Parts:   []session.Part{session.Field{Label: say.T("Word"), Value: &typed}},
		Actions: []session.Action{again, primary(say.T("OK"), tell)},
	}, nil
}

// finish checks the player's word against their answers, and stores the round if it is a real word.
func (g *guessing) finish(word string) error {
	round, err := game.New(game.NewSetup(game.Entry{Text: word}, alphabet.English().Alphabet(false), g.level))
	if err != nil || len(word) != g.length {
		return say.Errorf("your word had %d letters, from a to z", g.length)
	}
	for _, a := range g.answers {
		var turn game.Turn
		round, turn = round.Play(a.move())
		if turn.Found != len(a.places) || slices.ContainsFunc(a.places, func(place int) bool { return rune(word[place]) != a.letter }) {
			return say.Errorf("that doesn't agree with what you said about %s", strings.ToUpper(a.move().Text))
		}
	}
	g.word = word
	if !solver.English().Knows(word) {
		return nil
	}
	round, _ = round.Play(game.Move{Action: game.GuessWord, Text: word}) // It changes nothing if the round is over.
	return g.session.Record(store.Round{Mode: profile.Guessing, Game: round})
}
