package session

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hangman/hangwords"
	"hangman/internal/alphabet"
	"hangman/internal/catalog"
	"hangman/internal/game"
	"hangman/internal/plain"
	"hangman/internal/say"
	"hangman/internal/store"
)

// List is one of the players' own lists, as it is being made or edited.
type List struct {
	// ID is 0 for a list that is not yet stored.
	ID       int64
	Name     string
	Language alphabet.Language
	Words    []hangwords.Word
	// Read marks words that come straight from package wordlist, and so need no second check.
	Read bool
}

// BadEntry says why one of a list's entries can't be stored.
type BadEntry struct {
	Index int
	Cause error
}

func (b BadEntry) Error() string { return say.F("word %d can't be used: %v", b.Index+1, b.Cause) }

// tidy returns the entries without the blank ones, or the first that is at fault.
func (l List) tidy() ([]hangwords.Word, error) {
	if l.Read && len(l.Words) > 0 {
		return l.Words, nil
	}
	words, seen := make([]hangwords.Word, 0, len(l.Words)), make(map[string]int, len(l.Words))
	for i, word := range l.Words {
		if plain.Lines(&word.Text, &word.Clue); word.Text+word.Clue == "" {
			continue
		}
		if err := game.CheckEntry(word.Text, word.Clue); err != nil {
			return nil, BadEntry{i, err}
		}
		if first, twice := seen[word.Text]; twice {
			return nil, BadEntry{i, say.Errorf("it is the same as word %d", first+1)}
		}
		words, seen[word.Text] = append(words, hangwords.Word{Text: word.Text, Clue: word.Clue}), i
	}
	if len(words) == 0 {
		return nil, say.Error("a list needs at least one word")
	}
	return words, nil
}

// StoreList stores a list, and returns its category, ready to deal from. Alone
// among the methods it may run on another goroutine, since a long list takes a
// while. Offer then brings the category into the catalog.
func (s *Session) StoreList(list List) (*catalog.Category, error) {
	if s.catalog.IsBuiltIn(plain.Line(list.Name)) {
		return nil, say.Errorf("%s is the name of one of the game's own categories: choose another", plain.Line(list.Name))
	}
	words, err := list.tidy()
	if err != nil {
		return nil, err
	}
	stored, err := s.store.PutList(store.List{ID: list.ID, Name: list.Name, Language: list.Language.Code}, words)
	if err != nil {
		return nil, err
	}
	category := s.categoryOf(stored, func() []hangwords.Word { return words })
	category.Alphabet(false)
	return category, nil
}

func (s *Session) categoryOf(list store.List, words func() []hangwords.Word) *catalog.Category {
	language, ok := alphabet.Lookup(list.Language)
	if !ok {
		language = alphabet.English()
	}
	category := catalog.NewCategory(list.Key(), list.Name, language, list.Size, words)
	category.List, category.Changed = list.ID, list.Changed
	return category
}

// Offer puts a category that StoreList returned into the catalog.
func (s *Session) Offer(category *catalog.Category) error { return s.loadLists(category) }

// OfferFile puts a list into the catalog for as long as the session lasts, without storing it.
func (s *Session) OfferFile(list List) *catalog.Category {
	category := catalog.NewCategory("file:"+list.Name, list.Name, list.Language, len(list.Words), func() []hangwords.Word { return list.Words })
	s.catalog.SetOwn(append(s.catalog.Own(), category))
	return category
}

// loadLists brings the catalog up to date with the file. It keeps the categories
// that have not changed, so that their words are not read again.
func (s *Session) loadLists(fresh ...*catalog.Category) error {
	lists, err := s.store.Lists()
	if err != nil {
		return err
	}
	known := slices.Concat(fresh, s.catalog.Own())
	var own []*catalog.Category
	for _, list := range lists {
		i := slices.IndexFunc(known, func(c *catalog.Category) bool { return c.List == list.ID && c.Changed == list.Changed })
		if i >= 0 {
			own = append(own, known[i])
			continue
		}
		own = append(own, s.categoryOf(list, func() []hangwords.Word {
			words, _ := s.store.ListWords(list.ID) // Whoever wants them reports that there are none.
			return words
		}))
	}
	s.catalog.SetOwn(append(own, slices.DeleteFunc(known, func(c *catalog.Category) bool { return c.List != 0 })...))
	s.category = s.catalog.ByKey(s.category.Key)
	return nil
}

// DeleteList removes one of the players' own lists.
func (s *Session) DeleteList(category *catalog.Category) error {
	if err := s.store.DeleteList(store.List{ID: category.List}); err != nil {
		return err
	}
	return s.loadLists()
}

// FreeName returns a name for a list, as like a wish as the rules and the names in use allow.
func (s *Session) FreeName(wish string) string {
	letters := []rune(cmp.Or(plain.Line(wish), say.T("My words")))
	stem := strings.TrimSpace(string(letters[:min(len(letters), store.MaxName-4)]))
	name := stem
	for n := 2; s.catalog.Has(name); n++ {
		name = fmt.Sprint(stem, " ", n)
	}
	return name
}
