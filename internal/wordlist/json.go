package wordlist

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"

	"hangman/internal/plain"
)

// maxValues bounds the memory that a JSON file can take.
const maxValues = 3 * MaxEntries

// node is a JSON value, with its members in the file's order.
type node struct {
	key, text string
	members   []node
	line      int32
	kind      json.Delim // '{', '[', or 0 for a plain value.
}

func isJSON(text string) bool {
	head := strings.Join(strings.Fields(start(text, maxShown)), "")
	return hasPrefix(head, `{"`, `[{"`) || hasPrefix(head, "[", "{") && json.Valid([]byte(text))
}

// withoutFence blanks the lines of backticks around a block of code, as a chat or a web page gives it.
func withoutFence(text string) string {
	inside, isClosed := strings.CutSuffix(strings.TrimRight(text, " \n"), "\n```")
	if !isClosed || !hasPrefix(inside, "```") {
		return text
	}
	return strings.TrimLeftFunc(inside, func(c rune) bool { return c != '\n' })
}

// assignment matches the start of "const words = [".
var assignment = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\s*((?:\w+ )*[\w.]+ *= *|export default )[\[{]`) })

// withoutAssignment leaves the value of a variable, if that is JSON.
func withoutAssignment(text string) string {
	at := assignment().FindStringSubmatchIndex(start(text, maxShown))
	if at == nil {
		return text
	}
	if value := text[:at[2]] + strings.TrimRight(text[at[3]:], "; \n"); json.Valid([]byte(withoutComments(value))) {
		return value
	}
	return text
}

// asides matches a comment, or a comma that nothing follows. It also matches a string, so that those within one are passed over.
var asides = sync.OnceValue(func() *regexp.Regexp {
	const comment = `//[^\n]*|/\*(?s:.*?)\*/`
	return regexp.MustCompile(`"(?:[^"\\\n]|\\.)*"|` + comment + `|,(?:\s|` + `//[^\n]*\n)*[\]}]`)
})

// withoutComments takes out of JSON that a person has typed what JavaScript allows and JSON doesn't. Lines keep their numbers.
func withoutComments(text string) string {
	if len(text) > maxNotes || !hasPrefix(strings.TrimSpace(text), "[", "{", "//", "/*") || json.Valid([]byte(text)) {
		return text
	}
	bare := asides().ReplaceAllStringFunc(text, func(match string) string {
		breaks := strings.Repeat("\n", strings.Count(match, "\n"))
		switch match[0] {
		case '"':
			return match
		case ',':
			return breaks + match[len(match)-1:]
		}
		return breaks
	})
	if !json.Valid([]byte(bare)) {
		return text
	}
	return bare
}

type jsonParser struct {
	*reading
	decoder      *json.Decoder
	text         string
	offset, line int
	values       int
}

// json reads the words, pairs or records that a JSON file has most of, however deep it keeps them.
func (r *reading) json(text string) error {
	p := &jsonParser{reading: r, decoder: json.NewDecoder(strings.NewReader(text)), text: text, line: 1}
	p.decoder.UseNumber()
	root := node{kind: '['} // A file may have a value on each line.
	if err := p.members(&root, 0); err != nil {
		return err
	}
	if len(root.members) == 1 {
		root = root.members[0]
	}
	var all jsonRows
	all.gather(root, "")
	return r.table(all.table())
}

func (p *jsonParser) token() (json.Token, error) {
	token, err := p.decoder.Token()
	offset := int(p.decoder.InputOffset())
	p.line += strings.Count(p.text[p.offset:offset], "\n")
	p.offset = offset
	return token, err
}

func (p *jsonParser) members(parent *node, depth int) error {
	for {
		var member node
		token, err := p.token()
		if key, isKey := token.(string); isKey && parent.kind == '{' {
			member.key = key
			token, err = p.token()
		}
		p.values++
		switch {
		case errors.Is(err, io.EOF) && depth == 0, token == json.Delim('}'), token == json.Delim(']'):
			return nil
		case err != nil || depth > maxDepth:
			return errJSON(p.line)
		case p.values > maxValues:
			return errTooMany
		}
		member.line = int32(p.line)
		if kind, opens := token.(json.Delim); opens {
			member.kind = kind
			err = p.members(&member, depth+1)
		} else if token != nil {
			member.text = fmt.Sprint(token)
		}
		if err := cmp.Or(err, p.tick(float64(p.offset)/float64(len(p.text))/2)); err != nil {
			return err
		}
		parent.members = append(parent.members, member)
	}
}

// shape is a way to keep an entry in JSON.
type shape int

const (
	other  shape = iota
	single       // "cat"
	pair         // "cat": "it purrs"
	tuple        // ["cat", "it purrs"]
	fields       // {"word": "cat"}
)

// jsonRows collects whatever may be an entry. The rows of records keep their cells under names.
type jsonRows struct {
	rows   []row
	shapes []shape
	names  []string
	// first holds the fields of the first record.
	first []node
}

func (j *jsonRows) add(s shape, n node, section string, cells ...string) {
	j.rows = append(j.rows, row{line: int(n.line), cells: cells, section: section})
	j.shapes = append(j.shapes, s)
}

func (j *jsonRows) gather(n node, section string) {
	hasList := slices.ContainsFunc(n.members, node.isList)
	isKeyed := n.kind == '{' && !hasList && areRecords(n.members)
	areLonePairs := n.kind == '[' && len(n.members) > 2 && haveOwnKeys(n.members)
	for _, m := range n.members {
		if n.kind == '{' && hasList && m.isTitle() {
			section = m.text
		}
	}
	for _, m := range n.members {
		switch {
		case hasList && !m.isList() && (!m.holdsObjects() || isIndex(m)):
			j.add(other, m, section, m.key, m.flat())
		case m.kind == 0 && n.kind == '[':
			j.add(single, m, section, m.text)
		case m.kind == 0, m.kind == '[' && n.kind == '{' && !hasList && m.isPlain() && areMeanings(n.members):
			j.add(pair, m, section, m.key, m.flat())
		case m.kind == '[' && n.kind == '[' && m.isPlain() && len(m.members) <= 8:
			j.add(tuple, m, section, cellsIn(m.members)...)
		case areLonePairs && m.isLonePair():
			j.add(pair, m, section, m.members[0].key, m.members[0].flat())
		case isKeyed || n.kind == '[' && m.isRecord():
			j.add(fields, m, section, j.cellsOf(m)...)
		case m.isList():
			j.gather(m, section)
		default:
			j.gather(m, cmp.Or(m.key, section))
		}
	}
}

// isIndex recognises the topics or the decks that a file describes beside its words. They have names, and hold no words.
func isIndex(n node) bool {
	isName := func(field node) bool { return plain.Listed(" name title label ", field.key) }
	holdsWords := func(field node) bool {
		kind, _ := roleOf(field.key)
		return field.kind != 0 || kind == roleWord
	}
	return !slices.ContainsFunc(n.members, func(m node) bool {
		return !slices.ContainsFunc(m.members, isName) || slices.ContainsFunc(m.members, holdsWords)
	})
}

// isList recognises a member such as "words": [...].
func (n node) isList() bool {
	if n.kind == 0 || n.key == "" || len(n.members) > 0 && isNumber(n.members[0].text) {
		return false
	}
	kind, _ := roleOf(n.key)
	if kind == roleWord && (n.kind == '[' || strings.HasSuffix(n.key, "s")) {
		return true
	}
	return plain.Listed(" items cards entries flashcards phrases pairs ", strings.ToLower(n.key))
}

// isTitle recognises a member such as "topic": "Animals".
func (n node) isTitle() bool {
	kind, _ := roleOf(n.key)
	return n.kind == 0 && (kind == roleGroup || kind == roleSet || kind == roleFront || n.key == "label")
}

func (n node) isPlain() bool {
	return !slices.ContainsFunc(n.members, func(m node) bool { return m.kind != 0 })
}

func (n node) holdsObjects() bool { return n.kind == '[' && !n.isPlain() }

// isRecord tells an object that is one entry from one that holds some.
func (n node) isRecord() bool {
	has := func(wanted role) bool {
		return slices.ContainsFunc(n.members, func(m node) bool {
			kind, _ := roleOf(m.key)
			return m.kind == 0 && kind == wanted
		})
	}
	switch {
	case n.kind != '{':
		return false
	case slices.ContainsFunc(n.members, node.isList): // An entry may list its other answers.
		return has(roleWord) && has(roleClue) && !slices.ContainsFunc(n.members, node.holdsObjects)
	}
	return !slices.ContainsFunc(n.members, node.holdsObjects) || has(roleWord) || has(roleLanguage)
}

// areRecords reports whether the members of an object are records under their words: objects that nearly all start with one key.
func areRecords(members []node) bool {
	members = members[:min(len(members), sampleRows)]
	counts, most := map[string]int{}, 0
	for _, m := range members {
		if m.isRecord() && len(m.members) > 0 {
			counts[m.members[0].key]++
			most = max(most, counts[m.members[0].key])
		}
	}
	return most > 1 && most*10 > len(members)*9
}

func (n node) isLonePair() bool {
	return n.kind == '{' && len(n.members) == 1 && n.members[0].isPlain()
}

// haveOwnKeys tells [{"cat": "chat"}, {"dog": "chien"}, …] from [{"word": "cat"}, {"word": "dog"}, …].
func haveOwnKeys(members []node) bool {
	var keys []string
	for _, m := range members[:min(len(members), sampleRows)] {
		if m.isLonePair() {
			keys = append(keys, m.members[0].key)
		}
	}
	return countDistinct(keys)*10 > min(len(members), sampleRows)*8
}

// areMeanings tells {"cat": ["chat"], …} from {"pets": ["cat", "dog", "fish", "hen"], …}.
func areMeanings(members []node) bool {
	members = members[:min(len(members), sampleRows)]
	items := 0
	for _, m := range members {
		items += len(m.members)
	}
	areMany := len(members) > 20 && !looksLikeCode(members[0].key) // Few lists have so many topics, with so few words to each.
	return len(members) > 2 && items < 3*len(members) || areMany && items < 6*len(members)
}

// cellsIn returns the text of each member, even if that is empty, so that columns stay in line.
func cellsIn(members []node) (cells []string) {
	for _, m := range members {
		cells = append(cells, m.flat())
	}
	return cells
}

// flat returns all the text in a value.
func (n node) flat() string {
	if n.kind == 0 {
		return n.text
	}
	texts, joint := slices.DeleteFunc(cellsIn(n.members), func(text string) bool { return text == "" }), ", "
	if shareOf(texts, endsSentence) > 0.5 {
		joint = " "
	}
	return start(strings.Join(texts, joint), maxCellBytes)
}

// cellsOf puts a record's values under their names. Those of an object within it, or of the first in an array, count as its own.
func (j *jsonRows) cellsOf(record node) (cells []string) {
	var put func(name string, n node)
	put = func(name string, n node) {
		if n.holdsObjects() {
			n = n.members[0]
		}
		if n.kind == '{' {
			for _, m := range n.members {
				put(strings.TrimPrefix(name+"."+m.key, "."), m)
			}
			return
		}
		if !slices.Contains(j.names, name) && len(j.names) < maxColumns/4 {
			j.names = append(j.names, name)
		}
		if column := slices.Index(j.names, name); column >= 0 {
			cells = append(cells, make([]string, max(0, column+1-len(cells)))...)
			cells[column] = n.flat()
		}
	}
	if record.key != "" {
		put("key", node{text: record.key})
	}
	put("", j.renamed(record))
	return cells
}

// renamed gives a record's first fields the names that the first record has in their places, if it lacks
// those and both may hold words or clues. A file's phrases may so be under "german", and its nouns under "word".
func (j *jsonRows) renamed(record node) node {
	if j.first == nil {
		j.first = record.members[:min(len(record.members), maxColumns)]
	}
	has := func(fields []node, name string) bool {
		return slices.ContainsFunc(fields, func(m node) bool { return m.key == name })
	}
	for i := range min(len(j.first), len(record.members), 2) {
		name := j.first[i].key
		if has(record.members, name) || has(j.first, record.members[i].key) {
			continue
		}
		was, _ := roleOf(name)
		now, _ := roleOf(record.members[i].key)
		if min(was, now) > roleClue || was == roleClue && now == roleClue {
			record.members[i].key = name
		}
	}
	return record
}

func (j *jsonRows) commonest() shape {
	var counts [fields + 1]int
	for _, s := range j.shapes {
		counts[s]++
	}
	counts[other] = 0
	counts[fields] *= 2
	return shape(slices.Index(counts[:], slices.Max(counts[:])))
}

// table returns the rows, with all but those of the commonest shape marked as no entries.
func (j *jsonRows) table() table {
	chosen := j.commonest()
	for i := range j.rows {
		j.rows[i].share = 0.5 + float64(i)/float64(len(j.rows))/2
		if j.shapes[i] != chosen || chosen == other {
			j.rows[i].fault = reasonNotEntry
		}
	}
	t := table{rows: slices.Values(j.rows), headless: true}
	if chosen == fields {
		t.names = j.names
	}
	return t
}
