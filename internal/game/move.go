package game

// Action is the kind of a move.
type Action string

// The things that a player can do.
const (
	GuessLetter  Action = "letter"
	GuessWord    Action = "word"
	ShowClue     Action = "clue"
	RevealLetter Action = "reveal"
	GiveUp       Action = "give-up"

	// These need to be in the setup's bag.

	RevealVowel Action = "vowel"
	// ForgiveMiss makes the next miss free.
	ForgiveMiss Action = "forgive"
	// RuleOut crosses off some of the commonest letters that the word lacks.
	RuleOut Action = "rule-out"
)

// Move is one thing that a player does. Text is the guess, where there is one.
type Move struct {
	Action Action `json:"do"`
	Text   string `json:"text,omitempty"`
}

// OutOfTime is the Text of a GiveUp that a timer made.
const OutOfTime = "time"

// Result says what came of a move.
type Result int

// The results. Those from Repeat on cost nothing, and leave the round as it was.
const (
	Start Result = iota // No move has been made.
	Hit
	Miss
	Hint
	GaveUp
	Repeat     // The letter, word or clue was tried before.
	NotALetter // The guess is not one letter, or a word guess has none.
	NoSuchKey  // The letter is not on the round's keys.
	NoClue     // The word has no clue to show.
	LastKey    // The last hidden key can't be revealed.
	NoHints    // The round has none, or none of that kind left.
	NoVowel    // No vowel is hidden.
	Miscopied  // The word that was to be copied is still wrong.
	Over       // The round has ended.
)

// Counts reports whether a move with this result becomes part of the round.
func (r Result) Counts() bool { return Start < r && r < Repeat }

// Turn is a move and what came of it.
type Turn struct {
	Move
	Result Result
	// Key is the key that was guessed or revealed, or 0.
	Key rune
	// Found is the number of blanks that the move filled.
	Found int
	// RuledOut holds the keys that the move crossed off.
	RuledOut string
	// Forgiven marks a miss that cost nothing.
	Forgiven bool
}

// State says whether a round goes on, or how it ended.
type State string

// The states of a round.
const (
	Playing State = "playing"
	Won     State = "won"
	Lost    State = "lost"
)
