package solver_test

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hangman/internal/solver"
)

const latinKeys = "abcdefghijklmnopqrstuvwxyz"

func step(fitting int, chance float64, best rune, bestChance float64, examples ...string) solver.Step {
	return solver.Step{Fitting: fitting, Chance: chance, Best: best, BestChance: bestChance, Examples: examples}
}

func TestReview(t *testing.T) {
	tests := []struct {
		name, list, secret, keys, guesses string
		want                              []solver.Step
	}{
		{"a listed word", "cat,cot,cut,dog,bird", "cot", latinKeys, "zco", []solver.Step{
			step(4, 0, 'c', 0.75, "cat", "cot", "cut", "dog"),
			step(4, 0.75, 'c', 0.75, "cat", "cot", "cut", "dog"),
			step(3, 1.0/3, 't', 1, "cat", "cot", "cut"),
		}},
		{"an unlisted word", "cat", "cut", latinKeys, "ut", []solver.Step{
			step(2, 0.5, 'c', 1, "cat", "cut"),
			step(1, 1, 't', 1, "cut"),
		}},
		{"a listed phrase", "a cat,a dog,about", "a dog", latinKeys, "d", []solver.Step{
			step(2, 0.5, 'a', 1, "a cat", "a dog"),
		}},
		{"a phrase word by word", "ox,by,cob,cat", "ox_cat!", latinKeys, "oxb", []solver.Step{
			step(4, 0.75, 'c', 1, "ox", "by", "cob", "cat"),
			step(2, 1, 'x', 1, "ox", "cat"),
			step(1, 0, 'a', 1, "cat"),
		}},
		{"another script", "кот,кит,cat", "кит", "икот", "о", []solver.Step{
			step(2, 0.5, 'к', 1, "кот", "кит"),
		}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			got := solverOf(test.list).Review(test.secret, test.keys, []rune(test.guesses))
			if !reflect.DeepEqual(got, test.want) {
				t.Errorf("got %v, want %v", got, test.want)
			}
		})
	}
}

func TestAHitAlwaysHadAChance(t *testing.T) {
	const keys = "abcñя"
	text := rapid.StringMatching(`[abcñя]{1,3}([ -][abcñя]{1,3})?`)
	rapid.Check(t, func(t *rapid.T) {
		secret := text.Draw(t, "secret")
		guesses := rapid.Permutation([]rune(keys)).Draw(t, "guesses")
		for i, got := range solver.New(rapid.SliceOf(text).Draw(t, "list")).Review(secret, keys, guesses) {
			if strings.ContainsRune(secret, guesses[i]) && got.Chance == 0 {
				t.Errorf("step %d: the hit %c has chance 0, want more", i, guesses[i])
			}
			if got.Chance > got.BestChance {
				t.Errorf("step %d: the chance is %v, want at most the best, %v", i, got.Chance, got.BestChance)
			}
		}
	})
}

func BenchmarkReview(b *testing.B) {
	s := solver.English()
	for b.Loop() {
		s.Review("elephant", latinKeys, []rune("zqeaiotnlph"))
	}
}
