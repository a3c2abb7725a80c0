package session_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/modes"
)

func TestAListWithNoWordOrARepeatIsRefused(t *testing.T) {
	p := sit(t, t.TempDir())
	for want, entries := range map[string][]game.Entry{
		"a list needs at least one word":                 {{Text: " "}},
		"word 4 can't be used: it is the same as word 2": {{}, {Text: "ox"}, {Text: "yak"}, {Text: "OX"}},
	} {
		_, err := p.Library.Save(library.Draft{Name: "Beasts", Language: alphabet.English(), Entries: entries})
		expect(t, "the error", fmt.Sprint(err), want)
	}
}

func TestASuggestedNameCanAlwaysBeSaved(t *testing.T) {
	p := sit(t, t.TempDir())
	for _, wish := range []string{"Pets", "PETS", "animals", strings.Repeat("é", 60), strings.Repeat("é", 61)} {
		draft := library.Draft{Name: p.Library.FreeName("", wish), Language: alphabet.English(), Entries: []game.Entry{{Text: "ox"}}}
		if _, err := p.Library.Save(draft); err != nil {
			t.Errorf("saving %q for the wish %q: got %v, want no error", draft.Name, wish, err)
		}
		p.must(p.Library.Refresh())
	}
}

func TestAnEditedListIsDealtWholeBeforeAnyWordComesAgain(t *testing.T) {
	p := sit(t, t.TempDir())
	deal := func(list *library.Category) string {
		entry, err := p.Library.Deal(p.Profile.Player.ID, list, p.Random)
		p.must(err)
		return entry.Text
	}
	list := p.addList("Words", "en", strings.Fields("a b c d e f g h i j")...)
	for range list.Size() / 2 {
		deal(list)
	}
	draft := list.Draft()
	for _, letter := range "klmnopqrstuvwxyz" {
		draft.Entries = append(draft.Entries, game.Entry{Text: string(letter)})
	}
	list = p.save(draft)
	dealt := map[string]bool{}
	for range list.Size() {
		dealt[deal(list)] = true
	}
	expect(t, "different words in a pass", len(dealt), list.Size())
}

func TestAnEditIsSeenElsewhereThoughTheClockStandsStill(t *testing.T) {
	now := time.Date(2027, time.March, 10, 12, 0, 0, 0, time.UTC)
	folder := t.TempDir()
	editor := sitAt(t, folder, &now)
	draft := editor.addList("Pets", "en", "cat").Draft()
	p := sitAt(t, folder, &now)
	p.choose("Pets", game.Normal)
	draft.Entries[0].Text = "dog"
	editor.save(draft)
	p.must(p.Deal())
	expect(t, "the word", p.secret(), "dog")
}

func TestALigatureIsAGuessOfEachOfItsLetters(t *testing.T) {
	for _, c := range []struct{ language, word, typed, pattern string }{
		{"fr", "œuf", "Œ", "oe__"}, {"fr", "rien", "œ", "____"}, {"ko", "한국", "한", "ㅎㅏㄴ___"},
	} {
		p := sit(t, t.TempDir())
		language, _ := alphabet.Lookup(c.language)
		p.must(modes.Supply(p.Session, c.word, language))
		p.move(game.GuessLetter, c.typed)
		expect(t, c.word, p.View().Pattern, c.pattern)
		expect(t, "at most one miss", p.View().Misses() <= 1, true)
	}
}
