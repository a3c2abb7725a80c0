package challenge

import (
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hangman/internal/game"
)

// A code that has been given out must stay valid: never change these two.
const known = "H1-BVC7P-R358B-B9WXY-JYRHG-E22VZ-SQVG5-BTHTT-TT"

var knownChallenge = Challenge{Word: "crème", Clue: "Du lait.", Language: "fr", Level: game.Tough}

func TestACodeIsFoundHoweverItIsPasted(t *testing.T) {
	if got := knownChallenge.Code(); got != known {
		t.Errorf("the code is now %s", got)
	}
	for _, text := range []string{
		known, strings.ToLower(known), "Hi! Try my word: \"" + known + "\". Good luck",
		strings.ReplaceAll(known, "-", " \n"), strings.NewReplacer("0", "o", "1", "l").Replace(known),
	} {
		if got, err := Read(text); got != knownChallenge || err != nil {
			t.Errorf("%q: %+v, %v", text, got, err)
		}
	}
}

func TestEverySlipOfOneCharacterIsRefused(t *testing.T) {
	code := strings.ReplaceAll(known, "-", "")
	slips := []string{}
	for i := range code {
		slips = append(slips, code[:i], code[:i]+code[i+1:])
		for _, c := range "0123456789ABCDEFGHJKMNPQRSTUVWXYZ" {
			slips = append(slips, code[:i]+string(c)+code[i+1:], code[:i+1]+string(c)+code[i+1:])
		}
		if i > 0 {
			slips = append(slips, code[:i-1]+code[i:i+1]+code[i-1:i]+code[i+1:])
		}
	}
	for _, slip := range slips {
		if got, err := Read(slip); err == nil && slip != code {
			t.Errorf("%s is read as %+v", slip, got)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for text, want := range map[string]error{
		"": ErrNoCode, "hill\nhigh-rise": ErrNoCode, "see " + known[:20]: ErrMistyped, "H2" + known[2:]: ErrNewer,
	} {
		if _, err := Read(text); !errors.Is(err, want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestAnyChallengeComesBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := Challenge{
			Word: rapid.StringMatching(`[\pL ]{1,80}`).Draw(t, "word"), Clue: rapid.String().Draw(t, "clue"),
			Language: "el", Level: rapid.SampledFrom(game.Levels()).Draw(t, "level"),
		}
		if got, err := Read(c.Code()); got != c || err != nil {
			t.Fatalf("got %+v, %v", got, err)
		}
	})
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{known, "H1-00000-000", "H9-AAAAA-AAAAA", "hi"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if c, err := Read(text); err == nil && !strings.Contains(strings.Map(tidy, text), strings.Map(tidy, c.Code())) {
			t.Errorf("%q is read as %+v, whose code it does not hold", text, c)
		}
	})
}
