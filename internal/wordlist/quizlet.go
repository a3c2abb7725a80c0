package wordlist

import "strings"

// cardsOnLines recognises a Quizlet export with semicolons between its cards,
// and gives each card a line. Quizlet quotes nothing, so a piece without a
// separator of its own is the rest of the definition before it.
func cardsOnLines(text string) (string, bool) {
	pieces := sample(strings.Split(strings.Trim(start(text, sniffBytes), "; \n"), ";"))
	if len(pieces) < 2 {
		return "", false
	}
	for _, separator := range append([]string{"\t", ","}, pairSeparators()...) {
		if pieces.share(separator) <= 0.6 || !strings.Contains(pieces[0], separator) {
			continue
		}
		var cards strings.Builder
		for piece := range strings.SplitSeq(strings.TrimRight(text, "; \n"), ";") {
			switch {
			case cards.Len() == 0:
			case strings.Contains(piece, separator) && !startsWithSpace(piece), hasPrefix(pieces[1], " ") && strings.Contains(piece, separator):
				cards.WriteByte('\n')
			default:
				cards.WriteByte(';')
			}
			cards.WriteString(piece)
		}
		return cards.String(), true
	}
	return "", false
}
