package profile

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"hangman/internal/game"
	"hangman/internal/plain"
	"hangman/internal/profile/memory"
	"hangman/internal/store"
)

// What a player knows is worked out from their rounds of practice, as the totals are. It is kept for each list in
// pages, so that a try rewrites little and a long list is still read in few steps. A page has a line for
// each word: its entry's identity, afterIdentity, and the encoded memory.Word.
const (
	pagesInAList  = 64
	afterIdentity = "\x1f" // An identity may hold a tab.
)

func pagesOf(list string) string { return "cache/known/" + list + "\t" }

// hashOf is FNV-1a, which picks an identity's page.
func hashOf(identity string) uint64 {
	hash := uint64(14695981039346656037)
	for i := range len(identity) {
		hash = (hash ^ uint64(identity[i])) * 1099511628211
	}
	return hash
}

func pageOf(hash uint64) uint64 { return hash >> 32 % pagesInAList }

// Knowledge is what a player knows of one list.
type Knowledge struct{ pages []string }

// Knowledge reads what the player knows of the list that has a key.
func (p *Profile) Knowledge(list string) (Knowledge, error) {
	pages, err := p.store.Texts(p.Player.ID, pagesOf(list))
	return Knowledge{pages}, err
}

// Of yields the index of each of the list's entries, and what is known of it: first those
// that have been met, in no order, and then the new ones in the list's.
//
// It matches entries with lines a page at a time and by their hashes, which keeps the work
// within the processor's cache. With 100,000 words, one map of them all takes four times as long.
func (k Knowledge) Of(entries []game.Entry) iter.Seq2[int, memory.Word] {
	return func(yield func(int, memory.Word) bool) {
		isMet := make([]bool, len(entries))
		places := k.placesOf(entries)
		onPage := map[uint64]place{}
		for _, page := range k.pages {
			first, _, _ := strings.Cut(page, afterIdentity)
			clear(onPage)
			for _, p := range places[pageOf(hashOf(first))] {
				onPage[p.hash] = p
			}
			for line := range strings.SplitSeq(page, "\n") {
				identity, encoded, _ := strings.Cut(line, afterIdentity)
				p, ok := onPage[hashOf(identity)]
				word := memory.Decode(encoded)
				if !ok || word.Met == 0 || (p.isEdited || word.Text != "") && !isAbout(word, entries[p.index]) {
					continue
				}
				isMet[p.index] = true
				if !yield(int(p.index), word) {
					return
				}
			}
		}
		for i := range entries {
			if !isMet[i] && !yield(i, memory.Word{}) {
				return
			}
		}
	}
}

// place says where an entry is in its list.
type place struct {
	hash     uint64
	index    int32
	isEdited bool
}

// placesOf sorts entries by their pages.
func (k Knowledge) placesOf(entries []game.Entry) (places [pagesInAList][]place) {
	if len(k.pages) == 0 {
		return places
	}
	for i := range entries {
		hash := hashOf(entries[i].Identity())
		page := pageOf(hash)
		places[page] = append(places[page], place{hash, int32(i), entries[i].ID != ""})
	}
	return places
}

// isAbout is false for an entry that has since been edited into another word, and so starts afresh.
func isAbout(word memory.Word, entry game.Entry) bool {
	return game.Alike(cmp.Or(word.Text, entry.Identity()), entry.Text)
}

// addKnowledge counts in the rounds of practice among some results.
func addKnowledge(data *store.Store, player int64, results []store.Result) error {
	byPage := map[string][]store.Result{}
	for _, r := range results {
		if r.Mode == Practice {
			name := fmt.Sprint(pagesOf(r.Category), pageOf(hashOf(r.Setup.Entry.Identity())))
			byPage[name] = append(byPage[name], r)
		}
	}
	for name, results := range byPage {
		err := data.ChangeText(store.Key{Owner: player, Name: name}, func(page string) (string, error) { return withResults(page, results), nil })
		if err != nil {
			return err
		}
	}
	return nil
}

func withResults(page string, results []store.Result) string {
	words := map[string]string{}
	for line := range strings.SplitSeq(page, "\n") {
		if identity, word, ok := strings.Cut(line, afterIdentity); ok {
			words[identity] = word
		}
	}
	for _, r := range results {
		identity := r.Setup.Entry.Identity()
		words[identity] = withResult(memory.Decode(words[identity]), r).Encode()
	}
	var lines []string
	for _, identity := range slices.Sorted(maps.Keys(words)) {
		lines = append(lines, identity+afterIdentity+words[identity])
	}
	return strings.Join(lines, "\n")
}

func withResult(word memory.Word, r store.Result) memory.Word {
	entry := r.Setup.Entry
	day, err := memory.ParseDate(r.Day)
	if err != nil || len(r.Moves) == 0 || word.Through >= r.Number {
		return word
	}
	if !isAbout(word, entry) {
		word = memory.Word{}
	}
	switch {
	case !r.Setup.Spelled:
		word = word.Meet(day)
	case r.Misses == 0:
		word = word.Right(day)
	default:
		word = word.Wrong(day, plain.Line(r.Moves[0].Text))
	}
	word.Through = r.Number
	word.Text = ""
	if entry.Text != entry.Identity() {
		word.Text = entry.Text
	}
	return word
}

func testsKey(player int64) store.Key { return store.Key{Owner: player, Name: "tests"} }

// Tests returns the dates of the player's tests, by their lists' keys.
func (p *Profile) Tests() (tests map[string]memory.Date, err error) {
	_, err = store.Read(p.store, testsKey(p.Player.ID), &tests)
	return tests, err
}

// SetTest gives some lists a test on a date, or with the zero date none.
func (p *Profile) SetTest(date memory.Date, lists ...string) error {
	return p.Do(func() error {
		_, err := store.Change(p.store, testsKey(p.Player.ID), nil, func(tests *map[string]memory.Date) {
			*tests = orEmpty(*tests)
			for _, list := range lists {
				(*tests)[list] = date
			}
			maps.DeleteFunc(*tests, func(_ string, date memory.Date) bool { return date == 0 })
		})
		return err
	})
}
