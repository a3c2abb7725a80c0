package game

import (
	"strings"
	"unicode"

	"hangman/internal/alphabet"
)

// spelling is what matters of a text in a whole-word guess: no case, spacing or
// punctuation, and only the accents that the keys tell apart.
type spelling struct{ letters, digits string }

var ligatures = strings.NewReplacer("œ", "oe", "æ", "ae")

func spell(keys alphabet.Alphabet, text string) spelling {
	var letters, digits strings.Builder
	for _, r := range keys.Spell(text) {
		switch {
		case alphabet.IsLetter(r):
			letters.WriteRune(r)
		case unicode.IsDigit(r):
			digits.WriteRune(r)
		}
	}
	return spelling{ligatures.Replace(letters.String()), digits.String()}
}

// matches reports whether the guess s names the secret. Digits are on show from
// the start, so a guess may leave them out. It may write ß as ss, but not ss as
// ß, since that makes another word.
func (s spelling) matches(secret spelling) bool {
	rest := s.letters
	for _, key := range secret.letters {
		var ok bool
		rest, ok = strings.CutPrefix(rest, string(key))
		if !ok && key == 'ß' {
			rest, ok = strings.CutPrefix(rest, "ss")
		}
		if !ok {
			return false
		}
	}
	return rest == "" && (s.digits == "" || s.digits == secret.digits)
}
