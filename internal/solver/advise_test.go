package solver_test

import (
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"hangman/internal/solver"
)

var assumptions = []solver.Assume{solver.Either, solver.Listed, solver.Unlisted}

func solverOf(words string) *solver.Solver { return solver.New(strings.Split(words, ",")) }

func TestAdvise(t *testing.T) {
	stems := solverOf("walk,walked,talk,talked,jump,kick,kicked,pick,picked,lump,lumped")
	tests := []struct {
		name            string
		solver          *solver.Solver
		pattern, missed string
		assume          solver.Assume
		want            rune
		fitting         int
	}{
		{"the only word", solverOf("apple,ample"), "_pple", "", solver.Listed, 'a', 1},
		{"a miss rules a word out", solverOf("cat,cot"), "c_t", "a", solver.Either, 'o', 1},
		{"another script", solverOf("кот,кит,рот"), "к_т", "и", solver.Listed, 'о', 1},
		{"a phrase held whole", solverOf("hot dog,hot fog"), "hot _og", "f", solver.Either, 'd', 1},
		{"a phrase of listed words", solverOf("red,bad,fox"), "re_ fox, 2!", "", solver.Listed, 'd', 1},
		{"a blank hides no space", solverOf("a b,acb"), "a_b", "", solver.Listed, 'c', 1},
		{"a new ending on a known stem", stems, "jump_d", "", solver.Unlisted, 'e', 0},
		{"no listed word fits", stems, "_umped", "l", solver.Listed, 'j', 0},
		{"unlisted rules the listed out", stems, "_umped", "", solver.Unlisted, 'j', 1},
		{"an empty list", solver.New(nil), "___", "", solver.Either, 'e', 0},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			got, err := test.solver.Advise(solver.Position{Pattern: test.pattern, Missed: test.missed, Left: 3}, test.assume)
			if err != nil || got.Letter != test.want || got.Fitting != test.fitting {
				t.Errorf("got %c of %d words (%v), want %c of %d", got.Letter, got.Fitting, err, test.want, test.fitting)
			}
		})
	}
}

func TestEnglishFavoursCommonWords(t *testing.T) {
	got, err := solver.English().Advise(solver.Position{Pattern: "_ouse", Left: 1}, solver.Either)
	if err != nil || got.Letter != 'h' || got.Likeliest[0] != "house" {
		t.Errorf("got %c for %q (%v), want h for house", got.Letter, got.Likeliest, err)
	}
}

func TestAdviseRefuses(t *testing.T) {
	tests := map[string]solver.Position{
		"the pattern has no blank":                 {Pattern: "cat", Left: 1},
		"the misses left must be 1 or more, not 0": {Pattern: "c_t"},
		"the letter c is both shown and missed":    {Pattern: "c_t", Missed: "c", Left: 1},
		"every letter has been tried":              {Pattern: "c_t", Missed: "abdefghijklmnopqrsuvwxyz", Left: 1},
	}
	for want, position := range tests {
		if _, err := solverOf("cat").Advise(position, solver.Either); err == nil || err.Error() != want {
			t.Errorf("Advise(%v) failed with %v, want %q", position, err, want)
		}
	}
}

func TestAdviceIsSound(t *testing.T) {
	word := rapid.StringMatching(`[abcñя]{1,4}( [abc]{1,2})?`)
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfN(word, 0, 40).Draw(t, "words")
		tried := rapid.StringMatching(`[abñяz]{0,4}`).Draw(t, "tried")
		secret := "c" + rapid.StringMatching(`[abcñя -]{0,3}|[abc ]{79}`).Draw(t, "secret")
		p := solver.Position{Pattern: reveal(secret, tried+" -"), Left: rapid.IntRange(1, 4).Draw(t, "left")}
		p.Missed = without(tried, secret)
		got, err := solver.New(append(words, "c")).Advise(p, rapid.SampledFrom(assumptions).Draw(t, "assume"))
		if err != nil {
			t.Fatal(err)
		}

		if !slices.ContainsFunc(got.Odds, func(o solver.Odds) bool { return o.Letter == got.Letter }) {
			t.Errorf("advised %c, want a letter of the odds %v", got.Letter, got.Odds)
		}
		ceiling := 1.0
		for _, o := range got.Odds {
			if strings.ContainsRune(p.Pattern+p.Missed, o.Letter) {
				t.Fatalf("the odds hold %c, want only letters that are untried in %+v", o.Letter, p)
			}
			if inOrder := 0 <= o.Chance && o.Chance <= ceiling; !inOrder {
				t.Fatalf("the chance of %c is %v, want 0 to %v", o.Letter, o.Chance, ceiling)
			}
			ceiling = o.Chance
		}
		for _, text := range got.Likeliest {
			if text != "c" && !slices.Contains(words, text) {
				t.Errorf("the likeliest hold %q, want only words of %q", text, words)
			}
		}
	})
}

func TestAdviceIsTheSameOnEveryGoroutine(t *testing.T) {
	for _, pattern := range []string{"_a__", "__qq__ing", strings.Repeat("_", 80), strings.Repeat("q", 79) + "_"} {
		var got [4]solver.Advice
		var group sync.WaitGroup
		for i := range got {
			group.Go(func() {
				got[i], _ = solver.English().Advise(solver.Position{Pattern: pattern, Missed: "e", Left: 4}, solver.Either)
			})
		}
		group.Wait()
		for _, advice := range got {
			if advice.Letter == 0 || !reflect.DeepEqual(advice, got[0]) {
				t.Errorf("%s: got %v, want a letter and the same as %v", pattern, advice, got[0])
			}
		}
	}
}

func TestTheComputerKnowsBritishSpellingsAndNames(t *testing.T) {
	for _, c := range []struct {
		pattern, missed string
		want            rune
	}{
		{"_olour", "ae", 'c'},
		{"_onday", "ei", 'm'},
		{"p_jamas", "eio", 'y'},
		{"portu_al", "ei", 'g'},
		{"sop_ie", "a", 'h'},
	} {
		advice, err := solver.English().Advise(solver.Position{Pattern: c.pattern, Missed: c.missed, Left: 1}, solver.Either)
		if err != nil || advice.Letter != c.want {
			t.Errorf("%s: got %q and error %v, want %q", c.pattern, advice.Letter, err, c.want)
		}
	}
}
