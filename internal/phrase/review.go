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

// Against says what a review measured against.
func Against(r session.Review) string {
	if r.List == "" {
		return say.F("Measured against the English dictionary (%s).", Words(r.Size))
	}
	return say.F("Measured against %s (%s).", r.List, Words(r.Size))
}

// Fitted says how many words were still possible.
func Fitted(count int, examples []string) string {
	if len(examples) == 0 {
		return say.N(count, "%s word still fitted.", "%s words still fitted.")
	}
	return say.N(count, "%s word still fitted:", "%s words still fitted, such as:") + " " + strings.Join(examples, ", ")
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
	hit, behind := step.Turn.Result == game.Hit, step.BestChance-step.Chance
	switch {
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
	case step.Chance == 0:
		return say.T("None of those words has it, which is hard to see in the middle of a game.")
	}
	return say.T("Worth a try. Another letter had better odds, for next time.")
}

// Shared is a result to send to friends. It gives away no letter, and not the word's length.
func Shared(v session.View) string {
	heading := "Hangman · " + cmp.Or(v.SharedAs, Level(v.Level))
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
