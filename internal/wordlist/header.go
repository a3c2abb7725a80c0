package wordlist

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hangman/internal/alphabet"
)

// maxPreamble is how far down a header is looked for.
const maxPreamble = 12

// namesColumns reports whether the cells are a header by their wording alone.
// One known name among others is not enough: "word, a unit of speech" is an entry.
func namesColumns(cells []string) bool {
	var known, filled, longest int
	best, isSure := roleUnknown, false
	for _, cell := range cells {
		if strings.TrimSpace(cell) != "" {
			filled, longest = filled+1, max(longest, wordCount(start(cell, maxShown)))
		}
		if kind, code := roleOf(cell); kind != roleUnknown {
			known, best = known+1, max(best, kind)
			_, isCommon := alphabet.Lookup(code)
			isSure = isSure || kind == roleWord || isCommon && kind == roleLanguage && len(strings.TrimSpace(cell)) > 4 && len(lowerWords(cell)) == 1
		}
	}
	if filled == 1 {
		return best == roleWord
	}
	return best >= roleClue && (known >= 2 && (known*2 >= filled || known > 2) && longest <= 5 || isSure && longest == 1 && filled <= 4)
}

// findPreamble counts the rows above the entries, and says whether the last of them is a header.
func findPreamble(first []row, choice Header, headless bool) (count int, header bool) {
	if choice == NoHeader || headless && choice == GuessHeader {
		return 0, false
	}
	if i := slices.IndexFunc(first, func(r row) bool { return r.isHeader }); i >= 0 && shareOf(first[:i], func(r row) bool { return r.inTable })*float64(i) < 2 {
		return i + 1, true
	}
	usual := usualOf(first, row.filled)
	for i, record := range first[:min(len(first), maxPreamble)] {
		if i > 0 && usual > 1 && first[i-1].filled() >= usual && record.filled() <= usual && rowNoise(first[i-1]) == "" && !record.afterGap && !soundsLikeTitle(first[i-1].text()) {
			break // The row above is an entry, so this one is too: "german, deutsch".
		}
		if !record.marked && record.fault == "" && namesColumns(record.cells) && (record.filled() > 1 || usual == 1 && i == 0) {
			return i + 1, true
		}
		if i > 0 && record.filled() >= usual && first[i-1].filled() >= usual && rowNoise(record) == "" && rowNoise(first[i-1]) == "" &&
			!first[min(i+1, len(first)-1)].afterGap {
			break // The entries have begun.
		}
	}
	count = countTitles(first, usual)
	if count < len(first) && (choice == HasHeader || namesColumns(first[count].cells) && !first[count].marked || standsOut(first[count], first[count+1:])) {
		return count + 1, true
	}
	return count, false
}

// countTitles counts the leading rows that are set apart from the entries.
func countTitles(first []row, usual int) int {
	count := 0
	for i, record := range first[:min(len(first)-1, maxPreamble)] {
		below := first[i+1:]
		switch {
		case record.marked, record.filled() > 1 && rowNoise(record) == "":
			return count
		case rowNoise(record) != "",
			soundsLikeTitle(record.text()),
			len(below) > 1 && all(below, func(r row) bool { return r.marked || rowNoise(r) != "" }) && below[0].marked,
			len(below) > 1 && i < 3 && (below[0].afterGap || isDivider(below[0].text())) && isUnbroken(below[1:], usual) &&
				(usual > 1 || isCapitalised(record.text()) || strings.Contains(record.text(), " ")) && (i == count || usual > 1),
			len(below) > 2 && usual > 1 && isCapitalised(record.text()) && all(below, func(r row) bool { return r.filled() > 1 }):
			count = i + 1
		}
		if i >= count && (usual == 1 || i >= 2) {
			break
		}
	}
	return count
}

// isUnbroken reports whether gaps are so rare among the rows that one at the top means something.
func isUnbroken(records []row, usual int) bool {
	gaps := 0
	for _, record := range records {
		if record.afterGap || usual == 1 && isDivider(record.text()) {
			gaps++
		}
	}
	return gaps*4 <= len(records)
}

// standsOut recognises a header in unknown words: it has a name above a column
// of numbers or of another script, or it alone is in capitals and as terse as headers are.
func standsOut(top row, below []row) bool {
	below = slices.DeleteFunc(slices.Clone(below), func(r row) bool { return rowNoise(r) != "" })
	if top.filled() < 2 || top.marked || len(below) < 2 {
		return false
	}
	capitals := 0
	known, hasDigit := false, false
	for i := range top.cells {
		name := top.cell(i)
		if len(strings.Fields(name)) > 3 {
			return false
		}
		hasDigit = hasDigit || strings.ContainsAny(name, digits)
		if !looksLikeCode(name) && all(below, func(r row) bool { return strings.ContainsAny(r.cell(i), digits) && !hasLetter(r.cell(i)) }) {
			return true
		}
		if script := scriptOf(name); script == alphabet.Latin && !hasDigit && len(below) > 3 &&
			all(below, func(r row) bool { return scriptOf(r.cell(i)) != script }) && shareOf(below, func(r row) bool { return hasLetter(r.cell(i)) }) > 0.8 {
			return true
		}
		kind, _ := roleOf(name)
		known = known || kind >= roleClue
		if isCapitalised(name) && all(below, func(r row) bool { return !isCapitalised(r.cell(i)) }) {
			capitals++
		}
	}
	return !hasDigit && (capitals == top.filled() || capitals > 0 && known)
}

func isCapitalised(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsUpper(first)
}
