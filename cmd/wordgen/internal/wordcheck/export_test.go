package wordcheck

import "strings"

// Repeats returns the answers that repeat an earlier one, whatever their case,
// spacing and punctuation.
func Repeats(answers []string) []string {
	var repeats []string
	seen := make(map[string]bool, len(answers))
	for _, answer := range answers {
		key := strings.Join(words(answer), "")
		if seen[key] {
			repeats = append(repeats, answer)
		}
		seen[key] = true
	}
	return repeats
}
