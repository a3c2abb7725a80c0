// Package handout makes what leaves the game for pupils, a homework page and sheets to print, and marks what comes back.
package handout

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/plain"
	"hangman/internal/profile"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/store"
)

// MostWords is the length of the longest handout.
const MostWords = 1000

// TooLongError is a number of words that is more than that.
type TooLongError int

func (e TooLongError) Error() string {
	return say.F("that is %s words, and a handout takes %s at most: choose fewer", say.Number(int(e)), say.Number(MostWords))
}

// Homework is some rounds for pupils to play, and what they have handed in. It has all that
// marking needs, so its list may be edited or deleted meanwhile.
type Homework struct {
	// ID is in each of its result codes.
	ID    string `json:"id"`
	Title string `json:"title"`
	Class string `json:"class,omitempty"`
	// Day is when it was set, such as "2026-12-25".
	Day   string         `json:"day"`
	Words []library.Word `json:"words"`
	// Codes are the result codes that have come back, each once.
	Codes []string `json:"codes,omitempty"`
}

// New returns homework on a list, for the class that has a key or for none. The same choices
// give the same homework all day, so that its page, its zip and its sheets agree.
func New(s *session.Session, list *library.Category, class string, c profile.HomeworkChoices) (Homework, error) {
	h := Homework{Title: list.Title, Class: class, Day: s.Now().Format(time.DateOnly)}
	count := min(cmp.Or(c.Words, len(list.Entries())), len(list.Entries()))
	if count > MostWords {
		return h, TooLongError(count)
	}
	entries := draw(list, count, list.Key+h.Day)
	switch {
	case len(entries) == 0:
		return h, library.ErrNoWords
	case c.Spelled:
		h.Words = list.ToSpell(entries, s.Preferences())
	default:
		for _, entry := range entries {
			word := list.Word(entry, c.Level, s.Preferences())
			word.FreeClue = word.FreeClue || !c.ClueOnRequest
			h.Words = append(h.Words, word)
		}
	}
	content, err := json.Marshal(h)
	sum := sha256.Sum256(content)
	for _, b := range sum[:idLength] {
		h.ID += string(digits[int(b)%len(digits)])
	}
	return h, err
}

// draw returns some of a list's entries at random, in its order.
func draw(list *library.Category, count int, seed string) (drawn []game.Entry) {
	places := list.Draw(count, rand.New(rand.NewChaCha8(sha256.Sum256([]byte(seed)))))
	slices.Sort(places)
	for _, i := range places {
		drawn = append(drawn, list.Entries()[i])
	}
	return drawn
}

// IsSpelled reports whether its words are spelled, and not guessed.
func (h Homework) IsSpelled() bool { return h.Words[0].Spelled }

// rounds returns a round on each word, not yet begun.
func (h Homework) rounds() ([]game.Round, error) {
	rounds := make([]game.Round, len(h.Words))
	for i, word := range h.Words {
		var err error
		if rounds[i], err = game.New(word.Setup); err != nil {
			return nil, say.Errorf("word %d can't be used: %v", i+1, err)
		}
	}
	return rounds, nil
}

const keyPrefix = "homework/"

func keyOf(player int64, id string) store.Key { return store.Key{Owner: player, Name: keyPrefix + id} }

// keep stores the homework as the player's, so that its codes can be marked. Any that it has already stay.
func (h Homework) keep(s *session.Session) error {
	return s.Profile.Do(func() error {
		_, err := store.Change(s.Store, keyOf(s.Profile.Player.ID, h.ID), Homework{}, func(kept *Homework) {
			h.Codes = kept.Codes
			*kept = h
		})
		return err
	})
}

// Forget removes the player's homework and its marks.
func (h Homework) Forget(s *session.Session) error {
	return s.Store.Remove(keyOf(s.Profile.Player.ID, h.ID))
}

// All returns the homework that the player has set, the latest first.
func All(s *session.Session) (all []Homework, err error) {
	names, err := s.Store.Names(s.Profile.Player.ID, keyPrefix)
	for _, name := range names {
		h, ok, err := read(s.Store, store.Key{Owner: s.Profile.Player.ID, Name: name})
		if err != nil {
			return nil, err
		} else if ok {
			all = append(all, h)
		}
	}
	slices.SortStableFunc(all, func(a, b Homework) int { return strings.Compare(b.Day+a.Title, a.Day+b.Title) })
	return all, err
}

func read(data *store.Store, key store.Key) (h Homework, ok bool, err error) {
	ok, err = store.Read(data, key, &h)
	h.Title = plain.Line(h.Title) // A backup may come from anyone.
	for i := range h.Words {
		h.Words[i].Setup = h.Words[i].Tidy()
	}
	return h, ok && len(h.Words) > 0, err
}
