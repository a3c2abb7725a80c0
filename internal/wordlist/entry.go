package wordlist

import (
	"cmp"
	"strings"

	"hangman/internal/game"
)

// How the cells of a row become a word and its clue.

func (t *tableReader) entryOf(record row, word string) found {
	f := found{line: record.line, word: t.articled(record, t.word, word), clue: t.articled(record, t.clue, record.cell(t.clue))}
	if t.innerCut != nil {
		f.word, f.clue = cutInner(t.innerCut, f.word)
	} else if record.width() > t.width {
		f.clue, f.doubt = t.overflow(record, word)
	}
	for _, column := range t.spare {
		f.clue = cmp.Or(f.clue, record.cell(column))
	}
	if isFormula(f.clue) {
		f.clue = ""
		f.doubt = doubtFormula
	}
	f.clue, _ = unguard(f.clue)
	if t.literal {
		return f
	}
	if word, clue := ungarbled(f.word), ungarbled(f.clue); (word != f.word || clue != f.clue) && t.options.Encoding == "" {
		f.word, f.clue = word, clue
		t.note(noteGarbled)
	}
	f.word, f.clue = cleanWord(f.word), cleanClue(f.clue)
	if t.isText && isNumberFirst(f.word, f.clue) && !namesColumns([]string{t.header.cell(t.word)}) { // Unless the header says that it is the word.
		f.word, f.clue, f.doubt = f.clue, f.word, doubtReversed
	}
	written := record.cell(t.written)
	if reading := record.cell(t.spoken); hasHan(f.word) && hasLetter(reading) {
		f.word, written = reading, f.word
	}
	f.word = strings.TrimPrefix(f.word, t.habit.label)
	if written == "" && t.habit.cluesHoldReadings {
		if reading, meaning := cutReading(f.word, f.clue); reading != "" {
			f.word, f.clue, written = reading, meaning, f.word
		}
	}
	f.word, f.clue = withReading(f.word, f.clue, written)
	if form := record.cell(t.feminine); hasLetter(form) && form != f.word && len(f.word+form) < game.MaxWord-len(" / ") {
		f.word += " / " + form
	}
	if gender := strings.Trim(record.cell(t.gender), "()"); hasLetter(gender) && len(f.word+gender) < game.MaxWord-len(" ()") {
		f.word += " (" + gender + ")"
	}
	f.doubt = cmp.Or(f.doubt, t.habit.doubt(f))
	if record.isGuessed {
		f.doubt = cmp.Or(f.doubt, doubtCut)
	}
	if record.isOdd {
		f.doubt = cmp.Or(f.doubt, reasonNotEntry)
	}
	return f
}

// overflow returns the clue of a row that has more cells than the table has columns, and any doubt about it.
func (t *tableReader) overflow(record row, word string) (clue, doubt string) {
	if t.clue != t.width-1 || record.joint == "" {
		if t.options.ClueColumn == 0 {
			doubt = doubtRagged
		}
		return record.cell(t.clue), doubt
	}
	cells := record.cells[t.clue:record.width()]
	if !t.isCards {
		if len(cells) > 3 && record.hasTypedSign() {
			doubt = doubtSeveral
		}
		return strings.Join(cells, record.joint), doubt
	}
	clue, left := backOf(word, cells, record.hasBullets)
	for _, line := range left {
		t.skipRow(row{line: record.line, cells: []string{line}}, reasonQuotation)
	}
	return clue, ""
}
