package pictures

import (
	"slices"
	"strings"
	"unicode"
)

// Word is a word that may have a picture, with whatever tells which sense of it is meant.
type Word struct {
	Text, Language string
	// Clue is in the word's language, in English, or in ClueLanguage.
	Clue, ClueLanguage string
	// Theme is that of the pictures which the word's list is about, if it is known.
	Theme string
}

// Picture returns the ID of the word's picture, or "". A name that has several senses, as
// "bat" has, gets its picture only on evidence: no picture is better than a wrong one.
func (w Word) Picture() string {
	candidates := Names(w.Language)
	if w.Language == "en" {
		candidates = slices.Concat(candidates, Names(British))
	}
	i := slices.IndexFunc(candidates, func(n Name) bool { return strings.EqualFold(n.Text, w.Text) })
	if i < 0 || candidates[i].ambiguous && !w.means(candidates[i].Picture) {
		return ""
	}
	return candidates[i].Picture
}

// means reports whether the word's theme is a picture's, or its clue names the picture or has one of its cues.
func (w Word) means(id string) bool {
	if w.Theme != "" {
		return w.Theme == Theme(id)
	}
	signs := slices.Clone(index()[id].cues)
	for _, locale := range []string{"en", British, w.ClueLanguage} {
		if name := NameOf(id, locale); name != "" && !strings.EqualFold(name, w.Text) {
			signs = append(signs, name)
		}
	}
	clue := spaced(w.Clue)
	return slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(clue, spaced(sign)) })
}

// spaced returns the words of a text in lower case, with a space on both sides of each.
func spaced(text string) string {
	words := strings.FieldsFunc(strings.ToLower(text), func(c rune) bool { return !unicode.In(c, unicode.Letter, unicode.Mark) })
	return " " + strings.Join(words, " ") + " "
}
