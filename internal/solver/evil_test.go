package solver_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hangman/hangwords"
	"hangman/internal/solver"
)

func TestDodge(t *testing.T) {
	tests := []struct {
		name, words string
		letter      rune
		want        string
	}{
		{"the only word", "cat", 'c', "cat"},
		{"no word has the letter", "cat dog", 'z', "cat"},
		{"the largest family is a miss", "cat dog fog", 'a', "dog"},
		{"the largest family is a hit", "dog bat cat", 'a', "bat"},
		{"each place makes a family", "ant cat sea dog fog", 'a', "dog"},
		{"a tie goes to a miss", "cat dog", 'c', "dog"},
		{"then to fewer places", "eel elk", 'e', "elk"},
		{"then to the earlier family", "cat ant", 'a', "cat"},
		{"another script", "кит кот рот", 'о', "кот"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			words := strings.Fields(test.words)
			if got := words[solver.Dodge(words, test.letter)]; got != test.want {
				t.Errorf("kept %q, want %q", got, test.want)
			}
		})
	}
}

func TestPoolsAreGradedWordsOfOneLength(t *testing.T) {
	categories := hangwords.Categories()
	graded := make(map[hangwords.Word]bool)
	for _, word := range slices.Concat(categories["easy"].Words(), categories["medium"].Words(), categories["hard"].Words()) {
		graded[word] = true
	}
	for misses, wantLengths := range map[int]int{6: 1, 8: 1, 10: 2} {
		lengths := make(map[int]bool)
		for seed := range uint64(20) {
			pool := solver.DrawPool(misses, rand.New(rand.NewPCG(seed, 0)))
			length := len(pool[0].Text)
			lengths[length] = true
			texts := make(map[string]bool)
			for _, word := range pool {
				if !graded[word] || len(word.Text) != length {
					t.Fatalf("%d misses, seed %d: got %+v, want a graded word of %d letters", misses, seed, word, length)
				}
				texts[word.Text] = true
			}
			if len(texts) != len(pool) || len(pool) < 40 {
				t.Errorf("%d misses, seed %d: got %d different words of %d, want 40 or more and no repeat", misses, seed, len(texts), len(pool))
			}
		}
		if len(lengths) != wantLengths {
			t.Errorf("%d misses: got the lengths %v, want %d of them", misses, lengths, wantLengths)
		}
	}
}
