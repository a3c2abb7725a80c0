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
	"hangman/internal/plain"
	"hangman/internal/say"
)

// graded is the order of the graded categories, which lead the list.
var graded = []string{"easy", "medium", "hard", "dictionary"}

// Catalog holds the categories in the order that menus show them.
type Catalog struct {
	builtIn, own []*Category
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
		Key: name, Name: name, Title: c.Title, Language: language, Group: group, words: c.Words,
		// A test holds these lists to their language's keys, so start-up need not read them through.
		keys: map[bool]string{false: language.Alphabet(false).Keys()},
	}
}

// All returns the built-in categories by language, the graded ones before the themes, and then the players' own.
func (c *Catalog) All() []*Category { return slices.Concat(c.builtIn, c.own) }

// Own returns the players' own lists.
func (c *Catalog) Own() []*Category { return slices.Clone(c.own) }

// SetOwn replaces the players' own lists.
func (c *Catalog) SetOwn(own []*Category) { c.own = own }

// IsBuiltIn reports whether a built-in category has a name, in any case.
func (c *Catalog) IsBuiltIn(name string) bool { return hasName(c.builtIn, name) }

// Has reports whether any category has a name, in any case.
func (c *Catalog) Has(name string) bool { return hasName(c.All(), name) }

func hasName(all []*Category, name string) bool {
	return slices.ContainsFunc(all, func(k *Category) bool { return strings.EqualFold(k.Name, name) })
}

// ByKey returns the category that has a key or, if it is gone, the default one.
func (c *Catalog) ByKey(key string) *Category {
	for _, category := range c.All() {
		if category.Key == key {
			return category
		}
	}
	return c.Default()
}

// Default returns the category that a new player starts with: the first in the language of the interface.
func (c *Catalog) Default() *Category {
	return c.builtIn[max(0, slices.IndexFunc(c.builtIn, func(k *Category) bool { return k.Language.Code == say.Language() }))]
}

// Find returns the category that has a name or title, in any case. A language
// code narrows the search, so that "animals" in "fr" is "fr-animals". With no
// name, it returns the language's first category.
func (c *Catalog) Find(name, language string) (*Category, error) {
	name = plain.Line(name)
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
