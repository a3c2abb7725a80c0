package wordlist

import (
	"archive/zip"
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

// Bounds on a workbook. Excelize streams sheets and shared strings, but holds a
// whole row, a whole string and every other part in memory, at many times their size.
const (
	maxUnpacked    = 256 << 20
	maxPartBytes   = 8 << 20
	maxRecordBytes = 1 << 20
	maxStrings     = 4 * MaxEntries
	inMemoryBytes  = 8 << 20 // A larger sheet goes to a temporary file.
)

// workbook reads the sheet of an xlsx file that is likeliest to be the list.
func (r *reading) workbook(data []byte) (err error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errWorkbook
	}
	if err := refuseByParts(archive); err != nil {
		return err
	}
	rowCount, err := r.measure(archive)
	if err != nil {
		return err
	}
	defer func() {
		if recover() != nil { // Excelize trusts some of the indexes in a file.
			err = errWorkbook
		}
	}()
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: inMemoryBytes})
	if book != nil {
		defer func() { _ = book.Close() }() // It only removes temporary files.
	}
	if err != nil {
		return errWorkbook
	}
	r.list.Format = "Excel"
	r.expect(rowCount)
	var damage error
	name := r.chooseSheet(book, &damage)
	err = r.table(table{rows: sheetRows(book, name, rowCount, &damage)})
	return cmp.Or(err, damage)
}

// chooseSheet takes the first visible sheet with a header, or else the first with
// a fair share of the rows, so that a cover or instructions are passed over.
func (r *reading) chooseSheet(book *excelize.File, damage *error) string {
	type sheet struct {
		name string
		rows int
	}
	var filled, headed []sheet
	most := 0
	for _, name := range book.GetSheetList() {
		if visible, err := book.GetSheetVisible(name); err != nil || !visible || r.ctx.Err() != nil {
			continue
		}
		s := sheet{name: name}
		header := false
		for record := range sheetRows(book, name, 1, damage) {
			if slices.ContainsFunc(record.cells, hasLetter) && (record.filled() > 1 || !soundsLikeTitle(record.text())) {
				s.rows++
				header = header || s.rows <= maxPreamble && namesColumns(record.cells)
			}
			if s.rows == sampleRows || r.ctx.Err() != nil {
				break
			}
		}
		if s.rows > 0 {
			filled = append(filled, s)
			most = max(most, s.rows)
		}
		if header && s.rows > 1 {
			headed = append(headed, s)
		}
	}
	if len(filled) == 0 {
		return book.GetSheetName(0)
	}
	chosen := filled[slices.IndexFunc(filled, func(s sheet) bool { return s.rows > 4 || s.rows*2 > most })]
	if len(headed) > 0 {
		chosen = headed[0]
	}
	if len(filled) > 1 {
		r.note(noteSheet(shown(chosen.name)))
	}
	return chosen.name
}

// sheetRows yields the cells as the spreadsheet shows them. If it has to stop, it sets damage.
func sheetRows(book *excelize.File, name string, count int, damage *error) rows {
	return func(yield func(row) bool) {
		source, err := book.Rows(name)
		if err != nil {
			*damage = errWorkbook
			return
		}
		defer func() { _ = source.Close() }() // It only ends a read.
		for line := 1; err == nil && source.Next(); line++ {
			var cells []string
			cells, err = source.Columns()
			if len(cells) > maxColumns {
				cells = slices.Clone(cells[:maxColumns])
			}
			if !yield(row{line: line, cells: cells, share: float64(line) / float64(max(count, 1))}) {
				return
			}
		}
		if err != nil || source.Error() != nil {
			*damage = errWorkbook
		}
	}
}

// measure refuses a workbook that would need too much memory, and counts the rows of its longest sheet.
func (r *reading) measure(archive *zip.Reader) (rowCount int, err error) {
	var total uint64
	for _, part := range archive.File {
		// The zip package fails on a part that is longer than it says.
		total += min(part.UncompressedSize64, maxUnpacked+1)
		if total > maxUnpacked {
			return 0, errUnpacked
		}
	}
	for _, part := range archive.File {
		count := 0
		switch name := partName(part); {
		case hasPrefix(name, "xl/worksheets/") && strings.HasSuffix(name, ".xml"):
			count, err = r.countRecords(part, "row")
			rowCount = max(rowCount, count)
		case name == "xl/sharedstrings.xml":
			_, err = r.countRecords(part, "si")
		case part.UncompressedSize64 > maxPartBytes && !hasPrefix(name, "xl/media/", "xl/pivotcache/", "xl/embeddings/"):
			err = errIntricate
		}
		if err != nil {
			return 0, err
		}
	}
	return rowCount, nil
}

// countRecords counts the elements of one name in a part, and checks that none
// is too long. It only looks at the start of each tag, which is far faster than parsing.
func (r *reading) countRecords(part *zip.File, element string) (int, error) {
	content, err := part.Open()
	if err != nil {
		return 0, errWorkbook
	}
	defer func() { _ = content.Close() }() // It only ends a read.
	source := bufio.NewReaderSize(content, maxRecordBytes)
	var count, length int
	for {
		tag, err := source.ReadSlice('<')
		name := tag[:max(bytes.IndexAny(tag, " \t\r\n>"), 0)]
		name = bytes.Trim(name[bytes.IndexByte(name, ':')+1:], "/")
		length += len(tag)
		if string(name) == element && tag[0] != '/' {
			count++
			length = 0
		}
		switch {
		case string(name) == "sheetData" && (tag[0] == '/' || bytes.Contains(tag, []byte("/>"))), errors.Is(err, io.EOF) && element != "row":
			return count, nil
		case length >= maxRecordBytes || count > maxStrings:
			return 0, errIntricate
		case err != nil:
			return 0, errWorkbook
		}
		if err := r.tick(0); err != nil {
			return 0, err
		}
	}
}
