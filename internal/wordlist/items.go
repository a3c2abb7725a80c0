package wordlist

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hangman/internal/game"
)

// Layouts in which a line holds several entries, and no clues.

// itemSigns are what may stand between them, with the weight of each: see candidate.
var itemSigns = []struct {
	sign   string
	weight float64
}{{",", 1}, {";", 1.05}, {"\t", 1.45}, {"|", 1.25}, {"  ", 0.85}, {" - ", 0.95}, {"/", 0.8}, {"•", 1}}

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
	if label, rest, ok := strings.Cut(start(line, maxShown), ": "); ok && !strings.Contains(label, sign) && rest != "" && strings.Contains(line, sign) {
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
		isCrowded := meanOf(sampleOf(itemLines(d.sample(), sign)), func(r row) float64 { return float64(r.filled()) }) >= 2
		first := true
		for record := range withGaps(d.lines()) {
			label, line := cutLabel(record.cell(0), sign)
			opens := first && header != NoHeader || !first && record.afterGap
			isAlone := len(line) <= maxShown && record.share < 1 && len(slices.Collect(itemsOf(line, sign))) == 1
			switch reason := noise(line); {
			case record.fault != "":
			case first && header == HasHeader:
				record.fault = reasonHeader
			case reason != "" && label == "":
				record.fault = reason
			case opens && record.share < 1 && (isAlone && isCrowded || len(line) <= maxShown && soundsLikeTitle(line) && !strings.Contains(line, ",")):
				record.fault = reasonHeading
			}
			first = false
			if record.fault == "" && label != "" {
				record.cells, record.fault = []string{label}, reasonHeading
			} else if record.fault != "" {
				line = ""
			}
			if record.fault != "" && !yield(record) {
				return
			}
			left := len(line)
			for item := range itemsOf(line, sign) {
				left -= len(item) + 1
				if !yield(row{line: record.line, cells: []string{item}, share: record.share - float64(left)/float64(len(d.text))}) {
					return
				}
			}
		}
	}
}

// itemEvidence says, from -1 to 1, how far the cells of some rows are entries side by side, rather than columns.
func itemEvidence(records []row, sign string) float64 {
	wide := slices.DeleteFunc(slices.Clone(records), func(r row) bool { return r.filled() < 2 })
	var cells []string
	for _, record := range wide {
		cells = append(cells, record.cells...)
	}
	if len(wide) == 0 || len(cells) < 2*(len(records)-len(wide)) {
		return -1
	}
	width := float64(len(cells)) / float64(len(wide))
	isTyped := shareOf(wide, func(r row) bool { return r.joint != "" }) > 0.5 && len(sign) == 1 && sign != "|"
	words := meanOf(cells, func(cell string) float64 { return float64(wordCount(cell)) })
	if len(wide) == 1 && !isSection(wide[0].bold) {
		return 2*oneIf(width > 2 && words < 3 && wide[0].bold == "" || width > 4 || len(records) == 1 && isTyped && words == 1) - 1
	}
	evidence := (width - 3) / 3
	switch {
	case shareOf(wide, func(r row) bool { return isSection(r.bold) }) > 0.5:
		return 1
	case shareOf(wide, func(r row) bool { return r.bold != "" }) > 0.5: // As likely, a word and its meanings.
		evidence = (width - 4) / 2
	case isTyped:
		evidence = (width - 2) / 1.4
	}
	distinct := len(slices.Compact(slices.Sorted(slices.Values(cells))))
	against := oneIf(words > 1.8) + oneIf(distinct*100 < len(cells)*80) + oneIf(namesColumns(wide[0].cells)) +
		oneIf(shareOf(cells, looksLikeCode) > 0.1) +
		oneIf(shareOf(wide, func(r row) bool { return scriptOf(r.cell(0)) != scriptOf(r.cell(r.width()-1)) }) > 0.6) +
		oneIf(shareOf(wide, func(r row) bool { return areRelated(r.cell(r.width()-2), r.cell(r.width()-1)) }) > 0.5)
	if len(wide) >= 4 && width <= 4 && all(wide, func(r row) bool { return r.filled() == wide[0].filled() }) {
		against++
	}
	return max(-1, min(1, evidence)-against)
}

// areWords reports whether some lines are runs of words rather than phrases: there
// is only one, or most of the text is too long for phrases, or no word ever repeats.
func areWords(lines []row) bool {
	var total, overlong, longLines int
	var words []string
	for _, record := range lines {
		line := record.cell(0)
		length, fields := utf8.RuneCountInString(line), strings.Fields(line)
		total += length
		if length > game.MaxWord {
			longLines++
			if len(fields) > 40 || len(fields) > 1 && !strings.ContainsAny(line, ".!?") {
				overlong += length
			}
		}
		words = append(words, fields...)
	}
	count := len(words)
	if len(lines) == 1 {
		return count > 2 && (longLines == 1 || !strings.Contains(lines[0].cell(0), ","))
	}
	slices.Sort(words)
	mostlyOverlong := overlong*2 > total && (longLines*2 >= len(lines) || len(lines) == 3 && count > 40)
	distinct := len(slices.Compact(words))
	return mostlyOverlong && distinct*10 > count*7 || count >= 8*len(lines) && count >= 24 && distinct == count
}
