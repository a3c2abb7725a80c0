package wordlist

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"

	"hangman/internal/game"
	"hangman/internal/plain"
	"hangman/internal/say"
)

func readBytes(ctx context.Context, data []byte, o Options) (List, error) {
	return read(ctx, o, func(r *reading) error { return r.file(data) })
}

func TestEncodingsAreRecognised(t *testing.T) {
	for _, c := range []struct{ encoding, words string }{
		{"UTF-16LE", "cat|dog|owl"}, {"UTF-16BE", "кошка|сыр|дом|кот"},
		{"windows-1252", "niño|árbol|pingüino"}, {"windows-1252", "Bär|Größe|Tür"},
		{"windows-1250", "żółw|książka|łódź"}, {"windows-1250", "kočka|řeka|dům"},
		{"windows-1251", "кошка|собака|яблоко"}, {"windows-1253", "γάτα|σκύλος|σπίτι"},
		{"windows-1254", "ağaç|kapı|şeker"}, {"macintosh", "élève|garçon|fenêtre"},
	} {
		codec, _ := lookupEncoding(c.encoding)
		data, _ := codec.NewEncoder().Bytes([]byte(strings.ReplaceAll(c.words, "|", "\r\n")))
		list, err := readBytes(t.Context(), data, Options{})
		if err != nil || brief(list) != c.words || list.Encoding != c.encoding || list.EncodingGuessed == hasPrefix(c.encoding, "UTF") {
			t.Errorf("%s: got %q as %s, %v", c.encoding, brief(list), list.Encoding, err)
		}
	}
}

func TestAChosenEncodingIsNoGuess(t *testing.T) {
	list, err := readBytes(t.Context(), []byte("caf\xe8"), Options{Encoding: "cp1250"})
	if err != nil || brief(list) != "cafč" || list.EncodingGuessed {
		t.Errorf("got %+v, %v", list, err)
	}
}

func TestEncodingNames(t *testing.T) {
	names := map[string]string{"utf8": "UTF-8", "CP1251": "windows-1251", "latin-1": "windows-1252", "utf_16_be": "UTF-16BE", "klingon": ""}
	for _, e := range Encodings() {
		names[strings.ToUpper(e.Name)] = e.Name
	}
	for name, want := range names {
		if _, got := lookupEncoding(name); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func zipOf(t *testing.T, name, content string, times int) string {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	_, _ = archive.Create("[Content_Types].xml")
	if hasPrefix(name, "xl/") {
		_, _ = archive.Create("xl/workbook.xml")
	}
	part, _ := archive.Create(name)
	for block := []byte(content); times > 0; times-- {
		_, _ = part.Write(block)
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return data.String()
}

func TestRefusals(t *testing.T) {
	const sheet = "xl/worksheets/sheet1.xml"
	for content, want := range map[string]say.Error{
		"": errEmpty, " \r\n": errEmpty, "%PDF-1.7": errPDF, "\x89PNG\r\n": errPicture, "\xff\xd8\xff\xe0": errPicture,
		"\xd0\xcf\x11\xe0": errOldOffice, `{\rtf1 cat}`: errRTF, "<!DOCTYPE html>": errMarkup,
		"\x7fELF\x02\x01\x01\x00\x00\x00\x03": errBinary, "PK\x03\x04cut": errWorkbook,
		zipOf(t, "mimetype", "application/vnd.oasis.opendocument.spreadsheet", 1): errODS,
		zipOf(t, "word/document.xml", "", 1):                                      errDocx,
		zipOf(t, "words.txt", "cat", 1):                                           errArchive,
		zipOf(t, sheet, "<sheetData><row>", 1):                                    errWorkbook,
		zipOf(t, sheet, "<c/>", 300_000):                                          errIntricate,
		zipOf(t, sheet, strings.Repeat(" ", 1<<20), 257):                          errUnpacked,
	} {
		if _, err := readBytes(t.Context(), []byte(content), Options{}); !errors.Is(err, want) {
			t.Errorf("%.20q: got %v, want %v", content, err, want)
		}
	}
	if _, err := ReadFile(t.Context(), t.TempDir(), Options{}); !errors.Is(err, errFolder) {
		t.Errorf("a folder: got %v", err)
	}
	if _, err := ReadFile(t.Context(), "testdata/none", Options{}); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file: got %v", err)
	}
}

func TestLimits(t *testing.T) {
	if _, err := ReadText(t.Context(), strings.Repeat("a", MaxBytes+1), Options{}); !errors.Is(err, errTooBig) {
		t.Errorf("too many bytes: got %v", err)
	}
	if _, err := ReadText(t.Context(), wordLine(MaxEntries+1), Options{}); !errors.Is(err, errTooMany) {
		t.Errorf("too many entries: got %v", err)
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := ReadText(ctx, wordLine(5000), Options{Progress: func(float64) { cancel() }}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestWorkbook(t *testing.T) {
	book := excelize.NewFile() // Its first sheet stays empty.
	for _, name := range []string{"About", "Words"} {
		_, _ = book.NewSheet(name)
	}
	err := errors.Join(
		book.SetCellStr("About", "A1", "The list is on the next sheet"),
		book.SetCellStr("Words", "B2", "Animals"),
		book.SetSheetRow("Words", "B4", &[]string{"ID", "Clue", "Word"}),
		book.SetSheetRow("Words", "B5", &[]string{"1", "it purrs", "cat"}),
		book.SetSheetRow("Words", "B6", &[]string{"2", "", "year"}),
		book.SetCellInt("Words", "C6", 365),
		book.SetSheetRow("Words", "B7", &[]string{"3", "broken", "#N/A"}),
	)
	data, _ := book.WriteToBuffer()
	list, readErr := readBytes(t.Context(), data.Bytes(), Options{})
	if err != nil || readErr != nil || brief(list) != "cat=it purrs|year=365" || list.Title != "Animals" || !slices.Contains(list.Notes, noteSheet("Words")) {
		t.Errorf("got %+v, %v, %v", list, err, readErr)
	}
}

func TestExportImportsBackUnchangedAndRunsNoFormula(t *testing.T) {
	pieces := rapid.SampledFrom([]string{
		"=", "+", "-", "@", "'", `"`, ",", ";", "|", ":", " ", " - ", "#", "# ", "1. ", "•", "3", "(", ")", "[", "]", "--",
		"Word", "Clue", "Total", "words", "Week 1", "sep=", "<b>", "&amp;", "<kvtml>", "#N/A", "é", "a",
	})
	text := rapid.Map(rapid.OneOf(rapid.SliceOfN(pieces, 0, 5), rapid.SliceOfN(rapid.StringN(0, 9, -1), 0, 2)), func(parts []string) string {
		return plain.Line(strings.ReplaceAll(strings.Join(parts, ""), unreadable, ""))
	})
	entry := rapid.Custom(func(t *rapid.T) game.Entry {
		word := text.Filter(func(word string) bool { return game.Entry{Text: word}.Check() == nil })
		return game.Entry{Text: word.Draw(t, "word"), Clue: text.Draw(t, "clue")}
	})
	ctx := t.Context()
	rapid.Check(t, func(t *rapid.T) {
		entries := rapid.SliceOfNDistinct(entry, 1, 8, func(w game.Entry) string { return strings.ToLower(strings.ToUpper(w.Text)) }).Draw(t, "entries")
		var file bytes.Buffer
		if err := WriteCSV(&file, entries, Separator(rapid.SampledFrom([]string{"en-US", "fr-FR"}).Draw(t, "locale"))); err != nil {
			t.Fatal(err)
		}
		if list, err := readBytes(ctx, file.Bytes(), Options{}); err != nil || !slices.Equal(list.Entries, entries) {
			t.Fatalf("%q came back as %+v, %v", file.String(), list, err)
		}
		for _, separator := range []string{",", ";"} {
			for record := range records(strings.ReplaceAll(file.String(), "\r", ""), separator, true) {
				if slices.ContainsFunc(record.cells, func(cell string) bool { return hasPrefix(cell, "=", "+", "-", "@") }) {
					t.Fatalf("%q has a formula", record.cells)
				}
			}
		}
	})
}

func TestTheSeparatorIsTheOneThatExcelExpects(t *testing.T) {
	for locale, want := range map[string]rune{"en-GB": ',', "fr-FR": ';', "de": ';', "es-ES": ';', "es-MX": ',', "": ','} {
		if got := Separator(locale); got != want {
			t.Errorf("%s: %c", locale, got)
		}
	}
}
