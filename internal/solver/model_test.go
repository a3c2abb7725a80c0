package solver

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestOnlyAnUnlistedWordNeedsTheModel(t *testing.T) {
	s := New([]string{"cat", "cot"})
	trained := false
	s.model = func() *model {
		trained = true
		return s.train()
	}
	NewCoach(nil, s, nil).Misses("an unlisted phrase", []rune(aToZ))
	if _, err := s.Advise(Position{Pattern: "c_t", Left: 1}, Listed); err != nil || trained {
		t.Fatalf("after a review and a listed word: trained = %v (%v), want false", trained, err)
	}
	if _, err := s.Advise(Position{Pattern: "d__", Left: 1}, Listed); err != nil || !trained {
		t.Fatalf("after an unlisted word: trained = %v (%v), want true", trained, err)
	}
}

// spellingChance multiplies out the model's chance of a word, with no lattice.
func spellingChance(m *model, word string) float64 {
	chance := 1.0
	context := m.start
	predictions := m.newPredictions()
	for _, letter := range word {
		m.predict(context, predictions)
		next := predictions[m.symbolOf(letter)]
		chance *= next.chance
		context = next.context
	}
	m.predict(context, predictions)
	return chance * predictions[boundary].chance
}

func TestPredictionsSumToOne(t *testing.T) {
	m := New([]string{"banana", "bandana", "cabana", "internationalisation", "ñu"}).model()
	predictions := m.newPredictions()
	for context := range m.ngrams {
		m.predict(int32(context), predictions)
		sum := 0.0
		for _, o := range predictions {
			sum += o.chance
		}
		if math.Abs(sum-1) > 1e-5 {
			t.Errorf("the chances after ngram %d sum to %v, want 1", context, sum)
		}
	}
}

func TestLatticeAgreesWithListingEverySpelling(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfNDistinct(rapid.StringMatching(`[abc]{1,4}`), 1, 8, rapid.ID).Draw(t, "words")
		s := New(words)
		b := newBoard([]rune{hidden, 'c', hidden}, []rune("abd"))

		var total float64
		withLetter := make([]float64, len(b.untried))
		for _, first := range b.untried {
			for _, last := range b.untried {
				word := string([]rune{first, 'c', last})
				if slices.Contains(words, word) {
					continue
				}
				chance := spellingChance(s.model(), word)
				total += chance
				for i, letter := range b.untried {
					if strings.ContainsRune(word, letter) {
						withLetter[i] += chance
					}
				}
			}
		}

		chances, likelihood := s.model().unlisted(b, b.fitting(s.byLength[3]))
		if math.Abs(likelihood/total-1) > 1e-4 {
			t.Errorf("the likelihood is %v, want %v", likelihood, total)
		}
		for i, got := range chances {
			if want := withLetter[i] / total; math.Abs(got-want) > 1e-4 {
				t.Errorf("the chance of %c is %v, want %v", b.untried[i], got, want)
			}
		}
	})
}

func TestAScriptWithThousandsOfLetters(t *testing.T) {
	var words []string
	for r := '一'; r < '一'+2000; r += 2 {
		words = append(words, string([]rune{r, r + 1}))
	}
	last := []rune(words[len(words)-1])
	got, err := New(words).Advise(Position{Pattern: string(last[0]) + "_", Left: 1}, Either)
	if err != nil || got.Letter != last[1] {
		t.Errorf("got %c (%v), want %c", got.Letter, err, last[1])
	}
}

func BenchmarkTrain(b *testing.B) {
	s := English()
	for b.Loop() {
		s.train()
	}
}

func BenchmarkMillionWords(b *testing.B) {
	var keys []rune
	for key := 'Ā'; len(keys) < 70; key++ {
		keys = append(keys, key)
	}
	random := rand.New(rand.NewPCG(1, 2))
	words := make([]string, 1_000_000)
	for i := range words {
		word := make([]rune, 5+random.IntN(8))
		for place := range word {
			word[place] = keys[random.IntN(len(keys))]
		}
		words[i] = string(word)
	}
	b.Run("New", func(b *testing.B) {
		for b.Loop() {
			New(words)
		}
	})
	b.Run("Review", func(b *testing.B) {
		coach := NewCoach(words, nil, nil)
		for b.Loop() {
			coach.Misses(words[0], keys)
		}
	})
}
