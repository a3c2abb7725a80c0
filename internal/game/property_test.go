package game

import (
	"reflect"
	"slices"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"hangman/internal/alphabet"
)

// anySetup draws an entry in some language, with stray letters, marks and signs mixed in.
func anySetup(t *rapid.T) Setup {
	language := rapid.SampledFrom(alphabet.Languages()).Draw(t, "language")
	own := language.Alphabet(true)
	letter := rapid.RuneFrom([]rune(own.Keys() + own.Upper(own.Keys())))
	stray := rapid.RuneFrom([]rune(" -'·7ςİıẞ\u0301"), unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Gurmukhi)
	word := string(letter.Draw(t, "first")) + rapid.StringOfN(rapid.OneOf(letter, stray), 0, 30, -1).Draw(t, "rest")
	keys := language.AlphabetFor(slices.Values([]string{word}), rapid.Bool().Draw(t, "strict"))
	return Setup{
		Entry:    Entry{Text: word, Clue: "A clue.", Grade: rapid.IntRange(1, 5).Draw(t, "grade")},
		Language: language.Code, Keys: keys.Keys(), Rules: rules, Level: rapid.SampledFrom(Levels()).Draw(t, "level"),
	}
}

func start(t *rapid.T) Round {
	round, err := New(anySetup(t))
	if err != nil {
		t.Fatal(err)
	}
	return round
}

func TestAnyEntryIsWonWithItsKeys(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		round := start(t)
		if won, _ := round.Play(Move{Action: GuessWord, Text: round.Setup().Entry.Text}); won.State() != Won {
			t.Fatal("the word itself is a wrong guess")
		}
		for _, key := range round.Setup().Keys {
			if next, turn := round.Play(Move{Action: GuessLetter, Text: string(key)}); turn.Result == Hit {
				round = next
			}
		}
		if round.State() != Won {
			t.Fatalf("every key leaves %q", round.Pattern())
		}
	})
}

func TestReplayGivesTheSameRoundAndGuessesNeverRise(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		round := start(t)
		actions := []Action{GuessLetter, GuessLetter, GuessLetter, GuessWord, ShowClue, RevealLetter}
		for range rapid.IntRange(0, 60).Draw(t, "moves") {
			before := round
			round, _ = round.Play(Move{
				Action: rapid.SampledFrom(actions).Draw(t, "action"),
				Text:   rapid.StringOfN(rapid.RuneFrom([]rune(round.Setup().Keys+"1 Ж")), 1, 2, -1).Draw(t, "text"),
			})
			if lost := before.Left() - round.Left(); lost < 0 || lost > 1 || round.Left() < 0 || round.Points() < 0 {
				t.Fatalf("guesses went from %d to %d, with %d points", before.Left(), round.Left(), round.Points())
			}
		}
		if again, err := Replay(round.Setup(), round.Moves()); err != nil || !reflect.DeepEqual(again, round) {
			t.Fatalf("the replay differs: %v\n%+v\n%+v", err, again, round)
		}
	})
}
