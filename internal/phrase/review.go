package phrase

import (
	"cmp"
	"math"
	"strings"

	"hangman/internal/game"
	"hangman/internal/say"
	"hangman/internal/session"
)

// Percent writes a chance. Only a certainty is 100%, and only an impossibility 0%.
func Percent(chance float64) string {
	percent := int(math.Round(chance * 100))
	if chance > 1e-9 && chance < 1-1e-9 {
		percent = min(max(percent, 1), 99)
	}
	return say.F("%d%%", percent)
}

// Against says what a review's odds allow for.
func Against(r session.Review) string {
	text := say.T("The odds favour common words.")
	if r.List != "" {
		text = say.F("The odds favour the words of %s, without knowing them by heart.", r.List)
	}
	if r.EndsAtClue {
		text += " " + say.T("They end where you took the clue.")
	}
	return text
}

// Fitted says how many words were still possible.
func Fitted(count int, examples []string) string {
	return say.N(count, "%s word still fitted:", "%s words still fitted, such as:") + " " + strings.Join(examples, ", ")
}

// Guess names the letter or the word of a step.
func Guess(step session.ReviewStep, v session.View) string {
	if step.Turn.Key == 0 {
		return v.Alphabet.Upper(step.Turn.Text)
	}
	return v.Alphabet.Upper(string(step.Turn.Key))
}

// Findings sums a review up: how the computer did, and the best and the costliest move if there were any.
func Findings(r session.Review, v session.View) []string {
	lines := []string{say.N(r.ComputerMisses, "The computer would have had %s miss.", "The computer would have had %s misses.")}
	switch best := r.Best; {
	case best == nil:
	case best.Turn.Key == 0:
		lines = append(lines, say.F("Best move: %s.", Guess(*best, v)))
	default:
		share := 1 - math.Exp2(best.After.Doubt-best.Before.Doubt)
		lines = append(lines, say.F("Best move: %s, which ruled out %s of what it could be.", Guess(*best, v), Percent(share)))
	}
	if worst := r.Costliest; worst != nil {
		better := worst.Likeliest()
		lines = append(lines, say.F("Costliest: %s had %s, when %s had %s.",
			Guess(*worst, v), Percent(worst.Chance), v.Alphabet.Upper(string(better.Letter)), Percent(better.Chance)))
	}
	return lines
}

// Thoughts is the computer saying which words it has in mind.
func Thoughts(fitting int, likeliest []string) string {
	if len(likeliest) == 0 {
		return say.T("No word that I know fits, so I am going by how English is usually spelled.")
	}
	return say.N(fitting, "I know %s word that fits:", "I know %s words that fit, such as:") + " " + strings.Join(likeliest, ", ")
}

// Remark comments on a guess as a friend would. It judges the choice, and not the luck.
func Remark(step session.ReviewStep) string {
	const nearly = 0.1
	hit, behind := step.Turn.Result == game.Hit, step.Likeliest().Chance-step.Chance
	switch {
	case hit && step.Turn.Action == game.GuessWord:
		return say.T("You saw the whole word. Well done!")
	case behind < 0.005 && hit:
		return say.T("No letter was likelier. Well chosen!")
	case behind < 0.005:
		return say.T("No letter was likelier. That was just bad luck.")
	case behind < nearly && hit:
		return say.T("A good choice, and it paid off.")
	case behind < nearly:
		return say.T("A good choice that didn't come off.")
	case hit:
		return say.T("A bold pick, and you were right!")
	case step.Chance < 0.02:
		return say.T("That was a long shot, which is hard to see in the middle of a game.")
	}
	return say.T("Worth a try. Another letter had better odds, for next time.")
}

// Shared is a result to send to friends. It gives away no letter, and not the word's length.
func Shared(v session.View) string {
	heading := say.T("Hangman") + " · " + cmp.Or(v.SharedAs, Level(v.Level))
	signs := map[game.Result]string{game.Hit: "✅", game.Miss: "❌", game.Hint: "💡", game.GaveUp: "🏳️"}
	var marks strings.Builder
	for _, turn := range v.Turns {
		marks.WriteString(signs[turn.Result])
	}
	if v.State == game.Lost {
		return heading + "\n" + say.T("Not solved") + "\n" + marks.String()
	}
	return heading + "\n" + Verdict(v) + "\n" + marks.String()
}

// Missed lists the wrong guesses of a round, or is empty if there are none.
func Missed(v session.View) string {
	var misses []string
	for _, turn := range v.Turns {
		if turn.Result == game.Miss {
			misses = append(misses, v.Alphabet.Upper(turn.Text))
		}
	}
	if len(misses) == 0 {
		return ""
	}
	return say.F("My misses: %s", strings.Join(misses, " "))
}
