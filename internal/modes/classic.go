package modes

import (
	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/store"
)

// classic deals the chosen category's words.
type classic struct {
	session *session.Session
	// seeded stands in for the player's own decks while the words can be known beforehand.
	seeded library.Deck
}

func (*classic) About() session.About {
	return session.About{Name: "classic", Title: say.T("Classic game"), Shortcut: "B", TakesList: true}
}

func (*classic) Describe(*session.View) {}

const errNoWords = say.Error("that list has no words any more")

func (c *classic) Deal() error {
	s := c.session
	if err := s.Library.Refresh(); err != nil {
		return err
	}
	category, level := s.Choice()
	if len(category.Entries()) == 0 {
		return errNoWords
	}
	round := store.Round{Mode: c.About().Name, Category: category.Key, Title: category.Title, Scored: !s.Seeded}
	entry, err := c.next(category)
	if err != nil {
		return err
	}
	return s.Begin(round, category.Setup(entry, level, s.Preferences()))
}

func (c *classic) next(category *library.Category) (entry game.Entry, err error) {
	s := c.session
	if s.Seeded {
		return c.seeded.Deal(category.Entries(), s.Random), nil
	}
	err = s.Profile.Do(func() error {
		entry, err = s.Library.Deal(s.Profile.Player.ID, category, s.Random)
		return err
	})
	return entry, err
}

// Supply starts a round of the classic game, for no points, on a word that someone typed.
func Supply(s *session.Session, word string, language alphabet.Language) error {
	_, level := s.Choice()
	setup, err := game.Supplied(game.Entry{Text: word}, language, level, s.Profile.Settings.StrictAccents)
	if err != nil {
		return err
	}
	return s.Begin(store.Round{Mode: "supplied"}, setup)
}
