package session

import (
	"errors"
	"math/rand/v2"

	"hangman/hangwords"
	"hangman/internal/catalog"
	"hangman/internal/say"
	"hangman/internal/store"
)

// Mode names a way to play. Rounds are stored with it.
type Mode string

// The ways to play.
const (
	Classic         Mode = "classic"
	Seeded          Mode = "seeded"
	Supplied        Mode = "supplied"
	Challenge       Mode = "challenge"
	TwoPlayers      Mode = "two-players"
	Classroom       Mode = "classroom"
	Evil            Mode = "evil"
	Daily           Mode = "daily"
	LateDaily       Mode = "daily-late"       // Only in the file: a view has Daily.
	ComputerGuesses Mode = "computer-guesses" // Never in the file.
)

// IsClassic reports whether a mode is the ordinary game, wherever its word came from.
func (m Mode) IsClassic() bool { return m == Classic || m == Seeded || m == Supplied }

// mode is what a way to play adds to the rules. The round in hand decides which is in force.
type mode interface {
	// deal starts the round that follows the one in hand.
	deal(s *Session) error
	// describe adds to the view.
	describe(s *Session, v *View)
}

// modeOf returns the mode that a round is played in.
func (s *Session) modeOf(r store.Round) (mode, error) {
	switch Mode(r.Mode) {
	case TwoPlayers, Classroom:
		return s.matchOf(r)
	case Evil:
		return evil{}, nil
	case Daily, LateDaily:
		return dailyWord{}, nil
	default:
		return classic{}, nil
	}
}

// LeaveMode goes back to the classic game: to the round that was left for another mode, if it is unfinished.
func (s *Session) LeaveMode() error {
	if err := s.Load(s.player.Settings.ClassicRound); !errors.Is(err, errGone) {
		return err
	}
	return s.DealClassic()
}

// DealClassic starts a round of the classic game, whatever mode is in force.
func (s *Session) DealClassic() error { return s.asPlayer(func() error { return classic{}.deal(s) }) }

var errNoWords = say.Error("that list has no words any more")

// classic deals the chosen category's words.
type classic struct{}

func (classic) deal(s *Session) error {
	if err := s.loadLists(); err != nil {
		return err
	}
	if len(s.category.Words()) == 0 {
		return errNoWords
	}
	if s.seeded != nil { // Its words can be known beforehand, so they earn nothing.
		return s.beginInCategory(store.Round{Mode: string(Seeded)}, s.category.Deal(&s.seeded.deck, s.seeded.random))
	}
	var word hangwords.Word
	if err := s.store.Deal(s.player.ID, s.category.Key, func(deck *catalog.Deck) {
		word = s.category.Deal(deck, s.world.Random)
	}); err != nil {
		return err
	}
	return s.beginInCategory(store.Round{Mode: string(Classic), Scored: true}, word)
}

func (classic) describe(s *Session, v *View) {
	if inMatch(s.round) { // Its match is gone from the file.
		v.Mode = Supplied
	}
}

func (s *Session) beginInCategory(r store.Round, word hangwords.Word) error {
	r.Category, r.Title = s.category.Key, s.category.Title
	return s.begin(r, s.category.Setup(word, s.level, s.player.Settings.StrictAccents))
}

// seededDeck stands in for the player's own decks.
type seededDeck struct {
	random *rand.Rand
	deck   catalog.Deck
}

// Seed makes the words to come the same for everyone who gives this seed.
func (s *Session) Seed(seed int64) {
	s.seeded = &seededDeck{random: rand.New(rand.NewPCG(uint64(seed), 0))}
}
