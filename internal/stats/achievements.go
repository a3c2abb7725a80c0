package stats

import (
	"slices"
	"strings"

	"hangman/internal/alphabet"
	"hangman/internal/game"
)

// Achievement is a goal, and how far a player has come towards it.
type Achievement struct {
	Title, Goal  string
	Have, Needed int
}

// Earned reports whether the goal is reached.
func (a Achievement) Earned() bool { return a.Have >= a.Needed }

// Achievements returns them all, in a fixed order. Wins count only in rounds that can earn points.
func (t Totals) Achievements() []Achievement {
	all := []Achievement{
		{"First word", "Win a round.", t.Feats["win"], 1},
		{"Getting the hang of it", "Win 10 rounds.", t.Feats["win"], 10},
		{"Wordsmith", "Win 100 rounds.", t.Feats["win"], 100},
		{"Walking dictionary", "Win 1,000 rounds.", t.Feats["win"], 1000},
		{"Hat trick", "Win 3 rounds in a row.", t.BestStreak, 3},
		{"On a roll", "Win 10 rounds in a row.", t.BestStreak, 10},
		{"Unstoppable", "Win 25 rounds in a row.", t.BestStreak, 25},
		{"Piggy bank", "Score 2,500 points.", t.Score, 2500},
		{"Treasure chest", "Score 25,000 points.", t.Score, 25000},
		{"Clean slate", "Win without a miss or a hint.", t.Feats["flawless"], 1},
		{"Dry chalk", "Win 10 times without a miss or a hint.", t.Feats["flawless"], 10},
		{"By a whisker", "Win on your last guess.", t.Feats["narrow"], 1},
		{"Nine lives", "Win 9 times on your last guess.", t.Feats["narrow"], 9},
		{"All my own work", "Win 25 rounds without a hint.", t.Feats["unaided"], 25},
		{"Tough cookie", "Win 10 rounds on Tough.", t.Feats["tough"], 10},
		{"Five stars", "Solve 5 words that have five stars.", t.Feats["hardest"], 5},
		{"Got it!", "Win 5 rounds by guessing the whole word.", t.Feats["whole"], 5},
		{"Mind reader", "Guess the whole word after 3 moves or fewer.", t.Feats["early"], 1},
		{"Mouthful", "Solve a word or phrase of 15 letters or more.", t.Feats["long"], 1},
		{"Short and sweet", "Solve 10 words of 4 letters or fewer.", t.Feats["short"], 10},
		{"Odd letters", "Solve 10 words that have a J, Q, X or Z.", t.Feats["rare"], 10},
		{"Explorer", "Win in 10 categories.", t.categoriesWon(), 10},
		{"Polyglot", "Win in 3 languages.", len(t.Languages), 3},
		{"Regular", "Play on 7 different days.", t.Days, 7},
	}
	for i := range all {
		all[i].Have = min(all[i].Have, all[i].Needed)
	}
	return all
}

// EarnedSince returns the titles of the achievements that were not earned before.
func (t Totals) EarnedSince(before []Achievement) []string {
	var titles []string
	for i, achievement := range t.Achievements() {
		if achievement.Earned() && !before[i].Earned() {
			titles = append(titles, achievement.Title)
		}
	}
	return titles
}

// addFeats counts in a scored win.
func (t *Totals) addFeats(r Result) {
	hinted := slices.ContainsFunc(r.Moves, func(m game.Move) bool { return m.Action == game.ShowClue || m.Action == game.RevealLetter })
	whole := len(r.Moves) > 0 && r.Moves[len(r.Moves)-1].Action == game.GuessWord
	letters := 0
	for _, c := range r.Setup.Word {
		if alphabet.IsLetter(c) {
			letters++
		}
	}
	for feat, done := range map[string]bool{
		"win":      true,
		"flawless": r.Misses == 0 && !hinted,
		"narrow":   r.Misses == int(r.Setup.Level)-1,
		"unaided":  !hinted,
		"tough":    r.Setup.Level == game.Tough,
		"hardest":  r.Setup.Grade == 5,
		"whole":    whole,
		"early":    whole && len(r.Moves) <= 4,
		"long":     letters >= 15,
		"short":    letters <= 4,
		"rare":     strings.ContainsAny(r.Setup.Word, "jqxzJQXZ"),
	} {
		if done {
			t.Feats[feat]++
		}
	}
	if r.Category != "" {
		t.Feats[wonIn+r.Category]++
	}
	if !slices.Contains(t.Languages, r.Setup.Language) {
		t.Languages = append(t.Languages, r.Setup.Language)
	}
}

// wonIn starts the name of the feat that counts a category's wins.
const wonIn = "in "

func (t Totals) categoriesWon() int {
	n := 0
	for feat := range t.Feats {
		if strings.HasPrefix(feat, wonIn) {
			n++
		}
	}
	return n
}
