package wordlist

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hangman/internal/alphabet"
	"hangman/internal/game"
)

// scored is a layout that has been tried on a text's first lines.
type scored struct {
	Layout
	rows func(document) rows
	// score is how much its words are like words, times what the evidence for it adds or takes away.
	score float64
}

// undeclared reads a text in the layout that the player chose, or else in the one that scores best.
func (r *reading) undeclared(text string) error {
	if r.options.Layout == (Layout{}) {
		text = cardsOnLines(text)
	}
	d := newDocument(text)
	ranked := rank(d.sample(), r.options.Header)
	best := ranked[max(0, slices.IndexFunc(ranked, func(s scored) bool { return s.Layout == r.options.Layout }))]
	for _, s := range ranked {
		if !slices.Contains(r.list.Layouts, s.Layout) {
			r.list.Layouts = append(r.list.Layouts, s.Layout)
		}
	}
	r.list.Layout = best.Layout
	t := table{rows: best.rows(d), isText: true, headless: best.Kind == items, isCards: best.Kind == cards}
	if best.Kind == items {
		r.expect(strings.Count(text, best.Sign) + strings.Count(text, "\n") + 1)
	}
	if r.options.Layout == best.Layout {
		t.literal = best.Layout == WholeLines
		return r.table(t)
	}
	if other := slices.IndexFunc(ranked, func(s scored) bool {
		return s.hasClues() != best.hasClues() || s.Kind == phrase && best.Kind == items || s.Kind == items && best.Kind == phrase
	}); ranked[other].score > best.score-0.15 {
		r.note(noteLayout(best.Layout, ranked[other].Layout))
	} else if best.Layout == EveryWord && len(text) < sniffBytes/4 {
		r.note(noteLayout(best.Layout, WholeLines))
	}
	if best.Layout == WholeLines {
		t.rows = d.split(cutPlainClue)
	}
	return r.table(t)
}

// cutPlainClue finds the few clues of a list that mostly has none, and those that begin further down than the sample reaches.
func cutPlainClue(r *row, line string) {
	if r.cutAt(line, "\t") || !r.cutAt(line, " - ", " – ", " — ", " = ") {
		return
	}
	if clue := r.cell(1); wordCount(r.cell(0)) > 4 || wordCount(clue) < 3 || isCapitalised(clue) && !isSentenceCase(clue) {
		r.cells, r.joint = []string{line}, ""
	}
}

func (l Layout) hasClues() bool { return l.Kind != phrase && l.Kind != items }

// rank returns the layouts that make a difference to a sample, the best first.
func rank(sample document, header Header) (ranked []scored) {
	for _, c := range candidates(sample) {
		records := sampleOf(c.rows(sample))
		if c.Layout == WholeLines || slices.ContainsFunc(records, func(r row) bool { return r.filled() > 1 }) {
			ranked = append(ranked, scored{c.Layout, c.rows, c.score(records)})
		}
	}
	add := func(sign string, weight float64, evidence func([]row) float64) {
		records := sampleOf(itemLines(sample, sign))
		if sign == " " || slices.ContainsFunc(records, func(r row) bool { return r.filled() > 2 || r.joint != "" }) {
			words := meanOf(records, func(r row) float64 { return meanOf(r.cells, quality) })
			ranked = append(ranked, scored{Layout{items, sign}, func(d document) rows { return itemRows(d, sign, header) }, words * (1 + weight*evidence(records))})
		}
	}
	for _, s := range itemSigns {
		add(s.sign, s.weight, func(records []row) float64 { return itemEvidence(records, s.sign) })
	}
	add(" ", 0.5, func([]row) float64 { return 2.9*oneIf(areWords(sampleOf(sample.lines()))) - 1.9 })
	slices.SortStableFunc(ranked, func(a, b scored) int { return cmp.Compare(b.score, a.score) })
	return ranked
}

// sampleOf returns the rows that may be entries.
func sampleOf(source rows) (records []row) {
	for record := range source {
		if record.filled() > 0 && rowNoise(record) == "" {
			records = append(records, record)
		}
	}
	return records
}

func (c candidate) score(records []row) float64 {
	if marked := slices.DeleteFunc(slices.Clone(records), func(r row) bool { return !r.marked }); len(marked)*2 > len(records) {
		records = marked // The rest is the talk around the list.
	}
	isLabel := func(cell string) bool { // It starts every row.
		return len(records) > 2 && cell == records[0].cells[0] && cell == records[len(records)/2].cells[0] && cell == records[len(records)-1].cells[0]
	}
	words := meanOf(records, func(r row) float64 {
		if c.Sign != "\t" && slices.ContainsFunc(r.cells, func(cell string) bool { return strings.Contains(strings.TrimSpace(cell), "\t") }) {
			return 0.3 // A tab is never punctuation.
		}
		return quality(r.cell(max(0, slices.IndexFunc(r.cells, func(cell string) bool { return !looksLikeCode(cell) && !isLabel(cell) }))))
	})
	share := meanOf(records, func(r row) float64 {
		if r.filled() < 2 || c.holds == nil {
			return oneIf(r.filled() > 1)
		}
		return c.holds(r)
	})
	evidence := (share - c.needs) / (1 - c.needs)
	if evidence < 0 || c.Kind == cards && len(records) < 3 {
		evidence = -1
	}
	hasHeader := slices.ContainsFunc(records[:min(len(records)/2, maxPreamble)], func(r row) bool { return r.filled() > 1 && namesColumns(r.cells) })
	if hasHeader && c.Kind == columns && shareOf(records, func(r row) bool { return len(r.cells) > 1 }) >= 0.5 {
		return max(words, 0.8) * (1.5 + c.weight)
	}
	return words * (1 + c.weight*evidence)
}

// quality says, from 0 to 1, how much a text is like one entry and nothing more.
func quality(text string) float64 {
	if len(text) <= maxShown/2 && !strings.ContainsFunc(text, func(c rune) bool { return c|0x20 < 'a' || c|0x20 > 'z' }) {
		return oneIf(text != "") // Most entries are this plain.
	}
	bare := strings.TrimSpace(strings.ReplaceAll(game.Masked(start(text, sniffBytes)), "\x00", ""))
	if !hasLetter(bare) || utf8.RuneCountInString(text) > game.MaxWord {
		return 0.1
	}
	q := max(0.5, 1-0.07*float64(max(0, wordCount(bare)-3)))
	isCrammed := strings.Count(bare, ",")+strings.Count(bare, ";") > strings.Count(bare, ", ")+strings.Count(bare, "; ")
	switch {
	case strings.ContainsAny(bare, "\t|=@#\\*<>~:：→，；") || containsAny(bare, "//", " - ", " – ", "—") || isCrammed || strings.Count(bare, `"`)%2 == 1:
		q *= 0.5
	case mixesScripts(bare), isSection(bare):
		q *= 0.6
	case strings.ContainsAny(bare, ",;/"+digits):
		q *= 0.85
	}
	return q
}

// wordCount takes two Chinese or Japanese characters for a word.
func wordCount(text string) int {
	count, wide := 0, 0
	for word := range strings.FieldsSeq(text) {
		count += int(oneIf(hasLetter(word) && (len(word) > 1 || word == "a" && count > 0 || len(text) == 1)))
	}
	for _, c := range text {
		wide += int(oneIf(c > '\u3000' && unicode.In(c, unicode.Han, unicode.Hiragana)))
	}
	return max(count, wide/3)
}

// scriptOf returns the script of a text's first letter. Kana counts as Han, since Japanese mixes the two.
func scriptOf(text string) alphabet.Script {
	for _, c := range text {
		if alphabet.IsLetter(c) {
			if script := alphabet.ScriptOf(c); script != alphabet.Kana {
				return script
			}
			return alphabet.Han
		}
	}
	return ""
}

func mixesScripts(text string) bool {
	first := scriptOf(text)
	return strings.ContainsFunc(text, func(c rune) bool { return alphabet.IsLetter(c) && scriptOf(string(c)) != first })
}

// areUnlike reports whether a row's first two cells differ as a word and its clue do: in script, in length or in language.
func areUnlike(r row) float64 {
	word, clue := r.cell(0), r.cell(1)
	return oneIf(hasLetter(clue) && (scriptOf(word) != scriptOf(clue) || wordCount(clue) >= wordCount(word)+2 || isEnglish(word) != isEnglish(clue)))
}

func areUnrelated(r row) float64 {
	return oneIf(len(r.cell(1)) > 2 && !areRelated(r.cell(0), r.cell(1)) || areUnlike(r) > 0 && len(r.cell(1)) > 5)
}

// areRelated reports whether two words start alike, as the forms of one word do.
func areRelated(a, b string) bool {
	first, second := []rune(start(a, maxShown)), []rune(start(b, maxShown))
	return len(first) > 2 && len(second) > 2 && slices.Equal(first[:2], second[:2])
}

func oneIf(is bool) float64 {
	if is {
		return 1
	}
	return 0
}

func meanOf[T row | string](all []T, measure func(T) float64) float64 {
	sum := 0.0
	for _, one := range all {
		sum += measure(one)
	}
	return sum / float64(max(len(all), 1))
}

func shareOf[T row | string](all []T, test func(T) bool) float64 {
	return meanOf(all, func(one T) float64 { return oneIf(test(one)) })
}
