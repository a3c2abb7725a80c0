package wordlist

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"hangman/internal/alphabet"
)

// Bounds on what encoding/xml would hold in memory. KVTML comes nowhere near them.
const (
	maxDepth    = 64
	maxTagBytes = 1 << 20
)

func isKVTML(text string) bool {
	head := strings.TrimSpace(start(text, sniffBytes))
	return hasPrefix(head, "<") && strings.Contains(head, "<kvtml")
}

// xmlEncoding returns the encoding that an XML declaration names, or "".
func xmlEncoding(head string) string {
	declaration, _, _ := strings.Cut(head, "?>")
	_, rest, _ := strings.Cut(declaration, "encoding=")
	if values := strings.Fields(strings.NewReplacer(`"`, " ", "'", " ").Replace(rest)); len(values) > 0 && hasPrefix(head, "<?xml") {
		return values[0]
	}
	return ""
}

// side is an entry in one of the file's languages.
type side struct{ text, comment string }

// kvtmlParser follows the elements of a KVTML file. Version 1 has an <e> with an
// <o> and some <t> for each entry, and version 2 an <entry> with <translation>s.
// The languages are the list's columns.
type kvtmlParser struct {
	*reading
	path       []string
	content    strings.Builder
	sides      [16]side
	locales    [16]string
	side, line int
	word, clue int // From 0.
}

// kvtml reads the files of KHangMan, Parley and KWordQuiz.
func (r *reading) kvtml(text string) error {
	v := &kvtmlParser{reading: r}
	word, clue, err := r.chosenColumns(len(v.sides))
	if err != nil {
		return err
	}
	v.word, v.clue = word-1, clue-1
	if word == 0 {
		v.word = otherSide(v.clue)
	}
	if clue == 0 {
		v.clue = otherSide(v.word)
	}
	line := 1
	for piece := range strings.SplitSeq(text, "<") {
		if len(piece) > maxTagBytes {
			return errKVTML(line)
		}
		line += strings.Count(piece, "\n")
	}
	if err := v.parse(text); err != nil {
		return err
	}
	return v.describe()
}

func otherSide(side int) int {
	if side == 0 {
		return 1
	}
	return 0
}

func (v *kvtmlParser) parse(text string) error {
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.Strict = false // Files edited by hand have bare ampersands.
	decoder.Entity = xml.HTMLEntity
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	for {
		token, err := decoder.Token()
		line, _ := decoder.InputPos()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil || len(v.path) > maxDepth {
			return errKVTML(line)
		}
		switch token := token.(type) {
		case xml.StartElement:
			v.open(token, line)
		case xml.CharData:
			v.content.Write(token)
		case xml.EndElement:
			err = v.close()
		}
		share := float64(decoder.InputOffset()) / float64(len(text))
		if err := cmp.Or(err, v.tick(share)); err != nil {
			return err
		}
	}
}

func (v *kvtmlParser) open(element xml.StartElement, line int) {
	attribute := func(name string) string {
		for _, a := range element.Attr {
			if a.Name.Local == name {
				return a.Value
			}
		}
		return ""
	}
	v.path = append(v.path, element.Name.Local)
	switch {
	case v.at("kvtml"):
		v.list.Title = shown(attribute("title"))
	case v.at("kvtml", "e"), v.at("entries", "entry"):
		clear(v.sides[:])
		v.side = -1
		v.line = line
	case v.at("e", "o"), v.at("e", "t"):
		v.side = min(v.side+1, len(v.sides)-1)
		v.sides[v.side].comment = attribute("r")
		v.locales[v.side] = cmp.Or(v.locales[v.side], attribute("l"))
	case v.at("translation"), v.at("identifier"):
		id, err := strconv.Atoi(attribute("id"))
		if err != nil {
			id = v.side + 1
		}
		v.side = min(max(id, 0), len(v.sides)-1)
	}
	v.keepText()
	v.content.Reset()
}

// keepText saves the text of a version 1 side, which may stand before elements of grammar.
func (v *kvtmlParser) keepText() {
	if n := len(v.path); n > 2 && v.path[n-3] == "e" && v.side >= 0 && v.sides[v.side].text == "" {
		v.sides[v.side].text = strings.TrimSpace(v.content.String())
	}
}

func (v *kvtmlParser) close() (err error) {
	content := strings.TrimSpace(v.content.String())
	current := max(v.side, 0)
	switch {
	case v.at("information", "title"):
		v.list.Title = shown(content)
	case v.at("identifier", "locale"):
		v.locales[current] = content
	case v.at("translation", "text"), v.at("e", "o"), v.at("e", "t"):
		v.sides[current].text = cmp.Or(v.sides[current].text, content)
	case v.at("translation", "comment"):
		v.sides[current].comment = content
	case v.at("kvtml", "e"), v.at("entries", "entry"):
		err = v.entry()
	}
	v.path = v.path[:len(v.path)-1]
	v.content.Reset()
	return err
}

// at reports whether the innermost open elements have these names.
func (v *kvtmlParser) at(names ...string) bool {
	return len(v.path) >= len(names) && slices.Equal(v.path[len(v.path)-len(names):], names)
}

func (v *kvtmlParser) entry() error {
	for i, s := range v.sides {
		for s.text != "" && len(v.list.Columns) <= i {
			v.list.Columns = append(v.list.Columns, shown(v.sides[len(v.list.Columns)].text))
		}
	}
	word := v.sides[v.word]
	clue := ""
	switch {
	case v.options.ClueColumn > 0:
		clue = cmp.Or(v.sides[v.clue].text, word.comment)
	case v.options.ClueColumn == 0: // KHangMan's hint is the comment.
		clue = cmp.Or(word.comment, v.sides[v.clue].text)
	}
	if word.text == "" {
		if clue != "" {
			v.skip(v.line, clue, reasonNoWord)
		}
		return nil
	}
	return v.add(found{line: v.line, word: word.text, clue: clue})
}

// describe fills in the columns and the language once the whole file is known.
func (v *kvtmlParser) describe() error {
	// Comments can give clues to a file of one language, so they count as its second column.
	for _, entry := range v.list.Entries {
		if len(v.list.Columns) == 1 && entry.Clue != "" {
			v.list.Columns = append(v.list.Columns, shown(entry.Clue))
		}
	}
	width := max(len(v.list.Columns), 1)
	if _, _, err := v.chosenColumns(width); err != nil {
		return err
	}
	v.list.WordColumn, v.list.ClueColumn = v.word+1, v.clue+1
	if width == 1 {
		v.list.Columns = nil
		v.list.ClueColumn = NoColumn
	}
	code, _, _ := strings.Cut(v.locales[v.word], "@") // "sr@latin"
	v.declared = code
	if _, ok := alphabet.Lookup(code); !ok && code != "" && v.options.Language.Code == "" {
		v.note(noteLanguage(shown(code)))
	}
	return nil
}
