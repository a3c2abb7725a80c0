package modes

import (
	"slices"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/phrase"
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
	return session.About{
		Name: "classic", Title: say.T("Classic game"), Shortcut: "B", TakesList: true, Picture: "pencil", Shelf: session.Alone,
	}
}

func (c *classic) Tease(card *session.Card) error {
	category, _ := c.session.Choice()
	found := c.session.Profile.Totals.Categories[category.Key].Found
	card.Note = say.F("%s: %s found", category.Title, phrase.Found(found, category.Size()))
	return nil
}

// Describe names the list that the word is from, where several are played as one.
func (c *classic) Describe(v *session.View) {
	round := c.session.Round()
	category := c.session.Library.ByKey(round.Category)
	isWord := func(e game.Entry) bool { return e.Text == round.Game.Setup().Entry.Text }
	for _, list := range category.Members {
		if slices.ContainsFunc(list.Entries(), isWord) {
			v.Title = list.Title + " · " + list.Language.Title()
			return
		}
	}
}

func (c *classic) Deal() error {
	s := c.session
	if err := s.Library.Refresh(); err != nil {
		return err
	}
	category, level := s.Choice()
	if len(category.Entries()) == 0 {
		return library.ErrNoWords
	}
	entry, err := c.next(category)
	if err != nil {
		return err
	}
	round := store.Round{Mode: c.About().Name, Category: category.Key, Title: category.Title, Scored: !s.Seeded}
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
