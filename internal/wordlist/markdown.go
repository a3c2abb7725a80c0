package wordlist

import (
	"html"
	"regexp"
	"strings"
	"sync"

	"hangman/internal/plain"
)

// The Markdown and HTML that notes are written in.

// isProgram reports whether a text starts with a block of code, whose fence names some language. People also name one only for its colours.
func isProgram(language, text string) bool {
	const languages = " python py java javascript js typescript ts c cpp csharp go rust ruby php sql bash sh shell css html mermaid dataview "
	if !plain.Listed(languages, language) {
		return false
	}
	block, _, _ := strings.Cut(start(text, sniffBytes), "```")
	return strings.Count(block, "\n") < 5 || strings.ContainsAny(block, "(){};=<>$\"")
}

// isUnderline reports whether a text starts with the rule that makes a heading of the line above.
func isUnderline(text string) bool {
	if !hasPrefix(text, "===", "---", "***", "~~~") {
		return false
	}
	line, _, _ := strings.Cut(start(text, maxShown*2), "\n")
	return strings.Trim(line, line[:1]+" ") == ""
}

// frontMatterSize measures the settings that some Markdown files start with, or the headers of a mail.
func frontMatterSize(text string) int {
	if hasPrefix(text, "From: ", "Von: ", "De: ", "De : ", "Content-Type: ") { // A mail's headers.
		if headers, _, ends := strings.Cut(start(text, sniffBytes/4), "\n\n"); ends && containsAny(headers, "@", "\nSubject: ", ": text/") {
			return len(headers)
		}
	}
	head := strings.Replace(start(text, sniffBytes/4), "\n...\n", "\n---\n", 1)
	for rule, sign := range map[string]string{"---": ":", "+++": " ="} { // YAML and TOML.
		inside, opens := strings.CutPrefix(strings.TrimLeft(head, " \t\n"), rule+"\n")
		settings, body, closes := strings.Cut(inside, "\n"+rule)
		isKnown := containsAny(strings.ToLower(settings), "title"+sign, "tags"+sign, "layout"+sign, "date"+sign, "aliases"+sign, "created"+sign)
		if opens && closes && (isKnown || strings.Contains(settings, sign) && hasPrefix(strings.TrimSpace(body), "# ")) {
			return len(head) - len(inside) + len(settings)
		}
	}
	return 0
}

// endOfComment returns what closes the comment, the styles or the script that a text starts with, or else "".
func endOfComment(text string) string {
	for _, tags := range [][2]string{{"<!--", "-->"}, {"<style", "</style>"}, {"<script", "</script>"}} {
		if hasPrefix(text, tags[0]) && strings.Contains(start(text, sniffBytes), tags[1]) {
			return tags[1]
		}
	}
	return ""
}

// isTag recognises a line that is one tag of HTML, but not the bare name of one, which a glossary may have.
func isTag(line string) bool {
	return hasPrefix(line, "<") && strings.IndexByte(line, '>') == len(line)-1 && (strings.Contains(line, `="`) || hasPrefix(line, "</", "<pre>"))
}

// linksToHeading recognises a line of a table of contents: "[Animals](#animals)".
func linksToHeading(line string) bool {
	line = strings.Trim(line, "| ")
	_, address, ok := strings.Cut(line, "](#")
	return ok && hasPrefix(line, "[") && strings.Index(address, ")") == len(address)-1
}

// definesLink recognises "[source]: https://example.com", and the "[//]: # (a comment)" that is made of it.
func definesLink(line string) bool {
	_, address, ok := strings.Cut(start(line, sniffBytes), "]: ")
	return ok && hasPrefix(line, "[") && hasPrefix(address, "http", "#", "<>")
}

// withoutEscapedNumber takes the backslash out of "1\. cat" and "\1. cat", as editors write a number that starts no list.
func withoutEscapedNumber(line string) string {
	before, after, ok := strings.Cut(start(line, len("1000\\.")), `\`)
	if ok && strings.Trim(before, digits) == "" && (before != "" && hasPrefix(after, ".", ")") || numberOf(after) > 0) {
		return before + line[len(before)+1:]
	}
	return line
}

func isBold(line string) bool {
	return hasPrefix(line, "**") && strings.HasSuffix(strings.TrimSuffix(line, ":"), "**") && strings.Count(line, "**") == 2
}

// markdown is compiled on first use, so that it costs nothing at start-up. Each pattern's groups are what it leaves.
var markdown = sync.OnceValue(func() []*regexp.Regexp {
	const before, after = `(^|[^\pL\pN_*])`, `($|[^\pL\pN_*])`
	var patterns []*regexp.Regexp
	for _, pattern := range []string{
		`!\[[^\]]*\]\([^)]*\)`, // ![picture](address)
		`\[([^\]]*)\]\((?:http[^()]*|[^()\s]*[./#])(?:[^()\s]|\([^()\s]*\))*\)`, // [link](address)
		`\[\[([^\]]*)\]\]`,                              // [[wiki link]]
		"`([^`]+)`",                                     // `code`
		`\*\*+([^*]+)\*\*+`,                             // **bold**
		`==([^= ][^=]*)==`,                              // ==highlight==
		before + `\*([^* ][^*]*)\*` + after,             // *italic*
		before + `__?([^_ ](?:[^_]*[^_ ])?)__?` + after, // _italic_ and __bold__
	} {
		patterns = append(patterns, regexp.MustCompile(pattern))
	}
	return patterns
})

// boldTags matches the ways in which HTML makes the start of a line stand out.
var boldTags = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:<(?:details|summary|b|strong)> *)+([^<]*[^< ]) *(?:</(?:summary|b|strong)>)+`)
})

// innerBreak matches a line break in HTML that has text before and after it, and shortcode the name of an emoji.
var (
	innerBreak = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`([\pL)]) *<br */?> *(\pL)`) })
	shortcode  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(^| ):[a-z_]{2,30}:( |$)`) })
)

var escaped = strings.NewReplacer(`\-`, "-", `\(`, "(", `\)`, ")", `\.`, ".", `\!`, "!", `\=`, "=", `\&`, "&")

// withoutMarkdown takes emphasis, links and tags out of a line.
func withoutMarkdown(line string) string {
	if len(line) > maxCellBytes || !strings.ContainsAny(line, "*_`[<&=:\\") {
		return line
	}
	if hasPrefix(line, ":") || strings.Contains(line, " :") {
		line = shortcode().ReplaceAllString(line, "$1")
	}
	if hasHTML(line) {
		line = textOfHTML(innerBreak().ReplaceAllString(line, "$1; $2"))
	} else if strings.Contains(line, ";") {
		line = html.UnescapeString(line)
	}
	line = escaped.Replace(strings.TrimSuffix(line, `\`))
	if containsAny(line, "*", "_", "`", "](", "[[", "==") && !hasPrefix(line, "==") {
		for _, pattern := range markdown() {
			line = pattern.ReplaceAllString(line, "$1$2$3")
		}
	}
	return line
}

// withTabsForCells makes a line of each row of an HTML table. Blank lines keep the numbering.
func withTabsForCells(text string) string {
	between := regexp.MustCompile(`</t[dh]>\s*<t[dh][^>]*>`)
	text = regexp.MustCompile(`(?s)<t[dh]\b.*?(</tr>|$)`).ReplaceAllStringFunc(text, func(cells string) string {
		joined := between.ReplaceAllString(cells, "\t")
		return joined + strings.Repeat("\n", strings.Count(cells, "\n")-strings.Count(joined, "\n"))
	})
	return regexp.MustCompile(`</?(table|thead|tbody|tr|td|th|col|colgroup)\b[^>]*>`).ReplaceAllString(text, "")
}

// withoutWikiMarks makes tables with bars of those of a wiki's source, whose rows are like "| cat || chat".
func withoutWikiMarks(text string) string {
	text = regexp.MustCompile(`(?m)^(\{\||\|[-}]).*$`).ReplaceAllString(text, "")
	return strings.NewReplacer("\n! ", "\n| ", "!!", "|", "||", "|").Replace(text)
}
