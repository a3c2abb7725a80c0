package wordcheck_test

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hangman/cmd/wordgen/internal/wordcheck"
	"hangman/extrawords"
	"hangman/hangwords"
)

// rulesFor loads the blocklist that the generator wrote for a language.
func rulesFor(t *testing.T, language string) wordcheck.Rules {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", "blocked-"+language+".txt"))
	if err != nil {
		t.Fatal(err)
	}
	terms := slices.DeleteFunc(strings.Split(string(text), "\n"), func(line string) bool { return strings.HasPrefix(line, "#") })
	return wordcheck.Rules{Language: language, Blocked: wordcheck.NewBlocklist(terms)}
}

func TestEveryEntryKeepsTheRules(t *testing.T) {
	all := hangwords.Categories()
	maps.Copy(all, extrawords.Categories())
	daily, err := hangwords.Load(os.DirFS("../../../../internal/modes"), ".")
	if err != nil || len(daily) != 1 {
		t.Fatalf("the daily words: got %d lists and error %v, want 1 list", len(daily), err)
	}
	maps.Copy(all, daily)
	for name, category := range all {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			rules := rulesFor(t, category.Language)
			var answers []string
			for _, word := range category.Words() {
				answers = append(answers, word.Text)
				if err := rules.CheckText(word.Text); err != nil {
					t.Errorf("%s: %v", word.Text, err)
				}
				if name == "dictionary" && word.Clue == "" {
					continue
				}
				if err := rules.CheckClue(word.Text, word.Clue); err != nil {
					t.Errorf("%s: %v: %s", word.Text, err, word.Clue)
				}
			}
			if repeats := wordcheck.Repeats(answers); len(repeats) > 0 {
				t.Errorf("listed twice: %q", repeats)
			}
		})
	}
}

func TestGradedCategories(t *testing.T) {
	for name, least := range map[string]int{"easy": 500, "medium": 2000, "hard": 2000, "dictionary": 45000} {
		words := hangwords.Categories()[name].Words()
		if len(words) < least {
			t.Errorf("%s has %d words, want at least %d", name, len(words), least)
		}
		for _, word := range words {
			if word.Grade < 1 || word.Grade > 5 || word.Commonness < 1 || word.Commonness > 100 {
				t.Errorf("%s: got %+v, want a grade of 1 to 5 and a commonness of 1 to 100", name, word)
			}
		}
	}
}

func TestGradedListsDivideTheFamiliarWords(t *testing.T) {
	grades := map[string]int{}
	for _, word := range hangwords.Categories()["dictionary"].Words() {
		grades[word.Text] = word.Grade
	}
	home := map[string]string{}
	perGrade := map[int]int{}
	for _, name := range []string{"easy", "medium", "hard"} {
		for _, word := range hangwords.Categories()[name].Words() {
			if other := home[word.Text]; other != "" {
				t.Errorf("%s is in both %s and %s", word.Text, other, name)
			}
			if grades[word.Text] != word.Grade {
				t.Errorf("%s has grade %d in %s but %d in the dictionary", word.Text, word.Grade, name, grades[word.Text])
			}
			home[word.Text] = name
			perGrade[word.Grade]++
		}
	}
	for grade := 1; grade <= 5; grade++ {
		if perGrade[grade] < len(home)/10 {
			t.Errorf("only %d of %d words have grade %d, want at least a tenth", perGrade[grade], len(home), grade)
		}
	}
	for _, word := range []string{"jazz", "lynx", "fjord"} {
		if home[word] != "hard" || grades[word] != 5 {
			t.Errorf("%s is in %q with grade %d, want hard and 5", word, home[word], grades[word])
		}
	}
}

func TestMostDictionaryWordsHaveAClue(t *testing.T) {
	words := hangwords.Categories()["dictionary"].Words()
	bare := slices.DeleteFunc(slices.Clone(words), func(w hangwords.Word) bool { return w.Clue != "" })
	if len(bare) > len(words)/100 {
		t.Errorf("%d of %d words have no clue, want at most one in a hundred", len(bare), len(words))
	}
}

func TestThemesAreManyAndLarge(t *testing.T) {
	englishThemes := 0
	entries := map[string]int{}
	for name, category := range extrawords.Categories() {
		size := len(category.Words())
		entries[category.Language] += size
		if category.Language != "en" {
			continue
		}
		englishThemes++
		if size < 60 {
			t.Errorf("%s has %d entries, want at least 60", name, size)
		}
	}
	if englishThemes < 20 {
		t.Errorf("%d English themes, want at least 20", englishThemes)
	}
	for _, language := range []string{"es", "fr", "de"} {
		if entries[language] < 300 {
			t.Errorf("%d entries in %s, want at least 300", entries[language], language)
		}
	}
}

// An empty or overeager blocklist would let the tests above pass all the same.
func TestBlocklistsDrawTheLine(t *testing.T) {
	tests := []struct{ language, blocked, allowed string }{
		{"en", "damn damned gypsies gypped heroin orgies raping beheads disemboweled boozier", "boy queen swallow spiced tested grape class"},
		{"es", "mierda putas", "año perro"},
		{"fr", "merde salopes", "chat école"},
		{"de", "scheiße huren", "katze dick"},
	}
	for _, test := range tests {
		rules := rulesFor(t, test.language)
		for word := range strings.FieldsSeq(test.blocked) {
			if rules.CheckText(word) == nil {
				t.Errorf("%s lets %q through", test.language, word)
			}
		}
		if err := rules.CheckText(test.allowed); err != nil {
			t.Errorf("%s: %v", test.language, err)
		}
	}
}
