package wordlist

import (
	"bufio"
	"bytes"
	"errors"
	"html"
	"io"
	"unicode/utf8"
)

// A workbook of a million rows has twenty million tags, for which encoding/xml alone needs eight seconds: it makes a copy of every name
// and attribute. So they are cut out of the text here, and a test holds the result to that package's.

// element is the start or the end of an XML element, by its local name, or the text within one. It lasts only until the next.
type element struct {
	start, end       string
	attributes, text []byte
	// offset is how many bytes have been read with it, and share how much of its part that is.
	offset int
	share  float64
}

// attribute returns the value of the one that has a local name, or "".
func (e *element) attribute(name string) string {
	keyStart := 0
	for i := 0; i < len(e.attributes); i++ {
		quote := e.attributes[i]
		if quote != '"' && quote != '\'' {
			continue
		}
		key := e.attributes[keyStart:i]
		value := e.attributes[i+1:]
		value = value[:max(0, bytes.IndexByte(value, quote))]
		if isKey(key, name) {
			return string(unescaped(value))
		}
		i += len(value) + 1
		keyStart = i + 1
	}
	return ""
}

// isKey reports whether the text before a value, such as ` r:id=`, has a local name.
func isKey(text []byte, name string) bool {
	end := len(text)
	for end > 0 && (text[end-1] == '=' || text[end-1] <= ' ') {
		end--
	}
	begin := end - len(name)
	return begin > 0 && string(text[begin:end]) == name && (text[begin-1] == ':' || text[begin-1] <= ' ')
}

func localName(name []byte) []byte { return name[bytes.IndexByte(name, ':')+1:] }

func unescaped(text []byte) []byte {
	if bytes.IndexByte(text, '&') < 0 {
		return text
	}
	return []byte(html.UnescapeString(string(text)))
}

const cdataStart, cdataEnd = "<![CDATA[", "]]>"

// splitXML cuts off one tag, or the text up to the next.
func splitXML(data []byte, atEOF bool) (advance int, piece []byte, err error) {
	through := func(end string) int {
		if i := bytes.Index(data, []byte(end)); i >= 0 {
			return i + len(end)
		}
		return 0
	}
	switch {
	case len(data) == 0:
	case data[0] != '<':
		advance = max(0, bytes.IndexByte(data, '<'))
		if advance == 0 && atEOF {
			advance = len(data)
		}
	case len(data) > 1 && data[1] != '!' && data[1] != '?': // Nearly all are plain tags.
		advance = tagLength(data)
	case bytes.HasPrefix(data, []byte("<!--")):
		advance = through("-->")
	case bytes.HasPrefix(data, []byte(cdataStart)):
		advance = through(cdataEnd)
	case bytes.HasPrefix(data, []byte("<?")):
		advance = through("?>")
	default:
		advance = tagLength(data)
	}
	if advance > 0 {
		return advance, data[:advance], nil
	}
	if atEOF && len(data) > 0 {
		return 0, nil, errWorkbook
	}
	return 0, nil, nil
}

// tagLength is 0 for a tag that is not all there. An attribute's value may hold a ">".
func tagLength(data []byte) int {
	var quote byte
	for i, c := range data {
		switch {
		case quote != 0 && c == quote:
			quote = 0
		case quote != 0:
		case c == '"' || c == '\'':
			quote = c
		case c == '>':
			return i + 1
		}
	}
	return 0
}

// scanXML calls visit for each piece of some XML, until it returns false.
func scanXML(content io.Reader, visit func(*element) bool) error {
	scanner := bufio.NewScanner(content)
	scanner.Buffer(make([]byte, 1<<16), maxTagBytes)
	scanner.Split(splitXML)
	var (
		e             element
		names         nameCache
		depth, offset int
	)
	for scanner.Scan() {
		piece := scanner.Bytes()
		offset += len(piece)
		e = element{offset: offset}
		switch {
		case piece[0] != '<':
			e.text = unescaped(piece)
		case bytes.HasPrefix(piece, []byte(cdataStart)):
			e.text = piece[len(cdataStart) : len(piece)-len(cdataEnd)]
		case piece[1] == '!' || piece[1] == '?':
			continue
		case piece[1] == '/':
			e.end, _ = names.cut(piece[2:])
			depth--
		default:
			e.start, e.attributes = names.cut(piece[1:])
			depth++
		}
		if depth > maxDepth {
			return errIntricate
		}
		if len(e.text) > 0 && !utf8.Valid(e.text) {
			return errWorkbook
		}
		if !visit(&e) {
			return nil
		}
		if e.start != "" && piece[len(piece)-2] == '/' {
			depth--
			e = element{end: e.start, offset: offset}
			if !visit(&e) {
				return nil
			}
		}
	}
	switch err := scanner.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return errIntricate
	case err != nil || depth != 0:
		return errWorkbook
	}
	return nil
}

// nameCache has the last name of each length, so that the few that come again and again are not copied each time.
type nameCache [8]string

// cut returns the local name that a tag starts with, and the rest of it.
func (c *nameCache) cut(tag []byte) (name string, rest []byte) {
	end := 0
	for tag[end] > ' ' && tag[end] != '/' && tag[end] != '>' {
		end++
	}
	local := localName(tag[:end])
	cached := &c[len(local)%len(c)]
	if *cached != string(local) {
		*cached = string(local)
	}
	return *cached, tag[end:]
}
