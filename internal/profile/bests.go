package profile

import (
	"cmp"
	"maps"
	"slices"

	"hangman/internal/game"
	"hangman/internal/store"
)

// Best is a line on a board of records: a word, a week or a journey.
type Best struct {
	// Player is filled in only on a board that all players share.
	Player string `json:",omitempty"`
	// Name is the word, or the journey's series.
	Name, Day string
	// Words counts those that a journey has solved.
	Words, Points int
}

const maxBests = 10

func byMerit(a, b Best) int { return cmp.Or(b.Words-a.Words, b.Points-a.Points) }

// withBest returns a board with one more line, if that is good enough. It replaces a worse one of its name.
func withBest(board []Best, line Best) []Best {
	if i := slices.IndexFunc(board, func(b Best) bool { return b.Name == line.Name }); i < 0 {
		board = append(board, line)
	} else if byMerit(line, board[i]) < 0 {
		board[i] = line
	}
	slices.SortStableFunc(board, byMerit)
	return board[:min(len(board), maxBests)]
}

func (t *Totals) addToJourney(r store.Result) {
	if t.Journey.Name != r.Series {
		t.Journey = Best{Name: r.Series}
	}
	round, err := game.Replay(r.Setup, r.Moves)
	if err != nil || !r.Won {
		return
	}
	t.addFeats(r)
	t.Journey.Day = r.Day
	t.Journey.Words = r.Turn + 1
	t.Journey.Points += round.Points()
	t.BestJourneys = withBest(t.BestJourneys, t.Journey)
}

func (t Totals) longestJourney() int {
	if len(t.BestJourneys) == 0 {
		return 0
	}
	return t.BestJourneys[0].Words
}

// BestWeeks returns a line for each week of play, dated by its Monday.
func (t Totals) BestWeeks() (weeks []Best) {
	for _, monday := range slices.Sorted(maps.Keys(t.Weeks)) {
		if score := t.Weeks[monday].Score; score > 0 {
			weeks = append(weeks, Best{Day: monday, Points: score})
		}
	}
	return weeks
}

// Records returns the best lines of all of this machine's players, from one of the boards in their totals.
func (p *Profile) Records(board func(Totals) []Best) ([]Best, error) {
	all, err := p.everyonesTotals()
	var lines []Best
	for _, player := range slices.Sorted(maps.Keys(all)) {
		for _, line := range board(all[player]) {
			line.Player = player
			lines = append(lines, line)
		}
	}
	slices.SortStableFunc(lines, byMerit)
	return lines[:min(len(lines), maxBests)], err
}
