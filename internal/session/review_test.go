package session_test

import (
	"testing"

	"hangman/internal/game"
)

func TestAReviewRatesEveryGuessAndSumsUp(t *testing.T) {
	p := sit(t, t.TempDir())
	p.addList("Pets", "de", "Hamster")
	p.choose("Pets", game.Normal)
	p.guess("ezm")
	p.move(game.RevealLetter, "")
	if p.Reviewer() != nil {
		t.Error("a review would give the word away")
	}
	p.move(game.GuessWord, "Hamster!")
	r := p.Reviewer()()
	expect(t, "the list", r.List, "Pets")
	expect(t, "steps, without the hint", len(r.Steps), 4)
	expect(t, "the costliest move", r.Costliest.Turn.Key, 'z')
	expect(t, "the best move is a hit", r.Best.Turn.Result, game.Hit)
	if first, last := r.Steps[0].Chance, r.Steps[3].Chance; first < 0.4 || first > 0.9 || last < 0.5 {
		t.Errorf("E had %.2f and the whole word %.2f, want neither certain from a list of one, and the word likely by then", first, last)
	}
	if r.Skill < 30 || r.Skill > 80 || r.Luck <= 50 {
		t.Errorf("got skill %d and luck %d, want middling skill after Z and M, and good luck", r.Skill, r.Luck)
	}
}

func TestThereIsNoReviewWhereOddsMeanNothing(t *testing.T) {
	for name, play := range map[string]func(p seat){
		"one guess":       func(p seat) { p.supply("cat"); p.move(game.GuessWord, "cat") },
		"after the clue":  func(p seat) { p.choose("easy", game.Normal); p.move(game.ShowClue, ""); p.guess(p.secret()) },
		"with a sentence": func(p seat) { p.choose("spelling-11", game.Normal); p.guess(p.secret()) },
		"in a class":      func(p seat) { p.start("classroom", p.addList("Pets", "en", "cat")).press("Start"); p.guess("cat") },
		"against the host": func(p seat) {
			p.start("evil", nil).press("Take it on")
			p.guess("abcdefghijklmnopqrstuvwxyz")
		},
	} {
		p := sit(t, t.TempDir())
		play(p)
		if !p.View().Over() || p.Reviewer() != nil {
			t.Errorf("%s: over is %v, and there is a review: %v; want it over, with none", name, p.View().Over(), p.Reviewer() != nil)
		}
	}
}
