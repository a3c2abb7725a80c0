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

// byNumbers is the sign of the layout in which only its number tells where an item starts.
const byNumbers = "1."

// itemNumber matches the "6. " before an item, and what divides it from the item before.
var itemNumber = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?:^\s*|[\s,;]+)(\d{1,3})[.)]\s+`) })

// numberedPieces cuts a line that starts with a number before each of its numbers.
func numberedPieces(line string) (pieces []string) {
	matches := itemNumber().FindAllStringSubmatchIndex(start(line, sampleBytes), -1)
	if matches == nil || matches[0][0] > 0 {
		return []string{line}
	}
	for i, match := range matches {
		end := len(line)
		if i+1 < len(matches) {
			end = matches[i+1][0]
		}
		pieces = append(pieces, line[match[2]:end])
	}
	return pieces
}

// numberOf returns the number that a text starts with, or 0.
func numberOf(text string) int {
	number, _ := strconv.Atoi(text[:len(text)-len(strings.TrimLeft(text, digits))]) // Without one, it gives 0.
	return number
}

// numberEvidence is 1 if the cells of some rows are items whose numbers count them, and otherwise -1.
func numberEvidence(records []row) float64 {
	var numbers []int
	for _, record := range records {
		for i, cell := range record.cells {
			if i > 0 && numberOf(cell) <= numberOf(record.cells[i-1]) { // Those number a word's meanings.
				return -1
			}
			if number := numberOf(cell); number > 0 {
				numbers = append(numbers, number)
			}
		}
	}
	return 2*oneIf(len(numbers)*2 >= len(records)*3 && isCounting(numbers)) - 1
}

// isCounting reports whether there are a few numbers, which leave none out between the least and the greatest.
func isCounting(numbers []int) bool {
	different := slices.Compact(slices.Sorted(slices.Values(numbers)))
	return len(different) >= 4 && different[len(different)-1]-different[0] == len(different)-1
}

// inNumberOrder sorts each run of numbered rows, and takes their numbers off.
func inNumberOrder(source rows) rows {
	return func(yield func(row) bool) {
		var run []row
		flush := func() bool {
			slices.SortStableFunc(run, func(a, b row) int { return cmp.Compare(numberOf(a.cell(0)), numberOf(b.cell(0))) })
			for _, record := range run {
				record.cells[0], _ = cutMarker(record.cells[0])
				if !yield(record) {
					return false
				}
			}
			run = run[:0]
			return true
		}
		for record := range withGaps(source) {
			isNumbered := record.fault == "" && numberOf(record.cell(0)) > 0
			if (!isNumbered || len(run) == 1000) && !flush() {
				return
			}
			if isNumbered {
				run = append(run, record)
			} else if !yield(record) {
				return
			}
		}
		flush()
	}
}
