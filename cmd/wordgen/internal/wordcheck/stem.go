package wordcheck

import (
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	// minStem is the length of the shortest stem, and of the shortest content word.
	minStem = 3
	// minPart is the length from which a word counts as a part of another:
	// "rain" gives away "rainbow", but "car" does not give away "carpet".
	minPart = 4
)

// leak returns a word of clue that gives away answer or, if that is a phrase,
// one of its content words. It errs on the side of finding one: rewording a clue
// is cheap.
func (g grammar) leak(answer, clue string) (string, bool) {
	answerWords, clueWords := words(answer), words(clue)
	if whole := strings.Join(answerWords, " "); spellsOut(clueWords, whole) {
		return whole, true
	}
	if len(answerWords) > 1 {
		answerWords = slices.DeleteFunc(answerWords, g.isFunctionWord)
	}
	clueWords = slices.DeleteFunc(clueWords, g.isFunctionWord)
	for _, secret := range answerWords {
		stems := g.stems(secret)
		for _, word := range clueWords {
			sharesStem := slices.ContainsFunc(g.stems(word), func(s string) bool { return slices.Contains(stems, s) })
			if sharesStem || isInside(secret, word) || isHalf(word, secret) || differOnlyAtEnd(secret, word) {
				return word, true
			}
		}
	}
	return "", false
}

// spellsOut reports whether the clue's words hold answer, even inside another
// word. Only an answer of one or two letters has to stand alone.
func spellsOut(clueWords []string, answer string) bool {
	if utf8.RuneCountInString(answer) < minStem {
		return slices.Contains(clueWords, answer)
	}
	return strings.Contains(strings.Join(clueWords, " "), answer)
}

func (g grammar) isFunctionWord(word string) bool {
	return utf8.RuneCountInString(word) < minStem || slices.Contains(g.functionWords, word)
}

func isInside(part, whole string) bool {
	return utf8.RuneCountInString(part) >= minPart && strings.Contains(whole, part)
}

// differOnlyAtEnd catches the relatives that no suffix rule joins, such as
// "describe" and "description".
func differOnlyAtEnd(a, b string) bool {
	shared := 0
	for shared < min(len(a), len(b)) && a[shared] == b[shared] {
		shared++
	}
	return shared > minPart && min(len(a), len(b))-shared <= 2
}

// isHalf reports whether part, or its singular, begins or ends whole, as in a compound.
func isHalf(part, whole string) bool {
	if singular, isPlural := strings.CutSuffix(part, "s"); isPlural && isHalf(singular, whole) {
		return true
	}
	return utf8.RuneCountInString(part) >= minPart && (strings.HasPrefix(whole, part) || strings.HasSuffix(whole, part))
}

// stems returns word and whatever it may have been made from. Two rounds take
// "hopefully" to "hope"; a third would mostly find coincidences.
func (g grammar) stems(word string) []string {
	stems := []string{word}
	for _, prefix := range g.prefixes {
		if rest, found := strings.CutPrefix(word, prefix); found && utf8.RuneCountInString(rest) >= minPart {
			stems = append(stems, rest)
		}
	}
	for range 2 {
		for _, stem := range stems {
			stems = g.appendRoots(stems, stem)
		}
	}
	return stems
}

// appendRoots appends each word that one suffix could have turned into word.
func (g grammar) appendRoots(roots []string, word string) []string {
	for _, suffix := range g.suffixes {
		if rest, found := strings.CutSuffix(word, suffix); found && utf8.RuneCountInString(rest) >= minStem {
			roots = append(roots, g.respell(rest, suffix)...)
		}
	}
	return roots
}
