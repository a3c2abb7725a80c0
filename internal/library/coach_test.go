package library

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// bucket counts the guesses that were rated about alike.
type bucket struct{ rated, hits, guesses float64 }

// rateGuesses has someone play words of a category. They mostly try one of the four likeliest letters, and else any common one.
func rateGuesses(category *Category, rounds int, random *rand.Rand, buckets *[11]bucket) {
	keys := category.Alphabet(false)
	coach := CoachFor(category, keys)
	for range rounds {
		secret := keys.Spell(category.Entries()[random.IntN(category.Size())].Text)
		untried := []rune(keys.Keys())
		for misses := 0; misses < 8 && strings.ContainsAny(secret, string(untried)); {
			odds := coach.Outlook(secret, untried).Odds
			among := 4
			if random.IntN(3) == 0 {
				among = 12
			}
			guess := odds[random.IntN(min(among, len(odds)))]
			b := &buckets[int(math.Round(guess.Chance*10))]
			b.guesses++
			b.rated += guess.Chance
			if strings.ContainsRune(secret, guess.Letter) {
				b.hits++
			} else {
				misses++
			}
			untried = slices.DeleteFunc(untried, func(key rune) bool { return key == guess.Letter })
		}
	}
}

func TestTheCoachsOddsComeTrue(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays 3,600 rounds")
	}
	l := New(nil)
	for name, names := range map[string]string{
		"graded": "easy medium hard", "themes": "animals capitals food sports movies home", "other languages": "fr-food de-animals it-pictures",
	} {
		var buckets [11]bucket
		random := rand.New(rand.NewPCG(1, 2))
		for key := range strings.FieldsSeq(names) {
			rateGuesses(l.ByKey(key), 1200/len(strings.Fields(names)), random, &buckets)
		}
		for _, tenth := range []int{1, 3, 5, 7, 9} {
			b := buckets[tenth]
			t.Logf("%s: of %4.0f guesses rated %.0f%%, %.0f%% hit", name, b.guesses, 100*b.rated/b.guesses, 100*b.hits/b.guesses)
		}
		if b := buckets[3]; math.Abs(b.hits-b.rated) > 0.06*b.guesses {
			t.Errorf("%s: guesses rated about 30%% are more than 6 points out", name)
		}
	}
}

func TestTheCoachThinksOfTheCategoryWithoutKnowingItByHeart(t *testing.T) {
	capitals := New(nil).ByKey("capitals")
	keys := capitals.Alphabet(false)
	untried := func(tried string) []rune {
		return slices.DeleteFunc([]rune(keys.Keys()), func(key rune) bool { return strings.ContainsRune(tried, key) })
	}
	outlook := CoachFor(capitals, keys).Outlook("quito", untried("oea"))
	if !slices.Contains(outlook.Examples, "quito") || slices.Contains(outlook.Examples, "video") || outlook.Chance('q') < 0.3 {
		t.Errorf("at ____o: got %v and %.2f for Q, want capitals and a fair chance", outlook.Examples, outlook.Chance('q'))
	}
	short := Draft{Language: capitals.Language, Entries: capitals.Entries()[:15]}.Category()
	secret := keys.Spell(short.Entries()[0].Text)
	for _, odds := range CoachFor(short, keys).Outlook(secret, untried("")).Odds[:8] {
		if odds.Chance < 0.1 || odds.Chance > 0.9 {
			t.Errorf("on a list of 15, %c starts at %.2f, want no near certainty", odds.Letter, odds.Chance)
		}
	}
}
