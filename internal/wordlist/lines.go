package wordlist

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"hangman/internal/game"
	"hangman/internal/plain"
)

// How much of a file the guesses look at.
const (
	sampleRows  = 200
	sampleBytes = 64 << 10
)

// document is a text that doesn't say how it is laid out.
type document struct {
	text string
	// marker is the one of looseMarkers that its lines start with, if any.
	marker *regexp.Regexp
	// boldHeadings is set if a line in bold is a heading.
	boldHeadings bool
	// pairHeadings is set if the headings are mostly like "### word: meaning".
	pairHeadings bool
	// openClues is set if the lines that end in a colon are words whose clues are yet to be written, and not headings.
	openClues bool
	// backsInBrackets is set if about every other line is in brackets, so that those are clues, and not headings or remarks.
	backsInBrackets bool
	// endInCommas is set if each line's only comma ends it, as in a program's array.
	endInCommas bool
	// isQuiz is set if its lines are like "Q1. ..." and "A. ...".
	isQuiz bool
	// titleLine is the number of one that is taken for a title, or 0.
	titleLine int
	// margin is the indent that the outermost entries have.
	margin int
	// keepsNumbers leaves their numbers on the lines.
	keepsNumbers bool
	// boldIsGap makes a cloze gap of whatever is in bold.
	boldIsGap bool
}

func newDocument(text string) document {
	d := document{text: text}
	var lines []string
	var bold, colonPairs int
	previous := ""
	for line := range strings.Lines(d.sample().text) {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		lines = append(lines, line)
		if isBold(line) {
			bold++
		}
		if strings.HasSuffix(previous, ":") && strings.HasSuffix(line, ":") {
			colonPairs++
		}
		previous = line
	}
	d.openClues = colonPairs >= 2 && colonPairs*10 > len(lines)
	bracketed := shareOf(lines, isBracketed)
	d.backsInBrackets = len(lines) > 5 && bracketed > 0.35 && bracketed <= 0.5
	d.margin = marginOf(d.sample().text)
	d.marker = looseMarkerOf(lines)
	d.isQuiz = min(shareOf(lines, startsWithLabel("Q")), shareOf(lines, startsWithLabel("A"))) > 0.3
	d.endInCommas = len(lines) > 2 && shareOf(lines, func(line string) bool { return strings.IndexByte(line, ',') == len(line)-1 }) > 0.65
	headings := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return !hasPrefix(line, "##") })
	d.pairHeadings = len(headings) > 4 && shareOf(headings, isPairHeading) > 0.7
	d.boldHeadings = bold*10 <= len(lines)*6
	return d
}

// isPairHeading is false of a heading with its translation, which starts with a capital.
func isPairHeading(line string) bool {
	bare, _ := cutMarker(withoutMarkdown(strings.Trim(start(line, sniffBytes), "# ")))
	return wordOfPair(bare) != "" && !plain.IsCapitalised(bare)
}

func isBracketed(line string) bool {
	return hasPrefix(line, "(", "[") && strings.ContainsAny(line[len(line)-1:], ")]") && withoutNotes(line) == "" && !isTranscription(line) && !game.IsGrammar(line)
}

// marginOf returns the least indent that a fair share of lines have, if others are indented further and few not at all.
func marginOf(text string) int {
	counts, lines := map[int]int{}, 0
	for line := range strings.Lines(text[frontMatterSize(text):]) {
		if hasLetter(line) {
			counts[indentOf(line)]++
			lines++
		}
	}
	for _, indent := range slices.Sorted(maps.Keys(counts)) {
		if counts[indent]*4 > lines && counts[indent]*4 < lines*3 && counts[0]*6 < lines {
			return indent
		}
	}
	return 0
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeftFunc(line, unicode.IsSpace)) }

// sample returns the document's first lines.
func (d document) sample() document {
	size, count := 0, 0
	for line := range strings.Lines(start(d.text, sampleBytes)) {
		if strings.TrimSpace(line) != "" {
			count++
		}
		size += len(line)
		if count == sampleRows {
			break
		}
	}
	d.text = start(d.text, size)
	return d
}

// lines makes a row of one cell of each line, without its bullet, number or Markdown.
func (d document) lines() rows {
	return func(yield func(row) bool) {
		frontMatter := frontMatterSize(d.text)
		rest := d.text
		number := 1
		afterBlank, commentEnd, inProgram := true, "", false
		for rest != "" {
			line, after := withItem(cutLine(rest))
			record := d.rowOf(line)
			record.line = number
			record.isHeadword = isExplanation(after)
			next, _, _ := strings.Cut(start(after, maxShown), "\n")
			record.isBeforeShort = next != "" && strings.Count(next, " ") < 3
			record.share = 1 - float64(len(after))/float64(len(d.text))
			if afterBlank && !record.marked && isUnderline(after) && !strings.ContainsAny(line, "|\t") {
				record.fault = reasonHeading
			}
			if number == d.titleLine {
				record.fault = reasonTitle
			}
			commentEnd = cmp.Or(commentEnd, endOfComment(rest))
			if fence, ok := strings.CutPrefix(strings.TrimSpace(line), "```"); ok {
				inProgram = isProgram(fence, after)
			} else if inProgram {
				record.fault = reasonQuotation
			}
			if commentEnd != "" || len(d.text)-len(rest) < frontMatter {
				record.fault = reasonComment
			}
			if strings.Contains(line, commentEnd) {
				commentEnd = ""
			}
			if !yield(record) {
				return
			}
			afterBlank = line == ""
			number += strings.Count(rest[:len(rest)-len(after)], "\n")
			rest = after
		}
	}
}

// cutLine cuts off a text's first line. A spreadsheet with one column still quotes, as it does a cell of two lines.
func cutLine(text string) (line, rest string) {
	if hasPrefix(text, `"`) {
		head := start(text, maxShown*4)
		cell, after, ok := cutQuoted(head, "\n")
		if ok && strings.Count(cell, "\n") < 3 {
			return cell, strings.TrimPrefix(text[len(head)-len(after):], "\n")
		}
	}
	line, rest, _ = strings.Cut(text, "\n")
	return line, rest
}

// isExplanation reports whether a text starts with a line that only follows a word: its pronunciation, its class, or a colon and its definition.
func isExplanation(text string) bool {
	line, _, _ := strings.Cut(start(strings.TrimPrefix(text, "\n"), maxShown*2), "\n")
	return hasPrefix(line, ": ", ":\t") || hasPrefix(line, "/", "[") && isTranscription(line) || isWordClass(line)
}

func isWordClass(line string) bool {
	return len(line) <= len("(adjective) ") && plain.Listed(" n. v. adj. adv. noun verb adjective adverb Noun Verb Adjective Adverb ", strings.Trim(line, "() "))
}

// split returns the lines with each cut into cells, but for those that are no entries.
func (d document) split(cut func(record *row, line string)) rows {
	return func(yield func(row) bool) {
		for record := range d.lines() {
			line := start(record.cells[0], maxCellBytes)
			if record.fault == "" && !isCount(start(line, maxShown)) && !isComment(line) && !hasPrefix(line, "==", "---", ":::") {
				cut(&record, line)
			}
			if !yield(record) {
				return
			}
		}
	}
}

// pluralDash masks the first dash of "Teller, - - plate".
var pluralDash = strings.NewReplacer(", - -", ",\x00\x00 -", ", - –", ",\x00\x00 –", ", - =", ",\x00\x00 =")

// cutAt cuts a line wherever the earliest of some signs stands outside brackets, and reports whether there is one.
func (r *row) cutAt(line string, signs ...string) bool {
	masked := game.Masked(line) + " " // The space finds the dash of "word -", whose clue was left out.
	if strings.Contains(masked, ", - ") {
		masked = pluralDash.Replace(masked)
	}
	first, sign := len(line), ""
	for _, candidate := range signs {
		if at := strings.Index(masked, candidate); at > 0 && at < first && line[at:] != ":" {
			first, sign = at, candidate
		}
	}
	if sign == "" {
		return false
	}
	r.cells = nil
	r.joint = sign
	at := 0
	for _, piece := range strings.SplitN(masked, sign, maxColumns) {
		r.cells = append(r.cells, line[min(at, len(line)):min(at+len(piece), len(line))])
		at += len(piece) + len(sign)
	}
	return true
}
