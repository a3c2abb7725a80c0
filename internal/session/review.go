package session

import (
	"math"
	"slices"
	"sync"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/solver"
)

// Review is the coach's word on a finished round.
type Review struct {
	// List is the title of the category that the odds allow for, or empty if there was none.
	List  string
	Steps []ReviewStep
	// Skill is how near the guesses came to the best, and Luck how far the hits were above
	// what was to be expected of them, with 50 for no more and no less. Both run up to 100.
	Skill, Luck int
	// Best is the hit that did the most, and Costliest the miss that had the best alternative. Either may be nil.
	Best, Costliest *ReviewStep
	// EndsAtClue says that later guesses were left out.
	EndsAtClue bool
	// ComputerMisses is how many the coach makes on the same word.
	ComputerMisses int
}

// ReviewStep is a guess, and the odds before and after it.
type ReviewStep struct {
	Turn   game.Turn
	Chance float64
	// Cells is the word as it stood.
	Cells         []game.Cell
	Before, After solver.Outlook
}

// Likeliest returns the best letter of the moment. Where the guess was as good as any, it is the guess.
func (s ReviewStep) Likeliest() solver.Odds {
	if best := s.Before.Odds[0]; s.Turn.Key == 0 || best.Chance > s.Chance {
		return best
	}
	return solver.Odds{Letter: s.Turn.Key, Chance: s.Chance}
}

// fewestReviewed is how many guesses it takes to tell skill from luck.
const fewestReviewed = 3

// Reviewer returns the work of reviewing the round in hand, which may be done on another goroutine. It returns nil
// where odds would mean nothing: on the projector, against a host who changes the word, and once a clue is showing.
func (s *Session) Reviewer() func() Review {
	v, played := s.View(), s.round.Game
	turns := v.Turns
	if i := slices.IndexFunc(turns, func(t game.Turn) bool { return t.Action == game.ShowClue }); i >= 0 {
		turns = turns[:i]
	}
	guesses := slices.DeleteFunc(slices.Clone(turns), func(t game.Turn) bool { return t.Result != game.Hit && t.Result != game.Miss })
	if !v.Over() || v.ForProjector || v.Host != nil || played.Setup().FreeClue || len(guesses) < fewestReviewed {
		return nil
	}
	title, load := s.coachFor(v.Alphabet)
	return func() Review {
		r := review(load(), played.Setup(), turns)
		r.List = title
		r.EndsAtClue = len(turns) < len(v.Turns)
		return r
	}
}

func review(coach *solver.Coach, setup game.Setup, turns []game.Turn) Review {
	keys := setup.Alphabet()
	secret := keys.Spell(setup.Answer())
	r := Review{ComputerMisses: coach.Misses(secret, []rune(setup.Keys))}
	round, _ := game.New(setup) // It was played, so it can be.
	outlook := coach.Outlook(secret, round.Unused())
	for _, turn := range turns {
		step := ReviewStep{Turn: turn, Chance: outlook.Chance(turn.Key), Cells: round.Cells(), Before: outlook}
		if turn.Action == game.GuessWord {
			step.Chance = outlook.ChanceOfAnswer(keys.Spell(turn.Text))
			if turn.Result == game.Hit { // However it was spelled.
				step.Chance = outlook.ChanceOfAnswer(secret)
			}
		}
		round, _ = round.Play(turn.Move)
		outlook = coach.Outlook(secret, round.Unused())
		step.After = outlook
		if turn.Result == game.Hit || turn.Result == game.Miss {
			r.Steps = append(r.Steps, step)
		}
	}
	r.sumUp()
	return r
}

func (r *Review) sumUp() {
	var skill, surplus, variance, bestGain float64
	worstLoss := 0.05 // Any less is no mistake.
	for i, step := range r.Steps {
		isHit, best := step.Turn.Result == game.Hit, step.Likeliest().Chance
		gain := step.Before.Doubt - step.After.Doubt
		if isHit && step.Turn.Action == game.GuessWord { // To see the word is no luck.
			skill++
			gain = step.Before.Doubt
		} else {
			skill += min(1, step.Chance/best)
			surplus -= step.Chance
			variance += step.Chance * (1 - step.Chance)
			if isHit {
				surplus++
			}
		}
		if isHit && gain > bestGain && i > 0 { // Anyone opens with a vowel.
			bestGain = gain
			r.Best = &r.Steps[i]
		}
		if !isHit && best-step.Chance > worstLoss {
			worstLoss = best - step.Chance
			r.Costliest = &r.Steps[i]
		}
	}
	r.Skill = int(math.Round(100 * skill / float64(len(r.Steps))))
	r.Luck = int(math.Round(50 + 50*math.Erf(surplus/math.Sqrt(2*max(variance, 0.25)))))
}

// keptCoach is the one that the last review used, since making one reads whole lists.
type keptCoach struct {
	list *library.Category
	keys string
	load func() *solver.Coach
}

// coachFor returns the title of the round's category, if it has one, and a function that may be called on any goroutine.
// A very long list tells a player no more than its language does, so it counts as none.
func (s *Session) coachFor(keys alphabet.Alphabet) (title string, load func() *solver.Coach) {
	var list *library.Category
	if category := s.Library.ByKey(s.round.Category); category.Key == s.round.Category && category.Size() <= library.LongList {
		list = category
		title = category.ShortTitle
	}
	if s.coach.load == nil || s.coach.list != list || s.coach.keys != keys.Keys() {
		s.coach = keptCoach{list, keys.Keys(), sync.OnceValue(func() *solver.Coach { return library.CoachFor(list, keys) })}
	}
	return title, s.coach.load
}
