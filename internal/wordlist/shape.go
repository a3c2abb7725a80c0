package wordlist

import (
	"slices"
	"strings"
	"unicode/utf8"

	"hangman/internal/game"
)

// How much of a file the guesses look at.
const (
	sampleRows  = 200
	sampleBytes = 64 << 10
)

// sample is the first lines of a text, without markers, comments and the like.
type sample []string

func sampleOf(text string) sample {
	var s sample
	for line := range strings.Lines(text) {
		line, _ = cutMarker(start(line, sniffBytes))
		if noise(line) == "" && line != "" || hasPrefix(line, "#,", "#;", "#\t") {
			s = append(s, line)
		}
		if len(s) == sampleRows {
			break
		}
	}
	return s
}

// headerSeparator returns the separator that makes one of the first lines a header, or "".
func (s sample) headerSeparator() string {
	for _, line := range s[:min(len(s), maxPreamble)] {
		for _, separator := range []string{"\t", ";", ",", "|"} {
			record, _ := cutRecord(line, separator)
			if len(s) > 1 && record.filled() > 1 && namesColumns(record.cells) && s.share(separator) >= 0.5 {
				return separator
			}
		}
	}
	return ""
}

// separator returns what divides most lines into a word and a clue, or "". Of two
// that are about as common it takes the earlier in the line: the later is in the clue.
func (s sample) separator() string {
	if s.share("\t") >= 0.3 { // A tab is never punctuation.
		return "\t"
	}
	best, bestScore := "", 0.0
	candidates := slices.Concat([]string{";", ",", "|"}, pairSeparators())
	for _, candidate := range candidates {
		share := s.share(candidate)
		var first, tight float64 // The shares of lines where it is the first candidate, and has no space after it.
		for _, line := range s {
			if before, after, ok := strings.Cut(unquoted(line), candidate); ok {
				if !containsAny(before, candidates...) {
					first += 1 / float64(len(s))
				}
				if !startsWithSpace(after) {
					tight += 1 / float64(len(s))
				}
			}
		}
		// People put a space after punctuation and programs don't, so then it takes more to convince.
		convincing := share > 0.5 || share == 0.5 && len(s) > 2
		if len(candidate) == 1 && candidate != "|" {
			convincing = tight >= 0.3 || share >= 0.75
		}
		if (len(s) == 2 || len(s) == 3) && len(candidate) == 1 && strings.Count(s[len(s)-1], candidate) >= len(s) && !strings.Contains(s[0], candidate) {
			convincing = convincing || s.isItems(candidate) // A title above one line of entries.
		}
		if score := share + first/2; convincing && score > bestScore {
			best, bestScore = candidate, score
		}
	}
	return best
}

// share is the part of the lines that hold any of the separators outside quotes.
func (s sample) share(separators ...string) float64 {
	count := 0
	for _, line := range s {
		if containsAny(unquoted(line), separators...) {
			count++
		}
	}
	return float64(count) / float64(max(len(s), 1))
}

func unquoted(line string) string {
	parts := strings.Split(line, `"`)
	for i := 1; i < len(parts)-1; i += 2 {
		parts[i] = "x"
	}
	return strings.Join(parts, "")
}

// isItems reports whether the separator stands between entries rather than between columns.
func (s sample) isItems(separator string) bool {
	var cells, phrases, widest, lines int
	distinct := map[string]bool{}
	for _, line := range s {
		record, _ := cutRecord(line, separator)
		if record.filled() > 1 {
			lines++
		}
		widest = max(widest, record.filled())
		for _, cell := range record.cells {
			if cell = strings.TrimSpace(cell); cell != "" {
				cells++
				distinct[cell] = true
			}
			if strings.ContainsAny(cell, " "+digits) {
				phrases++
			}
		}
	}
	if len(s) == 1 || lines == 1 && widest > len(s) && phrases*2 <= cells {
		return widest > 2 || widest == 2 && phrases == 0 && separator != "\t" && s.share(separator+" ") > 0
	}
	typed := s.share(separator+" ") > 0.5
	return phrases*8 <= cells && len(distinct)*10 >= cells*9 && (widest >= 6 || typed && widest >= 3)
}

// isWords reports whether the lines are runs of words rather than phrases: there
// is only one, or most of the text is too long for phrases, or no word ever repeats.
func (s sample) isWords() bool {
	var total, overlong, words, longLines int
	distinct := map[string]bool{}
	for _, line := range s {
		length := utf8.RuneCountInString(line)
		fields := strings.Fields(line)
		total += length
		if len(line) > game.MaxWord {
			longLines++
		}
		if length > game.MaxWord && len(fields) > 1 && (len(fields) > 40 || !strings.ContainsAny(line, ".!?")) {
			overlong += length
		}
		for _, word := range fields {
			words++
			distinct[word] = true
		}
	}
	if len(s) == 1 {
		return words > 2
	}
	mostlyOverlong := overlong*2 > total && (longLines*2 >= len(s) || len(s) == 3 && words > 40)
	neverRepeats := words >= 8*len(s) && words >= 24 && len(distinct) == words
	return mostlyOverlong || neverRepeats
}
