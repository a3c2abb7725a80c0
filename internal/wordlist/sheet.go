package wordlist

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"hangman/internal/plain"
)

// scan calls visit for each piece of an XML part, until it returns false. A part that has no name is empty.
func (w *workbook) scan(name string, visit func(*element) bool) error {
	if name == "" {
		return nil
	}
	part := w.parts[name]
	if part == nil {
		return errWorkbook
	}
	content, err := part.Open()
	if err != nil {
		return errWorkbook
	}
	defer func() { _ = content.Close() }() // It only ends a read.

	count := 0
	err = scanXML(content, func(e *element) bool {
		count++
		e.share = float64(e.offset) / float64(part.UncompressedSize64)
		return (count%rowsPerTick != 0 || w.ctx.Err() == nil) && visit(e)
	})
	return cmp.Or(w.ctx.Err(), err)
}

// cellText gathers the text of a cell or a shared string, without its formula and its phonetic guide.
type cellText struct {
	text            []byte
	inText, inGuide bool
}

func (c *cellText) follow(e *element) {
	switch {
	case e.start == "rPh" || e.end == "rPh":
		c.inGuide = e.start != ""
	case e.start != "" || e.end != "":
		c.inText = e.start == "t" || e.start == "v"
	case c.inText && !c.inGuide && len(c.text) < maxCellBytes:
		c.text = append(c.text, e.text[:min(len(e.text), maxCellBytes)]...)
	}
}

// escapes matches the way that a workbook writes a control character, such as _x000D_.
var escapes = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`_x[[:xdigit:]]{4}_`) })

func (c *cellText) take() string {
	text := string(c.text)
	c.text = c.text[:0]
	if !strings.Contains(text, "_x") {
		return text
	}
	return escapes().ReplaceAllStringFunc(text, func(escape string) string {
		code, _ := strconv.ParseUint(escape[2:6], 16, 16) // The pattern has checked it.
		return string(rune(code))
	})
}

func (w *workbook) readStrings(part string) error {
	var cell cellText
	err := w.scan(part, func(e *element) bool {
		cell.follow(e)
		if e.start == "sst" && w.strings == nil { // Making room at once spares a long list its copies.
			count, _ := strconv.ParseUint(e.attribute("uniqueCount"), 10, 64)
			fitting := w.parts[part].UncompressedSize64 / uint64(len("<si/>"))
			w.strings = make([]string, 0, min(count, fitting, maxValues))
		}
		if e.end == "si" {
			w.strings = append(w.strings, cell.take())
		}
		return len(w.strings) <= maxValues
	})
	if len(w.strings) > maxValues {
		return errTooMany
	}
	return err
}

// numberFormat is as much of a cell's format as matters in a clue.
type numberFormat int

const (
	plainNumber numberFormat = iota
	percentage
	date
)

func (w *workbook) readFormats(part string) error {
	const maxStyles = 1 << 16
	custom := map[string]string{}
	inCells := false
	return w.scan(part, func(e *element) bool {
		switch id := e.attribute("numFmtId"); {
		case e.start == "numFmt":
			custom[id] = e.attribute("formatCode")
		case e.start == "cellXfs":
			inCells = true
		case e.start == "xf" && inCells:
			format := plainNumber
			if code := strings.ToLower(custom[id]); plain.Listed(" 14 15 16 17 22 ", id) || containsAny(code, "yy", "dd", "mmm") {
				format = date
			} else if id == "9" || id == "10" || strings.HasSuffix(code, "%") {
				format = percentage
			}
			w.formats = append(w.formats, format)
		}
		return e.end != "cellXfs" && len(w.formats)+len(custom) < maxStyles
	})
}

// rows yields a sheet's rows that have any text, and notes its hidden columns. If it has to stop, it sets damage.
func (w *workbook) rows(s sheet, hiddenColumns map[int]bool) rows {
	return func(yield func(row) bool) {
		var (
			record      row
			cell        cellText
			kind, style string
			column      int
			last        int // The last row with text.
			far         = map[int]int{}
		)
		err := w.scan(s.part, func(e *element) bool {
			cell.follow(e)
			switch {
			case e.start == "col" && isTrue(e.attribute("hidden")):
				for i := max(1, number(e.attribute("min"), 1)); i <= min(number(e.attribute("max"), 0), nearColumns); i++ {
					hiddenColumns[i-1] = true
				}
			case e.start == "row":
				record = row{line: max(1, number(e.attribute("r"), record.line+1))}
				column = -1
				if isTrue(e.attribute("hidden")) {
					record.fault = reasonHidden
				}
			case e.start == "c":
				cell.take()
				kind, style = e.attribute("t"), e.attribute("s")
				column = columnOf(e.attribute("r"), column+1)
			case e.end == "c" && len(cell.text) > 0:
				if place := placeOf(column, far); 0 <= place && place < maxColumns {
					record.cells = append(record.cells, make([]string, max(0, place+1-len(record.cells)))...)
					record.cells[place] = w.shown(cell.take(), kind, style)
				}
			case e.end == "row" && len(record.cells) > 0:
				record.share = e.share
				record.afterGap = record.line > last+1
				last = record.line
				return yield(record)
			}
			return e.end != "sheetData"
		})
		if err != nil {
			w.damage = err
		}
	}
}

func number(text string, otherwise int) int {
	if n, err := strconv.Atoi(text); err == nil {
		return n
	}
	return otherwise
}

// columnOf returns the column, from 0, of a reference such as "AB12".
func columnOf(reference string, otherwise int) int {
	column := 0
	for _, letter := range start(strings.TrimRight(reference, digits), 3) {
		column = column*26 + int(letter|0x20-'a')%26 + 1
	}
	if column <= 0 {
		return otherwise
	}
	return column - 1
}

// nearColumns keep their places in a row. Those further out are packed after them, so a cell in column XFD costs no more than another.
const nearColumns = 26

func placeOf(column int, far map[int]int) int {
	if column < nearColumns {
		return column
	}
	if _, ok := far[column]; !ok {
		if len(far) == maxColumns {
			return maxColumns
		}
		far[column] = nearColumns + len(far)
	}
	return far[column]
}

// shown returns a cell's value much as a spreadsheet shows it.
func (w *workbook) shown(value, kind, style string) string {
	switch kind {
	case "s":
		if i := number(value, -1); i >= 0 && i < len(w.strings) {
			return w.strings[i]
		}
		w.damage = errWorkbook
	case "b":
		return strings.ToUpper(strconv.FormatBool(value == "1"))
	case "", "n":
		n, err := strconv.ParseFloat(value, 64)
		if err != nil {
			return value
		}
		if i := number(style, 0); i >= 0 && i < len(w.formats) {
			return w.format(n, w.formats[i])
		}
		return w.format(n, plainNumber)
	}
	return value
}

func (w *workbook) format(n float64, format numberFormat) string {
	switch format {
	case percentage:
		return w.format(n*100, plainNumber) + "%"
	case date:
		epoch := time.Date(1899, time.December, 30, 0, 0, 0, 0, time.UTC)
		if w.from1904 {
			epoch = epoch.AddDate(4, 0, 2)
		}
		return epoch.AddDate(0, 0, int(n)).Format(time.DateOnly)
	default:
		return strconv.FormatFloat(n, 'g', 15, 64)
	}
}
