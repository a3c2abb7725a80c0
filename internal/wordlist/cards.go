package wordlist

import (
	"slices"
	"strings"
)

// Layouts in which a word has a line of its own, with its clue on the next.

// front is what tells a card's first line from the others.
type front int

const (
	frontAfterGap  front = iota
	frontIsHeading       // # word
	frontStandsOut       // The other lines are indented.
	frontIsMarked        // With a bullet or a number.
	frontByTurns         // Every second line is one.
)

// starts reports whether a line is a card's front. The card before it has so many lines, or 0 if what came before was none.
func (f front) starts(line row, lines int) bool {
	switch f {
	case frontAfterGap:
		return line.afterGap || lines == 0
	case frontIsHeading:
		return line.fault == reasonHeading
	case frontStandsOut:
		return !line.indented
	case frontIsMarked:
		return line.marked
	default:
		return lines != 1
	}
}

// cardRows makes a row of each card, with a cell for each of its lines.
func cardRows(f front) func(document) rows {
	return func(d document) rows {
		return func(yield func(row) bool) {
			level := wordLevel(d.sample())
			var card row
			lines := 0
			for line := range withGaps(d.lines()) {
				isFront := f.starts(line, lines)
				if f == frontIsHeading && line.level != level {
					isFront = false // It is the title, or heads a section.
				}
				if f == frontIsHeading && isFront || line.fault == reasonQuotation {
					line.fault = ""
					line.cells[0] = strings.TrimLeft(line.cells[0], "> ")
				}
				if !isFront && lines > 0 && lines < maxColumns && line.mayBeEntry() {
					card.cells = append(card.cells, line.cells[0])
					lines++
					continue
				}
				if card.cells != nil && !yield(card) {
					return
				}
				card = line
				card.joint = " "
				lines = 0
				if isFront && line.mayBeEntry() {
					lines = 1
				}
			}
			yield(card)
		}
	}
}

// wordLevel returns the commonest level of a text's headings.
func wordLevel(sample document) int {
	headings := only(slices.Collect(sample.lines()), func(r row) bool { return r.fault == reasonHeading })
	return usualOf(headings, func(r row) int { return r.level })
}

func isCard(r row) bool {
	if quality(r.cell(0)) <= 0.6 {
		return false
	}
	return len(r.cells) == 2 || len(r.cells) <= 5 && areUnlike(r)
}
