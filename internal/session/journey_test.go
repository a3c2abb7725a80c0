package session_test

import (
	"slices"
	"strings"
	"testing"

	"hangman/internal/game"
)

// wrong returns some untried letters that the word lacks.
func (p seat) wrong(count int) string {
	secret := strings.ToLower(p.secret())
	return string(slices.DeleteFunc(p.View().Unused, func(key rune) bool { return strings.ContainsRune(secret, key) })[:count])
}

func (p seat) goOn() {
	_, err := p.View().Next.Do()
	p.must(err)
}

// take picks the offer whose prize is rub-outs alone, or else the one for the bag.
func (p seat) take(forBag bool) {
	for _, offer := range p.View().Choice.Offers {
		if isRubOuts := strings.ContainsAny(offer.Prize[:1], "0123456789"); isRubOuts != forBag {
			p.must(offer.Take())
		}
	}
}

func TestMissesCarryOverAndAJourneyIsSavedAtEveryStep(t *testing.T) {
	folder := t.TempDir()
	p := sit(t, folder)
	p.start("journey", nil).press("Set out")
	offered := p.View().Choice.Offers[1]
	p.must(p.Modes.Home().Deal())
	p.start("journey", nil).press("Go on")
	expect(t, "the offer after leaving", p.View().Choice.Offers[1].About+p.View().Choice.Offers[1].Prize, offered.About+offered.Prize)

	p.take(true)
	p.move(game.RevealLetter, "")
	expect(t, "an ordinary hint", p.View().Last.Result, game.NoHints)
	p.guess(p.wrong(7))
	p.move(game.GuessWord, p.secret())
	left := p.View().Left
	if left <= 3 || left >= 10 || p.View().EndsFigure() {
		t.Fatalf("after 7 misses and a win, %d guesses are left, want some but not all back, on the same figure", left)
	}

	p = sit(t, folder)
	p.goOn()
	expect(t, "guesses at the next choice", p.View().Left, left)
	expect(t, "things in the bag", len(p.View().Hints), 1)
	p.take(false)
	p.move(p.View().Hints[0].Action, "")
	expect(t, "using it", p.View().Last.Result, game.Hint)
	expect(t, "things in the bag after that", len(p.View().Hints), 0)
	p.move(game.GiveUp, "")
	expect(t, "the verdict", p.View().Verdict, "The journey ends at word 2")
	expect(t, "words of the best journey", p.Profile.Totals.BestJourneys[0].Words, 1)
	expect(t, "the player's own score", p.Profile.Totals.Score, 0)
}

func TestTheTenthWordIsTheHostsAndEarnsAFigure(t *testing.T) {
	p := sit(t, t.TempDir())
	p.start("journey", nil).press("Set out")
	var words []string
	for range 9 {
		p.take(true)
		words = append(words, p.secret())
		p.move(game.GuessWord, p.secret())
		p.goOn()
	}
	expect(t, "different words", len(slices.Compact(slices.Sorted(slices.Values(words)))), 9)
	expect(t, "things in a full bag", len(p.View().Hints), 3)
	if p.View().Host == nil || p.Profile.Totals.FigureLocks()["dragon"].Earned() {
		t.Fatal("want the host at the tenth word, and the dragon still to be earned")
	}
	for _, hint := range p.View().Hints {
		p.move(hint.Action, "")
	}
	for !p.View().Over() {
		p.move(game.GuessLetter, string(p.secret()[strings.IndexByte(p.View().Pattern, '_')]))
	}
	expect(t, "the verdict", p.View().Verdict, "You have finished the journey!")
	expect(t, "the dragon is earned", p.Profile.Totals.FigureLocks()["dragon"].Earned(), true)
}
