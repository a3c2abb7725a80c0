package game

// What the score is made of, in points.
const (
	WinPoints   = 100
	GradePoints = 20 // For each step of the word's grade.
	MissPrice   = 10
	CluePrice   = 10
	RevealPrice = 20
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

// Points returns what the round has earned: nothing unless it is won, and never less than that.
func (r Round) Points() int {
	if r.State() != Won {
		return 0
	}
	earned := WinPoints + GradePoints*r.setup.Entry.Grade + r.setup.Level.Bonus()
	spent := MissPrice*r.Misses() + RevealPrice*r.Reveals()
	if r.ClueShown() {
		spent += CluePrice
	}
	return max(0, earned-spent)
}
