package profile

import "hangman/internal/say"

// Achievement is a goal, and how far a player has come towards it.
type Achievement struct {
	// Picture is the ID of the one on its badge.
	Picture, Title, Goal string
	Have, Needed         int
}

// Earned reports whether the goal is reached.
func (a Achievement) Earned() bool { return a.Have >= a.Needed }

// Achievements returns them all, in a fixed order. Wins count only in rounds that can earn points
// and had no letter revealed, unless a goal names a way to play.
func (t Totals) Achievements() []Achievement {
	all := []Achievement{
		{"egg", say.T("First word"), say.T("Win a round."), t.Feats["win"], 1},
		t.tenWins(),
		{"books", say.T("Wordsmith"), say.T("Win 100 rounds."), t.Feats["win"], 100},
		{"owl", say.T("Walking dictionary"), say.T("Win 1,000 rounds."), t.Feats["win"], 1000},
		{"top-hat", say.T("Hat trick"), say.T("Win 3 rounds in a row."), t.BestStreak, 3},
		{"skateboard", say.T("On a roll"), say.T("Win 10 rounds in a row."), t.BestStreak, 10},
		{"locomotive", say.T("Unstoppable"), say.T("Win 25 rounds in a row."), t.BestStreak, 25},
		{"pig", say.T("Piggy bank"), say.T("Score 2,500 points."), t.Score, 2500},
		{"coin", say.T("Treasure chest"), say.T("Score 25,000 points."), t.Score, 25000},
		{"sponge", say.T("Clean slate"), say.T("Win without a miss or a hint."), t.Feats["flawless"], 1},
		{"crayon", say.T("Dry chalk"), say.T("Win 10 times without a miss or a hint."), t.Feats["flawless"], 10},
		{"mouse", say.T("By a whisker"), say.T("Win on your last guess."), t.Feats["narrow"], 1},
		{"cat", say.T("Nine lives"), say.T("Win 9 times on your last guess."), t.Feats["narrow"], 9},
		{"brain", say.T("All my own work"), say.T("Win 25 rounds without a hint."), t.Feats["unaided"], 25},
		{"cookie", say.T("Tough cookie"), say.T("Win 10 rounds on Tough."), t.Feats["tough"], 10},
		{"star", say.T("Five stars"), say.T("Solve 5 words that have five stars."), t.Feats["hardest"], 5},
		{"light-bulb", say.T("Got it!"), say.T("Win 5 rounds by guessing the whole word."), t.Feats["whole"], 5},
		{"magic-wand", say.T("Mind reader"), say.T("Guess the whole word after 3 moves or fewer."), t.Feats["early"], 1},
		{"giraffe", say.T("Mouthful"), say.T("Solve a word or phrase of 15 letters or more."), t.Feats["long"], 1},
		{"ant", say.T("Short and sweet"), say.T("Solve 10 words of 4 letters or fewer."), t.Feats["short"], 10},
		{"zebra", say.T("Odd letters"), say.T("Solve 10 words that have a J, Q, X or Z."), t.Feats["rare"], 10},
		{"compass", say.T("Explorer"), say.T("Win in 10 categories."), t.categoriesWon(), 10},
		{"parrot", say.T("Polyglot"), say.T("Win in 3 languages."), len(t.Languages), 3},
		{"calendar", say.T("Regular"), say.T("Play on 7 different days."), t.Days, 7},
		{"camera", say.T("Picture perfect"), say.T("Solve 25 picture words."), t.Feats["picture"], 25},
		{"sunrise", say.T("Early bird"), say.T("Solve a daily word."), t.InMode(Daily).Won, 1},
		t.dailyHabit(),
		{"fox", say.T("Outfoxed"), say.T("Beat the evil host."), t.InMode(Evil).Won, 1},
		{"wolf", say.T("No place to hide"), say.T("Beat the evil host 10 times."), t.InMode(Evil).Won, 10},
		{"backpack", say.T("Halfway there"), say.T("Solve 5 words of one journey."), t.longestJourney(), 5},
		t.journeysEnd(),
		{"honeybee", say.T("Spelling bee"), say.T("Spell 50 words right in practice."), t.Feats["spelled"], 50},
		{"laptop", say.T("Does not compute"), say.T("Beat the computer with a word that it knows."), t.InMode(Guessing).Lost(), 1},
		{"game-die", say.T("Good company"), say.T("Play 4 words between two players."), t.InMode(Duel).Played, 4},
		{"school", say.T("Top of the class"), say.T("Have a class solve 10 words."), t.InMode(Classroom).Won, 10},
		{"envelope", say.T("Challenge accepted"), say.T("Solve a friend's code."), t.InMode(Challenge).Won, 1},
	}
	for i := range all {
		all[i].Have = min(all[i].Have, all[i].Needed)
	}
	return all
}

func (t Totals) tenWins() Achievement {
	return Achievement{"seedling", say.T("Getting the hang of it"), say.T("Win 10 rounds."), t.Feats["win"], 10}
}

func (t Totals) dailyHabit() Achievement {
	return Achievement{"alarm-clock", say.T("Creature of habit"), say.T("Solve 5 daily words."), t.InMode(Daily).Won, 5}
}

func (t Totals) journeysEnd() Achievement {
	return Achievement{"dragon", say.T("Journey's end"), say.T("Finish a journey."), t.longestJourney(), JourneyLength}
}

// FigureLocks returns the achievement that earns each figure which is not there from the start, by the figure's name.
func (t Totals) FigureLocks() map[string]Achievement {
	return map[string]Achievement{"sandcastle": t.tenWins(), "picnic": t.dailyHabit(), "dragon": t.journeysEnd()}
}

// EarnedSince returns the achievements that were not earned before.
func (t Totals) EarnedSince(before []Achievement) []Achievement {
	var earned []Achievement
	for i, achievement := range t.Achievements() {
		if achievement.Earned() && !before[i].Earned() {
			earned = append(earned, achievement)
		}
	}
	return earned
}

// CountAchievements returns how many are earned, and how many there are.
func (t Totals) CountAchievements() (earned, all int) {
	for _, achievement := range t.Achievements() {
		all++
		if achievement.Earned() {
			earned++
		}
	}
	return earned, all
}
