package alphabet

import (
	"slices"
	"unicode"

	"golang.org/x/text/unicode/bidi"
)

// Script is a system of writing, by Unicode's name for it.
type Script string

// The scripts that the game treats specially.
const (
	Latin  Script = "Latin"
	Han    Script = "Han"      // Chinese characters and kanji.
	Kana   Script = "Hiragana" // Katakana shares its keys.
	Hangul Script = "Hangul"
	Thai   Script = "Thai"
)

var commonScripts = []Script{Latin, "Cyrillic", Han, Kana, Hangul, "Greek", "Arabic", "Hebrew", "Devanagari", Thai}

// ScriptOf returns a letter's script.
func ScriptOf(letter rune) Script {
	switch {
	case letter <= unicode.MaxLatin1:
		return Latin
	case unicode.Is(unicode.Katakana, letter):
		return Kana
	}
	for _, script := range commonScripts {
		if unicode.Is(unicode.Scripts[string(script)], letter) {
			return script
		}
	}
	for name, table := range unicode.Scripts {
		if unicode.Is(table, letter) {
			return Script(name)
		}
	}
	return ""
}

// keys returns the script's letters: those of the first language that writes it, or else
// those in the Unicode block of one of them. It returns none if they would not fit a keyboard.
func (s Script) keys(letter rune) (keys []rune) {
	for _, l := range languages {
		if letters := []rune(l.letters); ScriptOf(letters[0]) == s {
			return letters
		}
	}
	const blockSize, maxKeys = 128, 64
	first := unicode.ToLower(letter) / blockSize * blockSize
	for r := first; r < first+blockSize; r++ {
		if IsLetter(r) && !unicode.IsUpper(r) && withoutAccent(r) == r && ScriptOf(r) == s {
			keys = append(keys, r)
		}
	}
	if len(keys) > maxKeys {
		return nil
	}
	return keys
}

// For returns the keys of the scripts that a text is written in.
func (a Alphabet) For(text string) Alphabet {
	var scripts []Script
	for _, letter := range lettersOf(slices.Values([]string{text})) {
		scripts = append(scripts, ScriptOf(letter))
	}
	a.keys = slices.DeleteFunc(slices.Clone(a.keys), func(key rune) bool { return !slices.Contains(scripts, ScriptOf(key)) })
	return a
}

// Direction is the way that some text is written.
type Direction int

// The directions.
const (
	Neutral Direction = iota // Spaces and punctuation follow the text around them.
	LeftToRight
	RightToLeft
	Digits // They run left to right, but take their place as the text before them does.
)

// DirectionOf returns the direction of a text's first letter or digit.
func DirectionOf(text string) Direction {
	for _, r := range text {
		properties, _ := bidi.LookupRune(r)
		switch properties.Class() {
		case bidi.L:
			return LeftToRight
		case bidi.R, bidi.AL:
			return RightToLeft
		case bidi.EN, bidi.AN:
			return Digits
		default:
		}
	}
	return Neutral
}
