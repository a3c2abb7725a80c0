package modes

import (
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hangman/internal/game"
)

// A code that has been given out must stay valid: never change these two.
const known = "H1-BVC7P-R358B-B9WXY-JYRHG-E22VZ-SQVG5-BTHTT-TT"

var knownChallenge = code{game.Entry{Text: "crème", Clue: "Du lait."}, "fr", game.Tough}

func TestACodeIsFoundHoweverItIsPasted(t *testing.T) {
	if got := knownChallenge.String(); got != known {
		t.Errorf("the code is now %s", got)
	}
	for _, text := range []string{
		known, strings.ToLower(known), "Hi! Try my word: \"" + known + "\". Good luck",
		strings.ReplaceAll(known, "-", " \n"), strings.NewReplacer("0", "o", "1", "l").Replace(known),
	} {
		if got, err := readCode(text); got != knownChallenge || err != nil {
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
		if got, err := readCode(slip); err == nil && slip != code {
			t.Errorf("%s is read as %+v", slip, got)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for text, want := range map[string]error{
		"": errNoCode, "hill\nhigh-rise": errNoCode, "see " + known[:20]: errMistyped, "H2" + known[2:]: errNewerCode,
	} {
		if _, err := readCode(text); !errors.Is(err, want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestAnyChallengeComesBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := code{
			entry:    game.Entry{Text: rapid.StringMatching(`[\pL ]{1,80}`).Draw(t, "word"), Clue: rapid.String().Draw(t, "clue")},
			language: "el", level: rapid.SampledFrom(game.Levels()).Draw(t, "level"),
		}
		if got, err := readCode(c.String()); got != c || err != nil {
			t.Fatalf("got %+v, %v", got, err)
		}
	})
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{known, "H1-00000-000", "H9-AAAAA-AAAAA", "hi"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if c, err := readCode(text); err == nil && !strings.Contains(strings.Map(tidy, text), strings.Map(tidy, c.String())) {
			t.Errorf("%q is read as %+v, whose code it does not hold", text, c)
		}
	})
}
