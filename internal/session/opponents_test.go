package session_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hangman/internal/game"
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
		expect(t, "the pool at the end", p.Round().Extra, "")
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

func TestTheComputerGuesses(t *testing.T) {
	p := sit(t, t.TempDir())
	p.guess("e")
	left := p.View().ID
	for word, want := range map[string]game.State{"penguin": game.Won, "qzxjqzxj": game.Lost} {
		p.start("computer-guesses", nil).pick("Tough").press(strconv.Itoa(len(word)))
		for v := p.View(); !v.Over(); v = p.View() {
			letter := v.Question.Think().Letter
			var places []int
			for i := range word {
				if strings.HasPrefix(word[i:], string(letter)) {
					places = append(places, i)
				}
			}
			v.Question.Answer(letter, places)
			v.Question.Undo()
			expect(t, "the pattern after undo", p.View().Pattern, v.Pattern)
			expect(t, "guesses left after undo", p.View().Left, v.Left)
			v.Question.Answer(letter, places)
			p.must(p.Sync())
		}
		expect(t, word, p.View().State, want)
		expect(t, word+" is spelled out", p.View().Entry.Text == word, want == game.Won)
	}
	p.start("classic", nil)
	expect(t, "the round that the classic game goes back to", p.View().ID, left)
}
