package modes

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/solver"
	"hangman/internal/store"
)

var journeys = flag.Int("journeys", 100, "how many journeys each simulated player makes")

// wanderer is a simulated player.
type wanderer struct {
	// thought is the chance of trying the coach's likeliest letter once half of the word shows, and half of that
	// at the start. Otherwise they pick one of the next few common letters.
	thought float64
	// wantsItem chooses between the prizes.
	wantsItem func(traveller) bool
}

func asNeeded(t traveller) bool { return t.drawn < 4 && len(t.bag) < bagSize }

// trip holds what all journeys share.
type trip struct {
	words   *library.Library
	coaches map[*library.Category]*solver.Coach
	random  *rand.Rand
}

func (tr trip) finishes(w wanderer) bool {
	plan := journeyPlan{Seed: tr.random.Uint64()}
	var t traveller
	for t.step <= lastStep {
		var f fork
		var round store.Round
		if t.step == lastStep {
			round, f.setup = t.lastRound(plan, library.Preferences{})
		} else {
			forks := t.forks(plan, tr.words, library.Preferences{})
			f = forks[slices.IndexFunc(forks, func(f fork) bool { return (f.prize.Item != "") == w.wantsItem(t) })]
		}
		if tr.coaches[f.category] == nil {
			tr.coaches[f.category] = library.CoachFor(f.category, f.setup.Alphabet())
		}
		round.Game, _ = game.New(f.setup)
		for round.Game.State() == game.Playing {
			move := tr.move(w, round.Game, tr.coaches[f.category])
			if t.step == lastStep {
				round = dodge(round, move)
			}
			round.Game, _ = round.Game.Play(move)
		}
		if round.Game.State() == game.Lost {
			return false
		}
		t = t.after(round.Game, f.prize)
	}
	return true
}

// move reaches into the bag after two misses in a word, or with three guesses left. A clue gives the word away two times in three.
func (tr trip) move(w wanderer, r game.Round, coach *solver.Coach) game.Move {
	secret := strings.ToLower(r.Setup().Answer())
	if turns := r.Turns(); len(turns) > 0 && turns[len(turns)-1].Action == game.ShowClue && tr.random.IntN(3) > 0 {
		return game.Move{Action: game.GuessWord, Text: secret}
	}
	for _, item := range r.Bag() {
		if move := (game.Move{Action: item}); (r.Misses() >= 2 || r.Left() <= 3) && r.Allows(move) {
			return move
		}
	}
	shown := 1 - float64(strings.Count(r.Pattern(), "_"))/float64(len(secret))
	if tr.random.Float64() < w.thought*min(1, 0.5+shown) {
		return game.Move{Action: game.GuessLetter, Text: string(coach.Outlook(secret, r.Unused()).Odds[0].Letter)}
	}
	habit := slices.DeleteFunc([]rune("eaiotnrsluhdcmpgbfywkvxzjq"), r.Tried)
	return game.Move{Action: game.GuessLetter, Text: string(habit[tr.random.IntN(min(4, len(habit)))])}
}

func TestHowOftenAJourneyIsFinished(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays thousands of rounds")
	}
	tr := trip{words: library.New(nil), coaches: map[*library.Category]*solver.Coach{}}
	rate := func(name string, w wanderer) float64 {
		tr.random = rand.New(rand.NewPCG(1, 2))
		finished := 0
		for range *journeys {
			if tr.finishes(w) {
				finished++
			}
		}
		t.Logf("%s: %d of %d", name, finished, *journeys)
		return float64(finished) / float64(*journeys)
	}
	const casualThought, strongThought = 0.5, 0.8
	if got := rate("casual", wanderer{casualThought, asNeeded}); got < 0.02 || got > 0.2 {
		t.Errorf("a casual player finishes %.2f of their journeys, want about 0.1", got)
	}
	strong := rate("strong", wanderer{strongThought, asNeeded})
	if strong < 0.35 || strong > 0.68 {
		t.Errorf("a strong player finishes %.2f of their journeys, want about 0.5", strong)
	}
	for name, wantsItem := range map[string]bool{"strong, always for the bag": true, "strong, always for rub-outs": false} {
		if got := rate(name, wanderer{strongThought, func(traveller) bool { return wantsItem }}); got >= strong {
			t.Errorf("%s: finishes %.2f, want less than the %.2f of choosing as needed", name, got, strong)
		}
	}
}
