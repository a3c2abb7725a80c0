package session

import (
	"hangman/internal/alphabet"
	"hangman/internal/catalog"
	"hangman/internal/challenge"
	"hangman/internal/game"
	"hangman/internal/store"
)

// ChallengeCode returns a code that lets a friend play a word, or says why the word can't be played.
func ChallengeCode(secret Secret, level game.Level) (string, error) {
	setup, err := catalog.Supplied(secret.Word, secret.Clue, secret.Language, level, false)
	if err != nil {
		return "", err
	}
	return challenge.Challenge{Word: setup.Word, Clue: setup.Clue, Language: setup.Language, Level: level}.Code(), nil
}

// PlayChallenge starts a round, for no points, on the word of a friend's code.
func (s *Session) PlayChallenge(code string) error {
	c, err := challenge.Read(code)
	if err != nil {
		return err
	}
	language, ok := alphabet.Lookup(c.Language)
	if !ok {
		return challenge.ErrNewer
	}
	setup, err := s.setupFor(Secret{c.Word, c.Clue, language}, c.Level)
	if err != nil {
		return err
	}
	return s.begin(store.Round{Mode: string(Challenge)}, setup)
}

// Secret is a word that one player sets for another.
type Secret struct {
	Word, Clue string
	Language   alphabet.Language
}

func (s *Session) setupFor(secret Secret, level game.Level) (game.Setup, error) {
	return catalog.Supplied(secret.Word, secret.Clue, secret.Language, level, s.player.Settings.StrictAccents)
}

// Supply starts a round, for no points, on a word that someone typed.
func (s *Session) Supply(word string, language alphabet.Language) error {
	setup, err := s.setupFor(Secret{Word: word, Language: language}, s.level)
	if err != nil {
		return err
	}
	return s.begin(store.Round{Mode: string(Supplied)}, setup)
}
