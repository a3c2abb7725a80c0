package session

import (
	"time"

	"hangman/internal/game"
	"hangman/internal/solver"
)

// What a round or a mode may add to the view.

// Hint is help that the player can take.
type Hint struct {
	Action game.Action
	// Price is what it costs, such as "–40", or empty.
	Price string
	// IsPicture marks a clue that comes with one.
	IsPicture bool
}

// Host is an opponent with a face.
type Host struct{ Picture, Says string }

// Fact is a figure, and what it is.
type Fact struct{ Name, Value string }

// Trail is a run of rounds that share one figure.
type Trail struct {
	// ID tells one figure from another, in place of the view's.
	ID int64
	// Step is the number of the word in hand, from 1, and Solved counts those that are.
	Step, Solved, Steps int
	// Goal is the picture at its end, and News what has just happened to the figure.
	Goal, News string
}

// Choice is a decision between rounds.
type Choice struct {
	Title  string
	Offers []Offer
}

// Offer is one thing to choose.
type Offer struct {
	Picture, Title, About, Prize string
	Stars                        int
	Take                         func() error
}

// Scoreboard is the state of a game between teams, or between two players.
type Scoreboard struct {
	Teams []Team
	// Turn is the index of the team that is guessing.
	Turn int
}

// Team is a side in a match.
type Team struct {
	Name           string
	Points, Solved int
}

// Timer is a limit on the round's time. The front end tells it how much has gone by.
type Timer struct {
	Left   time.Duration
	Paused bool
	Toggle func()
	Elapse func(time.Duration) error
}

// Question turns the round about: the computer names letters, and the player says where they belong.
type Question struct {
	// Think works out the next guess. It may take a moment, on any goroutine. After
	// a loss it says which words the computer was thinking of.
	Think func() Thought
	// Answer takes the blanks that a letter fills, from 0: none, for a miss.
	Answer func(letter rune, places []int) error
	// Confirm says whether a guess at the whole word was right.
	Confirm func(word string, right bool) error
	// Undo is nil when there is nothing to take back.
	Undo func()
}

// Thought is the computer's next guess: a Word if it is sure of one, and else the advice's letter.
type Thought struct {
	solver.Advice
	Word string
}

// Spelling is a word to type in order.
type Spelling struct {
	// Glimpse is the word, if it has no clue or picture. It is for a front end with no voice to show briefly.
	Glimpse string
	// ToCopy is the word, while it is to be copied, and Correction lines the last try up with it.
	ToCopy     string
	Correction []game.Column
	// WasWrong says that the player did not know it.
	WasWrong bool
}

// Progress is a number of steps, how many are done, and how many more are begun.
type Progress struct{ Done, Begun, All int }

// Child is what a young child sees besides the word. Its texts are IDs of pictures, but for Faded.
type Child struct {
	Face string
	// Faded holds the wrong keys that have been taken away.
	Faded string
	// Stars counts the words towards the next sticker, and Sticker is the one that this word has earned, if any.
	Stars   int
	Sticker string
	Album   []string
}
