// Package catalog presents every word list as one set of categories, and decides which word comes next.
package catalog

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hangman/extrawords"
	"hangman/hangwords"
	"hangman/internal/alphabet"
)

// graded is the order of the graded categories, which lead the list.
var graded = []string{"easy", "medium", "hard", "dictionary"}

// Catalog holds the categories in the order that menus show them.
type Catalog struct {
	builtIn []*Category
}

// New returns the built-in categories. It parses no words.
func New() *Catalog {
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
	return &Catalog{builtIn: all}
}

func builtIn(name string, c hangwords.Category, group Group) *Category {
	language, _ := alphabet.Lookup(c.Language)
	return &Category{
		Name: name, Title: c.Title, Language: language, Group: group, words: c.Words,
		// A test holds these lists to their language's keys, so start-up need not read them through.
		keys: map[bool]string{false: language.Alphabet(false).Keys()},
	}
}

// All returns the categories by language: the graded ones first, then the themes by title.
func (c *Catalog) All() []*Category { return slices.Clone(c.builtIn) }

// Default returns the category that a new player starts with.
func (c *Catalog) Default() *Category { return c.builtIn[0] }

// Find returns the category that has a name or title, in any case. A language
// code narrows the search, so that "animals" in "fr" is "fr-animals". With no
// name, it returns the language's first category.
func (c *Catalog) Find(name, language string) (*Category, error) {
	byName := func(k *Category) bool {
		return name == "" || strings.EqualFold(k.Name, name) || strings.EqualFold(k.Name, language+"-"+name)
	}
	byTitle := func(k *Category) bool { return strings.EqualFold(k.Title, name) }
	for _, matches := range []func(*Category) bool{byName, byTitle} {
		for _, k := range c.All() {
			if matches(k) && (language == "" || k.Language.Code == language) {
				return k, nil
			}
		}
	}
	l, narrowed := alphabet.Lookup(language)
	switch {
	case name == "":
		return nil, fmt.Errorf("there are no categories in %s, but --word plays a word of your own in it", l.Name)
	case narrowed:
		return nil, fmt.Errorf("there is no category %q in %s: hangman-cli categories lists them", name, l.Name)
	}
	return nil, fmt.Errorf("there is no category %q: hangman-cli categories lists them", name)
}
