package wordlist

import (
	"archive/zip"
	"io"
	"strings"

	"hangman/internal/say"
)

// sniffBytes is how much of a file decides what kind it is.
const sniffBytes = 4096

// refuseBySignature names the kinds of file that people take for word lists.
func refuseBySignature(data []byte) error {
	head := string(data[:min(len(data), sniffBytes)])
	binary := strings.Contains(head, "\x00") // A word list may well begin with "BMW".
	switch {
	case hasPrefix(head, "%PDF-"):
		return errPDF
	case hasPrefix(head, "\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a", "II*\x00", "MM\x00*"),
		binary && hasPrefix(head, "BM"),
		binary && containsAny(start(head, 16), "WEBP", "ftyphei", "ftypmif", "ftypavif"):
		return errPicture
	case hasPrefix(head, "\xd0\xcf\x11\xe0"):
		return errOldOffice
	case hasPrefix(head, "\x1f\x8b", "7z\xbc\xaf", "Rar!\x1a", "\xfd7zXZ", "PK\x05\x06"):
		return errArchive
	}
	return nil
}

// refuseByContent turns down text that would come out as nonsense if read line by line.
func refuseByContent(text string) error {
	head := strings.ToLower(strings.TrimSpace(start(text, sniffBytes)))
	controls := 0
	for _, c := range head {
		if c < ' ' && c != '\t' && c != '\n' {
			controls++
		}
	}
	switch {
	case controls > 2 && controls*50 > len(head):
		return errBinary
	case hasPrefix(head, `{\rtf`):
		return errRTF
	case hasPrefix(head, "<") && strings.Contains(head, "<svg"):
		return errPicture
	case hasPrefix(head, "<?xml", "<!doctype", "<html", "<table"):
		return errMarkup
	}
	return nil
}

// refuseByParts names a zip file that is not an Excel workbook.
func refuseByParts(archive *zip.Reader) error {
	kind := errArchive
	for _, part := range archive.File {
		switch name := partName(part); {
		case name == "xl/workbook.xml":
			return nil
		case name == "xl/workbook.bin":
			kind = errBinaryBook
		case hasPrefix(name, "word/"):
			kind = errDocx
		case hasPrefix(name, "ppt/"):
			kind = errSlides
		case hasPrefix(name, "collection.anki"):
			kind = errAnkiDeck
		case strings.HasSuffix(name, ".iwa"):
			kind = errApple
		case name == "mimetype":
			kind = openDocumentKind(part)
		}
	}
	return kind
}

func openDocumentKind(mimetype *zip.File) say.Error {
	content, err := mimetype.Open()
	if err != nil {
		return errArchive
	}
	defer func() { _ = content.Close() }()              // It only ends a read.
	kind, _ := io.ReadAll(io.LimitReader(content, 100)) // What can't be read is called an archive.
	switch {
	case strings.Contains(string(kind), "opendocument.spreadsheet"):
		return errODS
	case strings.Contains(string(kind), "opendocument"):
		return errODT
	}
	return errArchive
}

func partName(part *zip.File) string {
	return strings.ToLower(strings.ReplaceAll(part.Name, `\`, "/"))
}

func hasPrefix(text string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}

func containsAny(text string, parts ...string) bool {
	for _, part := range parts {
		if strings.Contains(text, part) {
			return true
		}
	}
	return false
}
