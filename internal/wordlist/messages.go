package wordlist

import (
	"errors"
	"fmt"
	"io/fs"
)

// Every sentence that a player may read is here, whole, for translation.

const (
	errEmpty      = refusal("there are no words in it: add a word or phrase on each line")
	errFolder     = refusal("this is a folder: choose a word file inside it")
	errTooBig     = refusal("it is larger than the limit of 32 MB: split it into smaller lists")
	errTooMany    = refusal("it has more than the limit of 1,000,000 entries: split it into smaller lists")
	errUnpacked   = refusal("the workbook unpacks to more than the limit of 256 MB: copy the words into a new workbook, or save them as CSV")
	errIntricate  = refusal("the workbook has a row, a cell or formatting too large to read: copy the words into a new workbook, or save them as CSV")
	errWorkbook   = refusal("the workbook is damaged or incomplete: open it in a spreadsheet program and save it again")
	errPicture    = refusal("this is a picture, not a word list: type or paste its words instead")
	errPDF        = refusal("this is a PDF, which can't be read as a list: copy its words and paste them instead")
	errOldOffice  = refusal("this is an old Office file (.xls or .doc) or one with a password: save it as .xlsx or CSV, without a password")
	errBinaryBook = refusal("this is a binary Excel workbook (.xlsb): save it as .xlsx or CSV")
	errODS        = refusal("this is an OpenDocument spreadsheet (.ods): save it as .xlsx or CSV")
	errODT        = refusal("this is an OpenDocument file, such as .odt: copy its words and paste them instead")
	errDocx       = refusal("this is a Word document (.docx): copy its words and paste them instead")
	errSlides     = refusal("this is a PowerPoint presentation (.pptx): copy its words and paste them instead")
	errApple      = refusal("this is a Numbers or Pages document: export it as CSV or plain text")
	errAnkiDeck   = refusal("this is an Anki package (.apkg): export the deck from Anki as Notes in Plain Text")
	errArchive    = refusal("this is a compressed archive: unpack it and choose the word file inside")
	errRTF        = refusal("this is a rich text document (.rtf): save it as plain text, or paste its words")
	errMarkup     = refusal("this is a web page or an XML file other than KVTML: copy its words and paste them instead")
	errJSON       = refusal("this is a JSON file: save its words as CSV, or as text with a word on each line")
	errBinary     = refusal("this is not text, or not in the chosen encoding: save the words as text, CSV or .xlsx")
	errSameColumn = refusal("the word and the clue can't be the same column: choose another column for one of them")
)

// refusal is a constant error.
type refusal string

func (r refusal) Error() string { return string(r) }

// missing is the path of a file that does not exist.
type missing string

func (m missing) Error() string {
	return fmt.Sprintf("there is no file %q: check its name and folder", string(m))
}

func (missing) Unwrap() error { return fs.ErrNotExist }

func errForbidden(path string) error {
	return fmt.Errorf("you are not allowed to read %q: ask its owner for a copy", path)
}

func errUnreadable(cause error) error {
	return fmt.Errorf("the file can't be read (%w): close any program that has it open and try again", cause)
}

func errEncoding(name string) error {
	return fmt.Errorf("there is no encoding %q: choose one such as UTF-8, UTF-16LE or windows-1252", name)
}

func errColumn(column, columns int) error {
	if columns == 1 {
		return errors.New("the list has only one column: take the words from column 1, without clues")
	}
	return fmt.Errorf("there is no column %d: choose one from 1 to %d", column, columns)
}

func errAllSkipped(s Skip) error {
	return fmt.Errorf("there is no usable word in it: line %d (%q), for one, was skipped because %s", s.Line, s.Text, s.Reason)
}

func errKVTML(line int) error {
	return fmt.Errorf("the KVTML file is damaged or incomplete at line %d: save or download it again", line)
}

const (
	reasonHeader     = "it is a header"
	reasonTitle      = "it looks like a title"
	reasonHeading    = "it looks like a heading"
	reasonComment    = "it is a comment"
	reasonCount      = "it looks like a count or a page number"
	reasonDivider    = "it is a divider"
	reasonNoWord     = "its word is missing"
	reasonFormula    = "it is a spreadsheet formula or error"
	reasonOpenQuote  = "it opens a quotation mark and never closes it"
	reasonUnreadable = "some of its characters can't be read in this encoding"
)

const (
	noteSplit   Note = "The text was split into single words. If it holds phrases, choose to keep whole lines."
	noteItems   Note = "Each line was read as several entries. If it holds a phrase, choose to keep whole lines."
	notePhrases Note = "Each line was read as a word and its clue. If the lines are phrases, choose to keep whole lines."
	noteWhole   Note = "Some lines may hold a clue or several words, but most do not, so every line was kept whole."
	noteRagged  Note = "Some rows have more cells than the others. Check that their words and clues are whole."
	noteDamaged Note = "Some characters are not valid in this encoding. If words look wrong, choose another."
)

func noteColumn(word int) Note {
	return Note(fmt.Sprintf("No header says which column holds the words, so column %d was taken.", word))
}

func noteSheet(name string) Note {
	return Note(fmt.Sprintf("The workbook has several sheets, and only %q was read.", name))
}

func noteLanguage(code string) Note {
	return Note(fmt.Sprintf("The file's language, %q, is not one that the game knows, so the nearest keys were taken.", code))
}

// Encoding is a way to store text as bytes.
type Encoding struct{ Name, Title string }

// Encodings returns the choices for Options.Encoding.
func Encodings() []Encoding {
	return []Encoding{
		{"UTF-8", "Unicode"},
		{"UTF-16LE", "Unicode, as Windows saves it"},
		{"UTF-16BE", "Unicode, big-endian"},
		{"windows-1252", "Western European"},
		{"windows-1250", "Central European"},
		{"windows-1251", "Cyrillic"},
		{"windows-1253", "Greek"},
		{"windows-1254", "Turkish"},
		{"windows-1255", "Hebrew"},
		{"windows-1256", "Arabic"},
		{"windows-1257", "Baltic"},
		{"windows-1258", "Vietnamese"},
		{"windows-874", "Thai"},
		{"macintosh", "Western European, old Mac"},
		{"IBM850", "Western European, DOS"},
	}
}
