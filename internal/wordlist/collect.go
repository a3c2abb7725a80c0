package wordlist

import (
	"context"
	"slices"
	"strings"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/plain"
)

const (
	maxSkips     = 1000
	maxShown     = 80       // Characters of a skipped line or a column's name.
	maxCellBytes = 16 << 10 // Far past the longest clue, however it is spaced or accented.
	rowsPerTick  = 1024
)

// reading is one file on its way to becoming a List.
type reading struct {
	ctx     context.Context
	options Options
	list    List

	expected int // About how many entries there are, to make room for them at once.
	seen     map[string]int32
	ticks    int
}

func (r *reading) expect(entries int) { r.expected = min(entries, MaxEntries) }

// tick is called for each row with the share that is done. Now and then it
// reports that, or returns the error of a cancelled reading.
func (r *reading) tick(share float64) error {
	r.ticks++
	if r.ticks%rowsPerTick != 0 {
		return nil
	}
	return r.report(share)
}

func (r *reading) report(share float64) error {
	err := r.ctx.Err()
	if err == nil && r.options.Progress != nil {
		r.options.Progress(min(share, 1))
	}
	return err
}

// add keeps an entry, counts it as a duplicate or reports why it can't be played.
func (r *reading) add(line int, word, clue string) error {
	word, clue = tidy(word), tidy(clue)
	entry := game.Entry{Text: word, Clue: clue}
	if err := entry.Check(); err != nil {
		r.skip(line, word, err.Error())
		return nil //nolint:nilerr // One bad entry doesn't spoil the list.
	}
	if strings.Contains(word, unreadable) {
		r.skip(line, word, reasonUnreadable)
		return nil
	}
	if r.seen == nil {
		r.seen = make(map[string]int32, r.expected)
		r.list.Entries = make([]game.Entry, 0, r.expected)
	}
	if i, ok := r.seen[word]; ok {
		r.merge(int(i), entry)
		return nil
	}
	if len(r.list.Entries) == MaxEntries {
		return errTooMany
	}
	r.seen[word] = int32(len(r.list.Entries))
	r.list.Entries = append(r.list.Entries, entry)
	return nil
}

// merge counts an entry as a duplicate of an earlier one, which takes its clue if it has none.
func (r *reading) merge(first int, repeat game.Entry) {
	r.list.Duplicates++
	if kept := &r.list.Entries[first]; kept.Clue == "" {
		kept.Clue = repeat.Clue
	}
}

func (r *reading) skip(line int, text, reason string) {
	r.list.SkippedCount++
	if len(r.list.Skipped) < maxSkips {
		r.list.Skipped = append(r.list.Skipped, Skip{Line: line, Text: shown(text), Reason: reason})
	}
}

func (r *reading) note(n Note) {
	if !slices.Contains(r.list.Notes, n) {
		r.list.Notes = append(r.list.Notes, n)
	}
}

// finish refuses a list without entries, and settles the language of any other.
func (r *reading) finish() error {
	list := &r.list
	switch {
	case len(list.Entries) == 0 && list.SkippedCount == 0:
		return errEmpty
	case len(list.Entries) == 0:
		return errAllSkipped(list.Skipped[len(list.Skipped)-1]) // The first may only be a header.
	case r.options.Language != alphabet.Language{}:
		list.Language = r.options.Language
	case list.Language == alphabet.Language{}:
		list.Language = guessLanguage(list.Entries)
	}
	r.seen = nil
	for repeat, first := range Duplicates(list.Entries, list.Language) { // Those that differ in case needed the language.
		r.merge(first, list.Entries[repeat])
		list.Entries[repeat] = game.Entry{}
	}
	list.Entries = slices.DeleteFunc(list.Entries, func(e game.Entry) bool { return e.Text == "" })
	return r.report(1)
}

// tidy is plain.Line, but spends no time or memory on the end of a giant cell.
func tidy(text string) string {
	return plain.Line(start(strings.TrimSpace(text), maxCellBytes))
}

func shown(text string) string {
	characters := []rune(tidy(text))
	return strings.TrimSpace(string(characters[:min(len(characters), maxShown)]))
}
