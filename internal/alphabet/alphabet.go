// Package alphabet knows each language's keys, and which key reveals a letter.
package alphabet

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Alphabet is the set of keys that a round is played with. A key is a lower-case letter.
//
// The keys alone decide how accents fold: a letter that has a key of its own
// belongs to it, and any other loses its accents until it meets one. So Ñ is a
// letter in Spanish and an N in English, and strict accents are just more keys.
type Alphabet struct {
	language string
	keys     []rune
	simple   bool
}

// New returns the alphabet that has these keys, and that language's upper and lower case.
func New(language, keys string) Alphabet {
	return Alphabet{language: language, keys: []rune(keys)}
}

// Simple returns the alphabet as the first rules had it, for their rounds: only
// accents fold, and each character fills one blank.
func (a Alphabet) Simple() Alphabet {
	a.simple = true
	return a
}

// Language returns the code of the alphabet's language.
func (a Alphabet) Language() string { return a.language }

// Keys returns the keys: the language's letters in their order, and then any others.
func (a Alphabet) Keys() string { return string(a.keys) }

// Key returns the key that reveals a letter. If there is none, it returns false
// and the letter in its plainest form: the key that would be needed.
func (a Alphabet) Key(letter rune) (key rune, ok bool) {
	key = a.lower(letter)
	for !a.has(key) {
		simpler := a.twin(key)
		if simpler == key {
			simpler = withoutAccent(key)
		}
		if simpler == key {
			return key, false
		}
		key = simpler
	}
	return key, true
}

func (a Alphabet) has(key rune) bool { return slices.Contains(a.keys, key) }

// Spell returns text with each letter replaced by its key, and without combining marks.
func (a Alphabet) Spell(text string) string {
	return strings.Map(func(r rune) rune {
		if IsLetter(r) {
			r, _ = a.Key(r)
		} else if isCombining(r) {
			return -1
		}
		return r
	}, a.expand(text))
}

// Fits reports whether every letter of text has a key.
func (a Alphabet) Fits(text string) bool { return a.Lacks(text) == "" }

// Lacks returns the letters of text that have no key, each once.
func (a Alphabet) Lacks(text string) string {
	var lacking []rune
	for _, r := range a.expand(text) {
		if _, ok := a.Key(r); !ok && IsLetter(r) && !slices.Contains(lacking, r) {
			lacking = append(lacking, r)
		}
	}
	return string(lacking)
}

// Upper returns text in capitals, one for one: ß stays ß, since it fills one blank.
func (a Alphabet) Upper(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case a.hasDottedI():
			return unicode.TurkishCase.ToUpper(r)
		case unicode.Is(unicode.Georgian, r): // Its capitals are for headings, and few fonts have them.
			return r
		}
		return unicode.ToUpper(r)
	}, text)
}

// Lower returns text in small letters, one for one.
func (a Alphabet) Lower(text string) string { return strings.Map(a.lower, text) }

// Small is Lower for showing: a final sigma keeps its form.
func (a Alphabet) Small(text string) string {
	return strings.Map(func(r rune) rune {
		if r == 'ς' {
			return r
		}
		return a.lower(r)
	}, text)
}

func (a Alphabet) lower(r rune) rune {
	switch {
	case r == 'ς':
		return 'σ'
	case a.hasDottedI():
		return unicode.TurkishCase.ToLower(r)
	}
	return unicode.ToLower(r)
}

func (a Alphabet) hasDottedI() bool { return a.language == "tr" || a.language == "az" }

// unmarked lists the accented letters that Unicode does not split into a letter and a mark.
var unmarked = map[rune]rune{'ø': 'o', 'ł': 'l', 'ŀ': 'l', 'đ': 'd', 'ħ': 'h', 'ı': 'i', 'ſ': 's'}

// withoutAccent takes the last accent off a lower-case letter, if it has one.
func withoutAccent(r rune) rune {
	if r < utf8.RuneSelf {
		return r
	}
	if base, ok := unmarked[r]; ok {
		return base
	}
	parts := []rune(norm.NFD.String(string(r)))
	if len(parts) < 2 || !unicode.IsMark(parts[len(parts)-1]) {
		return r
	}
	base, _ := utf8.DecodeRuneInString(norm.NFC.String(string(parts[:len(parts)-1])))
	return base
}

// IsLetter reports whether r is hidden behind a blank. Unicode also counts some
// apostrophes and the ordinal signs as letters, but players take them for punctuation.
func IsLetter(r rune) bool {
	if r < utf8.RuneSelf {
		return 'a' <= r|0x20 && r|0x20 <= 'z'
	}
	return unicode.IsLetter(r) && !unicode.Is(unicode.Lm, r) && r != 'ª' && r != 'º'
}

// Split cuts text into the pieces that fill one place each: a character with
// any marks that sit on it, such as the vowel signs of Punjabi. Œ may be two, and 한 three.
func (a Alphabet) Split(text string) []string {
	var pieces []string
	for _, r := range a.expand(text) {
		if len(pieces) > 0 && isCombining(r) {
			pieces[len(pieces)-1] += string(r)
		} else {
			pieces = append(pieces, string(r))
		}
	}
	return pieces
}

func isCombining(r rune) bool { return unicode.IsMark(r) || unicode.Is(unicode.Join_Control, r) }
