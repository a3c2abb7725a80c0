package wordlist

import (
	"slices"
	"strconv"
	"strings"
)

// A list that is made to fit a page often stands in parts side by side. These are put one below
// another before it is read. Only a list that is wholly within the sample is taken for such a page.

// stacked returns the rows of a whole table with its parts one below another, or as they are if it has none.
func (t *tableReader) stacked(records []row) []row {
	if t.headless || t.literal || t.names != nil || len(t.ignored) > 0 || t.options.Header == NoHeader {
		return records
	}
	top, starts := findParts(records)
	if starts == nil {
		return records
	}
	hasWordInMargin := func(r row) bool { return slices.ContainsFunc(r.cells[:min(starts[0], len(r.cells))], hasLetter) }
	if slices.ContainsFunc(records[top+1:], hasWordInMargin) {
		return records
	}
	chosen := max(t.options.WordColumn, t.options.ClueColumn)
	if width := starts[1] - starts[0]; chosen > width || chosen == 1 && width == 1 { // The player means a column of the whole table.
		return records
	}
	t.note(noteParts)
	stack := slices.Clone(records[:top])
	for rest := records[top:]; len(rest) > 0; {
		end := 1 // A band of rows ends at the next heading, or the next row of weeks.
		for end < len(rest) && rowNoise(rest[end]) != reasonHeading && sectionStarts(rest[end]) == nil {
			end++
		}
		stack = append(stack, partsOf(rest[:end], starts)...)
		rest = rest[end:]
	}
	return stack
}

// partsOf cuts some rows at the columns where their parts start, and returns each part's rows in turn.
func partsOf(records []row, starts []int) (parts []row) {
	for i, from := range starts {
		for _, record := range records {
			to := len(record.cells)
			if i+1 < len(starts) {
				to = min(to, starts[i+1])
			}
			record.cells = record.cells[min(from, to):to]
			record.cells = record.cells[:record.width()]
			if len(record.cells) > 0 {
				parts = append(parts, record)
			}
		}
	}
	return parts
}

// findParts returns the row and the columns at which a table's parts start. There are no columns if it is all one.
func findParts(records []row) (top int, starts []int) {
	for i, record := range records[:min(len(records), maxPreamble)] {
		if starts := namedStarts(record); starts != nil {
			return i, starts
		}
	}
	return slices.IndexFunc(records, row.isWide), numberedStarts(only(records, row.isWide))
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
