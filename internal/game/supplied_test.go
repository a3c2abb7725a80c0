package game

import (
	"strings"
	"testing"

	"hangman/internal/alphabet"
)

func TestSupplied(t *testing.T) {
	english, _ := alphabet.Lookup("en")
	for word, want := range map[string]string{
		"Straße": "fits German (de)", "ёж": "fits Russian (ru)", "漢字": "any one language", "12": "no letters",
	} {
		if _, err := Supplied(Entry{Text: word}, english, Normal, false); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: error %v, want %q", word, err, want)
		}
	}
	setup, err := Supplied(Entry{Text: " café\x1b "}, english, Normal, true)
	if err != nil || setup.Entry.Text != "café" || setup.Keys != english.Alphabet(false).Keys() {
		t.Errorf("got %+v, %v", setup, err)
	}
}
