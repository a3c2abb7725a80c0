package wordlist

import (
	"slices"
	"strings"
)

// cardsOnLines gives each card a line, if a text is a Quizlet export of one line with semicolons
// between its cards. Quizlet quotes nothing, so a piece without a separator of its own is
// the rest of the definition before it.
func cardsOnLines(text string) string {
	pieces := strings.Split(strings.Trim(start(text, sniffBytes), "; \n"), ";")
	if len(pieces) < 2 || strings.Contains(strings.TrimSpace(text), "\n") {
		return text
	}
	for _, separator := range slices.Concat([]string{"\t", ","}, dashes, colons, equals, []string{":"}) {
		isCard := func(piece string) bool { return strings.Contains(piece, separator) }
		if shareOf(pieces, isCard) <= 0.6 || !isCard(pieces[0]) {
			continue
		}
		var cards strings.Builder
		for piece := range strings.SplitSeq(strings.TrimRight(text, "; \n"), ";") {
			switch {
			case cards.Len() == 0:
			case isCard(piece) && (!startsWithSpace(piece) || startsWithSpace(pieces[1])):
				cards.WriteByte('\n')
			default:
				cards.WriteByte(';')
			}
			cards.WriteString(piece)
		}
		return cards.String()
	}
	return text
}
