package solver_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"hangman/hangwords"
	"hangman/internal/solver"
)

func TestDodge(t *testing.T) {
	tests := []struct {
		name, fitting, tried string
		letter               rune
		left                 int
		want                 string
	}{
		{"a last word must own up", "cat", "", 'c', 6, "cat"},
		{"no word has the letter", "cat dog", "", 'z', 6, "cat"},
		{"a letter outside a to z", "dog cat", "", 'ţ', 6, "dog"},
		{"a letter tried before", "cat bat", "a", 'a', 6, "cat"},
		{"a miss when nothing is better", "cat dog", "", 'c', 6, "dog"},
		{"a small family that is hard to tell apart", "slat salt stab star bays days ways", "", 's', 6, "bays"},
		{"a hit now for more misses later", "dog bat cat hat mat", "", 'a', 6, "bat"},
		{"a player who knows better than the likeliest letter", "baf bca bcc gfb bgf bad bcd bgd bed", "", 'd', 4, "bad"},
		{"a miss that ends the round", "bat cat hat mat dog", "", 'a', 1, "dog"},
		{"a repeated word", "cat cat dog", "", 'c', 6, "dog"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			fitting := strings.Fields(test.fitting)
			if got := fitting[solver.Dodge(fitting, test.tried, test.letter, test.left)]; got != test.want {
				t.Errorf("kept %q, want %q", got, test.want)
			}
		})
	}
}

// evilFamilies groups words by their answer to letter.
func evilFamilies(words []string, letter byte) map[solver.Positions][]string {
	families := make(map[solver.Positions][]string)
	for _, word := range words {
		places := solver.PositionsOf(letter, word)
		families[places] = append(families[places], word)
	}
	return families
}

// evilMinimax is the number of misses that keeping a family costs when both sides
// play perfectly, found by trying everything.
func evilMinimax(family []string, places solver.Positions) int {
	var costs []int
	for letter := range solver.LettersOf(strings.Join(family, "")).All {
		if families := evilFamilies(family, letter); len(families) > 1 {
			costs = append(costs, evilWorstAnswer(families))
		}
	}
	misses := 0
	if len(costs) > 0 {
		misses = slices.Min(costs)
	}
	if places == 0 {
		misses++
	}
	return misses
}

func evilWorstAnswer(families map[solver.Positions][]string) int {
	most := 0
	for places, family := range families {
		most = max(most, evilMinimax(family, places))
	}
	return most
}

func TestDodgeIsPerfectOnTinyPools(t *testing.T) {
	// With so few letters the words are alike, and the likeliest letter is often not the best.
	letters := rapid.RuneFrom([]rune("abcdefg"))
	pools := rapid.SliceOfNDistinct(rapid.StringOfN(letters, 3, 3, -1), 12, 30, rapid.ID)
	rapid.Check(t, func(t *rapid.T) {
		pool, left := pools.Draw(t, "pool"), rapid.IntRange(1, 8).Draw(t, "left")
		for letter := range solver.LettersOf(strings.Join(pool, "")).All {
			families := evilFamilies(pool, letter)
			kept := pool[solver.Dodge(pool, "", rune(letter), left)]
			places := solver.PositionsOf(letter, kept)
			got, want := evilMinimax(families[places], places), evilWorstAnswer(families)
			if min(got, left) != min(want, left) {
				t.Fatalf("keeping %q for %c forces %d misses, but %d can be forced", kept, letter, got, want)
			}
		}
	})
}

func evilPool(misses int, seed uint64) []string {
	var words []string
	for _, word := range solver.DrawPool(misses, rand.New(rand.NewPCG(seed, 0))) {
		words = append(words, word.Text)
	}
	return words
}

func TestDodgeAlwaysGivesTheSameAnswer(t *testing.T) {
	pool := evilPool(8, 1)
	want := solver.Dodge(slices.Clone(pool), "", 'e', 8)
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			if got := solver.Dodge(pool, "", 'e', 8); got != want {
				t.Errorf("kept word %d, and before that word %d", got, want)
			}
		})
	}
	group.Wait()
	if !slices.Equal(pool, evilPool(8, 1)) {
		t.Error("the pool is not what its seed draws")
	}
}

// evilMisses plays a round to the end, guessing roughly the likeliest letter.
// keep is the host, and returns the family that it keeps.
func evilMisses(words []string, seed uint64, keep func(words []string, tried string, letter byte) []string) int {
	random := rand.New(rand.NewPCG(seed, 0))
	tried, misses := "", 0
	for len(words) > 1 {
		var appeal [26]float64
		for _, word := range words {
			for letter := range (solver.LettersOf(word) &^ solver.LettersOf(tried)).All {
				appeal[letter-'a']++
			}
		}
		for i := range appeal {
			appeal[i] *= 0.8 + 0.4*random.Float64()
		}
		letter := 'a' + byte(slices.Index(appeal[:], slices.Max(appeal[:])))
		words = keep(words, tried, letter)
		tried += string(letter)
		if solver.PositionsOf(letter, words[0]) == 0 {
			misses++
		}
	}
	return misses
}

func TestLookingAheadBeatsTheLargestFamily(t *testing.T) {
	lookAhead := func(words []string, tried string, letter byte) []string {
		kept := words[solver.Dodge(words, tried, rune(letter), 26)]
		return evilFamilies(words, letter)[solver.PositionsOf(letter, kept)]
	}
	largest := func(words []string, _ string, letter byte) []string {
		families := evilFamilies(words, letter)
		bySize := func(a, b solver.Positions) int { return len(families[a]) - len(families[b]) }
		return families[slices.MaxFunc(slices.Sorted(maps.Keys(families)), bySize)]
	}
	var words []string
	for entry := range solver.NewIndex(dictionary()).OfLength(6).All {
		words = append(words, entry.Text)
	}
	const rounds = 4
	gain := 0
	for seed := range uint64(rounds) {
		gain += evilMisses(words, seed, lookAhead) - evilMisses(words, seed, largest)
	}
	if gain < rounds {
		t.Errorf("looking ahead gained %d misses in %d rounds, want at least one a round", gain, rounds)
	}
}

func TestPoolsAreFamiliarCluedAndOfOneLength(t *testing.T) {
	familiar := make(map[hangwords.Word]bool)
	for _, name := range []string{"easy", "medium", "hard"} {
		for _, word := range hangwords.Categories()[name].Words() {
			familiar[word] = true
		}
	}
	for _, misses := range []int{6, 8, 10} {
		lengths := make(map[int]bool)
		for seed := range uint64(20) {
			pool := solver.DrawPool(misses, rand.New(rand.NewPCG(seed, 0)))
			length, texts := len(pool[0].Text), make(map[string]bool)
			for _, word := range pool {
				plain := strings.Trim(word.Text, "abcdefghijklmnopqrstuvwxyz") == ""
				if !familiar[word] || word.Clue == "" || !plain || len(word.Text) != length || texts[word.Text] {
					t.Fatalf("%d misses, seed %d: a pool of %d letters holds %+v", misses, seed, length, word)
				}
				texts[word.Text] = true
			}
			if len(pool) < 40 {
				t.Errorf("%d misses, seed %d: %d words are too few to cheat with", misses, seed, len(pool))
			}
			lengths[length] = true
		}
		if len(lengths) < 2 {
			t.Errorf("%d misses: the only lengths are %v", misses, lengths)
		}
	}
}

func BenchmarkDodge(b *testing.B) {
	pool := evilPool(8, 1)
	for b.Loop() {
		solver.Dodge(pool, "", 'e', 8)
	}
}
