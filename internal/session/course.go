package session

import (
	"iter"
	"slices"

	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/profile"
	"hangman/internal/profile/memory"
	"hangman/internal/say"
)

// Course is a category, and what the player knows of it today.
type Course struct {
	Category *library.Category
	Today    memory.Date
	// Test is the date of the next test on any of its lists, or 0.
	Test  memory.Date
	lists []courseList
}

type courseList struct {
	*library.Category
	known profile.Knowledge
	test  memory.Date
}

// Word is an entry of a course.
type Word struct {
	List  *library.Category
	Entry *game.Entry
	// Place tells the order of the course's words.
	Place  int
	Memory memory.Word
	// Due is when it should be practised, which for a new word is today. Test is its list's, or 0.
	Due, Test memory.Date
}

// Course reads what the player knows of a category.
func (s *Session) Course(category *library.Category) (Course, error) {
	c := Course{Category: category, Today: memory.DateOf(s.Now())}
	tests, err := s.Profile.Tests()
	if err != nil {
		return c, err
	}
	for _, list := range category.Lists() {
		known, err := s.Profile.Knowledge(list.Key)
		if err != nil {
			return c, err
		}
		test := tests[list.Key]
		if test < c.Today {
			test = 0
		} else if c.Test == 0 || test < c.Test {
			c.Test = test
		}
		c.lists = append(c.lists, courseList{list, known, test})
	}
	return c, nil
}

// SetTest gives each of a category's lists a test on a date, or with the zero date none.
func (s *Session) SetTest(category *library.Category, date memory.Date) error {
	var keys []string
	for _, list := range category.Lists() {
		keys = append(keys, list.Key)
	}
	return s.Profile.SetTest(date, keys...)
}

// LostKey is that of the category of lost words.
const LostKey = "lost:"

// LostWords returns those that the player lost in ordinary play, as a category, or nil if there are none.
func (s *Session) LostWords() (*library.Category, error) {
	words, err := s.Profile.LostWords()
	entries := map[string][]game.Entry{}
	for _, word := range words {
		entries[word.Language] = append(entries[word.Language], word.Entry.Tidy())
	}
	return library.Gathered(LostKey, say.T("Words you lost"), entries), err
}

// Words yields them as Knowledge.Of does, list by list. One that two lists have belongs to the first.
func (c Course) Words() iter.Seq[Word] {
	return func(yield func(Word) bool) {
		earlier, before := map[string]bool{}, 0
		for i, list := range c.lists {
			entries := list.Entries()
			for j, known := range list.known.Of(entries) {
				word := Word{List: list.Category, Entry: &entries[j], Place: before + j, Memory: known, Due: c.Today, Test: list.test}
				if i > 0 && earlier[word.Entry.Text] {
					continue
				}
				if i < len(c.lists)-1 {
					earlier[word.Entry.Text] = true
				}
				if known.State() != memory.New {
					word.Due = known.Due(list.test)
				}
				if !yield(word) {
					return
				}
			}
			before += len(entries)
		}
	}
}

// InOrder returns the words as their lists have them.
func (c Course) InOrder() []Word {
	return slices.SortedFunc(c.Words(), func(a, b Word) int { return a.Place - b.Place })
}

// Tally sums a course up.
type Tally struct {
	New, Learning, Known int
	// Due counts the words that wait today: those to go over, and the new ones that a test calls for.
	Due int
	// Next is the day to come back, and Test is the course's.
	Next, Test memory.Date
}

// All returns the number of words.
func (t Tally) All() int { return t.New + t.Learning + t.Known }

// Progress returns the tally for a bar.
func (t Tally) Progress() Progress { return Progress{Done: t.Known, Begun: t.Learning, All: t.All()} }

// settlingDays are those before a test that are kept free of new words, so that each can be spelled right on two.
const settlingDays = 2

// Tally counts the course's words.
func (c Course) Tally() (t Tally) {
	var toMeet, metToday int // Of those in a test.
	for word := range c.Words() {
		switch word.Memory.State() {
		case memory.New:
			t.New++
			word.Due = c.Today + 1
			if word.Test != 0 {
				toMeet++
			}
		case memory.Learning:
			t.Learning++
		case memory.Known:
			t.Known++
		}
		if word.Test != 0 && word.Memory.Met == c.Today {
			metToday++
		}
		if word.Due <= c.Today {
			t.Due++
		}
		if t.Next == 0 || word.Due < t.Next {
			t.Next = word.Due
		}
	}
	t.Test = c.Test
	days := max(1, int(c.Test-c.Today)-settlingDays)
	share := (toMeet + metToday + days - 1) / days
	t.Due += max(0, share-metToday)
	if t.Due > 0 {
		t.Next = c.Today
	}
	return t
}
