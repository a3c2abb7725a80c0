package profile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hangman/internal/game"
	"hangman/internal/plain"
	"hangman/internal/say"
	"hangman/internal/store"
)

// Class is one that the player teaches.
type Class struct {
	// Key is empty until the class is stored.
	Key   string   `json:"-"`
	Name  string   `json:"name"`
	Teams []string `json:"teams,omitempty"`
	// Usual is what was chosen for its last match, and UsualHomework for its last homework. Each is nil before the first.
	Usual         *MatchChoices    `json:"usual,omitempty"`
	UsualHomework *HomeworkChoices `json:"usualHomework,omitempty"`
	// Matches has the series of each that it has played, in order.
	Matches []string `json:"matches,omitempty"`
	// Met is when it was last stored, in microseconds since 1970.
	Met int64 `json:"met"`
}

// MatchChoices say how a class's match is played.
type MatchChoices struct {
	// List is a category's key.
	List     string     `json:"list"`
	Level    game.Level `json:"level"`
	Shuffled bool       `json:"shuffled"`
	// WordsEach is the number of turns that a team has, or one of the two values below.
	WordsEach int  `json:"wordsEach"`
	Seconds   int  `json:"seconds"`
	ShowClue  bool `json:"showClue"`
}

// The lengths of a match that go by its list.
const (
	SharedEvenly = 0
	EveryWord    = -1
)

// HomeworkChoices say how homework is played.
type HomeworkChoices struct {
	// Spelled asks for spelling in place of hangman.
	Spelled bool       `json:"spelled"`
	Level   game.Level `json:"level"`
	// ClueOnRequest keeps a hangman's clue behind a button.
	ClueOnRequest bool `json:"clueOnRequest"`
	// Words is how many are drawn from the list, or 0 for all.
	Words int `json:"words"`
}

const classPrefix = "class/"

// Classes returns the player's, in the order that they were added.
func (p *Profile) Classes() (classes []Class, err error) {
	keys, err := p.store.Names(p.Player.ID, classPrefix)
	for _, key := range keys {
		class := Class{Key: key}
		ok, err := store.Read(p.store, store.Key{Owner: p.Player.ID, Name: key}, &class)
		if err != nil {
			return nil, err
		}
		plain.Lines(&class.Name) // A backup may come from anyone.
		if ok {
			classes = append(classes, class)
		}
	}
	return classes, err
}

// ClassNamed finds one of the player's classes by its name, in any case.
func (p *Profile) ClassNamed(name string) (Class, error) {
	classes, err := p.Classes()
	i := slices.IndexFunc(classes, func(c Class) bool { return strings.EqualFold(c.Name, plain.Line(name)) })
	if i < 0 {
		return Class{}, cmp.Or(err, say.Errorf("%s has no class called %s", p.Player.Name, plain.Line(name)))
	}
	return classes[i], nil
}

// CheckClassName says why a class can't have its name, or returns nil.
func (p *Profile) CheckClassName(class Class) error {
	if _, err := store.CleanName(class.Name); err != nil {
		return err
	}
	if other, err := p.ClassNamed(class.Name); err == nil && other.Key != class.Key {
		return say.Errorf("there is a class called %s already", other.Name)
	}
	return nil
}

// ChangeClass changes a class as it stands in the file, or adds it, and gives it its name. It returns the result.
func (p *Profile) ChangeClass(class Class, now int64, change func(*Class)) (changed Class, err error) {
	if err := p.CheckClassName(class); err != nil {
		return class, err
	}
	err = p.Do(func() error {
		last, err := p.store.LastKey(p.Player.ID, classPrefix)
		if err != nil {
			return err
		}
		key := cmp.Or(class.Key, max(fmt.Sprintf("%s%020d", classPrefix, now), last.Name+"0")) // The clock may have been set back.
		changed, err = store.Change(p.store, store.Key{Owner: p.Player.ID, Name: key}, Class{}, func(stored *Class) {
			if stored.Name == "" {
				*stored = class
			}
			stored.Key = key
			stored.Name = plain.Line(class.Name)
			stored.Met = now
			change(stored)
		})
		return err
	})
	return changed, err
}
