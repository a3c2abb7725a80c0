package wordlist

import (
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// What comes along when words are copied from a page, a PDF, a chat or a spreadsheet.

// cleanWord takes off a word all that came along with it.
func cleanWord(word string) string {
	if bare := strings.TrimRight(word, " _"); hasPrefix(word[len(bare):], " ___") { // Rules to write on.
		word = bare
	}
	for _, clean := range []func(string) string{withoutBackticks, withoutShorthand, withoutSyllableDots, withoutTicks, withoutQuotes, withoutLigatures} {
		word = clean(word)
	}
	return word
}

// cleanClue does the same for a clue.
func cleanClue(clue string) string {
	if isBlank(clue) {
		return ""
	}
	if hasPrefix(clue, ": ", "= ", "- ", "– ", "— ", "→ ", "| ", "~ ") { // A sign that a tab has lined up, or that follows a note.
		_, clue, _ = strings.Cut(clue, " ")
	}
	return withoutLigatures(withoutFootnotes(withoutBackticks(clue)))
}

// withoutTicks cuts off what follows a word and is no part of it, such as the mark of a footnote, or an emoji.
func withoutTicks(word string) string {
	const joiner, skinTones = "\u200d", "🏻🏼🏽🏾🏿"
	bare := strings.TrimRightFunc(word, func(c rune) bool {
		return strings.ContainsRune(" ,*†:\uFE0F"+joiner+skinTones, c) || isBullet(c)
	})
	if hasPrefix(word[len(bare):], joiner) { // After a letter it is spelling, as in Malayalam.
		bare += joiner
	}
	if len(bare) <= 2 {
		return word
	}
	return bare
}

// withoutQuotes takes the quotation marks off a phrase that stands wholly within them.
func withoutQuotes(word string) string {
	const marks = `"“”„«»`
	bare := strings.Trim(word, marks+" ")
	if bare == "" || hasPrefix(word, bare) || strings.HasSuffix(word, bare) || strings.ContainsAny(bare, marks) {
		return word
	}
	return bare
}

// withoutBackticks takes off a text the half of a pair that a cut has left on it. A last single one may be a letter, as in Uzbek.
func withoutBackticks(text string) string {
	if strings.Count(text, "`")%2 == 0 {
		return text
	}
	return strings.TrimSuffix(strings.TrimLeft(text, "`"), "```")
}

var footnotes = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`([.,;:!?”"])(\[(\d{1,3}|citation needed)\])+`) })

// withoutFootnotes takes the "[1]" out of a sentence from an encyclopedia.
func withoutFootnotes(clue string) string {
	if !strings.Contains(clue, "[") {
		return clue
	}
	return footnotes().ReplaceAllString(start(clue, maxCellBytes), "$1")
}

var ligatures = strings.NewReplacer("ﬀ", "ff", "ﬁ", "fi", "ﬂ", "fl", "ﬃ", "ffi", "ﬄ", "ffl", "ﬅ", "st", "ﬆ", "st")

// withoutLigatures parts the letters that a PDF has set as one.
func withoutLigatures(text string) string {
	if !strings.Contains(text, "\xef\xac") { // They all start with these bytes.
		return text
	}
	return ligatures.Replace(text)
}

// sender matches the time and the name that a chat puts before a message: "[8/1/27, 17:45] Mum: ", "8/1/27, 17:45 - Mum: " or "17:45:02 From Mum: ".
var sender = sync.OnceValue(func() *regexp.Regexp {
	const moment = `[\d/., -]*\d:\d\d[\d/.,: ]*([AaPp]\.?[Mm]\.?[\d/., ]*)?`
	return regexp.MustCompile(`^(\[` + moment + `\]|\d+[/.]` + moment + ` -|\d\d:\d\d:\d\d\s+From) [^:]{1,40}:( |$)`)
})

func cutSender(line string) (message string, found bool) {
	if !hasPrefix(line, "[") && !strings.ContainsAny(start(line, 1), digits) {
		return line, false
	}
	at := len(sender().FindString(start(line, maxShown)))
	return line[at:], at > 0
}

// garbling matches the first bytes of Latin, Greek, Cyrillic and Arabic letters and of quotes in UTF-8, when they are read as Western European.
var garbling = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[Â-ÅÎ-ÑØÙ]|â€`) })

// ungarbled returns "Bäckerei" for "BÃ¤ckerei", as Excel saves a CSV file that it has opened in the wrong encoding.
func ungarbled(text string) string {
	if !strings.Contains(text, "\xc3") || len(text) > maxCellBytes || !garbling().MatchString(text) {
		return text
	}
	whole := text
	if text != strings.ToUpper(text) { // The second half of an à was a no-break space.
		whole = strings.ReplaceAll(text+" ", "Ã ", "Ã\u00a0")
	}
	if raw, err := charmap.Windows1252.NewEncoder().String(whole); err == nil && utf8.ValidString(raw) {
		return strings.TrimRight(raw, " ")
	}
	return text
}
