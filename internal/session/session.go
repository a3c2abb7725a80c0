// Package session is what every front end drives: it deals rounds, takes moves,
// and answers with a View.
package session

import (
	"math/rand/v2"

	"hangman/internal/catalog"
	"hangman/internal/game"
)

// Session is one player at one window or terminal. It is not safe for concurrent use.
type Session struct {
	catalog *catalog.Catalog
	random  *rand.Rand

	category *catalog.Category
	level    game.Level
	mode     mode

	serial        int
	title         string
	scored        bool
	round         game.Round
	last          game.Turn
	score, streak int
}

// New returns a session that has no round until Deal or Supply is called.
func New(words *catalog.Catalog, random *rand.Rand) *Session {
	return &Session{catalog: words, random: random, category: words.Default(), level: game.Normal, mode: classic{}}
}

// Catalog returns the categories to choose from.
func (s *Session) Catalog() *catalog.Catalog { return s.catalog }

// Category returns the category of the rounds to come.
func (s *Session) Category() *catalog.Category { return s.category }

// Level returns the level of the rounds to come.
func (s *Session) Level() game.Level { return s.level }

// Choose sets the category and the level, from the next round on.
func (s *Session) Choose(category *catalog.Category, level game.Level) {
	s.category, s.level = category, level
}

// Deal starts the next round. A front end first has the player finish the round
// in hand or give it up, if it is under way.
func (s *Session) Deal() error { return s.mode.deal(s) }

func (s *Session) begin(setup game.Setup, title string, scored bool) error {
	round, err := game.New(setup)
	if err != nil {
		return err
	}
	s.serial++
	s.round, s.title, s.scored, s.last = round, title, scored, game.Turn{}
	return nil
}

// Play makes a move in the round.
func (s *Session) Play(move game.Move) {
	s.round, s.last = s.round.Play(move)
	if !s.last.Result.Counts() || !s.scored {
		return
	}
	switch s.round.State() {
	case game.Won:
		s.score, s.streak = s.score+s.round.Points(), s.streak+1
	case game.Lost:
		s.streak = 0
	case game.Playing:
	}
}
