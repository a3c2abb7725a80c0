package wordlist

import (
	"hash/maphash"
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
		keyAt := func(i int) string { return keys.Lower(entries[i].Text) }
		firsts := make(textIndex, len(entries))
		seconds := map[string]int{} // The other word of each pair such as Essen and essen.
		for i, entry := range entries {
			key := keyAt(i)
			first := firsts.add(key, i, keyAt)
			if first == i {
				continue
			}
			original := first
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

// textIndex finds where in a list a text first stands. It keeps hashes and not the texts, which
// takes a third of the memory, and lets a list of a million be imported under a cap of 1 GB.
type textIndex map[uint32]int32

// add returns the place of the first text like this one, which is its own if there is no other.
func (x textIndex) add(text string, place int, textAt func(place int) string) (first int) {
	for hash := uint32(maphash.String(hashSeed, text)); ; hash++ { // If another text has its hash, it takes the next.
		known, isTaken := x[hash]
		if !isTaken {
			x[hash] = int32(place)
			return place
		}
		if textAt(int(known)) == text {
			return int(known)
		}
	}
}

var hashSeed = maphash.MakeSeed()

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
