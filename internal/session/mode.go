package session

import (
	"math/rand/v2"

	"hangman/hangwords"
	"hangman/internal/alphabet"
	"hangman/internal/catalog"
	"hangman/internal/store"
)

// mode is a way to play. It decides what the next round is.
type mode interface {
	deal(s *Session) error
}

// The names that rounds are stored with.
const (
	classicMode  = "classic"
	seededMode   = "seeded"
	suppliedMode = "supplied"
)

// classic deals the chosen category's words from the player's deck, for points.
type classic struct{}

func (classic) deal(s *Session) error {
	var word hangwords.Word
	s.category.Words() // Parsed now, so that the file is not locked meanwhile.
	if err := s.store.Deal(s.player.ID, s.category.Name, func(deck *catalog.Deck) {
		word = s.category.Deal(deck, s.world.Random)
	}); err != nil {
		return err
	}
	return s.beginInCategory(store.Round{Mode: classicMode, Scored: true}, word)
}

func (s *Session) beginInCategory(r store.Round, word hangwords.Word) error {
	r.Category, r.Title = s.category.Name, s.category.Title
	return s.begin(r, s.category.Setup(word, s.level, s.player.Settings.StrictAccents))
}

// seeded deals words that can be known beforehand, so they earn nothing.
type seeded struct {
	random *rand.Rand
	deck   catalog.Deck
}

func (m *seeded) deal(s *Session) error {
	return s.beginInCategory(store.Round{Mode: seededMode}, s.category.Deal(&m.deck, m.random))
}

// Seed makes the words to come the same for everyone who gives this seed.
func (s *Session) Seed(seed int64) {
	s.mode = &seeded{random: rand.New(rand.NewPCG(uint64(seed), 0))}
}

// Supply starts a round, for no points, on a word that someone typed.
func (s *Session) Supply(word string, language alphabet.Language) error {
	setup, err := catalog.Supplied(word, "", language, s.level, s.player.Settings.StrictAccents)
	if err != nil {
		return err
	}
	return s.begin(store.Round{Mode: suppliedMode}, setup)
}
