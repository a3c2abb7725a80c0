package wordlist

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hangman/internal/alphabet"
	"hangman/internal/game"
)

// candidate is a way in which a text may be laid out. To read a new one, add it to candidates.
type candidate struct {
	Layout
	rows func(document) rows
	// holds says, from 0 to 1, how far a row bears the layout out. Without it, any row of several cells does.
	holds func(row) float64
	// needs is the share of rows that must, before the layout is likelier than a phrase on each line.
	// weight is how much it gains if all do: the more, the rarer its sign is within a phrase.
	needs, weight float64
}

// The signs that people type between a word and its clue.
var (
	dashes = []string{" - ", " -- ", " --- ", "–", "—", "- ", " ― ", " − "}
	colons = []string{": ", "："}
	equals = []string{"-->", "<->", "->", "=>", "→", "⇒", "↔", "="}
)

func candidates(sample document) []candidate {
	all := []candidate{
		{Layout: WholeLines, rows: document.lines},
		{Layout{columns, "\t"}, delimitedBy("\t"), nil, 0.1, 1.2},
		{Layout{columns, "|"}, tableRows, nil, 0.1, 1},
		{Layout{columns, ";"}, delimitedBy(";"), semicolonHolds, 0.3, 0.8},
		{Layout{columns, ","}, commaRows, isTight, 0.3, 0.75},
		{Layout{columns, ","}, commaRows, nil, 0.7, 0.3},
		{Layout{columns, "  "}, spacedRows, nil, 0.5, 0.6},
		typed("=", equals, 0.3, 0.8), typed("-", dashes, 0.4, 0.7), typed(":", colons, 0.5, 0.55),
		{Layout{Kind: bold}, boldRows, nil, 0.4, 0.85},
		{Layout{Kind: brackets}, bracketRows, nil, 0.55, 0.4},
		{Layout{Kind: scripts}, scriptRows, nil, 0.6, 0.5},
		{Layout{columns, " "}, firstWordRows, isWordAndMore, 0.75, 0.3},
		{Layout{cards, "gap"}, cardRows(false, func(r row, lines int) bool { return r.afterGap || lines == 0 }), isCard, 0.6, 0.6},
		{Layout{cards, "heading"}, cardRows(true, func(r row, _ int) bool { return r.fault == reasonHeading }), isCard, 0.6, 1.3},
		{Layout{cards, "indent"}, cardRows(false, func(r row, _ int) bool { return !r.indented }), isCard, 0.6, 0.6},
		{Layout{cards, "bullet"}, cardRows(false, func(r row, _ int) bool { return r.marked }), isCard, 0.6, 0.5},
		{Layout{cards, "turn"}, cardRows(false, func(_ row, lines int) bool { return lines != 1 }), areUnlike, 0.7, 0.5},
	}
	for _, sign := range commonSigns(sample) {
		c := candidate{Layout{columns, sign}, signedRows(sign), nil, 0.6, 0.6}
		switch strings.TrimSpace(sign) { // These also stand within words, and between alternatives.
		case "-", "&", ".", "_":
			c.holds, c.weight = areUnlike, 0.3
		case "/":
			c.holds, c.needs, c.weight = areUnrelated, 0.7, 0.4
		}
		all = append(all, c)
	}
	return all
}

// commonSigns returns the three runs of symbols that most lines have within them.
func commonSigns(sample document) []string {
	isText := func(c rune) bool {
		return unicode.In(c, unicode.Letter, unicode.Mark, unicode.Digit) || strings.ContainsRune("\x00\"'’“”«»!?¿¡()[]", c)
	}
	lines := map[string]int{}
	for record := range sample.lines() {
		signs := strings.FieldsFunc(game.Masked(start(record.cells[0], sniffBytes)), isText)
		slices.Sort(signs)
		for _, sign := range slices.Compact(signs) {
			isKnown := strings.ContainsAny(sign, "\t|;,") || containsAny(sign, slices.Concat(dashes, equals)...) || slices.Contains(colons, strings.TrimLeft(sign, " "))
			if !isKnown && strings.TrimSpace(sign) != "" && len(sign) < 12 {
				lines[sign]++
			}
		}
	}
	signs := slices.SortedFunc(maps.Keys(lines), func(a, b string) int { return cmp.Or(lines[b]-lines[a], strings.Compare(a, b)) })
	return signs[:min(len(signs), 3)]
}

// typed is lines such as "word - clue". People mix their signs, so a line without its own is cut at any other.
func typed(name string, signs []string, needs, weight float64) candidate {
	others := slices.Concat(dashes, colons, equals, []string{"\t"})
	return candidate{
		Layout: Layout{columns, name}, needs: needs, weight: weight,
		rows: func(d document) rows {
			return d.split(func(r *row, line string) {
				if isCut := r.cutAt(line, signs...) || r.cutAt(line, others...); isCut && len(r.cells) == 2 && isSection(line) {
					r.cells = []string{line} // "Week 1: Animals"
				}
			})
		},
		holds: func(r row) float64 {
			if slices.Contains(signs, r.joint) {
				return 1
			}
			return 0.75
		},
	}
}

func signedRows(sign string) func(document) rows {
	return func(d document) rows {
		return d.split(func(r *row, line string) {
			if r.cutAt(line, sign) && strings.Contains(line, sign+`"`) {
				quoted, _ := cutRecord(line, sign, false)
				r.cells = quoted.cells
			}
		})
	}
}

func delimitedBy(separator string) func(document) rows {
	return func(d document) rows { return delimitedRows(d.text, separator) }
}

// commaRows is CSV. Quizlet quotes nothing, but only a person types a space after a comma.
func commaRows(d document) rows {
	return changed(records(d.text, ",", true), func(r *row) {
		word := slices.IndexFunc(r.cells, hasLetter)
		if word < 0 || word+2 >= len(r.cells) || startsWithSpace(r.cells[word+1]) {
			return
		}
		for i := len(r.cells) - 1; i > word+1; i-- {
			if startsWithSpace(r.cells[i]) && r.cell(i) != "" {
				r.cells = slices.Replace(r.cells, i-1, i+1, start(r.cells[i-1]+","+r.cells[i], maxCellBytes))
			}
		}
	})
}

func isTight(r row) float64 { return oneIf(!startsWithSpace(r.cells[1])) }

// semicolonHolds counts for less where it is set as punctuation is, with a space after it alone.
func semicolonHolds(r row) float64 {
	return 1 - 0.4*oneIf(startsWithSpace(r.cells[1]) && !strings.HasSuffix(r.cells[0], " "))
}

// tableRows is a Markdown table, whose header is the row above a rule, or any lines with bars.
func tableRows(d document) rows {
	lines := d.split(func(r *row, line string) {
		if !strings.Contains(line, "|") {
			return
		}
		if hasPrefix(line, "|") {
			line = strings.TrimSuffix(line[1:], "|")
		}
		record, _ := cutRecord(strings.ReplaceAll(line, `\|`, "/"), "|", false)
		r.cells, r.inTable = record.cells, true
	})
	return func(yield func(row) bool) {
		var above row
		for record := range lines {
			above.isHeader = above.inTable && record.inTable && isDivider(record.text()) && strings.Contains(record.text(), "-") &&
				slices.ContainsFunc(above.cells, mayBeName)
			if above.cells != nil && !yield(above) {
				return
			}
			above = record
		}
		yield(above)
	}
}

// mayBeName is false for a cell that is just like an entry. Markdown needs a header, so people put their first entry there.
func mayBeName(cell string) bool {
	kind, _ := roleOf(cell)
	first, _ := utf8.DecodeRuneInString(strings.TrimSpace(cell))
	return kind != roleUnknown || !unicode.IsLower(first)
}

func spacedRows(d document) rows {
	return d.split(func(r *row, line string) {
		if r.cutAt(line, "  ", "\u3000") {
			r.cells = slices.DeleteFunc(r.cells, func(cell string) bool { return strings.TrimSpace(cell) == "" })
		}
	})
}

func boldRows(d document) rows {
	return d.split(func(r *row, line string) {
		rest, ok := strings.CutPrefix(line, r.bold)
		if !ok || r.bold == "" || !hasLetter(rest) || strings.ContainsAny(rest, "|\t") {
			return
		}
		const signs = " :-–—=>→："
		clue := strings.TrimLeft(rest, signs)
		// What stands between the word and a sign, such as "(n.)", is a note on the word.
		if at := len(rest) - len(strings.TrimLeft(game.Masked(rest), " \x00")); strings.IndexAny(rest[at:], signs) == 0 {
			r.cells = []string{r.bold + rest[:at], strings.TrimLeft(rest[at:], signs)}
		} else {
			r.cells = []string{strings.TrimRight(r.bold, signs), clue}
		}
	})
}

func bracketRows(d document) rows {
	return d.split(func(r *row, line string) {
		masked := game.Masked(line)
		at := len(strings.TrimRight(masked, "\x00"))
		if note := []rune(line[at:]); len(note) > 2 && hasLetter(line[:at]) && !game.IsGrammar(string(note)) && (line[at-1] == ' ' || len(note) > 5 || isBeyondASCII(note[1])) {
			r.cells = []string{line[:at], string(note[1 : len(note)-1])}
		}
	})
}

// scriptRows cuts lines such as "apple яблоко" and "猫 ねこ cat" wherever the script changes.
func scriptRows(d document) rows {
	return d.split(func(r *row, line string) {
		var cells []string
		var last alphabet.Script
		from, wordStart := 0, 0
		for at, c := range game.Masked(line) {
			if unicode.IsSpace(c) {
				wordStart = at + len(string(c))
			}
			if !alphabet.IsLetter(c) {
				continue
			}
			script := alphabet.ScriptOf(c)
			isNewWord := !hasLetter(line[max(wordStart, at-maxShown):at])
			if isJapanese := (script == alphabet.Han || script == alphabet.Kana) && (last == alphabet.Han || last == alphabet.Kana); isJapanese && !isNewWord {
				continue
			}
			if last != "" && script != last && len(cells) < maxColumns {
				if isNewWord {
					at = wordStart
				}
				cells, from = append(cells, line[from:at]), at
			}
			last = script
		}
		if cells != nil {
			r.cells, r.joint = cutPinyin(append(cells, line[from:])), " "
			r.cells[0] = strings.TrimRight(r.cells[0], " -:,，")
		}
	})
}

// firstWordRows cuts off a line's first word or, if it ends in a number, that.
func firstWordRows(d document) rows {
	return d.split(func(r *row, line string) {
		at := strings.LastIndexByte(line, ' ')
		if at > 0 && hasLetter(line[at:]) {
			at = strings.IndexByte(line, ' ')
		}
		if at > 0 {
			r.cells = []string{line[:at], line[at:]}
		}
	})
}

// isWordAndMore recognises "the 2313", "perro dog" and "abandon v. to leave".
func isWordAndMore(r row) float64 {
	rest := strings.Fields(r.cell(1))
	return oneIf(!hasLetter(r.cell(1)) || len(rest) == 1 && areUnlike(r) > 0 || len(rest) > 1 && game.IsGrammar(rest[0]) && strings.ContainsAny(rest[0], ".("))
}

// cardRows makes a row of each run of lines, from one that is a card's front. isFront is told how many lines
// the card before has, which is 0 if what came before was none.
func cardRows(headingsAreWords bool, isFront func(line row, lines int) bool) func(document) rows {
	return func(d document) rows {
		return func(yield func(row) bool) {
			var card row
			lines := 0
			for line := range withGaps(d.lines()) {
				front := isFront(line, lines)
				if headingsAreWords && line.fault == reasonHeading || line.fault == reasonQuotation {
					line.fault, line.cells[0] = "", strings.TrimLeft(line.cells[0], "> ")
				}
				if front || lines == 0 || rowNoise(line) != "" || lines == maxColumns {
					if card.cells != nil && !yield(card) {
						return
					}
					card, lines = line, int(oneIf(front && rowNoise(line) == ""))
					card.joint = " "
				} else {
					card.cells, lines = append(card.cells, line.cells[0]), lines+1
				}
			}
			yield(card)
		}
	}
}

func isCard(r row) float64 {
	return oneIf(quality(r.cell(0)) > 0.6 && (len(r.cells) == 2 || len(r.cells) <= 5 && areUnlike(r) > 0))
}

// changed returns some rows, each after a change.
func changed(source rows, change func(*row)) rows {
	return func(yield func(row) bool) {
		for record := range source {
			change(&record)
			if !yield(record) {
				return
			}
		}
	}
}
