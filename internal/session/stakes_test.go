package session_test

import (
	"strings"
	"testing"

	"hangman/internal/game"
)

func TestDeletingALosingRoundSavesNoStreak(t *testing.T) {
	p := sit(t, t.TempDir())
	p.guess(p.secret())
	p.must(p.Deal())
	p.must(p.Saves.PutAside("untouched"))
	p.guess(p.wrong(3))
	p.must(p.Saves.PutAside("losing"))
	for i, wantStreak := range []int{1, 0} {
		p.must(p.Saves.Delete(p.saved()[1-i].ID))
		expect(t, "the streak", p.Profile.Totals.Streak, wantStreak)
	}
	expect(t, "saved rounds", len(p.saved()), 0)
}

func TestALateDailyWordBreaksNoStreak(t *testing.T) {
	p := sit(t, t.TempDir())
	p.guess(p.secret())
	p.must(p.calendar().Pick(p.calendar().First))
	p.move(game.GiveUp, "")
	expect(t, "the streak", p.Profile.Totals.Streak, 1)
}

func TestEachWordIsFoundOnce(t *testing.T) {
	p := sit(t, t.TempDir())
	list := p.addList("Pets", "en", "cat", "dog", "owl")
	p.choose("Pets", game.Normal)
	for range 9 {
		if p.secret() == "owl" {
			p.move(game.GiveUp, "")
		}
		p.guess(p.secret())
		p.must(p.Deal())
	}
	expect(t, "words found", p.Profile.Totals.Categories[list.Key].Found, 2)
}

func TestTheHostCountsItsWordsAndConfesses(t *testing.T) {
	p := sit(t, t.TempDir())
	p.start("evil", nil).press("Take it on")
	expect(t, "what it says at first", p.View().Host.Says, "I have 55 words left to hide in.")
	var held []string
	for _, letter := range "eaiotnrslu" {
		if word := strings.ToUpper(p.secret()); len(held) == 0 || held[len(held)-1] != word {
			held = append(held, word)
		}
		p.guess(string(letter))
	}
	p.move(game.GiveUp, "")
	if says := p.View().Host.Says; len(held) < 2 || !strings.Contains(says, strings.Join(held[:len(held)-1], ", ")) {
		t.Errorf("it held %q, and says %q", held, says)
	}
}
