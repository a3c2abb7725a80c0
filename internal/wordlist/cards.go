package wordlist

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"hangman/internal/game"
	"hangman/internal/plain"
)

// Layouts in which a word has a line of its own, with its clue below.

// deck is what a text's first lines tell about its cards.
type deck struct {
	// level is that of the headings that may be words.
	level int
	// labels start a line of many cards, as "Meaning" and "Example" do. Each has a column, after those of the front and of the other lines.
	labels []string
	// isSpaced is set if nearly every line follows a gap.
	isSpaced bool
}

const firstLabel = 2

func deckOf(sample document) deck {
	lines := slices.Collect(withGaps(sample.lines()))
	d := deck{level: wordLevel(lines), isSpaced: shareOf(lines, func(r row) bool { return r.afterGap }) > 0.8}
	counts := map[string]int{"": -len(lines)}
	for _, line := range lines {
		label, _ := cutLabel(line)
		counts[label]++
		if counts[label] == max(2, len(lines)/15) && !isSection(label) {
			d.labels = append(d.labels, label)
		}
	}
	if float64(counts[""]+len(lines)) > 0.85*float64(len(lines)) {
		d.labels = nil
	}
	return d
}

// wordLevel returns the level at which most headings are different.
func wordLevel(lines []row) int {
	seen := map[string]bool{}
	return usualOf(only(lines, func(r row) bool {
		isNew := rowNoise(r) == reasonHeading && !seen[r.cell(0)]
		seen[r.cell(0)] = true
		return isNew
	}), func(r row) int { return r.level })
}

// cutLabel divides "Meaning: a pet". A heading is all label.
func cutLabel(line row) (label, value string) {
	text := line.cell(0)
	label, value, ok := strings.Cut(strings.Replace(text, "：", ":", 1), ":")
	if line.bold != "" {
		label, value, ok = line.bold, strings.TrimPrefix(text, line.bold), true
	}
	if !ok && line.fault != reasonHeading || len(label) > maxShown/2 || !hasLetter(label) || hasPrefix(value, "//") {
		return "", text
	}
	label = strings.Trim(label, " :：")
	return cmp.Or(map[string]string{"Q": question, "A": answer}[label], label), strings.TrimLeft(value, " :：-–—")
}

// columnOf returns the column that a line's label gives it, or 0, and what it says.
func (d deck) columnOf(line row) (column int, value string) {
	label, value := cutLabel(line)
	if at := slices.Index(d.labels, label); at >= 0 {
		return firstLabel + at, value
	}
	return 0, line.cell(0)
}

// front reports whether a line is a card's first. The card before it has no cells if what came before was none.
type front func(d deck, line, before row) bool

func frontAfterGap(_ deck, line, before row) bool { return line.afterGap || before.cells == nil }
func frontStandsOut(_ deck, line, _ row) bool     { return !line.indented }
func frontIsHeadword(_ deck, line, _ row) bool {
	return line.isHeadword && !hasPrefix(line.cell(0), ":") && line.mayBeEntry()
}
func frontIsMarked(_ deck, line, _ row) bool { return line.marked && !line.indented }

func frontHasClass(_ deck, line, _ row) bool { return endsInGrammar(line.cell(0)) }

func frontIsUnmarked(_ deck, line, _ row) bool { return !line.marked && !line.indented }

func frontIsHeading(d deck, line, _ row) bool {
	column, _ := d.columnOf(line)
	return rowNoise(line) == reasonHeading && line.level == d.level && column == 0 && !isSection(line.cell(0)) && !isOneLetter(line.cell(0))
}

// turnRowsAfterTitle is turnRows for a text whose first line only looks like a word.
func turnRowsAfterTitle(d document) rows {
	if lines := sampleOf(d.sample().lines()); len(lines) > 0 && plain.IsCapitalised(lines[0].cell(0)) {
		d.titleLine = lines[0].line
	}
	return turnRows(d)
}

// turnRows takes the lines by turns. If the first cards are in two languages, those keep the others in step.
func turnRows(d document) rows {
	first := sampleOf(cardRows(sides{}.frontByTurns, false)(d.sample()))
	languages := sidesOf(first[:min(len(first), 10)])
	if languages.contrast == 0 {
		languages = sides{}
	}
	return cardRows(languages.frontByTurns, false)(d)
}

func (s sides) frontByTurns(d deck, line, before row) bool {
	const plainly = 6
	isTitle := speaksOfList(before.cell(0)) && plain.IsCapitalised(initial(strings.TrimLeft(before.cell(0), digits+"stndrh"))) && !namesColumns([]string{before.cell(0), line.cell(0)})
	if before.cells == nil || line.afterGap && !d.isSpaced || isTitle {
		return true
	}
	lean := s.lean(line.cell(0))
	if before.isCut() {
		return lean > -2*plainly // Or else the card before has a back of two lines.
	}
	return lean > plainly && lean > plainly+s.lean(before.cell(0)) // Then it has none.
}

func frontIsShort(_ deck, line, before row) bool {
	endsLongLine := before.isCut() && len(before.cell(len(before.cells)-1)) > 60 && !endsSentence(before.text()) && line.isBeforeShort
	return !endsLongLine && wordCount(withoutNotes(line.cell(0))) <= 3 && !endsSentence(line.cell(0))
}

// frontHasFirstLabel is for "Word: cat", and frontHasNoLabel for a word above its "Meaning: a pet".
func frontHasFirstLabel(d deck, line, _ row) bool {
	column, _ := d.columnOf(line)
	if column != firstLabel {
		return false
	}
	kind, _ := roleOf(d.labels[0])
	return kind == roleUnknown || kind >= roleLanguage || d.labels[0] == question
}

func frontHasNoLabel(d deck, line, before row) bool {
	column, _ := d.columnOf(line)
	return d.labels != nil && column == 0 && (frontIsShort(d, line, before) || line.isCounted())
}

// cardRows makes a row of each card. Where lines have labels, those are the header. A heading is a front only amongHeadings.
func cardRows(isFront front, amongHeadings bool) func(document) rows {
	return func(text document) rows {
		return func(yield func(row) bool) {
			d := deckOf(text.sample())
			needsHeader := d.labels != nil
			var c card
			flush := func() bool {
				c.turnOver(d)
				if needsHeader && c.isWide() {
					needsHeader = false
					if !yield(row{line: c.line, cells: c.names(d), isHeader: true}) {
						return false
					}
				}
				done := slices.Insert(c.spare, 0, c.row)
				c = card{}
				return !slices.ContainsFunc(done, func(r row) bool { return r.cells != nil && !yield(r) })
			}
			for line := range withGaps(text.lines()) {
				starts := !c.inCode && isFront(d, line, c.row)
				if !starts && c.cells != nil && c.take(d, line) {
					continue
				}
				if !flush() {
					return
				}
				if starts && (line.mayBeEntry() || amongHeadings) {
					c = newCard(d, line)
				} else if !yield(line) {
					return
				}
			}
			flush()
		}
	}
}

// card is a row that is being put together from lines.
type card struct {
	row
	// label is that of its front, and column the one that its last line went to.
	label  string
	column int
	// spare are its lines that are no part of its clue, or would make it too long.
	spare []row
	// back is the first line of its back.
	back row
	// inCode is set between the fences of a block of code.
	inCode bool
}

func newCard(d deck, line row) card {
	c := card{row: line, column: 1}
	column, text := d.columnOf(line)
	if column > 0 {
		c.label = d.labels[column-firstLabel]
	}
	if !line.mayBeEntry() {
		c.fault = ""
		text = strings.TrimSuffix(text, ":")
		if hasPrefix(text, "[") {
			text = strings.Trim(text, "[]")
		}
	}
	c.cells = []string{text}
	if d.labels == nil {
		c.joint = " "
	}
	return c
}

// The labels of a card that asks for its word.
const question, answer = "Question", "Answer"

// turnOver puts a card's answer first, and its question in the column of that label.
func (c *card) turnOver(d deck) {
	at := firstLabel + slices.Index(d.labels, answer)
	if c.label == question && at > firstLabel && c.cell(at) != "" {
		c.label, c.cells[0], c.cells[firstLabel], c.cells[at] = answer, c.cells[at], c.cells[0], ""
	}
}

// names returns the header of cards like this one.
func (c *card) names(d deck) []string { return slices.Concat([]string{c.label, ""}, d.labels) }

// take adds a line to the card's back, unless it is no part of a card.
func (c *card) take(d deck, line row) bool {
	if line.fault == reasonQuotation {
		line.fault = ""
		line.cells[0] = strings.TrimLeft(line.cells[0], "> ")
	}
	column, text := d.columnOf(line)
	if c.isHeadword {
		text = strings.TrimLeft(text, ": \t")
	}
	if column == 0 && line.marked && isPair(text) && (d.labels == nil || c.column < firstLabel) { // Those under "Examples:" make no list.
		c.pairs++
	}
	isInner := c.level > 0 && (line.level > c.level || line.level == 0 && rowNoise(line) == reasonHeading)
	switch {
	case len(c.cells)+len(c.spare) >= maxColumns:
		return false
	case c.level > 0 && (c.inCode || hasPrefix(text, "```")):
		c.inCode = c.inCode != hasPrefix(text, "```")
		line.fault = cmp.Or(rowNoise(line), reasonQuotation)
		c.spare = append(c.spare, line)
		return true
	case c.isHeadword && !c.isCut() && isWordClass(text) && !endsInGrammar(c.cell(0)):
		c.cells[0] += " (" + strings.Trim(text, "()") + ")"
		return true
	case isTranscription(text), text == "?": // Obsidian puts that between a card's sides.
		c.spare = append(c.spare, line)
		return true
	case column == 0 && !line.mayBeEntry() && !isInner:
		return false
	case column > 0:
		c.column = column
	case d.labels == nil:
		c.column = len(c.cells)
	}
	clue := c.cell(c.column)
	if d.labels == nil {
		clue = strings.Join(c.cells[1:], " ")
	}
	if clue == "" {
		c.back, c.hasBullets = line, line.marked
	}
	if clue != "" && (utf8.RuneCountInString(clue+text) >= game.MaxClue || d.labels == nil && isUnder(line, c.back)) {
		line.fault = reasonQuotation
		c.spare = append(c.spare, line)
		return true
	}
	c.cells = append(c.cells, make([]string, max(0, c.column+1-len(c.cells)))...)
	c.cells[c.column] = strings.TrimSpace(c.cells[c.column] + " " + text)
	return true
}

// isCard is false of a heading above its list.
func isCard(r row) bool {
	word, hasOneLine := r.cell(0), len(r.cells) == 2
	hasShape := hasOneLine || len(r.cells) <= 5 && areUnlike(r) || usesItsWord(r) || endsInGrammar(word)
	if (!hasShape || quality(word) <= 0.6) && !isLabelledCard(r) {
		return false
	}
	headsList := r.pairs >= 3 || speaksOfList(word) || !hasOneLine && namesKindOfWords(word)
	return !headsList && !endsWrapped(word)
}

// isPair recognises a word with its clue, after a sign or in brackets.
func isPair(line string) bool {
	pair := row{cells: []string{line}}
	cutPair(&pair)
	return pair.isWide() && shortness(pair.cell(0)) == 1 && !game.IsGrammar(pair.cell(0))
}

func hasSenses(r row) bool { return r.hasBullets && r.pairs == 0 }

// areSenses tells words above their numbered meanings from headings above numbered lists: many have only one.
func areSenses(cards []row) float64 {
	return oneIf(len(cards) > 4) * ramp(shareOf(cards, func(r row) bool { return len(r.cells) == 2 }), 0, 0.15)
}

// areDefinitions is the share of cards whose back starts with more words than a plain list's next entry would have.
func areDefinitions(cards []row) float64 {
	return shareOf(cards, func(r row) bool { return wordCount(r.cell(1)) > 2 })
}

// notLists is the share of cards that are not just a heading above a list of pairs. A word that starts several backs is only a label.
func notLists(cards []row) float64 {
	counts := map[string]int{}
	for _, r := range cards {
		counts[wordOfPair(r.cell(1))]++
	}
	return shareOf(cards, func(r row) bool {
		first := wordOfPair(r.cell(1))
		return first == "" || counts[first] > 1 || usesWord(r.cell(0), first) && wordOfPair(r.cell(2)) == ""
	})
}

// wordOfPair returns the word of a line such as "cat: a pet", or else "".
func wordOfPair(line string) string {
	var pair row
	pair.cutAt(start(line, sniffBytes), append([]string{"   ", "\t", " / "}, typedSigns...)...)
	if word := pair.cell(0); wordCount(word) <= 3 && quality(word) > 0.8 && !game.IsGrammar(word) {
		return word
	}
	return ""
}

// usesItsWord reports whether a sentence on a card's back has its word, as an example does.
func usesItsWord(r row) bool {
	return r.isWide() && slices.ContainsFunc(r.cells[1:], func(cell string) bool { return isExample(r.cell(0), cell) })
}

func isShortCard(r row) bool {
	return len(r.cells) <= 4 && areUnlike(r) && isCard(r) && !namesRule(r.cell(0)) && !isOneLetter(r.cell(0))
}

func isLabelledCard(r row) bool {
	return r.joint == "" && len(r.cells) > firstLabel && quality(r.cell(0)) > 0.6 && !strings.ContainsAny(withoutNotes(r.cell(0)), digits)
}

// steadiness is the share of cards whose sides differ in one same way. In a plain list, neighbours differ now this way and now that.
func steadiness(cards []row) (most float64) {
	for _, compare := range []func(front, back string) float64{
		func(front, back string) float64 { return float64(cmp.Compare(scriptOf(front), scriptOf(back))) },
		func(front, back string) float64 { return oneIf(isEnglish(front)) - oneIf(isEnglish(back)) },
		func(front, back string) float64 {
			return float64(max(-1, min(1, (wordCount(back)-wordCount(front))/2)))
		},
	} {
		most = max(most, math.Abs(meanOf(cards, func(r row) float64 { return compare(withoutNotes(r.cell(0)), withoutNotes(r.cell(1))) })))
	}
	return max(contrastOf(cards), most-0.5/float64(len(cards)+1)) // A few may do so by chance.
}
