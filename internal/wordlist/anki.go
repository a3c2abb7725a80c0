package wordlist

import (
	"cmp"
	"html"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

func isAnki(text string) bool {
	return hasPrefix(text, "#separator:", "#html:", "#columns:", "#notetype", "#deck:", "#deck column:", "#tags:", "#tags column:", "#guid column:")
}

// anki reads Anki's "Notes in Plain Text", whose first lines say how the rest is laid out.
func (r *reading) anki(text string) error {
	r.list.Format = "Anki"
	t := table{ignored: map[int]bool{}, headless: true}
	separator := "\t"
	names := ""
	isHTML := hasHTML(start(text, sampleBytes))
	body, headers := text, 0
	for ; hasPrefix(body, "#") && headers < sampleRows; headers++ {
		var line string
		line, body, _ = strings.Cut(body, "\n")
		key, value, _ := strings.Cut(start(line[1:], sniffBytes), ":")
		switch key {
		case "separator":
			separator = ankiSeparator(value)
		case "html":
			isHTML = strings.TrimSpace(value) == "true"
		case "deck":
			r.list.Title = shown(value)
		case "columns":
			names = value
		case "deck column", "tags column", "guid column", "notetype column":
			if column, err := strconv.Atoi(strings.TrimSpace(value)); err == nil {
				t.ignored[column-1] = true
			}
		}
	}
	if names != "" {
		t.names = strings.Split(names, separator)
	}
	t.rows = records(strings.Repeat("\n", headers)+body, separator) // Blank lines keep the numbering.
	if isHTML {
		t.rows = withoutHTML(t.rows)
	} else {
		t.rows = mapCells(t.rows, withoutAnkiTags)
	}
	return r.table(t)
}

func ankiSeparator(name string) string {
	named := map[string]string{"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
	return cmp.Or(named[strings.ToLower(strings.TrimSpace(name))], name, "\t")
}

// cardMarkup is compiled on first use, so that it costs nothing at start-up.
var cardMarkup = sync.OnceValue(func() (m struct{ hidden, breaks, tags, media, cloze *regexp.Regexp }) {
	m.hidden = regexp.MustCompile(`(?is)<style.*?</style>|<script.*?</script>|<rt>.*?</rt>|<!--.*?-->`)
	m.breaks = regexp.MustCompile(`(?i)</?(br|div|p|li|hr|td|tr)\b[^<>]*>`)
	m.tags = regexp.MustCompile(`</?[a-zA-Z][^<>]*>`)
	m.media = regexp.MustCompile(`\[(sound|anki):[^\]]*\]|\[\[type:[^\]]*\]\]`)
	m.cloze = regexp.MustCompile(`\{\{c\d+::(.*?)(::.*?)?\}\}`)
	return m
})

func hasHTML(text string) bool {
	return containsAny(text, "</b>", "</i>", "</u>", "</div>", "</span>", "<br", "<img ", "&nbsp;", "&amp;", "[sound:")
}

func withoutHTML(source rows) rows {
	return mapCells(source, func(cell string) string {
		if strings.Contains(cell, "<") {
			m := cardMarkup()
			cell = m.tags.ReplaceAllString(m.breaks.ReplaceAllString(m.hidden.ReplaceAllString(cell, ""), " "), "")
		}
		return html.UnescapeString(withoutAnkiTags(cell))
	})
}

// withoutAnkiTags drops sounds, and fills the gaps of a cloze card.
func withoutAnkiTags(cell string) string {
	if !strings.ContainsAny(cell, "[{") {
		return cell
	}
	return cardMarkup().cloze.ReplaceAllString(cardMarkup().media.ReplaceAllString(cell, ""), "$1")
}

func mapCells(source rows, change func(string) string) rows {
	return func(yield func(row) bool) {
		for record := range source {
			for i, cell := range record.cells {
				record.cells[i] = change(start(cell, maxCellBytes))
			}
			if !yield(record) {
				return
			}
		}
	}
}
