package game

import (
	"slices"
	"strings"
)

// A bag's hints are for English words.
const (
	vowels          = "aeiou"
	commonestFirst  = "eariotnslcudpmhgbfywkvxzjq"
	lettersRuledOut = 4
)

// Bag returns the hints of the setup's bag that have not been used.
func (r Round) Bag() []Action {
	bag := slices.Clone(r.setup.Bag)
	for _, turn := range r.turns {
		if i := slices.Index(bag, turn.Action); i >= 0 {
			bag = slices.Delete(bag, i, i+1)
		}
	}
	return bag
}

// HadHelp reports whether the player has taken a hint. A clue that was there from the start is none.
func (r Round) HadHelp() bool {
	return slices.ContainsFunc(r.turns, func(t Turn) bool { return t.Result == Hint })
}

// NextMissIsFree reports whether the player has used ForgiveMiss, and not missed since.
func (r Round) NextMissIsFree() bool { return r.count(ForgiveMiss, Hint) > r.forgiven() }

func (r Round) forgiven() int { return countFunc(r.turns, func(t Turn) bool { return t.Forgiven }) }

func (r Round) judgeHint(hint Action) Turn {
	isOrdinary := hint == ShowClue || hint == RevealLetter
	if !slices.Contains(r.Bag(), hint) && (r.setup.NoHints || !isOrdinary) {
		return Turn{Result: NoHints}
	}
	switch hint {
	case ShowClue:
		return r.judgeClue()
	case RevealLetter:
		return r.reveal(r.hiddenKeys()[0])
	case RevealVowel:
		return r.judgeVowel()
	case RuleOut:
		return r.judgeRuleOut()
	default:
		if r.NextMissIsFree() {
			return Turn{Result: Repeat}
		}
		return Turn{Result: Hint}
	}
}

func (r Round) judgeClue() Turn {
	switch {
	case r.clue() == (Entry{}):
		return Turn{Result: NoClue}
	case r.ClueShown() || r.setup.FreeClue:
		return Turn{Result: Repeat}
	}
	return Turn{Result: Hint}
}

func (r Round) reveal(key rune) Turn {
	if len(r.hiddenKeys()) == 1 {
		return Turn{Result: LastKey}
	}
	return Turn{Result: Hint, Key: key, Found: r.occurrences(key)}
}

func (r Round) judgeVowel() Turn {
	for _, key := range r.hiddenKeys() {
		if strings.ContainsRune(vowels, key) {
			return r.reveal(key)
		}
	}
	return Turn{Result: NoVowel}
}

func (r Round) judgeRuleOut() Turn {
	turn := Turn{Result: Repeat}
	for _, key := range commonestFirst {
		if !r.Tried(key) && r.occurrences(key) == 0 && len(turn.RuledOut) < lettersRuledOut {
			turn.Result = Hint
			turn.RuledOut += string(key)
		}
	}
	return turn
}
