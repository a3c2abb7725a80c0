package game

import (
	"slices"
	"strings"

	"hangman/internal/alphabet"
)

// Choices say how the entries of one list are played.
type Choices struct {
	// ShowClue shows the clue from the start, at no cost.
	ShowClue bool `json:"showClue,omitempty"`
	// GiveArticles shows a noun's article, and the "to" of a verb, from the start.
	GiveArticles bool `json:"giveArticles,omitempty"`
	// Literal has every letter guessed, notes and alternatives too.
	Literal bool `json:"literal,omitempty"`
	// HideNotes keeps an entry's notes off the board, where they might give the word away.
	HideNotes bool `json:"hideNotes,omitempty"`
	// NoPictures keeps the game from adding its pictures to the clues.
	NoPictures bool `json:"noPictures,omitempty"`
	// OwnClues keeps a word with no clue from borrowing the game's.
	OwnClues bool `json:"ownClues,omitempty"`
}

// Setup returns a round on an entry of a list that has some keys.
func (c Choices) Setup(entry Entry, keys alphabet.Alphabet, level Level) Setup {
	parts, also := c.read(entry.Text, keys.Language())
	setup := NewSetup(entry, keys.For(answerOf(parts)), level)
	setup.Also = also
	setup.FreeClue = c.ShowClue
	if !slices.Equal(parts, setup.parts()) {
		setup.Parts = parts
	}
	return setup
}

// Answer returns the part of an entry's text that is guessed.
func (c Choices) Answer(text, language string) string {
	if !strings.ContainsAny(text, " '’,;/／；、｜-→>\\"+openers) {
		return text
	}
	parts, _ := c.read(text, language)
	return answerOf(parts)
}

// HasNotes reports whether an entry's text has any that HideNotes would hide.
func HasNotes(text, language string) bool {
	parts, _ := Choices{}.read(text, language)
	return slices.ContainsFunc(parts, func(p Part) bool { return p.Given })
}

// read divides an entry's text into what is guessed and what is given, and finds the other texts that win.
func (c Choices) read(text, language string) (parts []Part, also []string) {
	literal := []Part{{Text: text}}
	if c.Literal {
		return literal, nil
	}
	forms, tail := formsOf(text, language)
	parts = withNotes(forms[0])
	if tail != "" {
		parts = append(parts, Part{Text: tail, Given: true})
	}
	if !strings.ContainsFunc(answerOf(parts), alphabet.IsLetter) {
		return literal, nil
	}
	also = withArticles(parts, language)
	if whole, ok := withTail(answerOf(parts), tail, language); ok {
		_, noun := CutArticle(whole, language)
		also = append(also, noun)
	}
	for i, form := range forms {
		answer := answerOf(withNotes(form))
		if whole, ok := withEnding(form, language); ok {
			_, noun := CutArticle(whole, language)
			also = append(also, noun)
			if _, first := CutArticle(forms[0], language); i > 0 && strings.HasSuffix(form, " "+first) { // The ending is this article's: "le/la cousin(e)".
				form, answer = whole, whole
			}
		}
		_, noun := CutArticle(answer, language)
		also = append(also, form, answer, noun)
	}
	if c.HideNotes {
		parts = []Part{{Text: answerOf(parts)}}
	}
	if article, noun := CutArticle(parts[0].Text, language); c.GiveArticles && article != "" && !parts[0].Given {
		parts = slices.Replace(parts, 0, 1, Part{Text: article, Given: true}, Part{Text: noun})
	}
	slices.Sort(also)
	return parts, slices.DeleteFunc(slices.Compact(also), func(other string) bool { return other == text || other == answerOf(parts) })
}
