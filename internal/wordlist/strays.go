package wordlist

import (
	"slices"
	"strings"

	"hangman/internal/alphabet"
)

// norms is what a table's entries are usually like. A row that is different may be a heading, an instruction or the rest of a clue.
type norms struct {
	// The shares of rows that have each of these.
	marked, gaps, clues, capitals, shouting, tabled float64
	quality                                         float64
	// words is the length that three words in four keep to.
	words  int
	script alphabet.Script
	// isHeaded is set if a capital marks the first row of each block.
	isHeaded bool
	// joint is the sign that nearly all rows are cut at, if there is one.
	joint string
	// label starts every word, as "Translate: " may.
	label string
}

func normsOf(records []row, p places) (n norms) {
	var words []string
	var lengths []int
	n.clues = shareOf(records, func(r row) bool { return r.cell(p.clue) != "" })
	for _, record := range records {
		if word := start(record.cell(p.word), sniffBytes); n.clues < 0.5 || record.filled() > 1 {
			words, lengths = append(words, word), append(lengths, wordCount(word))
		}
	}
	if len(words) == 0 {
		return n
	}
	slices.Sort(lengths)
	n.words, n.script = lengths[(len(lengths)-1)*3/4], scriptOf(words[len(words)/2])
	n.marked = shareOf(records, func(r row) bool { return r.marked })
	n.gaps = shareOf(records, func(r row) bool { return r.afterGap })
	n.tabled = shareOf(records, func(r row) bool { return r.inTable })
	n.capitals, n.shouting = shareOf(words, isCapitalised), shareOf(words, isShouted)
	if label, _, ok := strings.Cut(words[0], ": "); ok && len(words) > 2 && shareOf(words, func(word string) bool { return hasPrefix(word, label+": ") }) == 1 {
		n.label = label + ": "
	}
	if joint := records[len(records)/2].joint; shareOf(records, func(r row) bool { return r.joint == joint || r.joint == "" }) >= 0.75 {
		n.joint = joint
	}
	n.quality = meanOf(words, quality)
	firsts := slices.DeleteFunc(slices.Clone(records[1:]), func(r row) bool { return !r.afterGap })
	n.isHeaded = len(firsts) > 0 && shareOf(append(firsts, records[0]), func(r row) bool { return n.standsOut(r.text()) }) > 0.6
	return n
}

func isShouted(text string) bool {
	return len(text) > 3 && isCapitalised(text) && text == strings.ToUpper(text)
}

func (n norms) standsOut(text string) bool {
	return isCapitalised(text) && n.capitals < 0.35 || isShouted(text) && n.shouting < 0.35
}

// continuation is the reason of a row that is the rest of the clue before it.
const continuation = "continuation"

// strayReason says why a row that is unlike the others is no entry, or returns "".
func (t *tableReader) strayReason(record row) string {
	n, text := t.norms, start(record.text(), sniffBytes)
	opens := t.opens || record.afterGap && n.gaps < 0.4
	isOutside := n.marked > 0.6 && !record.marked && opens || n.tabled > 0.5 && !record.inTable ||
		record.marked && n.marked < 0.2 && n.clues >= 0.7 && record.filled() == 1 // The number of an exercise.
	if opens && n.joint != "" && record.joint != "" && record.joint != n.joint && isCapitalised(text) && (n.standsOut(text) || soundsLikeTitle(text)) {
		return reasonHeading // It has another sign than the entries: "Vocabulary: the house".
	}
	if !isOutside && (record.filled() > 1 || record.marked || !opens && !strings.ContainsAny(text, " ") && n.clues < 0.5) {
		return ""
	}
	words := wordCount(text)
	isSentence := words > n.words+2 || words > n.words && strings.HasSuffix(text, ".")
	isCut := t.isText && len(record.cells) == 1 && n.clues >= 0.5 // It lacks even the sign before a clue.
	switch {
	case isCut && !opens && t.held.clue != "" && (words > n.words+1 || isSentence || record.indented || scriptOf(text) != n.script):
		return continuation
	case (isOutside || isCut && n.clues >= 0.7) && isSentence && words > 4,
		isSentence && words > 3 && n.words <= 2 && (opens && isSentenceCase(text) || strings.HasSuffix(text, ".")):
		return reasonInstruction
	case isOutside, opens && len(text) == 1 && n.standsOut(text) && text != "I", opens && n.isHeaded && n.standsOut(text), n.clues >= 0.7 && opens && (isCut && record.afterGap || n.standsOut(text)),
		n.clues >= 0.7 && isShouted(text) && n.standsOut(text):
		return reasonHeading
	}
	return ""
}

// isSentenceCase tells "Words with ai and ay" from "The Lord of the Rings".
func isSentenceCase(text string) bool {
	return isCapitalised(text) && shareOf(strings.Fields(text), isCapitalised) <= 0.4
}

// doubt says what is odd about an entry, or returns "".
func (n norms) doubt(f found) string {
	switch q := quality(f.word); {
	case isCloze(f.word):
	case q < 0.55 && (n.quality > 0.8 || f.clue == "") || q < 0.9 && n.words == 1 && wordCount(f.word) > 4:
		return doubtSeveral
	case n.script != "" && scriptOf(f.word) != n.script && scriptOf(f.clue) == n.script:
		return doubtReversed
	case f.clue == "" && n.clues >= 0.8:
		return doubtNoClue
	}
	return ""
}
