package session

import (
	"time"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/library"
)

// Prompt is what a mode says or asks. The window shows it as a dialog, and the
// terminal as a run of questions. Its parts write the answers where they point.
type Prompt struct {
	Title   string
	Parts   []Part
	Actions []Action
	// Copy, if it is not empty, goes to the clipboard as the prompt is shown.
	Copy string
	// Browse, if it is not empty, is the path of a file to open in the browser as the prompt is shown.
	Browse string
	// Renew, if it is set, returns a prompt to show in place of this one, or nil while this one is up to date.
	Renew func() (*Prompt, error)
	// AfterPick, if it is set, returns the prompt to show in place of this one whenever a list or an option
	// has been picked, or nil to leave it as it is.
	AfterPick func() (*Prompt, error)
}

// Action is something that a mode offers to do. If it fails, its prompt stays and says why.
type Action struct {
	Label string
	// Primary marks the one that Enter does.
	Primary bool
	// Escape marks the one that Esc does, in place of only closing the prompt.
	Escape bool
	// Instead marks one that makes the prompt's questions needless, so a terminal offers it before them.
	Instead bool
	// Do returns the prompt that follows, or nil. If Do is nil, the action only closes its prompt.
	Do func() (*Prompt, error)
	// Input, if it is set, takes Do's place.
	Input *Input
}

// Input is something that an action needs from outside. The front end gets it in its own way, and passes it to Use.
type Input struct {
	Kind InputKind
	// Name is suggested for a file to write.
	Name string
	Use  func(string) (*Prompt, error)
}

// InputKind says what an Input is.
type InputKind int

// The kinds.
const (
	PathToWrite InputKind = iota
	PathToRead
	PastedText
)

// Then makes the Do of an action that no prompt follows.
func Then(do func() error) func() (*Prompt, error) {
	return func() (*Prompt, error) { return nil, do() }
}

// Part is a piece of a prompt: one of the types below.
type Part interface{ part() }

// Tone says how a Text is meant.
type Tone int

// The tones.
const (
	Plain Tone = iota
	Quiet
	Warning
	Cheerful
)

// Text is a paragraph. An empty one is left out.
type Text struct {
	Text string
	Tone Tone
}

// Table is rows of texts, of which the first in each matters most.
type Table struct {
	Heading string
	Rows    [][]string
	// Columns, if it is set, names them, and the table is for reading close up.
	Columns []string
}

// Rows is some things, each with what can be done to it.
type Rows struct {
	Heading string
	Rows    []Row
}

// Row is one of those.
type Row struct {
	Title, Note string
	Actions     []Action
}

// Podium celebrates the end of a match. It has the teams in order of their points.
type Podium []Team

// Group is some questions that belong side by side.
type Group []Part

// Field asks for a line of text.
type Field struct {
	Label, Hint string
	Value       *string
	// Hidden keeps what is typed off the screen.
	Hidden bool
	// FromClipboard, if it is set, returns what to suggest given the clipboard's text.
	FromClipboard func(text string) string
}

// Pick asks for one of some options. PickOne makes it.
type Pick struct {
	Label   string
	Options []string
	Chosen  int
	Choose  func(option int)
}

// Option is a value that can be picked, and its name.
type Option[Value comparable] struct {
	Text  string
	Value Value
}

// PickOne returns a Pick that starts from a value, and stores the choice there.
func PickOne[Value comparable](label string, value *Value, options []Option[Value]) Pick {
	pick := Pick{Label: label, Choose: func(i int) { *value = options[i].Value }}
	for i, option := range options {
		pick.Options = append(pick.Options, option.Text)
		if option.Value == *value {
			pick.Chosen = i
		}
	}
	return pick
}

// PickList asks for a category.
type PickList struct {
	Label string
	Value **library.Category
}

// PickLanguage asks for a language.
type PickLanguage struct {
	Label string
	Value *alphabet.Language
	Among []alphabet.Language
}

// PickPicture asks for one of some pictures, by its ID.
type PickPicture struct {
	Label string
	Value *string
	Among []string
}

// PickScreen asks whether the window should fill the screen once the prompt's action is done.
type PickScreen struct{}

// Names asks how many of some names are wanted, from Least on, and lets each be changed.
type Names struct {
	Label string
	Names []string
	Count *int
	Least int
}

// Buttons is a row of actions with short labels, one of which answers the prompt.
type Buttons []Action

// Calendar asks for a day from First to Today. All its dates are midnights in UTC.
type Calendar struct {
	First, Today time.Time
	// Days tells what became of those that were played.
	Days map[time.Time]CalendarDay
	// Note sums them up.
	Note string
	Pick func(day time.Time) error
}

// CalendarDay is how a day's round stands.
type CalendarDay struct {
	State game.State
	Note  string
}

func (Text) part()         {}
func (Table) part()        {}
func (Rows) part()         {}
func (Podium) part()       {}
func (Group) part()        {}
func (Field) part()        {}
func (Pick) part()         {}
func (PickList) part()     {}
func (PickLanguage) part() {}
func (PickPicture) part()  {}
func (Progress) part()     {}
func (PickScreen) part()   {}
func (Names) part()        {}
func (Buttons) part()      {}
func (Calendar) part()     {}
