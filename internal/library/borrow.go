package library

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"hangman/extrawords"
	"hangman/hangwords"
	"hangman/internal/alphabet"
	"hangman/internal/game"
)

// lenders are the built-in categories in the order that they lend their clues: the dictionary, whose senses are the least sure, last.
var lenders = sync.OnceValue(func() (all []hangwords.Category) {
	graded, themed := hangwords.Categories(), extrawords.Categories()
	all = append(all, graded["easy"], graded["medium"], graded["hard"])
	for _, name := range slices.Sorted(maps.Keys(themed)) {
		if !slices.Contains(learning, name) { // Their sentences may be about any sense of a word.
			all = append(all, themed[name])
		}
	}
	return append(all, graded["dictionary"])
})

// builtInClue returns the game's own clue for a word, with or without its article, or "".
// A small letter is not matched with a capital, so that "turkey" borrows nothing from the country.
func builtInClue(answer string, language alphabet.Language) string {
	_, noun := game.CutArticle(answer, language.Code)
	spellings := []string{answer, noun, strings.ToLower(noun)}
	if american := british().american[strings.ToLower(noun)]; american != "" && language.Code == "en" {
		spellings = append(spellings, american)
	}
	if strings.HasPrefix(answer, "to ") { // The clue may be for the noun of that spelling.
		spellings = spellings[:1]
	}
	for _, spelling := range slices.Compact(spellings) {
		for _, category := range lenders() {
			if category.Language != language.Code {
				continue
			}
			words := category.Words()
			if i := slices.IndexFunc(words, func(w hangwords.Word) bool { return w.Text == spelling && w.Clue != "" }); i >= 0 {
				return words[i].Clue
			}
		}
	}
	return ""
}
