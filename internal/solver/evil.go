package solver

import "slices"

// Dodge answers a guess of letter as the evil host, who has no word in mind and
// keeps whichever family of words will cost the player the most misses.
//
// fitting holds the pool's words that agree with every answer so far: at least
// one, all of one length and of the letters a to z. tried holds the letters
// guessed before, and left is how many misses lose from here. Dodge returns the
// index in fitting of the first word of the family that it keeps.
//
// The same arguments always give the same answer, and goroutines may call it at once.
func Dodge(fitting []string, tried string, letter rune, left int) int {
	if len(fitting) < 2 || letter < 'a' || letter > 'z' {
		return 0 // Every word gives the same answer.
	}
	entries := make([]Entry, len(fitting))
	for i, word := range fitting {
		entries[i] = Entry{Text: word}
	}
	pool := evilFamily{words: NewIndex(entries).OfLength(len(fitting[0])), tried: LettersOf(tried)}
	kept := evilChoice(pool.split(byte(letter)), left)
	return slices.Index(fitting, kept.first())
}

// evilChoice returns the family that forces the most misses, up to left. It
// tests them against ever more resourceful players, from one who always tries
// the likeliest letter to one who may try any, and trusts the last test that
// the budget let it finish.
func evilChoice(families []evilFamily, left int) evilFamily {
	best := families[0]
	if len(families) == 1 {
		return best
	}
	search := evilSearch{budget: evilBudget, nodes: make(map[evilKey]*evilNode)}
	for _, width := range []int{1, 2, 3, 4, 6, alphabetSize} {
		search.width = width
		choice := search.costliest(families, left)
		// A first test cut short has still proved what it found, and there is no other to trust.
		if !search.spent() || width == 1 {
			best = choice
		}
		if search.spent() {
			break
		}
	}
	return best
}
