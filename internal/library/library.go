// Package library presents the built-in categories and the players' own lists as one, and decides which word comes next.
package library

import (
	"cmp"
	"slices"
	"strings"

	"hangman/extrawords"
	"hangman/hangwords"
	"hangman/internal/alphabet"
	"hangman/internal/plain"
	"hangman/internal/say"
	"hangman/internal/store"
)

// The categories of two groups, in their order. Any other is a theme.
var (
	graded   = []string{"easy", "medium", "hard", "dictionary"}
	learning = []string{"sight-words", "spelling-6", "spelling-7", "spelling-8", "spelling-9", "spelling-10", "spelling-11"}
)

// Library holds the categories in the order that menus show them.
type Library struct {
	store                 *store.Store
	builtIn, stored, lent []*Category
	// folders has a category for each, and together the last choice of several lists.
	folders  []*Category
	together *Category
}

// New returns a library of the built-in categories, to which Refresh adds the stored lists. It parses no words.
func New(data *store.Store) *Library {
	byLanguage := map[string][]*Category{}
	for name, c := range hangwords.Categories() {
		byLanguage[c.Language] = append(byLanguage[c.Language], builtIn(name, c, Graded))
	}
	for name, c := range extrawords.Categories() {
		group := Themed
		if slices.Contains(learning, name) {
			group = Learning
		}
		byLanguage[c.Language] = append(byLanguage[c.Language], builtIn(name, c, group))
	}
	l := &Library{store: data}
	order := slices.Concat(graded, learning)
	for _, language := range alphabet.Languages() {
		categories := byLanguage[language.Code]
		slices.SortFunc(categories, func(a, b *Category) int {
			return cmp.Or(
				cmp.Compare(a.Group, b.Group),
				cmp.Compare(slices.Index(order, a.Name), slices.Index(order, b.Name)),
				cmp.Compare(a.Title, b.Title),
			)
		})
		l.builtIn = append(l.builtIn, categories...)
		l.builtIn = append(l.builtIn, pictureCategories(language)...)
	}
	return l
}

// Languages returns those that have built-in categories.
func (l *Library) Languages() (languages []alphabet.Language) {
	for _, category := range l.builtIn {
		languages = append(languages, category.Language)
	}
	return slices.Compact(languages)
}

// All returns the built-in categories by language and group, and then the players' own lists and folders.
func (l *Library) All() []*Category { return slices.Concat(l.builtIn, l.stored, l.folders, l.lent) }

// Stored returns the players' own lists.
func (l *Library) Stored() []*Category { return slices.Clone(l.stored) }

// hasName reports whether a name is taken.
func hasName(all []*Category, name string) bool {
	return slices.ContainsFunc(all, func(k *Category) bool { return !k.yields() && strings.EqualFold(k.Name, name) })
}

// ByKey returns the category that has a key or, if it is gone, the default one.
func (l *Library) ByKey(key string) *Category {
	for _, category := range l.All() {
		if category.Key == key {
			return category
		}
	}
	if lists := l.listsOf(key); len(lists) > 0 {
		return l.Together(lists)
	}
	return l.Default()
}

// Default returns the category that a new player starts with: the easy words or, in another language of the interface, its animals.
func (l *Library) Default() *Category {
	return l.builtIn[max(0, slices.IndexFunc(l.builtIn, func(k *Category) bool { return k.Name == say.Language()+"-animals" }))]
}

// Find returns the category that has a name or title, in any case. A language
// code narrows the search, so that "animals" in "fr" is "fr-animals". With no
// name, it returns the language's first category.
func (l *Library) Find(name, language string) (*Category, error) {
	name = plain.Line(name)
	byName := func(k *Category) bool {
		return name == "" || strings.EqualFold(k.Name, name) || strings.EqualFold(k.Name, language+"-"+name)
	}
	byTitle := func(k *Category) bool { return strings.EqualFold(k.Title, name) }
	for _, among := range [][]*Category{slices.DeleteFunc(l.All(), (*Category).yields), l.All()} {
		for _, matches := range []func(*Category) bool{byName, byTitle} {
			i := slices.IndexFunc(among, func(k *Category) bool { return matches(k) && (language == "" || k.Language.Code == language) })
			if i >= 0 {
				return among[i], nil
			}
		}
	}
	within, narrowed := alphabet.Lookup(language)
	switch {
	case name == "":
		return nil, say.Errorf("there are no categories in %s, but --word plays a word of your own in it", within.Name)
	case narrowed:
		return nil, say.Errorf("there is no category %q in %s: hangman-cli categories lists them", name, within.Name)
	}
	return nil, say.Errorf("there is no category %q: hangman-cli categories lists them", name)
}
