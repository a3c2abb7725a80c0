package profile

import (
	"slices"
	"strings"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/store"
)

// The names of the ways to play that have achievements. Rounds store them.
const (
	Daily     = "daily"
	Evil      = "evil"
	Journey   = "journey"
	Guessing  = "computer-guesses"
	Duel      = "two-players"
	Classroom = "classroom"
	Challenge = "challenge"
	Practice  = "practice"
	Young     = "young-child"
)

// JourneyLength is the number of words in a journey.
const JourneyLength = 10

// The starts of the names of feats that count by a category or a mode.
const (
	wonIn      = "in "
	playedMode = "played "
	wonMode    = "won "
)

// InMode returns the record of a way to play, whoever was guessing.
func (t Totals) InMode(name string) Record {
	return Record{Played: t.Feats[playedMode+name], Won: t.Feats[wonMode+name]}
}

func (t *Totals) addModeFeats(r store.Result) {
	t.Feats[playedMode+r.Mode]++
	if r.Won {
		t.Feats[wonMode+r.Mode]++
	}
	if r.Won && r.Setup.Spelled && r.Misses == 0 {
		t.Feats["spelled"]++
	}
}

// addFeats counts in a win that earned points.
func (t *Totals) addFeats(r store.Result) {
	hinted := slices.ContainsFunc(r.Moves, func(m game.Move) bool { return m.Action != game.GuessLetter && m.Action != game.GuessWord })
	whole := len(r.Moves) > 0 && r.Moves[len(r.Moves)-1].Action == game.GuessWord
	// What was earned under the first rules stays earned.
	unprompted := r.Setup.Rules < 2 || !hinted && !r.Setup.FreeClue
	letters := 0
	for _, c := range r.Setup.Answer() {
		if alphabet.IsLetter(c) {
			letters++
		}
	}
	for feat, done := range map[string]bool{
		"win":      true,
		"flawless": r.Misses == 0 && !hinted && unprompted,
		"narrow":   r.Misses == int(r.Setup.Level)-1,
		"unaided":  !hinted,
		"tough":    r.Setup.Level == game.Tough,
		"hardest":  r.Setup.Entry.Grade == 5,
		"whole":    whole && unprompted,
		"early":    whole && unprompted && len(r.Moves) <= 4,
		"long":     letters >= 15,
		"short":    letters <= 4,
		"rare":     strings.ContainsAny(r.Setup.Answer(), "jqxzJQXZ"),
		"picture":  strings.Contains(r.Category, "pictures"),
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

func (t Totals) categoriesWon() int {
	n := 0
	for feat := range t.Feats {
		if strings.HasPrefix(feat, wonIn) {
			n++
		}
	}
	return n
}
