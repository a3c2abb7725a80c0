package game

// What the score is made of, in points.
const (
	WinPoints   = 100
	GradePoints = 20 // For each step of the word's grade.
	MissPrice   = 10
	EarlyPoints = 10 // For each hidden key but the last, when the whole word is guessed unaided.
	mostEarly   = 50
	leastPoints = 5
)

// Bonus returns the points that a win at this level adds.
func (l Level) Bonus() int {
	switch {
	case l <= Tough:
		return 100
	case l <= Normal:
		return 50
	}
	return 0
}

// Tally is the reasons for a round's points. Misses and Help are what it loses.
type Tally struct{ Word, Misses, Help, Early int }

// Total returns the points.
func (t Tally) Total() int { return t.Word - t.Misses - t.Help + t.Early }

// Points returns what the round has earned: nothing unless it is won.
func (r Round) Points() int {
	if r.State() != Won {
		return 0
	}
	return r.Tally().Total()
}

// Tally returns what the round has earned or, if it is not won, what a win with no further miss or hint would.
//
// The clue leaves a third, so that even a flawless win with it scores less than an unaided one with half of the guesses
// gone. Reveals leave next to nothing by the time they number three fifths of the blanks, or all that can be revealed.
// What is in a bag is free.
func (r Round) Tally() Tally {
	t := Tally{Word: WinPoints + GradePoints*r.setup.Entry.Grade + r.setup.Level.Bonus()}
	t.Misses = min(t.Word, MissPrice*r.Misses())
	left := t.Word - t.Misses
	if r.setup.Rules < 2 {
		t.Help = min(left, 10*r.count(ShowClue, Hint)+20*r.Reveals())
		return t
	}
	kept := left
	if r.ClueShown() && !r.setup.NoHints {
		kept /= 3
	}
	if r.Reveals() > 0 {
		// It goes by the blanks, since a price that went by the different letters would give their number away.
		most := max(2, (3*countFunc(r.places, func(p place) bool { return p.key != 0 })+4)/5)
		spare := max(0, most-r.Reveals())
		kept = kept * spare * spare / (most * most)
		if r.Reveals() == len(Round{places: r.places}.hiddenKeys())-1 {
			kept = 0
		}
	}
	t.Help = left - max(kept, min(left, leastPoints))
	if r.count(GuessWord, Hit) > 0 && !r.HadHelp() && !r.setup.FreeClue {
		t.Early = min(mostEarly, EarlyPoints*(len(r.hiddenKeys())-1))
	}
	return t
}

// Price returns the points that a hint would cost now.
func (r Round) Price(hint Action) int {
	after, _ := r.Play(Move{Action: hint})
	return r.Tally().Total() - after.Tally().Total()
}
