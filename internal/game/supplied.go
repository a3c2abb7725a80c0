package game

import (
	"hangman/internal/alphabet"
	"hangman/internal/say"
)

// Supplied returns a round on a single word that someone typed. It gets its
// language's keys alone, since an extra key would betray it. The error does not
// repeat the word, which may be a secret.
func Supplied(entry Entry, language alphabet.Language, level Level, strict bool) (Setup, error) {
	entry = entry.Tidy()
	if err := entry.Check(); err != nil {
		return Setup{}, say.Errorf("that word can't be played: %w", err)
	}
	keys := language.Alphabet(strict)
	if keys.Fits(entry.Text) {
		return NewSetup(entry, keys, level), nil
	}
	if other, ok := alphabet.Fitting(entry.Text); ok {
		return Setup{}, say.Errorf("that word does not fit the %s keys, but it fits %s (%s)", language.Title(), other.Title(), other.Code)
	}
	return Setup{}, say.Errorf("that word does not fit the %s keys, or those of any one language that the game knows", language.Title())
}
