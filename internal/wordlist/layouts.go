package wordlist

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"hangman/internal/game"
	"hangman/internal/plain"
)

// candidate is a way in which a text may be laid out. To read a new one, add it to candidates.
type candidate struct {
	Layout
	rows func(document) rows
	// holds says, from 0 to 1, how far a row bears the layout out. Without it, any row of several cells does.
	holds func(row) float64
	// atMost limits the share of rows that do, by what the rows show together.
	atMost func([]row) float64
	// needs is the share of rows that must, before the layout is likelier than a phrase on each line.
	// weight is how much it gains if all do: the more, the rarer its sign is within a phrase.
	needs, weight float64
}

// The signs that people type between a word and its clue.
var (
	dashes = []string{" - ", " -- ", " --- ", "–", "—", "- ", " ― ", " − "}
	colons = []string{": ", "：", ":- "}
	equals = []string{"-->", "<->", "->", "=>", "→", "⇒", "↔", "="}

	typedSigns = slices.Concat(dashes, colons, equals)
)

func candidates(sample document) []candidate {
	all := []candidate{
		{Layout: WholeLines, rows: document.lines},
		{Layout: Layout{columns, "\t"}, rows: tabRows, holds: tabHolds, needs: 0.1, weight: 1.2},
		{Layout: Layout{columns, "|"}, rows: tableRows, holds: barHolds, needs: 0.1, weight: 1},
		{Layout: Layout{columns, ";"}, rows: semicolonRows, holds: semicolonHolds, needs: 0.3, weight: 0.8},
		{Layout: Layout{columns, ","}, rows: commaRows, holds: wholly(isCommaRow), needs: 0.3, weight: 0.75},
		{Layout: Layout{columns, ","}, rows: commaRows, atMost: notForms, needs: 0.7, weight: 0.3},
		{Layout: Layout{columns, ","}, rows: commaRows, holds: wholly(hasNoEnding), atMost: bilingual, needs: 0.7, weight: 0.5},
		{Layout: Layout{columns, "  "}, rows: spacedRows, holds: spacesHold, needs: 0.5, weight: 0.6},
		{Layout: Layout{columns, "="}, rows: typedRows(equals), holds: isCutAt(equals), needs: 0.3, weight: 0.8},
		{Layout: Layout{columns, "-"}, rows: typedRows(dashes), holds: isCutAt(dashes), needs: 0.4, weight: 0.7},
		{Layout: Layout{columns, ":"}, rows: typedRows(colons), holds: isCutAt(colons), needs: 0.5, weight: 0.55},
		{Layout: Layout{columns, "…"}, rows: dottedRows, holds: wholly(isNoSentence), needs: 0.6, weight: 0.7},
		{Layout: Layout{Kind: bold}, rows: boldRows, holds: wholly(row.isBold), needs: 0.4, weight: 0.85},
		{Layout: Layout{Kind: inSentence}, rows: sentenceRows, holds: sentenceHolds, needs: 0.55, weight: 0.8},
		{Layout: Layout{Kind: brackets}, rows: bracketRows, holds: wholly(hasNoSign), needs: 0.55, weight: 0.4},
		{Layout: Layout{columns, "?"}, rows: quizRows, needs: 0.6, weight: 0.7},
		{Layout: Layout{Kind: annotated}, rows: spaceRows(afterNotes), holds: wholly(hasNoSign), needs: 0.6, weight: 0.6},
		{Layout: Layout{Kind: dictionary}, rows: dictionaryRows, holds: formsHold, atMost: areDefined, needs: 0.5, weight: 0.8},
		{Layout: Layout{Kind: dictation}, rows: dictationRows, needs: 0.6, weight: 1},
		{Layout: Layout{dictation, "gap"}, rows: dictationCards, holds: wholly(func(r row) bool { return r.isExact }), needs: 0.6, weight: 0.9},
		{Layout: Layout{Kind: numeral}, rows: numeralRows, atMost: numeralEvidence, needs: 0.6, weight: 1.5},
		{Layout: Layout{Kind: scripts}, rows: scriptRows, needs: 0.6, weight: 0.5},
		{Layout: Layout{columns, " "}, rows: spaceRows(afterFirstWord), holds: wholly(isWordAndMore), atMost: variety, needs: 0.75, weight: 0.3},
		{Layout: Layout{columns, " "}, rows: languageRows, holds: wholly(hasNoSign), atMost: bilingual, needs: 0.6, weight: 0.3},
		{Layout: Layout{columns, " "}, rows: spaceRows(afterCapitals), holds: wholly(hasNoSign), needs: 0.7, weight: 0.5},
		{Layout: Layout{columns, " "}, rows: spaceRows(beforeSentence), holds: wholly(isDefined), needs: 0.55, weight: 0.3},
		{Layout: Layout{columns, " "}, rows: definitionRows, holds: wholly(isDefined), needs: 0.7, weight: 0.4},
		{Layout: Layout{columns, " "}, rows: definitionRows, atMost: bilingual, needs: 0.7, weight: 0.5},
		{Layout: Layout{cards, "gap"}, rows: cardRows(frontAfterGap, false), holds: wholly(isCard), needs: 0.6, weight: 0.6},
		{Layout: Layout{cards, "heading"}, rows: cardRows(frontIsHeading, true), holds: wholly(isCard), atMost: notLists, needs: 0.6, weight: 1.3},
		{Layout: Layout{cards, "indent"}, rows: cardRows(frontStandsOut, false), holds: wholly(isCard), needs: 0.15, weight: 0.6},
		{Layout: Layout{cards, "bullet"}, rows: cardRows(frontIsMarked, false), holds: wholly(isCard), needs: 0.6, weight: 0.5},
		{Layout: Layout{cards, "senses"}, rows: cardRows(frontIsUnmarked, false), holds: wholly(hasSenses), atMost: areSenses, needs: 0.7, weight: 1.2},
		{Layout: Layout{cards, "headword"}, rows: cardRows(frontIsHeadword, false), holds: wholly(isCard), needs: 0.6, weight: 0.9},
		{Layout: Layout{cards, "headword"}, rows: cardRows(frontHasClass, false), holds: wholly(isCard), atMost: areDefinitions, needs: 0.7, weight: 0.6},
		{Layout: Layout{cards, "turn"}, rows: turnRows, holds: wholly(isCard), atMost: steadiness, needs: 0.7, weight: 0.5},
		{Layout: Layout{cards, "turn"}, rows: turnRowsAfterTitle, holds: wholly(isCard), atMost: steadiness, needs: 0.7, weight: 0.45},
		{Layout: Layout{cards, "short"}, rows: cardRows(frontIsShort, false), holds: wholly(isShortCard), needs: 0.7, weight: 0.45},
		{Layout: Layout{cards, "label"}, rows: cardRows(frontHasFirstLabel, false), holds: wholly(isLabelledCard), needs: 0.6, weight: 0.7},
		{Layout: Layout{cards, "no label"}, rows: cardRows(frontHasNoLabel, false), holds: wholly(isLabelledCard), needs: 0.6, weight: 1},
	}
	for _, sign := range commonSigns(sample) {
		all = append(all, signCandidate(sign))
		if sign == "-" || strings.TrimSpace(sign) == "/" { // It joins the parts or the forms of a word, but not two languages.
			all = append(all, candidate{Layout: Layout{columns, sign}, rows: signedRows(sign), atMost: bilingual, needs: 0.6, weight: 0.5})
		}
	}
	return all
}

// signCandidate is the layout of a sign that is the file's own choice, such as " :: ".
func signCandidate(sign string) candidate {
	c := candidate{Layout: Layout{columns, sign}, rows: signedRows(sign), needs: 0.6, weight: 0.6}
	switch strings.TrimSpace(sign) {
	case "-", "&", ".", "_", "·": // These also stand within words.
		c.holds = wholly(func(r row) bool {
			return areUnlike(r) || isSyllabic(r.cell(0)) || isNumber(r.cell(1)) || isRunInHeading(r) || r.joint == "." && len(r.cells) == 2 && len(r.cell(1)) > len("com")
		})
		c.weight = 0.3
	case "/": // This also stands between alternatives.
		c.holds = wholly(areUnrelated)
		c.needs = 0.7
		c.weight = 0.4
	}
	return c
}

// isRunInHeading recognises "Arid. Very dry.", and not "St. Paul".
func isRunInHeading(r row) bool {
	return r.joint == ". " && len(r.cell(0)) > len("Mrs") && wordCount(r.cell(0)) <= 2 && plain.IsCapitalised(r.cell(1)) && wordCount(r.cell(1)) > 1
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
			if !hasOwnCandidate(sign) && strings.TrimSpace(sign) != "" && len(sign) < 12 {
				lines[sign]++
			}
		}
	}
	signs := slices.SortedFunc(maps.Keys(lines), func(a, b string) int { return cmp.Or(lines[b]-lines[a], strings.Compare(a, b)) })
	return signs[:min(len(signs), 3)]
}

func hasOwnCandidate(sign string) bool {
	return strings.ContainsAny(sign, "\t|;,") || containsAny(sign, "....", "……") ||
		containsAny(sign, dashes...) || containsAny(sign, equals...) ||
		slices.Contains(colons, strings.TrimLeft(sign, " ")) || hasPrefix(sign, ": ") && strings.TrimSpace(sign) == ":"
}

var longArrow = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`<?(--+|==+)>`) })

// typedRows is lines such as "word - clue". People mix their signs, so a line without its own is cut at any other.
func typedRows(signs []string) func(document) rows {
	others := slices.Concat(typedSigns, []string{"\t"})
	return func(d document) rows {
		return d.splitAmongTables(func(r *row, line string) {
			if containsAny(line, "-->", "==>") {
				line = longArrow().ReplaceAllString(line, "->")
			}
			isCut := r.cutAt(line, signs...) && (wordCount(r.cell(0)) <= 6 || !holdsSeparator(r.cell(0))) // Or the sign is within a clue.
			if !isCut && !r.cutAt(line, others...) {
				cutAtSlip(r, line, signs[0])
			}
			if len(r.cells) == 2 && isSection(line) { // "Week 1: Animals"
				r.cells = []string{line}
			}
		})
	}
}

// cutAtSlip cuts a line whose sign lacks the space after it: "cat -it purrs", but not "der Tisch, -e".
func cutAtSlip(r *row, line, sign string) {
	slip := strings.TrimRight(sign, " ")
	if _, clue, ok := strings.Cut(line, slip); ok && len(clue) > 3 && startsWithLetter(clue) && !strings.Contains(line, ","+slip) && r.cutAt(line, slip) {
		r.joint = sign
	}
}

// isCutAt counts a row for less if it was cut at another sign than these.
func isCutAt(signs []string) func(row) float64 {
	return func(r row) float64 {
		if slices.Contains(signs, r.joint) {
			return 1
		}
		return 0.75
	}
}

func signedRows(sign string) func(document) rows {
	return func(d document) rows {
		return d.split(func(r *row, line string) {
			switch {
			case sign == "，" && !strings.Contains(line, sign) && strings.Count(line, ", ") > 1: // Its writer changed keyboards.
				r.cutAt(line, ", ")
			case sign == "-" && r.cutAt(line, dashes...): // Then any hyphen is within a word.
				r.joint = sign
			case r.cutAt(line, sign) && strings.Contains(line, sign+`"`):
				quoted, _ := cutRecord(line, sign, false)
				r.cells = quoted.cells
			}
		})
	}
}

func spacedRows(d document) rows {
	return d.split(func(r *row, line string) {
		if r.cutAt(line, "  ", "\u3000") {
			r.cells = slices.DeleteFunc(r.cells, isBlank)
		} else if cutTranslation(r, line); r.isCut() { // The word was too long to leave room for more spaces.
			r.cells[0], r.joint = strings.TrimRight(r.cells[0], " -–=:"), " "
		}
	})
}

func spacesHold(r row) float64 { return 1 - 0.7*oneIf(r.isRunOn()) }

// dottedRows cuts lines at the dots that lead the eye from a word to its clue.
func dottedRows(d document) rows {
	return d.split(func(r *row, line string) {
		if r.cutAt(line, "....", "……") {
			r.cells = []string{r.cells[0], strings.TrimLeft(line[len(r.cells[0]):], ".…")}
		}
	})
}

// isNoSentence is false of a sentence that has been cut at its gap.
func isNoSentence(r row) bool {
	word, clue := r.cell(0), r.cell(1)
	isTranslated := areUnlike(r) && (wordCount(word) == 1 || scriptOf(word) != scriptOf(clue))
	return plain.IsCapitalised(clue) || hasLetter(clue) && !isSentenceCase(word+" "+clue) || isTranslated
}

// isBlank is true of nothing, and of a rule to write on.
func isBlank(cell string) bool { return strings.Trim(cell, " \u3000\t_") == "" }

func boldRows(d document) rows {
	return d.splitAmongTables(func(r *row, line string) {
		rest, ok := strings.CutPrefix(line, r.bold)
		if r.bold == "" && !r.indented && (r.marked || containsAny(line, dashes...) && wordOfPair(line) != "") { // Its writer forgot the bold.
			r.cutAt(line, typedSigns...)
		}
		if !ok || r.bold == "" || !hasLetter(rest) || hasPrefix(strings.TrimLeft(rest, " "), "|", "\t") && !strings.HasSuffix(r.bold, ":") {
			return
		}
		const signs = " :-–—=>→："
		// What stands between the word and a sign, such as "(n.)", is a note on the word.
		noteEnd := len(rest) - len(strings.TrimLeft(game.Masked(rest), " \x00"))
		if strings.IndexAny(rest[noteEnd:], signs) == 0 {
			r.cells = []string{r.bold + rest[:noteEnd], strings.TrimLeft(rest[noteEnd:], signs)}
		} else {
			r.cells = []string{strings.TrimRight(r.bold, signs), strings.TrimLeft(rest, signs)}
		}
	})
}

func bracketRows(d document) rows {
	return d.split(func(r *row, line string) {
		cutBrackets(r, line)
		if r.isCut() || !r.cutAt(line, dashes...) {
			return
		}
		var first row // "knee (genou) - knees" has its clue in brackets too, and then a remark.
		cutBrackets(&first, r.cell(0))
		if first.isCut() {
			r.cells = slices.Replace(r.cells, 0, 1, first.cells...)
		}
	})
}

// hasNoSign is false of a line that was cut at a sign, for lack of what its layout looks for.
func hasNoSign(r row) bool { return r.joint == "" }

// cutBrackets takes the brackets that end a line for its clue, but not those of "jardin (m)" or "ami(e)".
func cutBrackets(r *row, line string) {
	line = strings.TrimRight(line, ".,;")
	at := len(strings.TrimRight(game.Masked(line), "\x00"))
	word, note := line[:at], []rune(line[at:])
	if len(note) <= len("()") || !hasLetter(word) || game.IsGrammar(string(note)) || isReference(string(note)) {
		return
	}
	isEnding := !strings.HasSuffix(word, " ") && len(note) <= len("(ive)") && !isBeyondASCII(note[1])
	isFurigana := note[0] == '[' && hasHan(word) && isKana(string(note))
	if !isEnding && !isFurigana && !isInSyllables(strings.TrimSpace(word), string(note[1:len(note)-1])) {
		r.cells = []string{word, string(note[1 : len(note)-1])}
	}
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
