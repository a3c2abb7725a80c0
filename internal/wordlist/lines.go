package wordlist

import (
	"regexp"
	"strings"
	"sync"

	"hangman/internal/game"
)

// How much of a file the guesses look at.
const (
	sampleRows  = 200
	sampleBytes = 64 << 10
)

// document is a text that doesn't say how it is laid out.
type document struct {
	text string
	// numbered is set if its lines start with bare numbers, and boldHeadings if a line in bold is a heading.
	numbered, boldHeadings bool
}

func newDocument(text string) document {
	d := document{text: text}
	var lines, numbered, bold int
	for line := range strings.Lines(d.sample().text) {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		lines++
		if cutNumber(line) != line {
			numbered++
		}
		if isBold(line) {
			bold++
		}
	}
	d.numbered, d.boldHeadings = lines > 2 && numbered*10 >= lines*7, bold*10 <= lines*6
	return d
}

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
		for rest, number, opens := d.text, 1, true; rest != ""; {
			line, after, _ := strings.Cut(rest, "\n")
			if hasPrefix(line, `"`) { // A spreadsheet with one column still quotes, as it does a cell of two lines.
				if cell, end, ok := cutQuoted(start(rest, maxShown*4), "\n"); ok && strings.Count(cell, "\n") < 3 {
					line, after = cell, strings.TrimPrefix(rest[len(start(rest, maxShown*4))-len(end):], "\n")
				}
			}
			record := d.rowOf(line)
			record.line, record.share = number, 1-float64(len(after))/float64(len(d.text))
			if opens && !record.marked && hasPrefix(after, "===", "---", "***", "~~~") && isUnderline(after) && !strings.ContainsAny(line, "|\t") {
				record.fault = reasonHeading
			}
			opens = line == ""
			if len(d.text)-len(rest) < frontMatter {
				record.fault = reasonComment
			}
			if !yield(record) {
				return
			}
			number += strings.Count(rest[:len(rest)-len(after)], "\n")
			rest = after
		}
	}
}

func isUnderline(text string) bool {
	line, _, _ := strings.Cut(start(text, maxShown*2), "\n")
	return strings.Trim(line, line[:1]+" ") == ""
}

// frontMatterSize measures the settings that some Markdown files start with.
func frontMatterSize(text string) int {
	settings, _, closed := strings.Cut(start(text, sniffBytes/4), "\n---")
	if closed && hasPrefix(text, "---\n") && containsAny(settings, "title:", "tags:", "layout:", "date:") {
		return len(settings)
	}
	return 0
}

func (d document) rowOf(line string) row {
	record := row{indented: startsWithSpace(line)}
	line = strings.TrimSpace(line)
	isHeading := hasPrefix(line, "#") && isComment(line) && !hasPrefix(line, "#|", "# |") || d.boldHeadings && isBold(line)
	switch {
	case isHeading:
		record.fault = reasonHeading
		line, _ = cutMarker(strings.Trim(line, "# "))
	case hasPrefix(line, ">"):
		record.fault = reasonQuotation
	default:
		line, record.marked = cutMarker(line)
		if bare := cutNumber(line); d.numbered && bare != line {
			line, record.marked = bare, true
		}
	}
	if bold, rest, ok := strings.Cut(strings.TrimPrefix(line, "**"), "**"); ok && hasPrefix(line, "**") && !isHeading {
		record.bold = withoutMarkdown(bold)
		line = bold + rest
	}
	record.cells = []string{withoutMarkdown(line)}
	return record
}

func cutNumber(line string) string {
	if rest := strings.TrimLeft(line, digits); rest != line && startsWithSpace(rest) {
		return strings.TrimSpace(rest)
	}
	return line
}

func isBold(line string) bool {
	return hasPrefix(line, "**") && strings.HasSuffix(strings.TrimSuffix(line, ":"), "**") && strings.Count(line, "**") == 2
}

// markdown is compiled on first use, so that it costs nothing at start-up. Each pattern's groups are what it leaves.
var markdown = sync.OnceValue(func() []*regexp.Regexp {
	const before, after = `(^|[^\pL\pN_*])`, `($|[^\pL\pN_*])`
	var patterns []*regexp.Regexp
	for _, pattern := range []string{
		`!\[[^\]]*\]\([^)]*\)`, `\[([^\]]*)\]\([^()\s]*[./#](?:[^()\s]|\([^()\s]*\))*\)`, `\[\[([^\]]*)\]\]`, "`([^`]+)`", `\*\*+([^*]+)\*\*+`, `==([^= ][^=]*)==`,
		before + `\*([^* ][^*]*)\*` + after, before + `__?([^_ ](?:[^_]*[^_ ])?)__?` + after,
	} {
		patterns = append(patterns, regexp.MustCompile(pattern))
	}
	return patterns
})

// withoutMarkdown takes emphasis, links and tags out of a line.
func withoutMarkdown(line string) string {
	if len(line) > maxCellBytes || !strings.ContainsAny(line, "*_`[<&=") {
		return line
	}
	if hasHTML(line) {
		line = textOfHTML(line)
	}
	if containsAny(line, "*", "_", "`", "](", "[[", "==") && !hasPrefix(line, "==") {
		for _, pattern := range markdown() {
			line = pattern.ReplaceAllString(line, "$1$2$3")
		}
	}
	return line
}

// split returns the lines with each cut into cells, but for those that are no entries.
func (d document) split(cut func(record *row, line string)) rows {
	return func(yield func(row) bool) {
		for record := range d.lines() {
			line := start(record.cells[0], maxCellBytes)
			if record.fault == "" && !isCount(start(line, maxShown)) && !isComment(line) && !hasPrefix(line, "==") {
				cut(&record, line)
			}
			if !yield(record) {
				return
			}
		}
	}
}

// cutAt cuts a line wherever the earliest of some signs stands outside brackets, and reports whether there is one.
func (r *row) cutAt(line string, signs ...string) bool {
	masked, first := game.Masked(line)+" ", len(line)           // The space finds the dash of "word -", whose clue was left out.
	masked = strings.ReplaceAll(masked, ", - -", ",\x00\x00 -") // The first dash is a plural's: "Teller, - - plate".
	sign := ""
	for _, candidate := range signs {
		if at := strings.Index(masked, candidate); at > 0 && at < first && line[at:] != ":" {
			first, sign = at, candidate
		}
	}
	if sign == "" {
		return false
	}
	r.cells, r.joint = nil, sign
	at := 0
	for _, piece := range strings.SplitN(masked, sign, maxColumns) {
		r.cells = append(r.cells, line[min(at, len(line)):min(at+len(piece), len(line))])
		at += len(piece) + len(sign)
	}
	return true
}
