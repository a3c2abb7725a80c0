package wordlist

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Numbered items that share their lines, as on a worksheet with two columns.

// isCounting reports whether there are a few numbers, which leave none out between the least and the greatest.
func isCounting(numbers []int) bool {
	different := slices.Compact(slices.Sorted(slices.Values(numbers)))
	return len(different) >= 4 && different[len(different)-1]-different[0] == len(different)-1
}

// itemNumber matches the "6. " before an item, and what divides it from the item before.
var itemNumber = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?:^\s*|[\s,;]+)(\d{1,3})[.)]\s+`) })

// piece is a line of a text, or one of the numbered items on it.
type piece struct {
	line   int
	number int // It is 0 for a line without one.
	text   string
}

// numberedOnLines gives each item of "1. cat  6. dog" its own line, in the order of their numbers. It also
// returns the line that each came from, counted from 1. For any other text, it returns that and nil.
func numberedOnLines(text string) (stacked string, origins []int) {
	if len(text) > sampleBytes {
		return text, nil
	}
	var pieces []piece
	var numbers []int
	var numberedLines, runStart int
	for i, line := range strings.Split(text, "\n") {
		onLine := numberedItems(line, i+1)
		if onLine == nil {
			sortByNumber(pieces[runStart:])
			pieces = append(pieces, piece{line: i + 1, text: line})
			runStart = len(pieces)
			continue
		}
		for n, item := range onLine {
			if n > 0 && item.number <= onLine[n-1].number { // Those number a word's meanings.
				return text, nil
			}
			numbers = append(numbers, item.number)
		}
		numberedLines++
		pieces = append(pieces, onLine...)
	}
	if len(numbers)*2 < numberedLines*3 || !isCounting(numbers) {
		return text, nil
	}
	sortByNumber(pieces[runStart:])
	var lines []string
	for _, p := range pieces {
		lines = append(lines, p.text)
		origins = append(origins, p.line)
	}
	return strings.Join(lines, "\n"), origins
}

func sortByNumber(pieces []piece) {
	slices.SortStableFunc(pieces, func(a, b piece) int { return cmp.Compare(a.number, b.number) })
}

// numberedItems cuts a line that starts with a number before each of its numbers.
func numberedItems(text string, line int) (pieces []piece) {
	matches := itemNumber().FindAllStringSubmatchIndex(text, -1)
	if matches == nil || matches[0][0] > 0 {
		return nil
	}
	for i, match := range matches {
		end := len(text)
		if i+1 < len(matches) {
			end = matches[i+1][0]
		}
		number := text[match[2]:match[3]]
		value, _ := strconv.Atoi(number) // The pattern has only digits there.
		pieces = append(pieces, piece{line, value, number + ". " + text[match[1]:end]})
	}
	return pieces
}
