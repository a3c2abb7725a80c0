package phrase

import (
	"strings"

	"hangman/internal/game"
	"hangman/internal/say"
	"hangman/internal/session"
)

// HintKind is how one kind of hint is presented.
type HintKind struct {
	// Sign is what to type for it.
	Sign rune
	// Label is for its button, and Thing for where it is a prize or lies in a bag.
	Label, Thing, Picture string
}

// HintKinds returns each kind, by its action.
func HintKinds() map[game.Action]HintKind {
	return map[game.Action]HintKind{
		game.ShowClue:     {'?', say.T("Show the clue"), say.T("A clue"), "light-bulb"},
		game.RevealLetter: {'+', say.T("Reveal a letter"), "", ""},
		game.RevealVowel:  {'*', say.T("Find a vowel"), say.T("A vowel"), "flashlight"},
		game.ForgiveMiss:  {'!', say.T("One free miss"), say.T("One free miss"), "umbrella"},
		game.RuleOut:      {'-', say.T("Sweep 4 letters"), say.T("A broom for 4 wrong letters"), "broom"},
	}
}

// HintFor returns the hint that a typed sign asks for. Those of a bag have their signs only where there is one.
func HintFor(sign string, v session.View) (game.Action, bool) {
	for action, kind := range HintKinds() {
		if sign == string(kind.Sign) && (v.HasBag || action == game.ShowClue || action == game.RevealLetter) {
			return action, true
		}
	}
	return "", false
}

// Hint names a hint, with its price.
func Hint(hint session.Hint) string {
	label := HintKinds()[hint.Action].Label
	if hint.IsPicture {
		label = say.T("Show the picture")
	}
	return strings.TrimSpace(label + " " + hint.Price)
}
