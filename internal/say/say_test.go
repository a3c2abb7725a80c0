package say

import (
	"testing"
	"testing/fstest"
)

var small = fstest.MapFS{
	"pl.json": {Data: []byte(`{
		"%s words": {"one": "%s słowo", "few": "%s słowa", "many": "%s słów"},
		"%s words in %s": {"few": "%[2]s: %[1]s słowa"}}`)},
	"ru.json": {Data: []byte(`{"%s words": {"one": "%s слово", "few": "%s слова", "many": "%s слов"}}`)},
	"ar.json": {Data: []byte(`{"%s words": {
		"zero": "لا كلمات", "one": "كلمة واحدة", "two": "كلمتان", "few": "%s كلمات", "many": "%s كلمةً", "other": "%s كلمة"}}`)},
	"cs.json": {Data: []byte(`{"%s words": {"few": "", "other": "%s slov"}}`)},
}

func useSmall(t *testing.T, locale string) {
	t.Helper()
	c, err := load(small, locale)
	if err != nil {
		t.Fatal(err)
	}
	chosen.Store(c)
	t.Cleanup(func() { Use("en") })
}

func expectWords(t *testing.T, locale string, wants map[int]string) {
	t.Helper()
	for count, want := range wants {
		if got := N(count, "%s word", "%s words"); got != want {
			t.Errorf("%s, count %d: got %q, want %q", locale, count, got, want)
		}
	}
}

func TestCounts(t *testing.T) {
	defer Use("en")
	for locale, wants := range map[string]map[int]string{
		"en-GB": {-1: "-1 word", 0: "0 words", 1: "1 word", 12400: "12,400 words"},
		"ja":    {0: "0 words", 1: "1 word", 12400: "12,400 words"},
		"fr-CA": {0: "0 mot", 1: "1 mot", 12400: "12\u00a0400 mots"},
		"es":    {0: "0 palabras", 1: "1 palabra", 12400: "12.400 palabras"},
		"de_AT": {0: "0 Wörter", 1: "1 Wort", 12400: "12.400 Wörter"},
	} {
		Use(locale)
		expectWords(t, locale, wants)
	}
}

func TestEachLanguagePicksItsOwnPluralForms(t *testing.T) {
	for locale, wants := range map[string]map[int]string{
		"pl": {0: "0 słów", 1: "1 słowo", 2: "2 słowa", 12: "12 słów", 21: "21 słów", 22: "22 słowa"},
		"ru": {1: "1 слово", 3: "3 слова", 11: "11 слов", 21: "21 слово"},
		"ar": {0: "لا كلمات", 1: "كلمة واحدة", 2: "كلمتان", 3: "3 كلمات", 11: "11 كلمةً", 100: "100 كلمة"},
		"cs": {1: "1 slov", 2: "2 slov"}, // A missing form and an empty one.
	} {
		useSmall(t, locale)
		expectWords(t, locale, wants)
	}
}

func TestAPlainTextMayShareItsKeyWithAPlural(t *testing.T) {
	useSmall(t, "cs")
	if got, want := F("%s words", "3 + 4"), "3 + 4 slov"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestArgumentsFollowTheCount(t *testing.T) {
	useSmall(t, "pl")
	for count, want := range map[int]string{2: "100%s: 2 słowa", 1: "1 word in 100%s", 5: "5 words in 100%s"} {
		if got := N(count, "%s word in %s", "%s words in %s", "100%s"); got != want {
			t.Errorf("count %d: got %q, want %q", count, got, want)
		}
	}
}
