package session_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hangman/internal/game"
	"hangman/internal/profile"
	"hangman/internal/session"
	"hangman/internal/store"
)

// faceEvil starts a round against an evil host whose pool is some words, and whose first word is the first.
func (p seat) faceEvil(words ...string) {
	p.t.Helper()
	p.start("evil", nil).press("Take it on")
	var pool []game.Entry
	for _, word := range words {
		pool = append(pool, game.Entry{Text: word})
	}
	round, setup := p.Round(), p.Round().Game.Setup()
	round.ID = 0
	round.Extra = store.EncodeEntries(pool)
	setup.Entry = pool[0]
	p.must(p.Begin(round, setup))
}

func TestTheEvilHostDodgesToTheLargestFamily(t *testing.T) {
	p := sit(t, t.TempDir())
	p.faceEvil("cat", "dog", "fog", "hen")
	p.guess("a")
	expect(t, "A, which its first word has", p.View().Last.Result, game.Miss)
	p.guess("o")
	expect(t, "after O, which most of the rest have", p.View().Pattern, "_o_")
	expect(t, "the grade", p.View().Entry.Grade, 5)
}

func TestTheEvilHostNeverContradictsItselfAndResumes(t *testing.T) {
	p := sit(t, t.TempDir())
	rapid.Check(t, func(rt *rapid.T) {
		p.start("evil", nil).pick(rapid.SampledFrom([]string{"Relaxed", "Normal", "Tough"}).Draw(rt, "level")).press("Take it on")
		pool := store.DecodeEntries(p.Round().Extra)
		var shown []session.View
		for i, letter := range rapid.Permutation([]rune("eaiotnsrlucdphmgbfywkvxzjq")).Draw(rt, "letters") {
			if p.View().Over() {
				break
			}
			p.guess(string(letter))
			if i == 2 {
				p.must(p.Saves.Load(p.View().ID))
			}
			shown = append(shown, p.View())
		}
		end := p.View().Entry
		honest, err := game.New(p.Round().Game.Setup())
		p.must(err)
		for _, v := range shown {
			honest, _ = honest.Play(v.Last.Move)
			if honest.Pattern() != v.Pattern || honest.Left() != v.Left {
				rt.Fatalf("%s would have shown %s, not %s", end.Text, honest.Pattern(), v.Pattern)
			}
		}
		if !slices.ContainsFunc(pool, func(e game.Entry) bool { return e.Text == end.Text && e.Clue == end.Clue }) {
			rt.Fatalf("it ended on %+v, which is not in its pool", end)
		}
		recent, err := p.Profile.Recent()
		p.must(err)
		expect(t, "the word in the history", recent[0].Setup.Entry, end)
		kept := store.DecodeEntries(p.Round().Extra)
		expect(t, "the last word of the pool at the end", kept[len(kept)-1].Text, end.Text)
	})
}

func TestAgainstTheEvilHostAWordWinsOnlyWhenNoOtherFits(t *testing.T) {
	p := sit(t, t.TempDir())
	p.faceEvil("cat", "dog", "hen")
	for _, action := range []game.Action{game.ShowClue, game.RevealLetter} {
		p.move(action, "")
		expect(t, string(action), p.View().Last.Result, game.NoHints)
	}
	for _, want := range []game.Result{game.Miss, game.Miss, game.Hit} {
		p.win()
		expect(t, "naming the word of the moment", p.View().Last.Result, want)
	}
}

// thinkOf answers the computer truthfully, and returns the whole words that it asked about.
func (p seat) thinkOf(word string) (asked []string) {
	p.start("computer-guesses", nil).pick("Tough").press(strconv.Itoa(len(word)))
	for v := p.View(); !v.Over(); v = p.View() {
		thought := v.Question.Think()
		if thought.Word != "" {
			asked = append(asked, thought.Word)
			p.must(v.Question.Confirm(thought.Word, thought.Word == word))
			continue
		}
		var places []int
		for i := range word {
			if strings.HasPrefix(word[i:], string(thought.Letter)) {
				places = append(places, i)
			}
		}
		p.must(v.Question.Answer(thought.Letter, places))
		p.must(p.Sync())
	}
	return asked
}

func TestTheComputerGuesses(t *testing.T) {
	p := sit(t, t.TempDir())
	p.guess("e")
	left := p.View().ID
	expect(t, "the words that it asked about", strings.Join(p.thinkOf("penguin"), " "), "penguin")
	expect(t, "the player's state when it finds the word", p.View().State, game.Lost)
	expect(t, "the word is spelled out", p.View().Entry.Text, "penguin")

	p.thinkOf("qzxjqzxj")
	p.next().fill("Word", "qzxjqzxj").press("OK")
	expect(t, "the verdict on nonsense", p.View().Verdict, "I have never heard of QZXJQZXJ, so this win doesn't count.")

	p.thinkOf("jazz")
	expect(t, "the player's state when it is beaten", p.View().State, game.Won)
	p.View().Question.Undo()
	expect(t, "guesses left after undo", p.View().Left, 1)
	p.thinkOf("jazz")
	if _, err := p.next().fill("Word", "tree").action("OK").Do(); err == nil || !strings.Contains(err.Error(), "doesn't agree") {
		t.Errorf("telling another word: got error %v, want one that says it doesn't agree", err)
	}
	p.next().fill("Word", "Jazz").press("OK")
	expect(t, "the achievement", p.View().Achievements[0].Title, "Does not compute")
	expect(t, "the record", p.Profile.Totals.InMode(profile.Guessing), profile.Record{Played: 2, Won: 1})
	expect(t, "rounds in the player's statistics", p.Profile.Totals.Played, 0)

	p.start("classic", nil)
	expect(t, "the round that the classic game goes back to", p.View().ID, left)
}
