package library

import (
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hangman/hangwords"
	"hangman/internal/alphabet"
	"hangman/internal/game"
)

func TestFind(t *testing.T) {
	for _, c := range []struct{ name, language, want string }{
		{"", "", "easy"},
		{"ANIMALS", "", "animals"},
		{"Hard words", "", "hard"},
		{"animals", "fr", "fr-animals"},
		{"de-food", "", "de-food"},
		{"", "es", "es-animals"},
		{"nonsense", "", `there is no category "nonsense"`},
		{"movies", "de", `there is no category "movies" in German`},
		{"", "sv", "sv-pictures"},
		{"pictures-food", "it", "it-pictures-food"},
		{"", "la", "there are no categories in Latin"},
	} {
		found, err := New(nil).Find(c.name, c.language)
		if err == nil && found.Name != c.want || err != nil && !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("Find(%q, %q) = %v, %v; want %s", c.name, c.language, found, err, c.want)
		}
	}
}

func TestEveryEntryIsWonWithItsLanguagesOwnKeys(t *testing.T) {
	for _, category := range New(nil).All() {
		for _, word := range category.Entries() {
			setup := category.Setup(word, game.Tough, Preferences{})
			round, err := game.New(setup)
			if err != nil {
				t.Fatalf("%s: %s: %v", category.Name, word.Text, err)
			}
			for _, letter := range setup.Alphabet().Spell(word.Text) {
				round, _ = round.Play(game.Move{Action: game.GuessLetter, Text: string(letter)})
			}
			if round.State() != game.Won || round.Misses() > 0 {
				t.Fatalf("%s: %s ends as %s with the keys %s", category.Name, word.Text, round.Pattern(), setup.Keys)
			}
		}
	}
}

func TestAllWordsAreDealtBeforeAnyComesAgain(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := make([]game.Entry, rapid.IntRange(1, 60).Draw(t, "words"))
		for i := range words {
			words[i].Text = strconv.Itoa(i)
		}
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		var deck Deck
		last := ""
		for pass := range 3 {
			seen := map[string]bool{}
			for range words {
				word := deck.Deal(words, random).Text
				if seen[word] || word == last && len(words) > 1 {
					t.Fatalf("pass %d dealt %s again", pass, word)
				}
				seen[word], last = true, word
			}
		}
	})
}

// BenchmarkStart measures what the words add to start-up: reading every header,
// then parsing one category and dealing from it.
func BenchmarkStart(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	load := func(dir string) map[string]hangwords.Category { // Afresh, as Categories keeps what it has loaded.
		found, err := hangwords.Load(os.DirFS("../.."), dir+"/data")
		if err != nil {
			b.Fatal(err)
		}
		return found
	}
	for _, name := range []string{"easy", "hard", "dictionary"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				load("extrawords")
				New(nil)
				category := builtIn(name, load("hangwords")[name], Graded)
				category.Setup(new(Deck).Deal(category.Entries(), random), game.Normal, Preferences{})
			}
		})
	}
}

func TestEstimatedGradesFollowMeasuredOnes(t *testing.T) {
	var words []game.Entry
	for _, name := range []string{"easy", "medium", "hard"} {
		words = append(words, EntriesOf(hangwords.Categories()[name].Words())...)
	}
	keys := alphabet.English().Alphabet(false)
	order, near := byFrequency(words, keys), 0
	for _, word := range words {
		if off := gradeAgainst(word.Text, order, keys) - word.Grade; off*off <= 1 {
			near++
		}
	}
	t.Logf("%d of %d are within one grade", near, len(words))
	if near < len(words)*8/10 {
		t.Error("that is under 80%")
	}
}

// Stored decks are positions among these hashes: with another hash, words would come again.
func TestTheDecksHashNeverChanges(t *testing.T) {
	if got := (Deck{Seed: 7}).hash("crème"); got != 14614739638475742971 {
		t.Errorf("the hash is now %d", got)
	}
}
