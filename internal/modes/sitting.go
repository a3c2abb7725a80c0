package modes

import (
	"cmp"
	"hash/crc32"
	"slices"

	"hangman/internal/library"
	"hangman/internal/profile/memory"
	"hangman/internal/session"
	"hangman/internal/store"
)

// The rules of a sitting of practice: which words it has, and in what order they come.

// How long things are taken to last, in seconds. They are estimates for a child of eight or so.
const (
	sittingTime = 300
	// overtime is when a sitting that goes badly leaves the words that it has not begun for the next.
	overtime    = 420
	meetingTime = 15
	rightTime   = 10
	wrongTime   = 25 // With the copying.
	// usualTime is for spelling a word, given that some tries are wrong.
	usualTime = 15
)

const (
	// stepsBetween come before a word that was just seen is asked for, if there are that many.
	stepsBetween = 3
	mostTries    = 3
)

// sittingPlan is what a sitting is played from. How far it has come is told by its rounds.
type sittingPlan struct {
	Category string `json:"category"`
	Title    string `json:"title"`
	// Edition is the latest among its lists.
	Edition int64         `json:"edition,omitempty"`
	Day     memory.Date   `json:"day"`
	Words   []plannedWord `json:"words"`
}

type plannedWord struct {
	library.Drill
	// List and Title are those of the word's own list.
	List  string `json:"list"`
	Title string `json:"title"`
	IsNew bool   `json:"isNew,omitempty"`
}

// wordsFor picks a sitting's words: those that are due, the most faded first, and then new
// ones. With anyway, words that are not yet due come last.
func wordsFor(course session.Course, anyway bool) (words []session.Word) {
	const most = sittingTime / usualTime
	var due, fresh, early []session.Word
	byFading := func(a, b session.Word) int {
		return cmp.Compare(b.Memory.Faded(course.Today), a.Memory.Faded(course.Today))
	}
	isInOrder := course.Category.Group == library.Own && course.Category.Members == nil
	for word := range course.Words() {
		if isInOrder && len(fresh) == most { // New words come last, so the rest of a long list need not be looked at.
			break
		}
		switch {
		case word.Memory.State() == memory.New:
			fresh = keepFirst(fresh, word, most, byMeeting)
		case word.Due <= course.Today:
			due = keepFirst(due, word, most, byFading)
		case anyway:
			early = keepFirst(early, word, most, byFading)
		}
	}
	seconds := 0
	for _, word := range slices.Concat(due, fresh, early) {
		seconds += usualTime
		if word.Memory.State() == memory.New {
			seconds += meetingTime
		}
		if seconds <= sittingTime {
			words = append(words, word)
		}
	}
	return words
}

// byMeeting orders new words: by their tests, and then as a list that was written for learning has them. The game's other
// categories are alphabetical, so there it goes by the grade, and then by a hash.
func byMeeting(a, b session.Word) int {
	const never = 1 << 30
	order := cmp.Compare(cmp.Or(a.Test, never), cmp.Or(b.Test, never))
	if a.List.Group == library.Own || a.List.Group == library.Learning {
		return order
	}
	return cmp.Or(order, cmp.Compare(a.Entry.Grade, b.Entry.Grade),
		cmp.Compare(crc32.ChecksumIEEE([]byte(a.Entry.Text)), crc32.ChecksumIEEE([]byte(b.Entry.Text))))
}

// keepFirst adds a word to a few that are in order, after its equals, and drops any that is one too many.
func keepFirst(words []session.Word, word session.Word, most int, order func(a, b session.Word) int) []session.Word {
	at := len(words)
	for at > 0 && order(word, words[at-1]) < 0 {
		at--
	}
	if at == most {
		return words
	}
	words = slices.Insert(words, at, word)
	return words[:min(len(words), most)]
}

// step is a round of a sitting, on one of its words.
type step struct {
	word      int
	isMeeting bool
}

// sitting is how one stands.
type sitting struct {
	// ahead holds the steps to come, but for those that follow from them.
	ahead []step
	done  int
	// wrong counts each word's wrong tries, and isBegun marks those that have come up.
	wrong   []int
	isBegun []bool
}

// after returns how the sitting stands once some rounds have ended.
func (p sittingPlan) after(rounds []store.Round) sitting {
	s := sitting{wrong: make([]int, len(p.Words)), isBegun: make([]bool, len(p.Words))}
	for i, word := range p.Words {
		s.ahead = append(s.ahead, step{i, word.IsNew})
	}
	seconds := 0
	for _, r := range rounds {
		if len(s.ahead) == 0 {
			break
		}
		seconds += s.take(r.Game.Misses() == 0)
		if seconds >= overtime {
			s.ahead = slices.DeleteFunc(s.ahead, func(next step) bool { return !s.isBegun[next.word] })
		}
	}
	return s
}

// take does the next step, and returns how long it is taken to have lasted.
func (s *sitting) take(isRight bool) (seconds int) {
	taken := s.ahead[0]
	s.ahead = s.ahead[1:]
	s.done++
	s.isBegun[taken.word] = true
	switch {
	case taken.isMeeting:
		seconds = meetingTime
	case isRight:
		return rightTime
	default:
		seconds = wrongTime
		s.wrong[taken.word]++
	}
	if s.wrong[taken.word] < mostTries {
		s.ahead = slices.Insert(s.ahead, min(stepsBetween, len(s.ahead)), step{word: taken.word})
	}
	return seconds
}

func (s sitting) progress() *session.Progress {
	all := s.done + len(s.ahead)
	for _, next := range s.ahead {
		if next.isMeeting {
			all++
		}
	}
	return &session.Progress{Done: s.done, All: all}
}

func (s sitting) wrongTries() (tries int) {
	for _, n := range s.wrong {
		tries += n
	}
	return tries
}
