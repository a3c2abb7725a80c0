package catalog

import (
	"hangman/hangwords"
	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/plain"
	"hangman/internal/say"
)

// Supplied returns a round on a single word that someone typed. It gets its
// language's keys alone, since an extra key would betray it. The error does not
// repeat the word, which may be a secret.
func Supplied(text, clue string, language alphabet.Language, level game.Level, strict bool) (game.Setup, error) {
	word := hangwords.Word{Text: plain.Line(text), Clue: plain.Line(clue)}
	if err := game.CheckEntry(word.Text, word.Clue); err != nil {
		return game.Setup{}, say.Errorf("that word can't be played: %w", err)
	}
	keys := language.Alphabet(strict)
	if keys.Fits(word.Text) {
		return SetupOf(word, keys, level), nil
	}
	if other, ok := alphabet.Fitting(word.Text); ok {
		return game.Setup{}, say.Errorf("that word does not fit the %s keys, but it fits %s (%s)", language.Title(), other.Title(), other.Code)
	}
	return game.Setup{}, say.Errorf("that word does not fit the %s keys, or those of any one language that the game knows", language.Title())
}

// SetupOf returns a round on a word that fits some keys.
func SetupOf(word hangwords.Word, keys alphabet.Alphabet, level game.Level) game.Setup {
	return game.Setup{
		Word: word.Text, Clue: word.Clue, Grade: word.Grade,
		Language: keys.Language(), Keys: keys.Keys(), Level: level,
	}
}
