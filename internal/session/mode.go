package session

import (
	"cmp"
	"slices"

	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/say"
	"hangman/internal/store"
)

// Mode is a way to play. It is a Dealer, an Asker or both, and may be any of the
// other interfaces here. The round in hand decides which mode is in force.
type Mode interface {
	About() About
	// Describe adds to the view, while the mode is in force.
	Describe(*View)
}

// About is what a mode is called, and how it is offered.
type About struct {
	// Name is stored with its rounds, and is what --mode takes. Title is shown.
	Name, Title string
	// Picture, Note and Shelf are for its card among the ways to play.
	Picture, Note string
	Shelf         Shelf
	// Shortcut is a capital letter that opens it with Ctrl, or empty.
	Shortcut string
	// TakesList says that it plays the chosen category. ListAction, if it is not
	// empty, names the button that saves a new list and opens the mode on it.
	TakesList  bool
	ListAction string
	// IsMatch says that its rounds are turns of a contest. The window reopens on the
	// last of them even if that is over, and --resume leaves them alone.
	IsMatch bool
	// ForYoung says that a young child plays it and nothing else. It is offered among the players.
	ForYoung bool
}

// Shelf is a row of cards.
type Shelf int

// The rows.
const (
	Featured Shelf = iota
	Alone
	Together
	// NoShelf is for a mode that is reached from elsewhere.
	NoShelf
)

// Card says what waits in a mode.
type Card struct {
	// Caption goes above the title, on a featured card.
	Caption, Title, Note string
	// Do is what a click does, as an Action's is.
	Do func() (*Prompt, error)
	// More, if it has a label, is a second thing to do.
	More Action
	// Progress, if it has any steps, is shown as a bar.
	Progress Progress
}

// Teaser is a mode whose card changes with what the player has done.
type Teaser interface {
	Tease(*Card) error
}

// Suggested returns the category to offer a mode: the chosen one or, if that is still the default, the newest of the players' own.
func (s *Session) Suggested() *library.Category {
	chosen, _ := s.Choice()
	if own := s.Library.Stored(); chosen == s.Library.Default() && len(own) > 0 {
		return slices.MaxFunc(own, func(a, b *library.Category) int { return cmp.Compare(a.List.ID, b.List.ID) })
	}
	return chosen
}

// CardOf returns a mode's card.
func (s *Session) CardOf(mode Mode) (Card, error) {
	card := Card{Title: mode.About().Title, Note: mode.About().Note, Do: func() (*Prompt, error) {
		return s.Start(mode, s.Suggested())
	}}
	if teaser, ok := mode.(Teaser); ok {
		err := teaser.Tease(&card)
		return card, err
	}
	return card, nil
}

// Dealer is a mode that can start a round without a question.
type Dealer interface {
	Mode
	Deal() error
}

// Asker is a mode that has something to say or to ask when it is chosen.
type Asker interface {
	// Ask is given the list to suggest.
	Ask(list *library.Category) (*Prompt, error)
}

// Tutor is a mode that teaches a list in sittings.
type Tutor interface {
	// Teach begins a sitting, or goes on with today's. If nothing is due or new, it does so only if asked to anyway.
	Teach(list *library.Category, anyway bool) (begun bool, err error)
}

// Loader is a mode that has more to read or to reset when one of its rounds is taken up.
type Loader interface {
	Load(store.Round) error
}

// ErrOrphan is a Loader's answer if what a round belongs to is gone. The home mode then plays it.
const ErrOrphan = say.Error("there is no such match")

// Judge is a mode that has a hand in each move. It calls Session.Advance.
type Judge interface {
	Play(game.Move) error
}

// Paster is a mode that can start from pasted text.
type Paster interface {
	// Paste returns what to do with a text, or nil if that is not meant for it.
	Paste(text string) func() (*Prompt, error)
}

// Modes holds the ways to play, in the order that they are offered.
type Modes []Mode

// Home returns the ordinary game, which is the first.
func (m Modes) Home() Dealer { return m[0].(Dealer) }

// Named returns the mode that has a name, or nil.
func (m Modes) Named(name string) Mode {
	if i := slices.IndexFunc(m, func(mode Mode) bool { return mode.About().Name == name }); i >= 0 {
		return m[i]
	}
	return nil
}

// ForYoung returns the mode that a young child plays.
func (m Modes) ForYoung() Dealer {
	return m[slices.IndexFunc(m, func(mode Mode) bool { return mode.About().ForYoung })].(Dealer)
}

// of returns the mode that a round is played in. The home mode takes those that no other does.
func (m Modes) of(r store.Round) Mode { return cmp.Or[Mode](m.Named(r.Mode), m.Home()) }

// CategoryTitle returns the title of a stored round's category. A mode that plays no list is its own category.
func (m Modes) CategoryTitle(key, title string) string {
	if mode := m.Named(key); mode != nil {
		return mode.About().Title
	}
	return cmp.Or(title, say.T("Supplied words"))
}

// Paste offers a text to each mode. It returns what the one that it is meant for would do, or nil.
func (m Modes) Paste(text string) func() (*Prompt, error) {
	for _, mode := range m {
		if paster, ok := mode.(Paster); ok {
			if do := paster.Paste(text); do != nil {
				return do
			}
		}
	}
	return nil
}

// Start does what choosing a mode from a menu does: it asks the mode's question, or else plays at once.
func (s *Session) Start(mode Mode, list *library.Category) (*Prompt, error) {
	if asker, ok := mode.(Asker); ok {
		return asker.Ask(list)
	}
	if dealer, ok := mode.(Dealer); ok && mode != s.Modes.Home() {
		return nil, dealer.Deal()
	}
	return nil, s.Saves.GoHome()
}
