package wordlist

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// wordLine returns one line of distinct words, about as long as those of the classic words.txt.
func wordLine(count int) string {
	var line []byte
	for n := range count {
		for range 5 {
			line = append(line, byte('a'+n%26))
			n /= 26
		}
		line = append(line, "ing "...)
	}
	return string(line)
}

func BenchmarkReadFile(b *testing.B) {
	for _, count := range []int{55_909, 559_090} {
		b.Run(strconv.Itoa(count), func(b *testing.B) {
			path := filepath.Join(b.TempDir(), "words.txt")
			if err := os.WriteFile(path, []byte(wordLine(count)), 0o600); err != nil {
				b.Fatal(err)
			}
			b.ReportAllocs()
			for b.Loop() {
				if list, err := ReadFile(b.Context(), path, Options{}); err != nil || len(list.Entries) != count {
					b.Fatalf("got %d entries, %v", len(list.Entries), err)
				}
			}
		})
	}
}

func BenchmarkWorkbook(b *testing.B) {
	for name, cell := range map[string]string{"column A": "A", "column XFD": "XFD"} {
		var sheet strings.Builder
		for word := range strings.FieldsSeq(wordLine(100_000)) {
			sheet.WriteString(`<row>` + inline(cell+"1", word) + `</row>`)
		}
		data := []byte(workbookOf(sheet.String()))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if list, err := readBytes(b.Context(), data, Options{}); err != nil || len(list.Entries) != 100_000 {
					b.Fatalf("got %d entries, %v", len(list.Entries), err)
				}
			}
		})
	}
}

// BenchmarkAMillionRows reads words and clues as Excel writes them: as shared strings.
func BenchmarkAMillionRows(b *testing.B) {
	var sheet, texts strings.Builder
	row := 0
	for word := range strings.FieldsSeq(wordLine(1_000_000)) {
		fmt.Fprintf(&texts, `<si><t>%s</t></si><si><t>The clue of %d</t></si>`, word, row)
		row++
		fmt.Fprintf(&sheet, `<row r="%[1]d" spans="1:2" x14ac:dyDescent="0.25"><c r="A%[1]d" t="s"><v>%d</v></c><c r="B%[1]d" t="s"><v>%[3]d</v></c></row>`,
			row, 2*row-2, 2*row-1)
	}
	data := []byte(workbookWith(sheet.String(), "<sst>"+texts.String()+"</sst>"))
	for b.Loop() {
		if list, err := readBytes(b.Context(), data, Options{}); err != nil || len(list.Entries) != row {
			b.Fatalf("got %d entries, %v", len(list.Entries), err)
		}
	}
}
