package library

import (
	"slices"
	"strings"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/store"
)

// Lists returns those that the category plays as one, or else just itself.
func (c *Category) Lists() []*Category {
	if c.Members == nil {
		return []*Category{c}
	}
	return c.Members
}

// Drill is a word to practise: a round in which to meet it, and the keys to spell it with.
type Drill struct {
	Meeting game.Setup `json:"meeting"`
	Keys    string     `json:"keys"`
}

// Drills returns one for each of some entries of a list. It reads no others, so it is quick however long the list is.
func (c *Category) Drills(entries []game.Entry, p Preferences) []Drill {
	part := *c
	part.entries = func() []game.Entry { return entries }
	part.keys = map[bool]string{}
	part.order = nil
	drills := make([]Drill, len(entries))
	var answers []string
	for i, entry := range entries {
		setup := part.Setup(entry, game.Relaxed, p)
		setup.FreeClue = true
		drills[i].Meeting = setup
		answers = append(answers, setup.Answer())
	}
	keys := game.SpellingKeys(c.Language, answers)
	for i := range drills {
		drills[i].Keys = keys
	}
	return drills
}

// Spelling returns the round in which the word is spelled. The spelling from across the ocean won't do, nor
// a noun without the article that tells its gender.
func (d Drill) Spelling() game.Setup {
	setup := d.Meeting
	setup.Spelled = true
	setup.NoHints = true
	setup.Keys = d.Keys
	other := slices.Clone(OtherSpelling(setup.Answer()))
	if article, _ := game.CutArticle(setup.Answer(), setup.Language); article != "" && setup.Language != "en" {
		for _, text := range append(slices.Clone(setup.Also), setup.Answer()) {
			if article, noun := game.CutArticle(text, setup.Language); article != "" {
				other = append(other, noun)
			}
		}
	}
	setup.Also = slices.DeleteFunc(slices.Clone(setup.Also), func(text string) bool { return slices.Contains(other, text) })
	return setup
}

// Gathered returns a category of entries from anywhere, which are given by the codes of their languages.
func Gathered(key, title string, entries map[string][]game.Entry) *Category {
	var lists []*Category
	for _, language := range alphabet.Languages() {
		if own := entries[language.Code]; len(own) > 0 {
			list := ownCategory(store.List{Name: title, Language: language.Code, Size: len(own)}, func() []game.Entry { return own })
			list.Key = key + language.Code
			lists = append(lists, list)
		}
	}
	if lists == nil {
		return nil
	}
	return combined(key, title, lists)
}

// ShortPictures returns a language's pictures whose names are short enough for a young child.
func ShortPictures(language alphabet.Language) *Category {
	const shortEnough, fewest = 5, 80
	short := pictureCategories(language)[0]
	short.Key += "-short"
	keys := short.Alphabet(false)
	length := func(e game.Entry) int { return len(keys.Split(e.Text)) }
	entries := slices.DeleteFunc(short.Entries(), func(e game.Entry) bool { return strings.ContainsAny(e.Text, " -'’") })
	slices.SortStableFunc(entries, func(a, b game.Entry) int { return length(a) - length(b) })
	count := slices.IndexFunc(entries, func(e game.Entry) bool { return length(e) > shortEnough })
	short.entries = func() []game.Entry { return entries[:max(count, fewest)] }
	return short
}
