package wordlist

import (
	"encoding/csv"
	"io"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"hangman/internal/game"
)

// The header of an exported file.
const wordHeader, clueHeader = "Word", "Clue"

// Separator returns the one that Excel expects in a locale, such as "fr-FR": a semicolon where the comma is the decimal sign.
func Separator(locale string) rune {
	if strings.Contains(message.NewPrinter(language.Make(locale)).Sprint(0.5), ",") {
		return ';'
	}
	return ','
}

// WriteCSV writes entries so that Excel shows their accents and runs none of
// them as a formula, and so that ReadFile returns them unchanged. The separator
// is a comma or a semicolon, whichever Excel expects: see Separator.
func WriteCSV(w io.Writer, entries []game.Entry, separator rune) error {
	return writeCSV(w, separator, []string{wordHeader, clueHeader}, func(out *csv.Writer) {
		for _, entry := range entries {
			_ = out.Write([]string{guard(entry.Text), guard(entry.Clue)}) // The writer keeps its error.
		}
	})
}

// WriteTable writes any rows as WriteCSV does, but to be read by people, and not as a list.
func WriteTable(w io.Writer, header []string, rows [][]string, separator rune) error {
	return writeCSV(w, separator, header, func(out *csv.Writer) {
		for _, row := range rows {
			cells := make([]string, len(row))
			for i, cell := range row {
				cells[i] = AsText(cell)
			}
			_ = out.Write(cells) // The writer keeps its error.
		}
	})
}

// AsText returns a cell that no spreadsheet takes for a formula.
func AsText(cell string) string {
	if startsFormula(cell) {
		cell = "'" + cell
	}
	return afterSeparators(cell, func(rest string) string { return "'" + rest })
}

func writeCSV(w io.Writer, separator rune, header []string, rows func(*csv.Writer)) error {
	if _, err := io.WriteString(w, byteOrderMark); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	out.Comma = separator
	if err := out.Write(header); err != nil {
		return err
	}
	rows(out)
	out.Flush()
	return out.Error()
}

// guard puts an apostrophe, a spreadsheet's sign for "this is text", before
// whatever might be taken for something else. That includes a formula after a
// comma or a semicolon, where another country's Excel starts a new cell.
func guard(cell string) string {
	if needsGuard(cell) {
		cell = "'" + cell
	}
	return afterSeparators(cell, func(rest string) string { return "'" + rest })
}

// guardName is guard for the name of a list, which may well look like a heading.
func guardName(name string) string {
	if hasPrefix(name, "'") {
		return guard(name)
	}
	return AsText(name)
}

// unguard undoes guard. It leaves alone the apostrophe of "'tis", which guard can't have put there.
func unguard(cell string) (text string, guarded bool) {
	if len(cell) > maxCellBytes || !strings.Contains(cell, "'") {
		return cell, false
	}
	cell = afterSeparators(cell, func(rest string) string { return strings.TrimPrefix(rest, "'") })
	if rest, ok := strings.CutPrefix(cell, "'"); ok && needsGuard(rest) {
		return rest, true
	}
	return cell, false
}

// afterSeparators changes the rest of a cell wherever a formula follows a comma or a semicolon.
func afterSeparators(cell string, change func(rest string) string) string {
	for i := len(cell) - 1; i >= 0; i-- {
		if (cell[i] == ',' || cell[i] == ';') && startsFormula(cell[i+1:]) {
			cell = cell[:i+1] + change(cell[i+1:])
		}
	}
	return cell
}

// needsGuard looks past apostrophes, so that a cell that seems guarded already gets one more.
func needsGuard(cell string) bool {
	cell = strings.TrimLeft(cell, "'")
	_, marked := cutMarker(cell)
	return startsFormula(cell) || marked || isFormula(cell) || noise(cell) != "" || cell == wordHeader || isTotal(cell)
}

func startsFormula(cell string) bool {
	return hasPrefix(strings.TrimLeft(cell, `'" `), "=", "+", "-", "@")
}
