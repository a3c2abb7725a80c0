package alphabet

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// twins are the letters that are another form of one with a key: final forms, small
// kana, and those that keyboards and code pages mix up.
var twins = map[rune]rune{
	'ך': 'כ', 'ם': 'מ', 'ן': 'נ', 'ף': 'פ', 'ץ': 'צ',
	'ş': 'ș', 'ţ': 'ț', 'ș': 'ş',
	'ي': 'ی', 'ى': 'ی', 'ك': 'ک', 'ی': 'ي', 'ک': 'ك', 'ٱ': 'ا',
	'ぁ': 'あ', 'ぃ': 'い', 'ぅ': 'う', 'ぇ': 'え', 'ぉ': 'お', 'っ': 'つ', 'ゃ': 'や', 'ゅ': 'ゆ', 'ょ': 'よ', 'ゎ': 'わ', 'ゕ': 'か', 'ゖ': 'け',
}

// twin returns the letter whose key a lower-case letter shares, even when accents are strict, or else the letter itself.
func (a Alphabet) twin(letter rune) rune {
	if a.simple || a.has(letter) {
		return letter
	}
	if 'ァ' <= letter && letter <= 'ヶ' {
		letter += 'ぁ' - 'ァ'
	}
	if twin, ok := twins[letter]; ok && a.has(twin) {
		return twin
	}
	return letter
}

// The jamo of a syllable in Unicode's order, as a Korean keyboard types them.
var (
	initials = strings.Split("ㄱ ㄲ ㄴ ㄷ ㄸ ㄹ ㅁ ㅂ ㅃ ㅅ ㅆ ㅇ ㅈ ㅉ ㅊ ㅋ ㅌ ㅍ ㅎ", " ")
	vowels   = strings.Split("ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅗㅏ ㅗㅐ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅔ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ", " ")
	finals   = strings.Split(" ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ", " ")
)

var ligatures = map[rune]string{'œ': "oe", 'Œ': "Oe", 'æ': "ae", 'Æ': "Ae"}

// Ligature returns the letters that a character stands for, if it fills a blank for each: Œ, Æ or a Korean syllable.
func (a Alphabet) Ligature(r rune) (letters string, ok bool) {
	switch {
	case r < 'Æ' || a.simple:
		return "", false
	case '가' <= r && r <= '힣' && a.has('ㄱ'):
		n := int(r - '가')
		return initials[n/len(finals)/len(vowels)] + vowels[n/len(finals)%len(vowels)] + finals[n%len(finals)], true
	case a.language == "fr" || a.language == "en" || a.language == "la":
		letters, ok = ligatures[r]
		return letters, ok && !a.has(a.lower(r))
	}
	return "", false
}

// expand returns text in its composed form, with each ligature written out.
func (a Alphabet) expand(text string) string {
	if isASCII(text) {
		return text
	}
	var expanded strings.Builder
	for _, r := range norm.NFC.String(text) {
		if letters, ok := a.Ligature(r); ok {
			expanded.WriteString(letters)
		} else {
			expanded.WriteRune(r)
		}
	}
	return expanded.String()
}
