// Package library presents the built-in categories and the players' own lists as one, and decides which word comes next.
package library

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hangman/extrawords"
	"hangman/hangwords"
	"hangman/internal/alphabet"
	"hangman/internal/plain"
	"hangman/internal/say"
	"hangman/internal/store"
)

// graded is the order of the graded categories, which lead the list.
var graded = []string{"easy", "medium", "hard", "dictionary"}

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
	var all []*Category
	for group, source := range map[Group]map[string]hangwords.Category{
		Graded: hangwords.Categories(), Themed: extrawords.Categories(),
	} {
		for name, c := range source {
			all = append(all, builtIn(name, c, group))
		}
	}
	languages := alphabet.Languages()
	slices.SortFunc(all, func(a, b *Category) int {
		return cmp.Or(
			cmp.Compare(slices.Index(languages, a.Language), slices.Index(languages, b.Language)),
			cmp.Compare(a.Group, b.Group),
			cmp.Compare(slices.Index(graded, a.Name), slices.Index(graded, b.Name)),
			cmp.Compare(a.Title, b.Title),
		)
	})
	return &Library{store: data, builtIn: all}
}

// All returns the built-in categories by language, the graded ones before the themes, and then the players' own lists and folders.
func (l *Library) All() []*Category { return slices.Concat(l.builtIn, l.stored, l.folders, l.lent) }

// Stored returns the players' own lists.
func (l *Library) Stored() []*Category { return slices.Clone(l.stored) }

func hasName(all []*Category, name string) bool {
	return slices.ContainsFunc(all, func(k *Category) bool { return strings.EqualFold(k.Name, name) })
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

// Default returns the category that a new player starts with: the first in the language of the interface.
func (l *Library) Default() *Category {
	return l.builtIn[max(0, slices.IndexFunc(l.builtIn, func(k *Category) bool { return k.Language.Code == say.Language() }))]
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
	for _, matches := range []func(*Category) bool{byName, byTitle} {
		for _, k := range l.All() {
			if matches(k) && (language == "" || k.Language.Code == language) {
				return k, nil
			}
		}
	}
	within, narrowed := alphabet.Lookup(language)
	switch {
	case name == "":
		return nil, fmt.Errorf("there are no categories in %s, but --word plays a word of your own in it", within.Name)
	case narrowed:
		return nil, fmt.Errorf("there is no category %q in %s: hangman-cli categories lists them", name, within.Name)
	}
	return nil, fmt.Errorf("there is no category %q: hangman-cli categories lists them", name)
}
