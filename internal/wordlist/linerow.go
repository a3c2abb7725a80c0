package wordlist

import (
	"regexp"
	"strings"
	"sync"

	"hangman/internal/game"
)

// How one line of a text is set out: its bullet, its indent, its emphasis, and whether it is a heading.

func (d document) rowOf(line string) row {
	record := row{indented: indentOf(line) > d.margin}
	line, record.afterGap = cutSender(strings.TrimSpace(line)) // Each message stands apart.
	line = withoutEscapedNumber(line)
	if strings.Count(line, "|") == 1 { // A page's table of one column may be copied so.
		line = strings.TrimSuffix(line, " |")
	}
	if hasPrefix(line, "- # ", "- ## ", "- ### ") { // An outliner makes a bullet of everything.
		line = line[len("- "):]
	}
	if d.backsInBrackets && isBracketed(line) {
		line, record.indented = line[1:len(line)-1], true
	}
	if d.isQuiz {
		line = quizLabel().ReplaceAllString(line, "$1: ")
	}
	if d.endInCommas {
		line = arrayItem(line)
	}
	record.number = numberOf(line)
	if d.marker != nil && !d.keepsNumbers {
		if at := d.marker.FindStringSubmatchIndex(start(line, maxShown)); at != nil {
			line, record.marked = strings.TrimSpace(line[at[3]:]), !hasPrefix(line, ">")
		}
	}
	if hasPrefix(line, "> - ", "> * ") && !record.indented { // A list may be quoted whole.
		line = line[len("> "):]
	}
	isNumberColumn := hasPrefix(line, "#|", "# |")
	hasHash := hasPrefix(line, "#") && isComment(line) && !isNumberColumn
	isHeading := hasHash || d.boldHeadings && isBold(line)
	if isHeading {
		if bare := withoutMarkdown(strings.Trim(line, "# ")); isDefinition(bare) || d.pairHeadings && wordOfPair(bare) != "" {
			line, isHeading = bare, false
		}
	}
	switch {
	case isHeading:
		record.fault = reasonHeading
		record.level = len(line) - len(strings.TrimLeft(line, "#"))
		line, _ = cutMarker(withoutMarkdown(strings.Trim(line, "# ")))
	case hasPrefix(line, ">"), len(line) > game.MaxWord && hasPrefix(line, "“") && strings.Index(line, "”") == len(line)-len("”"):
		record.fault = reasonQuotation
	case d.keepsNumbers:
		record.marked = record.number > 0
	default:
		if bare, marked := cutMarker(line); marked && (bare != "" || record.number < leastYear) {
			line, record.marked = bare, true
		}
		if linksToHeading(line) || definesLink(line) || isTag(line) || hasPrefix(line, "collapsed:: ", "id:: ") {
			record.fault = reasonComment
		}
		if d.openClues {
			line = strings.TrimSuffix(line, ":")
		}
	}
	if hasPrefix(line, "<") {
		line = boldTags().ReplaceAllString(line, "**$1** ")
	}
	if d.boldIsGap && record.fault == "" {
		line = boldWords().ReplaceAllString(start(line, maxCellBytes), "{{c1::$1}}")
	}
	for _, emphasis := range []string{"**", "`"} {
		if inside, ok := strings.CutPrefix(line, emphasis); ok && !isHeading && record.bold == "" {
			inside = strings.ReplaceAll(inside, emphasis+"/"+emphasis, "/")
			if bold, rest, closed := strings.Cut(inside, emphasis); closed && bold != "" {
				record.bold = withoutMarkdown(bold)
				line = bold + rest
			}
		}
	}
	record.cells = []string{withoutShorthand(withoutMarkdown(line))}
	return record
}

// quotedPair matches a word and its clue, each in quotes. Its groups are the two, and the sign between them.
var quotedPair = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^"([^"]*)"( *[:=]>? *)"([^"]*)"$`) })

// arrayItem takes off a line its comma, its quotes and the brackets that start or end the array.
func arrayItem(line string) string {
	line = strings.TrimRight(line, ", ")
	if strings.Count(line, "[") != strings.Count(line, "]") {
		line = strings.Trim(line, "[]; ")
	}
	if pair := quotedPair().FindStringSubmatch(start(line, sniffBytes)); pair != nil {
		return strings.Join(pair[1:], "")
	}
	return unquote(line)
}
