package wordlist

import (
	"iter"
	"slices"
	"strings"

	"hangman/internal/alphabet"
)

// row is a line of a text, a record of a CSV file or a row of a sheet.
type row struct {
	line     int
	cells    []string
	share    float64 // How much of the file is read with it.
	marked   bool    // It had a bullet or a number.
	afterGap bool    // A blank row came before it.
	fault    string  // Why it must be skipped, if its reader knows.
}

type rows = iter.Seq[row]

// cell returns the trimmed text of a column, counted from 0, or "" if the row has none.
func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return strings.TrimSpace(r.cells[column])
}

func (r row) filled() int {
	count := 0
	for i := range r.cells {
		if r.cell(i) != "" {
			count++
		}
	}
	return count
}

// width counts the cells up to the last filled one.
func (r row) width() int {
	width := len(r.cells)
	for width > 0 && r.cell(width-1) == "" {
		width--
	}
	return width
}

func (r row) text() string {
	if len(r.cells) == 1 {
		return r.cell(0)
	}
	return strings.TrimSpace(strings.Join(r.cells, " "))
}

// table is rows, and what their format tells about them.
type table struct {
	rows      rows
	separator string       // What divided the cells, where a clue may hold it unquoted.
	names     []string     // Of the columns, if the format gives them apart from the rows.
	ignored   map[int]bool // Columns that hold neither words nor clues.
	headless  bool         // The format has no titles, headers or comments among its rows.
}

// layout is where a table keeps its entries.
type layout struct {
	table
	preamble   int // How many rows come before the entries, the header among them.
	header     row
	word, clue int // From 0.
	usualWidth int
}

// table holds back the first rows to work out the layout, then reads on.
func (r *reading) table(t table) error {
	var (
		held []row
		l    *layout
		gap  bool
		err  error
	)
	for record := range t.rows {
		if err := r.tick(record.share); err != nil {
			return err
		}
		if record.filled() == 0 {
			gap = true
			continue
		}
		record.afterGap = gap
		gap = false
		if l != nil {
			err = r.row(l, record)
		} else {
			held = append(held, record)
			if len(held) == sampleRows {
				l, err = r.begin(t, held)
			}
		}
		if err != nil {
			return err
		}
	}
	if l == nil && len(held) > 0 {
		_, err = r.begin(t, held)
	}
	return err
}

// begin works out the layout from the first rows, and reads them.
func (r *reading) begin(t table, first []row) (*layout, error) {
	l := &layout{table: t, header: row{cells: t.names}}
	l.preamble, r.list.HasHeader = findPreamble(first, r.options.Header, t.headless)
	for i, record := range first[:l.preamble] {
		reason := rowNoise(record)
		switch {
		case r.list.HasHeader && i == l.preamble-1:
			l.header = record
			reason = reasonHeader
		case r.list.Title == "" && (reason == "" || reason == reasonHeading):
			r.list.Title = strings.Trim(shown(record.text()), "=-*_~[]: ")
			reason = reasonTitle
		case reason == "":
			reason = reasonTitle
		}
		r.skip(record.line, record.text(), reason)
	}
	if err := r.chooseColumns(l, first[l.preamble:]); err != nil {
		return nil, err
	}
	for _, record := range first[l.preamble:] {
		if err := r.row(l, record); err != nil {
			return nil, err
		}
	}
	return l, nil
}

func (r *reading) row(l *layout, record row) error {
	word, guarded := unguard(record.cell(l.word))
	reason := record.fault
	if reason == "" && !guarded {
		reason = l.skipReason(record)
		if !l.headless && !record.marked {
			word, _ = cutMarker(word)
		}
	}
	if reason != "" {
		r.skip(record.line, record.text(), reason)
		return nil
	}
	clue := record.cell(l.clue)
	if l.separator != "" && record.width() > l.usualWidth {
		if l.clue == l.usualWidth-1 && l.separator != "\t" && l.separator != "|" {
			clue = strings.Join(record.cells[l.clue:record.width()], l.separator) // An unquoted separator in the clue.
		} else {
			r.note(noteRagged)
		}
	}
	if isFormula(clue) {
		clue = ""
	}
	clue, _ = unguard(clue)
	return r.add(record.line, word, clue)
}

// skipReason says why a row below the header is no entry, or returns "".
func (l *layout) skipReason(record row) string {
	word := record.cell(l.word)
	switch {
	case isFormula(word):
		return reasonFormula
	case word != "" && word == l.header.cell(l.word) && record.cell(l.clue) == l.header.cell(l.clue):
		return reasonHeader
	}
	if reason := rowNoise(record); reason != "" && !l.headless {
		return reason
	}
	if word == "" {
		return reasonNoWord
	}
	return ""
}

// rowNoise is noise for a whole row. With a clue beside it, nearly anything is an entry.
func rowNoise(record row) string {
	first := slices.IndexFunc(record.cells, func(cell string) bool { return strings.TrimSpace(cell) != "" })
	lead := record.cell(first)
	switch {
	case record.marked:
		return ""
	case record.filled() == 1:
		return noise(lead)
	case hasPrefix(lead, "# ", "// ") && isComment(lead):
		return reasonComment
	case !slices.ContainsFunc(record.cells, func(cell string) bool { return !isDivider(cell) }):
		return reasonDivider
	case isTotal(lead) && (isCount(start(record.text(), maxShown)) || !slices.ContainsFunc(record.cells[first+1:], hasLetter)):
		return reasonCount
	}
	return ""
}

func isTotal(cell string) bool {
	return len(cell) < maxShown && (isCount(cell) || listed(" total totals count sum subtotal grand total gesamt summe ", strings.ToLower(strings.TrimSuffix(cell, ":"))))
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, alphabet.IsLetter) }
