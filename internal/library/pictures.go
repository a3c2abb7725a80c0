package library

import (
	"cmp"
	"strings"
	"sync"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/pictures"
	"hangman/internal/plain"
	"hangman/internal/say"
)

type pictureTheme struct{ name, title string }

// pictureThemes are the categories that each language has. The first has all the pictures.
func pictureThemes() []pictureTheme {
	return []pictureTheme{
		{"", say.T("All pictures")},
		{"animals", say.T("Animals")},
		{"food", say.T("Food")},
		{"nature", say.T("Nature")},
		{"body", say.T("Body and clothes")},
		{"home", say.T("Home and school")},
		{"travel", say.T("Out and about")},
		{"play", say.T("Play and music")},
	}
}

// pictureCategories returns those of a language, which are named such as "pictures" and "it-pictures-food".
func pictureCategories(language alphabet.Language) (all []*Category) {
	if !pictures.Has(language.Code) {
		return nil
	}
	keys := language.Alphabet(false).Keys()
	for _, theme := range pictureThemes() {
		name := strings.TrimSuffix(strings.TrimPrefix(language.Code+"-pictures-"+theme.name, "en-"), "-")
		all = append(all, &Category{
			Key: name, Name: name, Title: language.Native + " · " + theme.title, ShortTitle: theme.title,
			Language: language, Group: Pictures, keys: map[bool]string{false: keys},
			entries: sync.OnceValue(func() []game.Entry { return pictureEntries(language.Code, theme.name) }),
		})
	}
	return all
}

func pictureEntries(language, theme string) (entries []game.Entry) {
	for _, name := range pictures.Names(language) {
		if theme == "" || pictures.Theme(name.Picture) == theme {
			entries = append(entries, game.Entry{Text: name.Text, Picture: name.Picture, ID: name.Picture})
		}
	}
	return entries
}

// pictureWord returns an entry of a picture category as a player has it. Its clue is the picture's name
// in the player's own language or, if that is the word's, any built-in clue that is about the picture.
func (p Preferences) pictureWord(entry game.Entry, language alphabet.Language) game.Entry {
	if p.Language != language.Code {
		entry.Clue = pictures.NameOf(entry.Picture, p.locale(p.Language))
		return entry
	}
	clue := builtInClue(entry.Text, language)
	if (pictures.Word{Text: entry.Text, Language: language.Code, Clue: clue}).Picture() == entry.Picture {
		entry.Clue = clue
	}
	return entry
}

// locale returns the one whose names of pictures a player sees in a language.
func (p Preferences) locale(language string) string {
	if language == "en" && p.British {
		return pictures.British
	}
	return language
}

// themes gives the theme of the pictures that a built-in category is about, by its name without a language.
var themes = map[string]string{
	"animals": "animals", "ocean": "animals", "food": "food", "nature": "nature", "weather": "nature", "space": "nature",
	"body": "body", "clothes": "body", "home": "home", "school": "home", "transport": "travel", "music": "play",
}

// pictureFor returns the picture of a round's word, or "".
func (c *Category) pictureFor(setup game.Setup, p Preferences) string {
	word := pictures.Word{Text: setup.Answer(), Language: setup.Language, Clue: setup.Entry.Clue, ClueLanguage: p.Language}
	if c.Group == Own {
		article, noun := game.CutArticle(word.Text, word.Language)
		if c.List.Choices.NoPictures || isVerb(setup, article) {
			return ""
		}
		word.Text = noun
	} else if word.Language == "en" && plain.IsCapitalised(word.Text) { // It is a name, as Turkey is.
		return ""
	}
	word.Theme = themes[strings.TrimPrefix(c.Key, c.Language.Code+"-")]
	return word.Picture()
}

// isVerb recognises "to fish", whether the "to" is guessed or given.
func isVerb(setup game.Setup, article string) bool {
	given, _ := game.CutArticle(setup.Entry.Text, setup.Language)
	return plain.Listed(" to att at å að ", strings.ToLower(strings.TrimSpace(cmp.Or(article, given))))
}

// WithPicture returns one of the game's English entries with its picture, if it has one.
func WithPicture(entry game.Entry) game.Entry {
	entry.Picture = pictures.Word{Text: entry.Text, Language: "en", Clue: entry.Clue}.Picture()
	return entry
}
