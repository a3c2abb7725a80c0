package wordlist

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// The bullets and numbers that the items of a list start with.

const digits = "0123456789"

// leastYear is the number from which one that is alone on its line ends a sentence, and counts no item.
const leastYear = 200

// isBullet is also true of any picture, and of what Word takes from its symbol fonts.
func isBullet(c rune) bool {
	return isBeyondASCII(c) && (strings.ContainsRune("•‣⁃→·◦・", c) || c >= '①' && c <= '⑳' || isPictograph(c) || unicode.Is(unicode.Co, c))
}

// cutMarker takes the bullet or number off an item of a list: "• ", "- ", "1. ", "2) " or "(3) ".
func cutMarker(text string) (rest string, found bool) {
	text = strings.TrimSpace(text)
	if hasPrefix(text, "- [ ] ", "- [x] ", "* [ ] ", "* [x] ") {
		return strings.TrimSpace(text[len("- [ ] "):]), true
	}
	first, size := utf8.DecodeRuneInString(text)
	switch {
	case isBullet(first):
		return strings.TrimLeftFunc(text, func(c rune) bool {
			return isBullet(c) || unicode.In(c, unicode.Space, unicode.Mn, unicode.Cf, unicode.Sk)
		}), true
	case strings.ContainsRune("-*+–—", first) && startsWithSpace(text[size:]) && !hasPrefix(text, "* = "): // That explains a mark.
		return strings.TrimSpace(text[size:]), true
	}
	number := strings.TrimLeft(text, "(#*")
	rest = strings.TrimLeft(number, digits+"０１２３４５６７８９")
	if rest == number {
		return text, false
	}
	for _, end := range []string{".)", ".-", " .", ".", " )", ")", "、", "．", ": ", " - ", " – ", "- "} {
		// A digit after the point makes it "3.5 inch".
		if item, ok := strings.CutPrefix(rest, end); ok && (strings.TrimSpace(end) != "." || strings.TrimLeft(item, digits) == item) {
			return strings.TrimSpace(item), true
		}
	}
	return text, false
}

func isMarker(text string) bool {
	rest, found := cutMarker(text)
	return found && rest == ""
}

// withItem joins a bullet or a number that is alone on its line, as a PDF gives it, to the item that starts the rest of the text.
func withItem(line, rest string) (item, after string) {
	if len(line) > len("  100. ") || hasPrefix(line, "-") || !isMarker(line) || numberOf(strings.TrimSpace(line)) >= leastYear {
		return line, rest
	}
	next, after, _ := strings.Cut(strings.TrimPrefix(rest, "\n"), "\n")
	if _, isMarked := cutMarker(next); isMarked || !hasLetter(next) || noise(strings.TrimSpace(next)) != "" {
		return line, rest
	}
	return line + " " + next, after
}

// quizLabel matches the "Q1." before a question, and the "A." or "Ans:" before its answer.
var quizLabel = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^([QA])(?:ns)? ?\d*[.:)] *`) })

func startsWithLabel(letter string) func(line string) bool {
	return func(line string) bool {
		return hasPrefix(line, letter) && quizLabel().MatchString(start(line, maxShown))
	}
}

// looseMarker is a bullet or a number that may as well be part of an entry, unless a share of the lines start with one.
type looseMarker struct {
	pattern *regexp.Regexp // Its group is the marker.
	share   float64
}

// bareNumber matches the "12 " before an entry, and itemLetter the "b) " or the "iv. ".
var (
	bareNumber = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\d{1,4}(?:,|\.\d+\.?)?\s+)[^\s=:|–-]`) })
	itemLetter = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\(?(?:[a-zA-Z]|[ivx]+|[IVX]+)[.)]\s+)\S`) })
)

var looseMarkers = sync.OnceValue(func() []looseMarker {
	return []looseMarker{
		{bareNumber(), 0.5},
		{regexp.MustCompile(`^(\d{1,4}[-:_/])\pL`), 0.5},
		{itemLetter(), 0.5},
		{regexp.MustCompile(`^((?:#|No\. ?|Word |Term )\d+[:.)]?\s+)\S`), 0.5},
		{regexp.MustCompile(`^(o\t|o  |[ØüÞ§v•\p{Co}]\s)`), 0.5},    // Word's, without their fonts.
		{regexp.MustCompile(`^([-*+])(\p{Lu}|\pL.{4})[^*]*$`), 0.6}, // With less after it, it may be that of an ending: "-ness".
		{regexp.MustCompile(`^(>[> ]*)`), 0.85},
		{regexp.MustCompile(`^(>[> ]*)\S+( \S+){0,2}$`), 0.4}, // A mail's reply may quote the list.
		{regexp.MustCompile(`^(#+ )`), 0.9},
	}
})

func looseMarkerOf(lines []string) *regexp.Regexp {
	for _, m := range looseMarkers() {
		hasIt := func(line string) bool { return m.pattern.MatchString(start(line, maxShown)) }
		items := only(lines, func(line string) bool { return hasIt(line) || !hasPrefix(line, "#") })
		if share := shareOf(items, hasIt); share >= m.share && share*float64(len(items)) > 2.5 {
			return m.pattern
		}
	}
	if areLettered(lines) {
		return itemLetter()
	}
	var numbers []int
	for _, line := range lines {
		if bareNumber().MatchString(start(line, maxShown)) {
			numbers = append(numbers, numberOf(line))
		}
	}
	if len(numbers) > 5 && slices.IsSorted(numbers) && isCounting(numbers) { // However few the lines, such numbers count them.
		return bareNumber()
	}
	return nil
}

// areLettered reports whether some lines start with "a)" to "d)" in turn, whatever is between them.
func areLettered(lines []string) bool {
	next := 'a'
	for _, line := range lines {
		if hasPrefix(line, string(next)+") ", string(next)+". ") {
			next++
		}
	}
	return next > 'd'
}
