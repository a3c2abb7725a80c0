package wordcheck_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hangman/extrawords"
	"hangman/hangwords"
	"hangman/internal/game"
	"hangman/internal/library"
)

// child is the order in which one tries the letters.
type child []rune

const vowels, consonants = "eaiou", "tnsrhldcmfpgwybvkxjqz"

// carelessChild keeps to the vowels first, but tries each letter up to six places early or late.
func carelessChild(random *rand.Rand) (c child) {
	for _, letters := range []string{vowels, consonants} {
		places := map[rune]float64{}
		for i, letter := range letters {
			places[letter] = float64(i) + 6*random.Float64()
		}
		order := []rune(letters)
		slices.SortFunc(order, func(a, b rune) int { return cmp.Compare(places[a], places[b]) })
		c = append(c, order...)
	}
	return c
}

// wins plays at the normal level. A child knows the word once three fifths of it show.
func (c child) wins(word string) bool {
	shown, misses := 0, 0
	for _, letter := range c {
		found := strings.Count(word, string(letter))
		shown += found
		if found == 0 {
			misses++
		}
		if misses == int(game.Normal) || shown*5 >= len(word)*3 {
			break
		}
	}
	return misses < int(game.Normal)
}

func winRate(children []child, category string) float64 {
	words := hangwords.Categories()[category].Words()
	wins := 0
	for _, c := range children {
		for _, word := range words {
			if c.wins(word.Text) {
				wins++
			}
		}
	}
	return float64(wins) / float64(len(words)*len(children))
}

func TestAChildCanWinTheEasyWords(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var careless []child
	for range 100 {
		careless = append(careless, carelessChild(random))
	}
	for name, children := range map[string][]child{"careful": {child(vowels + consonants)}, "careless": careless} {
		easy, medium := winRate(children, "easy"), winRate(children, "medium")
		t.Logf("a %s child wins %.1f%% of easy and %.1f%% of medium", name, 100*easy, 100*medium)
		if easy < 0.9 || easy <= medium {
			t.Errorf("a %s child: want at least 90%% of easy, and more than of medium", name)
		}
	}
	for _, word := range hangwords.Categories()["easy"].Words() {
		if word.Grade > 2 {
			t.Errorf("%s is in easy with %d stars, want at most 2", word.Text, word.Grade)
		}
	}
}

func TestLearnersHaveASentenceForEachWord(t *testing.T) {
	names := []string{"sight-words"}
	for age := 6; age <= 11; age++ {
		names = append(names, fmt.Sprint("spelling-", age))
	}
	for _, name := range names {
		words := extrawords.Categories()[name].Words()
		if len(words) < 100 {
			t.Errorf("%s has %d words, want at least 100", name, len(words))
		}
		for _, word := range words {
			if strings.Count(word.Clue, game.Gap) != 1 {
				t.Errorf("%s: %s has the clue %q, want one gap in it", name, word.Text, word.Clue)
			}
		}
	}
}

func TestBritishCluesKeepTheRules(t *testing.T) {
	rules := rulesFor(t, "en")
	for _, categories := range []map[string]hangwords.Category{hangwords.Categories(), extrawords.Categories()} {
		for name, category := range categories {
			for _, entry := range library.EntriesOf(category.Words()) {
				british := library.Preferences{British: true}.Spell(entry)
				if category.Language != "en" || british == entry || entry.Clue == "" {
					continue
				}
				if err := rules.CheckClue(british.Text, british.Clue); err != nil {
					t.Errorf("%s: %s: %v: %s", name, british.Text, err, british.Clue)
				}
			}
		}
	}
}
