package session

import (
	"math/rand/v2"

	"hangman/internal/alphabet"
	"hangman/internal/catalog"
)

// mode is a way to play. It decides what the next round is.
type mode interface {
	deal(s *Session) error
}

// classic deals the chosen category's words, for points. It holds a deck for each category.
type classic map[string]*catalog.Deck

func (decks classic) deal(s *Session) error {
	if decks[s.category.Name] == nil {
		decks[s.category.Name] = &catalog.Deck{}
	}
	word := s.category.Deal(decks[s.category.Name], s.random)
	return s.begin(s.category.Setup(word, s.level, false), s.category.Title, true)
}

// seeded deals words that can be known beforehand, so they earn nothing.
type seeded struct {
	random *rand.Rand
	deck   catalog.Deck
}

func (m *seeded) deal(s *Session) error {
	word := s.category.Deal(&m.deck, m.random)
	return s.begin(s.category.Setup(word, s.level, false), s.category.Title, false)
}

// Seed makes the words to come the same for everyone who gives this seed.
func (s *Session) Seed(seed int64) {
	s.mode = &seeded{random: rand.New(rand.NewPCG(uint64(seed), 0))}
}

// Supply starts a round, for no points, on a word that someone typed.
func (s *Session) Supply(word string, language alphabet.Language) error {
	setup, err := catalog.Supplied(word, "", language, s.level, false)
	if err != nil {
		return err
	}
	return s.begin(setup, "", false)
}
