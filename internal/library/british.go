package library

import (
	_ "embed"
	"strings"
	"sync"
	"unicode"

	"hangman/internal/game"
	"hangman/internal/plain"
)

// The game's own English is written as in America, and respelled for Britain as it is dealt.
//
//go:embed british.txt
var britishFile string

// britishTable is all in lower case.
type britishTable struct {
	// spellings leads from color to colour, and american back again.
	spellings, american map[string]string
	// words leads from faucet to tap. Only clues use it, and its keys may be phrases.
	words map[string]string
}

var british = sync.OnceValue(func() britishTable {
	t := britishTable{spellings: map[string]string{}, american: map[string]string{}, words: map[string]string{}}
	for line := range strings.Lines(britishFile) {
		switch cells := strings.Split(strings.TrimSpace(line), "\t"); len(cells) {
		case 2:
			t.spellings[cells[0]] = cells[1]
			t.american[cells[1]] = cells[0]
		case 3:
			t.words[cells[0]] = cells[1]
		}
	}
	return t
})

// inBritish returns one of the game's English entries as Britain writes it. It keeps its identity.
func inBritish(entry game.Entry) game.Entry {
	t := british()
	if text := replaceWords(entry.Text, func(word string) string { return t.spellings[word] }); text != entry.Text {
		entry.ID = entry.Identity()
		entry.Text = text
	}
	if strings.Contains(entry.Clue, "Brit") || strings.Contains(entry.Clue, "America") { // It may be about the very difference.
		return entry
	}
	answer := strings.ToLower(entry.Text)
	entry.Clue = replaceWords(entry.Clue, func(words string) string {
		if other := t.words[words]; other != "" && !sharesStem(other, answer) {
			return other
		}
		return t.spellings[words]
	})
	return entry
}

// sharesStem reports whether some words would give an answer away, as "tap" would "taps".
func sharesStem(words, answer string) bool {
	for word := range strings.FieldsSeq(words) {
		if stem := word[:min(len(word), 4)]; len(stem) > 2 && strings.Contains(answer, stem) {
			return true
		}
	}
	return false
}

// OtherSpelling returns an English answer as it is spelled across the Atlantic, if that differs and fits the same blanks.
func OtherSpelling(answer string) []string {
	t := british()
	for _, table := range []map[string]string{t.spellings, t.american} {
		other := replaceWords(answer, func(word string) string { return table[word] })
		if other != answer && len(other) == len(answer) {
			return []string{other}
		}
	}
	return nil
}

// longestPhrase is in words.
const longestPhrase = 3

// replaceWords offers a text's words and phrases, in lower case and the longest first, to a
// function that returns a replacement or "". It keeps capitals, and mends "a" and "an".
func replaceWords(text string, replacement func(string) string) string {
	var done string
	for text != "" {
		ends := wordEnds(text)
		found, other := text[:ends[0]], ""
		for _, end := range ends {
			if r := replacement(strings.ToLower(text[:end])); r != "" {
				found, other = text[:end], r
			}
		}
		text = text[len(found):]
		switch {
		case other == "":
			done += found
		case plain.IsCapitalised(found):
			done = withArticleFor(done, other) + strings.ToUpper(other[:1]) + other[1:]
		default:
			done = withArticleFor(done, other) + other
		}
	}
	return done
}

// wordEnds returns where a text's first few words end or, if it starts with none, where one starts.
func wordEnds(text string) (ends []int) {
	if start := strings.IndexFunc(text, unicode.IsLetter); start < 0 {
		return []int{len(text)}
	} else if start > 0 {
		return []int{start}
	}
	inWord := true
	for at, c := range text + " " {
		if inWord && !unicode.IsLetter(c) && len(ends) < longestPhrase {
			ends = append(ends, at)
		}
		inWord = unicode.IsLetter(c)
	}
	return ends
}

// withArticleFor makes the "a" or "an" that ends a text suit the word to come.
func withArticleFor(text, next string) string {
	space := strings.LastIndexByte(strings.TrimSuffix(text, " "), ' ')
	before, article := text[:space+1], text[space+1:]
	switch {
	case !strings.EqualFold(article, "a ") && !strings.EqualFold(article, "an "):
		return text
	case strings.ContainsAny(next[:1], "aeio"), strings.HasPrefix(next, "un"), strings.HasPrefix(next, "hon"):
		return before + article[:1] + "n "
	}
	return before + article[:1] + " "
}
