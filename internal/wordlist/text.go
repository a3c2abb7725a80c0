package wordlist

import (
	"slices"
	"strings"
	"unicode"
)

// pairSeparators are what people type between a word and its clue: dashes first.
func pairSeparators() []string { return append(dashes(), ": ", " = ", " -> ", " => ", " → ") }

func dashes() []string { return []string{" - ", " – ", "—", " -- "} }

// undeclared reads text that doesn't say how it is laid out.
func (r *reading) undeclared(text string) error {
	s := sampleOf(text)
	if separator := s.headerSeparator(); separator != "" {
		return r.delimited(text, separator)
	}
	if len(s) == 1 && r.options.Split == GuessSplit {
		if cards, ok := cardsOnLines(text); ok {
			text = cards
			s = sampleOf(cards)
		}
	}
	separator := s.separator()
	isPair := slices.Contains(pairSeparators(), separator)
	isItems := separator != "" && !isPair && s.isItems(separator)
	if separator == "\t" && !isItems {
		return r.delimited(text, separator)
	}
	r.list.Format = "text"
	r.list.CanSplit = separator != "" || s.share(" ", ",") > 0
	switch {
	case r.options.Split == WholeLines:
		return r.table(table{rows: lines(text, nil)})
	case r.options.Split == EveryWord:
		return r.items(text, isWordBreak)
	case isItems:
		if len(s) > 1 || len(s[0]) <= maxShown {
			r.note(noteItems)
		}
		return r.items(text, func(c rune) bool { return c == rune(separator[0]) })
	case isPair || separator == "" && len(s) > 2 && s.share(pairSeparators()...) >= 0.75:
		return r.pairs(text, s, separator)
	case separator != "":
		if s.share(separator+" ") >= 0.75 {
			r.note(notePhrases)
		}
		return r.delimited(text, separator)
	case s.isWords():
		if len(s) > 1 || len(s[0]) < sniffBytes/4 {
			r.note(noteSplit)
		}
		return r.items(text, isWordBreak)
	case s.share(append(pairSeparators(), ",", ";")...) > 0:
		r.note(noteWhole)
	}
	return r.table(table{rows: lines(text, []string{"\t"})})
}

// pairs reads lines of "word - clue". Where one sign won't do for nearly all lines, any will.
func (r *reading) pairs(text string, s sample, separator string) error {
	separators := []string{separator}
	if slices.Contains(dashes(), separator) {
		separators = dashes()
	}
	if separator == "" || s.share(separators...) < 0.75 {
		separators = pairSeparators()
	}
	if s.share(separators...) < 0.75 {
		r.note(notePhrases)
	}
	return r.table(table{rows: lines(text, append(separators, "\t"))})
}

// lines makes a row of each line, cut in two at the earliest of the separators.
func lines(text string, separators []string) rows {
	return func(yield func(row) bool) {
		number, done := 0, 0
		for line := range strings.Lines(text) {
			number++
			done += len(line)
			record := row{line: number, share: float64(done) / float64(len(text))}
			line, record.marked = cutMarker(line)
			record.cells = cutPair(line, separators)
			if !yield(record) {
				return
			}
		}
	}
}

func cutPair(line string, separators []string) []string {
	word, clue := line, ""
	if !isCount(start(line, maxShown)) && !isComment(line) && !hasPrefix(line, "--", "==") {
		for _, separator := range separators {
			// The space finds the dash of "word -", whose clue was left out.
			if i := strings.Index(line+" ", separator); i > 0 && i < len(word) && (separator != ": " || i < len(line)-1) {
				word, clue = line[:i], line[min(i+len(separator), len(line)):]
			}
		}
	}
	if cell, rest, ok := cutQuoted(word, "\n"); ok && rest == "" { // A spreadsheet with one column still quotes.
		word = cell
	}
	if clue == "" {
		return []string{word}
	}
	if bold, ok := strings.CutPrefix(word, "**"); ok {
		word = strings.TrimSuffix(strings.TrimSpace(bold), "**")
	}
	return []string{word, clue}
}

func isWordBreak(c rune) bool { return unicode.IsSpace(c) || c == ',' || c == ';' }

// items reads lines that hold several entries each, and no clues.
func (r *reading) items(text string, isBreak func(rune) bool) error {
	if _, _, err := r.chosenColumns(1); err != nil {
		return err
	}
	r.list.WordColumn, r.list.ClueColumn = 1, NoColumn
	count := 0
	for range strings.FieldsFuncSeq(text, isBreak) {
		count++
	}
	r.expect(count)
	number, done := 0, 0
	first := true
	// Where lines are this full, a first line with a single item is their title.
	alone := r.options.Split == GuessSplit && count > 2*strings.Count(strings.TrimSpace(text), "\n")
	for line := range strings.Lines(text) {
		number++
		line, _ = cutMarker(line)
		if line == "" {
			continue
		}
		reason := noise(line)
		if first && r.options.Header != NoHeader && len(line) <= maxShown && len(line) < len(strings.TrimSpace(text)) &&
			(r.options.Header == HasHeader || soundsLikeTitle(line) && !strings.Contains(line, ",") || alone && !strings.ContainsFunc(line, isBreak)) {
			reason = reasonHeader
			r.list.HasHeader = true
		}
		first = false
		if reason != "" {
			r.skip(number, line, reason)
			continue
		}
		if label, rest, ok := strings.Cut(line, ": "); ok && !strings.Contains(label, ",") && len(label) <= maxShown/2 && strings.Contains(rest, ",") {
			r.skip(number, label, reasonHeading)
			line = rest
		}
		for item := range strings.FieldsFuncSeq(line, isBreak) {
			done++
			if err := r.item(number, item, float64(done)/float64(count)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *reading) item(line int, text string, share float64) error {
	text, _ = cutMarker(text)
	if len(text) > 1 && (text[0] == '"' || text[0] == '\'') && text[len(text)-1] == text[0] {
		text = text[1 : len(text)-1]
	}
	if err := r.tick(share); err != nil || text == "" {
		return err
	}
	return r.add(line, text, "")
}
