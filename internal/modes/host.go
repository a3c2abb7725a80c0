package modes

import (
	"math/rand/v2"
	"slices"
	"strings"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/solver"
	"hangman/internal/store"
)

// The evil host changes its word whenever that contradicts no answer. A round's setup holds the word of the moment,
// so a replay needs no host. Its Extra holds the words that the host has left behind, that word, and those it may yet take.

const (
	hostGrade = 5
	hostFace  = "smirking-face"
)

// hostSetup returns a round against the host, and its Extra.
func hostSetup(level game.Level, p library.Preferences, random *rand.Rand) (setup game.Setup, extra string) {
	var pool []game.Entry
	for _, entry := range library.EntriesOf(solver.DrawPool(int(level), random)) {
		if spelled := p.Spell(entry); len(spelled.Text) == len(entry.Text) {
			pool = append(pool, library.WithPicture(spelled))
		}
	}
	setup = game.NewSetup(pool[0], alphabet.English().Alphabet(false), level)
	setup.Also = library.OtherSpelling(setup.Answer())
	setup.Entry.Grade = hostGrade
	setup.NoHints = true
	return setup, store.EncodeEntries(pool)
}

// hidingPlaces returns the words that the host has left behind, and those that it still has.
func hidingPlaces(round store.Round) (left, open []game.Entry) {
	pool := store.DecodeEntries(round.Extra)
	at := slices.IndexFunc(pool, func(e game.Entry) bool { return e.Text == round.Game.Setup().Entry.Text })
	return slices.Clip(pool[:max(0, at)]), pool[max(0, at):]
}

// dodge returns the round with the word that the host has in mind as it answers a move.
func dodge(round store.Round, move game.Move) store.Round {
	_, turn := round.Game.Play(move)
	left, open := hidingPlaces(round)
	fitting := roundsOn(open, round.Game)
	if !turn.Result.Counts() || len(fitting) == 0 {
		return round
	}
	switch move.Action {
	case game.GuessLetter:
		var texts []string
		for _, r := range fitting {
			texts = append(texts, r.Setup().Entry.Text)
		}
		round.Game = fitting[solver.Dodge(texts, turn.Key)]
	case game.GuessWord:
		round.Game = fitting[max(0, slices.IndexFunc(fitting, func(r game.Round) bool {
			_, turn := r.Play(move)
			return turn.Result == game.Miss
		}))]
	case game.RevealVowel, game.RuleOut:
		round.Game = leastRevealing(fitting, move)
	default:
	}
	word := round.Game.Setup().Entry
	if word.Text != open[0].Text {
		left = append(left, open[0])
	}
	pool := slices.Concat(left, []game.Entry{word})
	if after, _ := round.Game.Play(move); after.State() == game.Playing && !after.ClueShown() { // A clue pins the word down.
		for _, r := range roundsOn(open, after) {
			if other := r.Setup().Entry; other.Text != word.Text {
				pool = append(pool, other)
			}
		}
	}
	round.Extra = store.EncodeEntries(pool)
	return round
}

// leastRevealing returns the first of the most rounds that answer a hint alike.
func leastRevealing(rounds []game.Round, hint game.Move) game.Round {
	answers := make([]string, len(rounds))
	counts := map[string]int{}
	for i, r := range rounds {
		if after, turn := r.Play(hint); turn.Result == game.Hint {
			answers[i] = turn.RuledOut + after.Pattern()
			counts[answers[i]]++
		}
	}
	best := 0
	for i, answer := range answers {
		if counts[answer] > counts[answers[best]] {
			best = i
		}
	}
	return rounds[best]
}

// roundsOn returns a round as it would be on each of some entries that agree with it so far.
func roundsOn(entries []game.Entry, round game.Round) (rounds []game.Round) {
	for _, entry := range entries {
		entry.Grade = hostGrade
		if other, fits := round.WithEntry(entry, library.OtherSpelling(entry.Text)...); fits {
			rounds = append(rounds, other)
		}
	}
	return rounds
}

func describeHost(v *session.View, round store.Round) {
	left, open := hidingPlaces(round)
	v.Greeting = say.T("Pick a letter. I warn you: I cheat.")
	v.Host = &session.Host{Picture: hostFace, Says: say.N(len(open), "Only %s word is left. You have me cornered!", "I have %s words left to hide in.")}
	switch {
	case v.State == game.Won:
		v.Host.Picture = "face-with-spiral-eyes"
	case v.State == game.Lost:
		v.Host.Picture = "smiling-face-with-sunglasses"
	case len(open) <= 3:
		v.Host.Picture = "grimacing-face"
	}
	if !v.Over() {
		return
	}
	const mostConfessed = 8
	var words []string
	for _, entry := range left[max(0, len(left)-mostConfessed):] {
		words = append(words, strings.ToUpper(entry.Text))
	}
	v.Host.Says = say.T("I confess: for once, I kept to the same word all along.")
	if len(words) > 0 {
		v.Host.Says = say.F("I confess: I dodged through %s before I settled on %s.", strings.Join(words, ", "), strings.ToUpper(v.Entry.Text))
	}
}
