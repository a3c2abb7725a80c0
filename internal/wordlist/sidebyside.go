package wordlist

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hangman/internal/plain"
)

// A list that is made to fit a page often stands in parts side by side. These are put one below
// another before it is read. Only a list that is wholly within the sample is taken for such a page.

// parts says where a table's parts stand.
type parts struct {
	top    int   // Their first row.
	starts []int // The column at which each starts. There are none if the table is all one.
	// topReason is why the cells of that row are no entries, where they would not say so themselves.
	topReason string
}

// beginWhole is begin for a table that has no more rows than these.
func (t *tableReader) beginWhole(records []row) error {
	if t.headless || t.literal || t.names != nil || len(t.ignored) > 0 || t.options.Header == NoHeader {
		return t.begin(records)
	}
	p := findParts(records)
	if p.starts == nil {
		return t.begin(records)
	}
	stack := p.stacked(records[p.top:])
	width := usualOf(stack, row.width)
	if chosen := max(t.options.WordColumn, t.options.ClueColumn); chosen > width || chosen == 1 && width == 1 {
		return t.begin(records) // The player means a column of the whole table.
	}

	var names, unused []string
	for i := range records[p.top].width() {
		names = append(names, columnName(i, records[p.top], records[p.top:]))
		if i < p.starts[0] && slices.ContainsFunc(records[p.top+1:], func(r row) bool { return hasLetter(r.cell(i)) }) {
			unused = append(unused, columnLabel(i, names))
		}
	}
	t.note(noteParts)
	if unused != nil {
		t.note(noteUnused(unused))
	}
	if above := records[:p.top]; len(above) < 4 && all(above, func(r row) bool { return !r.isWide() }) {
		for i := range above { // Once the parts are stacked, nothing else would set these apart.
			above[i].fault = cmp.Or(rowNoise(above[i]), reasonTitle)
		}
	}
	err := t.begin(slices.Concat(records[:p.top], stack))
	if t.list.Columns == nil { // By choosing one of these, the player overrides the guess.
		t.list.Columns = names
	}
	return err
}

// stacked returns the parts' rows one below another, a band at a time. A band ends at a heading, or the next row of weeks.
func (p parts) stacked(records []row) (stack []row) {
	records = slices.Clone(records)
	records[0].fault = cmp.Or(records[0].fault, p.topReason)
	for len(records) > 0 {
		end := 1
		for end < len(records) && rowNoise(records[end]) != reasonHeading && sectionStarts(records[end]) == nil {
			end++
		}
		for part := range p.starts {
			for _, record := range records[:end] {
				if record = p.cut(record, part); record.filled() > 0 {
					stack = append(stack, record)
				}
			}
		}
		records = records[end:]
	}
	return stack
}

// cut returns as much of a row as is in one part.
func (p parts) cut(record row, part int) row {
	if part+1 < len(p.starts) {
		record.cells = record.cells[:min(len(record.cells), p.starts[part+1])]
	}
	record.cells = record.cells[min(len(record.cells), p.starts[part]):]
	record.cells = record.cells[:record.width()]
	return record
}

func findParts(records []row) parts {
	for i, record := range records[:min(len(records), maxPreamble)] {
		if starts := namedStarts(record); starts != nil {
			return parts{top: i, starts: starts}
		}
		if starts := wordStarts(record); starts != nil {
			return parts{i, starts, reasonHeader}
		}
	}
	top := slices.IndexFunc(records, func(r row) bool { return r.isWide() && r.mayBeEntry() })
	if top < 0 {
		return parts{}
	}
	if starts := numberedStarts(only(records[top:], row.isWide)); starts != nil {
		return parts{top: top, starts: starts}
	}
	return gridParts(records, top)
}

// gridParts recognises a grid in which every cell is a different English word, perhaps under a row of names.
// Two such columns are as likely to be opposites or synonyms, so they need a title that speaks of spelling.
func gridParts(records []row, top int) parts {
	p := parts{top: top, starts: filledColumns(records[top])}
	isSpelling := slices.ContainsFunc(records[:top], func(r row) bool { return strings.Contains(strings.ToLower(r.text()), "spelling") })
	body := only(records[top+1:], row.isWide)
	if len(p.starts) < 3 && !isSpelling || len(body) < 2 || namesColumns(records[top].cells) {
		return parts{}
	}
	var words []string
	for _, i := range p.starts {
		c := describeColumn(i, "", body)
		if shareOf(c.values, func(value string) bool { return isPlainWord(value) && isEnglish(value) }) < 0.75 {
			return parts{}
		}
		words = append(words, c.values...)
	}
	hasClueSign := func(r row) bool { return strings.Trim(r.joint, " \t,;") != "" }
	areForms := func(r row) bool { return start(r.cell(0), 1) == start(r.cell(r.width()-1), 1) } // "go, went, gone"
	isUneven := func(r row) bool { return r.width() > records[top].width() }
	if countDistinct(words)*20 < len(words)*19 || slices.ContainsFunc(body, hasClueSign) || slices.ContainsFunc(body, isUneven) ||
		!isSpelling && shareOf(body, areForms) > 0.8 {
		return parts{}
	}
	if plain.IsCapitalised(records[top].cell(p.starts[0])) && shareOf(words, plain.IsCapitalised) < 0.5 {
		p.topReason = reasonHeading
	}
	return p
}

// wordStarts recognises "Rule, Word 1, Word 2, Word 3".
func wordStarts(r row) (starts []int) {
	for _, i := range filledColumns(r) {
		if kind, _ := roleOf(r.cell(i)); kind == roleWord && isNumbered(r.cell(i)) {
			starts = append(starts, i)
		} else if starts != nil {
			return nil
		}
	}
	if len(starts) < 3 {
		return nil
	}
	return starts
}

// namedStarts returns the columns at which a row names the parts below it, or nil.
func namedStarts(r row) []int {
	if starts := sectionStarts(r); starts != nil {
		return starts
	}
	return repeatStarts(r)
}

func filledColumns(r row) (columns []int) {
	for i := range r.cells {
		if r.cell(i) != "" {
			columns = append(columns, i)
		}
	}
	return columns
}

// sectionStarts recognises "Week 1, Week 2, Week 3".
func sectionStarts(r row) []int {
	starts := filledColumns(r)
	if len(starts) > 2 && !isSection(r.cell(starts[0])) { // It may head the rows' numbers.
		starts = starts[1:]
	}
	if len(starts) < 2 {
		return nil
	}
	kind, _, _ := strings.Cut(r.cell(starts[0]), " ")
	if slices.ContainsFunc(starts, func(i int) bool { return !isSection(r.cell(i)) || !hasPrefix(r.cell(i), kind) }) {
		return nil
	}
	return starts
}

// repeatStarts recognises "French, English, French, English".
func repeatStarts(r row) []int {
	columns := filledColumns(r)
	var names []string
	for _, i := range columns {
		names = append(names, strings.ToLower(start(r.cell(i), maxShown)))
	}
	if len(names) < 2 {
		return nil
	}
	size := slices.Index(names[1:], names[0]) + 1
	if size == 0 || !slices.Equal(slices.Repeat(names[:size], len(names)/size), names) || !namesColumns(names[:size]) {
		return nil
	}
	var starts []int
	for part := range slices.Chunk(columns, size) {
		starts = append(starts, part[0])
	}
	return starts
}

// numberedStarts recognises "1, cat, 11, dog": columns whose numbers together count the entries.
func numberedStarts(records []row) (starts []int) {
	var numbers []int
	for column := range usualOf(records, row.width) - 1 { // A word must follow.
		var own []int
		filled := only(records, func(r row) bool { return r.cell(column) != "" })
		for _, record := range filled {
			if number, err := strconv.Atoi(strings.TrimRight(record.cell(column), ".)")); err == nil {
				own = append(own, number)
			}
		}
		if len(own) > 1 && len(own) == len(filled) {
			starts = append(starts, column)
			numbers = append(numbers, own...)
		}
	}
	if len(starts) < 2 || starts[1]-starts[0] < 2 || !isCounting(numbers) || slices.Max(numbers)-slices.Min(numbers) != len(numbers)-1 {
		return nil
	}
	return starts
}
