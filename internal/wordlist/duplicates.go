package wordlist

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"hangman/internal/alphabet"
	"hangman/internal/game"
)

// Duplicates yields the index of each entry that repeats an earlier one, with the
// index of that one. It is the one rule for files and for the editor.
//
// Case makes no new word, by the language's own rules: Turkish KIR is kır, and not
// kir. But a first capital does in German (Essen, essen), and wherever the two
// entries have different clues (March, march).
func Duplicates(entries []game.Entry, language alphabet.Language) iter.Seq2[int, int] {
	return func(yield func(repeat, first int) bool) {
		keys := language.Alphabet(false)
		firsts := make(map[string]int32, len(entries))
		seconds := map[string]int{} // The other word of each pair such as Essen and essen.
		for i, entry := range entries {
			key := keys.Lower(entry.Text)
			first, seen := firsts[key]
			if !seen {
				firsts[key] = int32(i)
				continue
			}
			original := int(first)
			if second, paired := seconds[key]; paired && entries[second].Text == entry.Text {
				original = second
			} else if !paired && areTwoWords(entries[first], entry, language) {
				seconds[key] = i
				continue
			}
			if !yield(i, original) {
				return
			}
		}
	}
}

// areTwoWords compares entries that are the same but for case.
func areTwoWords(a, b game.Entry, language alphabet.Language) bool {
	_, sizeA := utf8.DecodeRuneInString(a.Text)
	_, sizeB := utf8.DecodeRuneInString(b.Text)
	rest := a.Text[sizeA:]
	if a.Text == b.Text || rest != b.Text[sizeB:] || !strings.ContainsFunc(rest, unicode.IsLower) {
		return false
	}
	return language.Code == "de" || a.Clue != "" && b.Clue != "" && a.Clue != b.Clue
}
