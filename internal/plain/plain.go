// Package plain makes people's text safe to show anywhere, and answers small questions about it.
package plain

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Line returns text as one line with composed accents and single spaces. It drops
// what could steer a terminal or reorder the text around it, and nothing else.
func Line(text string) string {
	if isTidyASCII(text) {
		return text
	}
	visible := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r), strings.ContainsRune(invisible, r):
			return -1
		}
		return r
	}, text)
	return norm.NFC.String(strings.Join(strings.Fields(visible), " "))
}

// Lines applies Line to each text, in place.
func Lines(texts ...*string) {
	for _, text := range texts {
		*text = Line(*text)
	}
}

// invisible holds the byte order mark, the zero-width space, the word joiner and
// the soft hyphen, which come along with text copied from pages and documents.
const invisible = "\uFEFF\u200B\u2060\u00AD"

func isTidyASCII(text string) bool {
	previous := byte(' ')
	for i := range len(text) {
		c := text[i]
		if c < ' ' || c >= utf8.RuneSelf-1 || c == ' ' && previous == ' ' {
			return false
		}
		previous = c
	}
	return previous != ' '
}

// Listed reports whether word is in a list that has a space on both sides of each item.
func Listed(list, word string) bool { return strings.Contains(list, " "+word+" ") }

// IsCapitalised reports whether text starts with a capital letter.
func IsCapitalised(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsUpper(first)
}
