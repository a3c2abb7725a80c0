package profile

import (
	"slices"
	"strings"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/say"
	"hangman/internal/store"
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
		{say.T("First word"), say.T("Win a round."), t.Feats["win"], 1},
		{say.T("Getting the hang of it"), say.T("Win 10 rounds."), t.Feats["win"], 10},
		{say.T("Wordsmith"), say.T("Win 100 rounds."), t.Feats["win"], 100},
		{say.T("Walking dictionary"), say.T("Win 1,000 rounds."), t.Feats["win"], 1000},
		{say.T("Hat trick"), say.T("Win 3 rounds in a row."), t.BestStreak, 3},
		{say.T("On a roll"), say.T("Win 10 rounds in a row."), t.BestStreak, 10},
		{say.T("Unstoppable"), say.T("Win 25 rounds in a row."), t.BestStreak, 25},
		{say.T("Piggy bank"), say.T("Score 2,500 points."), t.Score, 2500},
		{say.T("Treasure chest"), say.T("Score 25,000 points."), t.Score, 25000},
		{say.T("Clean slate"), say.T("Win without a miss or a hint."), t.Feats["flawless"], 1},
		{say.T("Dry chalk"), say.T("Win 10 times without a miss or a hint."), t.Feats["flawless"], 10},
		{say.T("By a whisker"), say.T("Win on your last guess."), t.Feats["narrow"], 1},
		{say.T("Nine lives"), say.T("Win 9 times on your last guess."), t.Feats["narrow"], 9},
		{say.T("All my own work"), say.T("Win 25 rounds without a hint."), t.Feats["unaided"], 25},
		{say.T("Tough cookie"), say.T("Win 10 rounds on Tough."), t.Feats["tough"], 10},
		{say.T("Five stars"), say.T("Solve 5 words that have five stars."), t.Feats["hardest"], 5},
		{say.T("Got it!"), say.T("Win 5 rounds by guessing the whole word."), t.Feats["whole"], 5},
		{say.T("Mind reader"), say.T("Guess the whole word after 3 moves or fewer."), t.Feats["early"], 1},
		{say.T("Mouthful"), say.T("Solve a word or phrase of 15 letters or more."), t.Feats["long"], 1},
		{say.T("Short and sweet"), say.T("Solve 10 words of 4 letters or fewer."), t.Feats["short"], 10},
		{say.T("Odd letters"), say.T("Solve 10 words that have a J, Q, X or Z."), t.Feats["rare"], 10},
		{say.T("Explorer"), say.T("Win in 10 categories."), t.categoriesWon(), 10},
		{say.T("Polyglot"), say.T("Win in 3 languages."), len(t.Languages), 3},
		{say.T("Regular"), say.T("Play on 7 different days."), t.Days, 7},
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
func (t *Totals) addFeats(r store.Result) {
	hinted := slices.ContainsFunc(r.Moves, func(m game.Move) bool { return m.Action == game.ShowClue || m.Action == game.RevealLetter })
	whole := len(r.Moves) > 0 && r.Moves[len(r.Moves)-1].Action == game.GuessWord
	letters := 0
	for _, c := range r.Setup.Answer() {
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
		"hardest":  r.Setup.Entry.Grade == 5,
		"whole":    whole,
		"early":    whole && len(r.Moves) <= 4,
		"long":     letters >= 15,
		"short":    letters <= 4,
		"rare":     strings.ContainsAny(r.Setup.Answer(), "jqxzJQXZ"),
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
