package wordlist

import (
	"cmp"
	"slices"
	"strings"

	"hangman/internal/alphabet"
)

// column is what the first rows tell about one column.
type column struct {
	index    int
	role     role
	distinct int     // Different values that could be words.
	words    float64 // In a value, on average.
	isCode   bool    // Most values are numbers, dates, IDs or addresses.
}

func describeColumn(index int, name string, records []row) column {
	c := column{index: index, role: roleOf(name)}
	values := map[string]bool{}
	var filled, codes, words int
	for _, record := range records {
		value := start(record.cell(index), sniffBytes)
		if value == "" {
			continue
		}
		filled++
		words += len(strings.Fields(value))
		if looksLikeCode(value) {
			codes++
		}
		values[value] = true
	}
	c.distinct = len(values)
	c.words = float64(words) / float64(max(filled, 1))
	c.isCode = codes*3 > filled*2
	return c
}

// looksLikeCode recognises "12", "A7", "Week 3", "true" and "b)".
func looksLikeCode(value string) bool {
	bare, _ := cutMarker(value)
	isID := !strings.Contains(bare, " ") && strings.ContainsAny(bare, digits+"/")
	isBoolean := strings.EqualFold(value, "true") || strings.EqualFold(value, "false")
	isItemLetter := len(bare) == 2 && strings.ContainsAny(bare[1:], ".)")
	return !hasLetter(bare) || isID || isSection(value) || isBoolean || isItemLetter
}

// chosenColumns returns the player's columns, from 1 or 0 for none, if a list this wide has them.
func (r *reading) chosenColumns(width int) (word, clue int, err error) {
	word, clue = r.options.WordColumn, r.options.ClueColumn
	switch {
	case word < 0 || word > width:
		err = errColumn(word, width)
	case clue < NoColumn || clue > width:
		err = errColumn(clue, width)
	case clue > 0 && (word == clue || width == 1):
		err = errSameColumn
	}
	return word, clue, err
}

// chooseColumns settles which columns of l hold the words and the clues.
func (r *reading) chooseColumns(l *layout, records []row) error {
	if entries := slices.DeleteFunc(slices.Clone(records), func(r row) bool { return rowNoise(r) != "" }); len(entries) > 0 {
		records = entries
	}
	width := max(l.header.width(), 1)
	for _, record := range records {
		width = max(width, record.width())
	}
	l.usualWidth = max(cmp.Or(l.header.width(), usualOf(records, row.width)), 2)
	word, clue, err := r.chosenColumns(width)
	if err != nil {
		return err
	}
	var columns []column
	for i := range width {
		c := describeColumn(i, l.header.cell(i), records)
		if !l.ignored[i] && i != word-1 && i != clue-1 && (c.distinct > 0 || c.role >= roleClue) {
			columns = append(columns, c)
		}
		if width > 1 {
			r.list.Columns = append(r.list.Columns, columnName(i, l.header, records))
		}
	}
	if word == 0 {
		guess := guessWordColumn(columns)
		word = guess.index + 1
		if guess.role < roleLanguage && len(columns) > 1 && (len(columns) > 2 || word > columns[0].index+1) {
			r.note(noteColumn(word))
		}
	}
	if clue == 0 {
		clue = guessClueColumn(slices.DeleteFunc(columns, func(c column) bool { return c.index == word-1 }))
	}
	r.list.WordColumn, r.list.ClueColumn = word, clue
	l.word, l.clue = word-1, clue-1
	if clue == NoColumn && width == 1 && r.options.ClueColumn == 0 {
		l.clue = 1 // Clues may begin further down than the sample reaches.
	}
	for _, name := range lowerWords(start(l.header.cell(l.word), maxShown)) {
		if language, ok := alphabet.Lookup(name); ok && (len(name) > 2 || roleOf(l.header.cell(l.word)) == roleLanguage) {
			r.list.Language = language
		}
	}
	return nil
}

func columnName(index int, header row, records []row) string {
	name := header.cell(index)
	for _, record := range records {
		name = cmp.Or(name, record.cell(index))
	}
	return shown(name)
}

// guessWordColumn goes by the header. Failing that it takes the first column of
// varied text, unless that reads like the definitions of the next.
func guessWordColumn(columns []column) column {
	if len(columns) == 0 {
		return column{}
	}
	if named := slices.MaxFunc(columns, func(a, b column) int { return cmp.Compare(a.role, b.role) }); named.role >= roleLanguage {
		return named
	}
	columns = preferring(columns, func(c column) bool { return !c.isCode })
	columns = preferring(columns, func(c column) bool { return c.role == roleUnknown })
	columns = varied(columns)
	if len(columns) > 1 && columns[0].words >= 2.5 && columns[0].words >= 1.8*columns[1].words {
		return columns[1]
	}
	return columns[0]
}

// guessClueColumn returns a column from 1, or NoColumn. A category is a better clue than none.
func guessClueColumn(columns []column) int {
	columns = slices.DeleteFunc(columns, func(c column) bool { return c.role == roleOther || c.isCode && c.role < roleClue })
	if len(columns) == 0 {
		return NoColumn
	}
	columns = preferring(columns, func(c column) bool { return c.role == roleClue })
	columns = preferring(columns, func(c column) bool { return c.role > roleClue })
	return varied(columns)[0].index + 1
}

// varied leaves out the columns that repeat themselves, as categories and parts of speech do.
func varied(columns []column) []column {
	most := slices.MaxFunc(columns, func(a, b column) int { return cmp.Compare(a.distinct, b.distinct) }).distinct
	return preferring(columns, func(c column) bool { return c.distinct*10 > most*6 })
}

// preferring returns the columns that pass the test, or all of them if none does.
func preferring(columns []column, test func(column) bool) []column {
	if passed := slices.DeleteFunc(slices.Clone(columns), func(c column) bool { return !test(c) }); len(passed) > 0 {
		return passed
	}
	return columns
}
