package wordlist

import (
	"encoding/csv"
	"io"
	"strings"

	"hangman/hangwords"
)

// The header of an exported file.
const wordHeader, clueHeader = "Word", "Clue"

// WriteCSV writes entries so that Excel shows their accents and runs none of
// them as a formula, and so that ReadFile returns them unchanged.
func WriteCSV(w io.Writer, entries []hangwords.Word) error {
	if _, err := io.WriteString(w, byteOrderMark); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	if err := out.Write([]string{wordHeader, clueHeader}); err != nil {
		return err
	}
	for _, entry := range entries {
		if err := out.Write([]string{guard(entry.Text), guard(entry.Clue)}); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

// guard puts an apostrophe, a spreadsheet's sign for "this is text", before
// whatever might be taken for something else. That includes a formula after a
// semicolon, where Excel starts a new cell in much of Europe.
func guard(cell string) string {
	parts := strings.Split(cell, ";")
	for i, part := range parts {
		if i == 0 && needsGuard(cell) || i > 0 && startsFormula(part) {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}

// unguard undoes guard. It leaves alone the apostrophe of "'tis", which guard can't have put there.
func unguard(cell string) (text string, guarded bool) {
	if len(cell) > maxCellBytes {
		return cell, false
	}
	if strings.Contains(cell, ";'") {
		parts := strings.Split(cell, ";")
		for i, part := range parts {
			if i > 0 && startsFormula(part) {
				parts[i] = strings.TrimPrefix(part, "'")
			}
		}
		cell = strings.Join(parts, ";")
	}
	if rest, ok := strings.CutPrefix(cell, "'"); ok && needsGuard(rest) {
		return rest, true
	}
	return cell, false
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
