package wordlist

import (
	"slices"
	"strings"

	"hangman/internal/alphabet"
	"hangman/internal/plain"
)

// norms is what a table's entries are usually like. A row that is different may be a heading, an instruction or the rest of a clue.
type norms struct {
	// The shares of rows that have each of these.
	marked, gaps, clues, capitals, shouting, tabled float64
	quality                                         float64
	// words is the length that three words in four keep to.
	words  int
	script alphabet.Script
	// areOdd is set if most words are more like whole lines, which suggests that the layout was missed.
	areOdd bool
	// isHeaded is set if a capital marks the first row of each block.
	isHeaded bool
	// joint is the sign that nearly all rows are cut at, if there is one.
	joint string
	// label starts every word, as "Translate: " may.
	label string
	// notes are the labels that come again and again under the entries, such as "Example".
	notes []string
}

func normsOf(records []row, p places) norms {
	var n norms
	n.clues = shareOf(records, func(r row) bool { return r.cell(p.clue) != "" })
	var words []string
	var lengths []int
	for _, record := range records {
		if n.clues < 0.5 || record.isWide() {
			word := start(record.cell(p.word), sniffBytes)
			words = append(words, word)
			lengths = append(lengths, wordCount(word))
		}
	}
	if len(words) == 0 {
		return n
	}
	slices.Sort(lengths)
	n.words = lengths[(len(lengths)-1)*3/4]
	n.script = scriptOf(words[len(words)/2])
	n.quality = meanOf(words, quality)
	n.areOdd = shareOf(words, func(word string) bool { return quality(word) <= 0.6 && !isCloze(word) && wordCount(word) > 0 }) > 0.5
	n.capitals = shareOf(words, plain.IsCapitalised)
	n.shouting = shareOf(words, isShouted)
	n.label = commonLabel(words)

	n.marked = shareOf(records, row.isMarked)
	n.gaps = shareOf(records, row.isAfterGap)
	n.tabled = shareOf(records, row.isInTable)
	n.joint = commonJoint(records)
	n.notes = noteLabels(records, p.word)
	if firsts := only(records[1:], row.isAfterGap); len(firsts) > 0 {
		firsts = append(firsts, records[0])
		n.isHeaded = shareOf(firsts, func(r row) bool { return n.standsOut(r.text()) }) > 0.6
	}
	return n
}

func commonLabel(words []string) string {
	label, _, ok := strings.Cut(words[0], ": ")
	label += ": "
	if ok && len(words) > 2 && shareOf(words, func(word string) bool { return hasPrefix(word, label) }) == 1 {
		return label
	}
	return ""
}

func noteLabels(records []row, wordColumn int) (labels []string) {
	counts := map[string]int{}
	for _, record := range records {
		if wordColumn == 0 && record.isLabelled() {
			counts[record.cell(0)]++
		}
	}
	for label, count := range counts {
		if count >= 3 && count*8 > len(records) && count < len(records) {
			labels = append(labels, label)
		}
	}
	return labels
}

func commonJoint(records []row) string {
	joint := records[len(records)/2].joint
	if shareOf(records, func(r row) bool { return r.joint == joint || r.joint == "" }) >= 0.75 {
		return joint
	}
	return ""
}

func isShouted(text string) bool {
	return len(text) > 3 && plain.IsCapitalised(text) && text == strings.ToUpper(text)
}

func (n norms) standsOut(text string) bool {
	return plain.IsCapitalised(text) && n.capitals < 0.35 || isShouted(text) && n.shouting < 0.35
}

// continuation is the reason of a row that is the rest of the clue before it.
const continuation = "continuation"

// stray is a row that may be unlike the others, with what is known of it.
type stray struct {
	row
	usual norms
	text  string
	words int
	// opens is set at the top of a block, and lacksSign if the row has not even the sign that comes before the others' clues.
	opens, lacksSign bool
}

// strayReason says why a row that is unlike the others is no entry, or returns "".
func (t *tableReader) strayReason(record row) string {
	s := stray{
		row: record, usual: t.norms, text: start(record.text(), sniffBytes),
		opens:     t.opens || record.afterGap && t.norms.gaps < 0.4,
		lacksSign: t.isText && !record.isCut() && t.norms.clues >= 0.5,
	}
	if s.isTitleWithSign() {
		return reasonHeading
	}
	if s.isNote() {
		return reasonQuotation
	}
	if s.fitsIn() {
		return ""
	}
	s.words = wordCount(s.text)
	switch {
	case t.held.clue != "" && s.carriesOn():
		return continuation
	case s.closesLetter(t.isSigned):
		t.isSigned = len(t.list.Entries) > 0
		return reasonNotEntry
	case s.isInstruction():
		return reasonInstruction
	case s.isHeading():
		return reasonHeading
	}
	return ""
}

// isTitleWithSign recognises "Vocabulary: the house" above entries that have another sign.
func (s stray) isTitleWithSign() bool {
	hasOtherSign := s.usual.joint != "" && s.joint != "" && s.joint != s.usual.joint
	return s.opens && hasOtherSign && plain.IsCapitalised(s.text) && (s.standsOut() || soundsLikeTitle(s.text))
}

// isNote recognises a line such as "Example: ..." under an entry.
func (s stray) isNote() bool {
	if !s.isLabelled() {
		return false
	}
	isExample := plain.Listed(" eg e.g. e.g ex ex. example ", strings.ToLower(s.cell(0)))
	return slices.Contains(s.usual.notes, s.cell(0)) || isExample && s.joint != s.usual.joint
}

// isOutside reports whether the row is no part of the bulleted list or the table that holds the entries.
func (s stray) isOutside() bool {
	lacksBullet := s.usual.marked > 0.6 && !s.marked && s.opens && !s.inTable
	leavesTable := s.usual.tabled > 0.5 && !s.inTable
	numbersExercise := s.marked && s.usual.marked < 0.2 && s.usual.clues >= 0.7 && !s.isWide()
	return lacksBullet || leavesTable || numbersExercise
}

// fitsIn is true of nearly every row, and quick to tell.
func (s stray) fitsIn() bool {
	isWordAmongWords := !s.opens && s.usual.clues < 0.5 && !strings.Contains(s.text, " ")
	return !s.isOutside() && (s.isWide() || s.marked || isWordAmongWords)
}

func (s stray) standsOut() bool { return s.usual.standsOut(s.text) }

func (s stray) isSentence() bool {
	return s.words > s.usual.words+2 || s.words > s.usual.words && s.endsSentence()
}

func (s stray) endsSentence() bool { return strings.TrimRight(s.text, ".!") != s.text }

// carriesOn reports whether the row is more like the rest of a clue than like a word.
func (s stray) carriesOn() bool {
	if !s.lacksSign || s.opens {
		return false
	}
	lacksMarker := s.usual.marked > 0.6 && !s.marked
	return lacksMarker || s.words > s.usual.words+1 || s.isSentence() || s.indented || scriptOf(s.text) != s.usual.script
}

// closesLetter recognises "Kind regards," and, once a letter is so signed, the name below.
func (s stray) closesLetter(isSigned bool) bool {
	return s.opens && s.standsOut() && (isSigned || s.words > 1 && strings.HasSuffix(s.text, ","))
}

func (s stray) isInstruction() bool {
	if !s.isSentence() {
		return false
	}
	isApart := s.isOutside() || s.lacksSign && s.usual.clues >= 0.7
	if isApart && s.words > 4 {
		return true
	}
	isProse := s.opens && isSentenceCase(s.text) || s.endsSentence()
	return isProse && s.words > 3 && s.usual.words <= 2
}

func (s stray) isHeading() bool {
	othersHaveClues := s.usual.clues >= 0.7
	switch {
	case s.isOutside(), s.lacksSign && isNumbered(s.text):
		return true
	case othersHaveClues && s.lacksSign && s.opens && s.afterGap:
		return true
	case !s.standsOut():
		return false
	case othersHaveClues:
		return s.opens || isShouted(s.text)
	}
	isInitial := len(s.text) == 1 && s.text != "I" // Of a list in alphabetical order.
	return s.opens && (isInitial || s.usual.isHeaded || isNumbered(s.text))
}

// isNumbered recognises "Session 2", whatever its language.
func isNumbered(text string) bool {
	name := strings.TrimRight(text, digits)
	return name != text && strings.HasSuffix(name, " ") && plain.IsCapitalised(name)
}

// isSentenceCase tells "Words with ai and ay" from "The Lord of the Rings".
func isSentenceCase(text string) bool {
	return plain.IsCapitalised(text) && shareOf(strings.Fields(text), plain.IsCapitalised) <= 0.4
}

// doubt says what is odd about an entry, or returns "".
func (n norms) doubt(f found) string {
	switch {
	case isCloze(f.word):
		return ""
	case n.mayBeSeveral(f):
		return doubtSeveral
	case n.script != "" && scriptOf(f.word) != n.script && scriptOf(f.clue) == n.script:
		return doubtReversed
	case f.clue == "" && n.clues >= 0.8:
		return doubtNoClue
	case n.words == 1 && n.standsOut(f.word) && strings.ContainsAny(f.word, " !"): // A greeting, a date or a name.
		return reasonNotEntry
	}
	return ""
}

func (n norms) mayBeSeveral(f found) bool {
	q := quality(f.word)
	holdsSign := q < 0.55 && (n.quality > 0.8 || f.clue == "")
	isLong := q < 0.9 && n.words == 1 && wordCount(f.word) > 4
	return holdsSign || isLong
}
