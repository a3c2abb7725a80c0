package wordlist

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hangman/internal/game"
	"hangman/internal/plain"
)

// Layouts in which a line holds several entries, and no clues.

// itemSigns are what may stand between them, with the weight of each: see candidate.
var itemSigns = []struct {
	sign   string
	weight float64
}{{",", 1}, {";", 1.05}, {"\t", 1.45}, {"|", 1.25}, {"  ", 0.85}, {" - ", 0.95}, {"/", 0.8}, {"•", 1}}

// scoreItems returns the layouts of several entries to a line that make a difference to a sample.
func scoreItems(sample document, header Header) []scored {
	var layouts []scored
	add := func(sign string, records []row, gain float64) {
		words := meanOf(records, func(r row) float64 { return meanOf(r.cells, quality) })
		read := func(d document) rows { return itemRows(d, sign, header) }
		layouts = append(layouts, scored{Layout{items, sign}, read, words * (1 + gain)})
	}
	for _, s := range itemSigns {
		records := sampleOf(itemLines(sample, s.sign))
		if slices.ContainsFunc(records, func(r row) bool { return r.filled() > 2 || r.joint != "" }) {
			add(s.sign, records, s.weight*itemEvidence(records, s.sign))
		}
	}
	gain := -0.95 // Any text can be read as single words, which are all of perfect quality.
	if areWords(sampleOf(sample.lines())) {
		gain = 0.5
	}
	add(EveryWord.Sign, sampleOf(itemLines(sample, EveryWord.Sign)), gain)
	return layouts
}

// itemsOf yields the entries of a line. A space as the sign stands for any break between words.
func itemsOf(line, sign string) iter.Seq[string] {
	return func(yield func(string) bool) {
		pieces := strings.FieldsFuncSeq(line, func(c rune) bool { return unicode.IsSpace(c) || c == ',' || c == ';' })
		if sign != " " {
			pieces = piecesOf(line, sign)
		}
		for piece := range pieces {
			item, _ := cutMarker(piece)
			if strings.ContainsAny(item, `"'`) {
				item = unquote(item)
			}
			if item != "" && !yield(item) {
				return
			}
		}
	}
}

func piecesOf(line, sign string) iter.Seq[string] {
	if sign == "," {
		line = strings.NewReplacer("，", ",", "、", ",", "،", ",").Replace(line)
		if strings.Contains(line, sign) && strings.Count(line, ".") == 1 { // The list is written as a sentence.
			line = strings.TrimSuffix(line, ".")
		}
	}
	return func(yield func(string) bool) {
		at := 0
		for piece := range strings.SplitSeq(game.Masked(line), sign) {
			if !yield(line[at : at+len(piece)]) {
				return
			}
			at += len(piece) + len(sign)
		}
	}
}

func unquote(item string) string {
	item = strings.Trim(item, `"`)
	if len(item) > 1 && item[0] == '\'' && item[len(item)-1] == '\'' {
		return item[1 : len(item)-1]
	}
	return item
}

// cutLabel takes the "Week 1: " off a line of items, and the brackets of an array.
func cutLabel(line, sign string) (label, rest string) {
	if hasPrefix(line, `["`, `['`) {
		return "", strings.Trim(line, "[];")
	}
	label, rest, ok := strings.Cut(start(line, maxShown), ": ")
	if ok && rest != "" && !strings.Contains(label, sign) && strings.Contains(line, sign) {
		return label, line[len(label)+len(": "):]
	}
	return "", line
}

// itemLines makes a row of each line, with its first items as the cells.
func itemLines(d document, sign string) rows {
	return changed(d.lines(), func(r *row) {
		label, line := cutLabel(r.cell(0), sign)
		if r.fault != "" || noise(line) != "" {
			return
		}
		r.bold = label
		r.cells = nil
		r.hasHole = len(sign) == 1 && sign != " " && strings.Contains(strings.Trim(line, sign), sign+sign)
		if strings.Contains(line, sign+" ") || sign == "," && strings.ContainsAny(line, "，、،") {
			r.joint = sign + " "
		}
		for item := range itemsOf(line, sign) {
			r.cells = append(r.cells, item)
			if len(r.cells) == maxColumns {
				break
			}
		}
	})
}

// itemRows makes a row of each entry, and of each label and heading.
func itemRows(d document, sign string, header Header) rows {
	return func(yield func(row) bool) {
		perLine := meanOf(sampleOf(itemLines(d.sample(), sign)), func(r row) float64 { return float64(r.filled()) })
		isFirst := true
		for record := range withGaps(d.lines()) {
			label, line := cutLabel(record.cell(0), sign)
			mayBeHeading := record.afterGap
			if isFirst {
				mayBeHeading = header != NoHeader
			}
			switch {
			case record.fault != "":
			case isFirst && header == HasHeader:
				record.fault = reasonHeader
			case label == "" && noise(line) != "":
				record.fault = noise(line)
			case record.afterGap && perLine >= 2 && sign != " " && !strings.Contains(line, sign) && isProse(line):
				record.fault = reasonInstruction
			case mayBeHeading && record.share < 1 && headsItems(line, sign, perLine):
				record.fault = reasonHeading
			}
			isFirst = false

			if record.fault != "" {
				line = ""
			} else if label != "" {
				record.cells = []string{label}
				record.fault = reasonHeading
			}
			if record.fault != "" && !yield(record) {
				return
			}
			left := len(line)
			for item := range itemsOf(line, sign) {
				left -= len(item) + 1
				share := record.share - float64(left)/float64(len(d.text))
				if !yield(row{line: record.line, cells: []string{item}, share: share}) {
					return
				}
			}
		}
	}
}

func isProse(line string) bool {
	return strings.HasSuffix(line, ".") && wordCount(start(line, sniffBytes)) > 4
}

// headsItems reports whether a line is a heading, among lines that have about so many entries each.
func headsItems(line, sign string, perLine float64) bool {
	if len(line) > maxShown {
		return false
	}
	count := len(slices.Collect(itemsOf(line, sign)))
	namesClass := count == 2 && perLine >= 4 && strings.ContainsAny(line, digits) // "Spellings, year 2"
	return count == 1 && perLine >= 2 || namesClass || soundsLikeTitle(line) && !strings.Contains(line, ",")
}

// itemEvidence says, from -1 to 1, how far the cells of some rows are entries side by side, rather than columns.
func itemEvidence(records []row, sign string) float64 {
	wide := only(records, row.isWide)
	var cells []string
	for _, record := range wide {
		cells = append(cells, record.cells...)
	}
	if len(wide) == 0 || len(cells) < 2*(len(records)-len(wide)) {
		return -1
	}
	width := float64(len(cells)) / float64(len(wide))
	words := meanOf(cells, func(cell string) float64 { return float64(wordCount(cell)) })
	isSpaced := shareOf(wide, func(r row) bool { return r.joint != "" }) > 0.5
	isTyped := isSpaced && len(sign) == 1 && sign != "|"

	if shareOf(wide, func(r row) bool { return namesKindOfWords(r.bold) }) > 0.5 {
		return 1
	}
	if len(wide) == 1 {
		areShort := width > 2 && words < 3 && wide[0].bold == ""
		isWholeText := len(records) == 1 && isTyped && words == 1
		if areShort || isWholeText || width > 4 {
			return 1
		}
		return -1
	}
	evidence := (width - 3) / 3
	if shareOf(wide, func(r row) bool { return r.bold != "" }) > 0.5 { // As likely, a word and its meanings.
		evidence = (width - 4) / 2
	} else if isTyped {
		evidence = (width - 2) / 1.4
	}
	against := signsOfColumns(wide, cells) + oneIf(words > 1.8)
	return max(-1, min(1, evidence)-against)
}

// namesKindOfWords recognises the labels "Week 2", "Verbs" and "Tricky words".
func namesKindOfWords(label string) bool {
	return isSection(label) || slices.ContainsFunc(lowerWords(label), func(word string) bool {
		singular, isPlural := strings.CutSuffix(word, "s")
		return isPlural && len(singular) > 2 && (meaningOf(word).role == roleWord || game.IsGrammar(singular))
	})
}

// signsOfColumns counts the ways in which some rows, with these cells, are like a table.
func signsOfColumns(records []row, cells []string) float64 {
	first := records[0]
	last := func(r row, back int) string { return r.cell(r.width() - back) }

	repeats := countDistinct(cells)*100 < len(cells)*80
	hasCodes := shareOf(cells, looksLikeCode) > 0.1
	changesScript := shareOf(records, func(r row) bool {
		return scriptOf(r.cell(0)) != scriptOf(r.cell(1)) || scriptOf(r.cell(0)) != scriptOf(last(r, 1))
	}) > 0.6
	hasForms := shareOf(records, func(r row) bool { return areRelated(last(r, 2), last(r, 1)) }) > 0.5
	isEven := len(records) >= 4 && len(cells) <= 4*len(records) && all(records, func(r row) bool { return r.filled() == first.filled() })
	hasHoles := shareOf(records, func(r row) bool { return r.hasHole }) > 0.2
	hasClues := shareOf(records, func(r row) bool { return containsAny(r.text(), " - ", " – ", " = ") }) > 0.6

	count := 0.0
	for _, sign := range []bool{namesColumns(first.cells), repeats, hasCodes, changesScript, hasForms, isEven, hasHoles, hasClues} {
		count += oneIf(sign)
	}
	return count
}

// areWords reports whether some lines are runs of words rather than phrases: there
// is only one, or most of the text is too long for phrases, or no word ever repeats.
func areWords(lines []row) bool {
	var total, overlong, longLines int
	var words []string
	for _, record := range lines {
		line := record.cell(0)
		length := utf8.RuneCountInString(line)
		fields := strings.Fields(line)
		total += length
		if length > game.MaxWord {
			longLines++
			if len(fields) > 40 || len(fields) > 1 && !strings.ContainsAny(line, ".!?") {
				overlong += length
			}
		}
		words = append(words, fields...)
	}
	count, distinct := len(words), countDistinct(words)
	if len(lines) == 1 {
		return count > 2 && (longLines == 1 || !strings.Contains(lines[0].cell(0), ","))
	}
	perLine := func(r row) int { return len(strings.Fields(r.cell(0))) }
	usual := usualOf(lines, perLine)
	isEven := usual >= 4 && count >= 12 && shareOf(lines, func(r row) bool { return perLine(r) == usual && !plain.IsCapitalised(r.cell(0)) }) >= 0.75
	if (isEven || count >= 8*len(lines) && count >= 24) && distinct == count {
		return true
	}
	manyAreLong := longLines*2 >= len(lines) || len(lines) == 3 && count > 40
	return manyAreLong && overlong*2 > total && distinct*10 > count*7
}
