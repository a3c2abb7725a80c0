package library

import (
	"slices"
	"strings"
	"testing"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/store"
)

func entryOf(t *testing.T, category *Category, identity string) game.Entry {
	t.Helper()
	i := slices.IndexFunc(category.Entries(), func(e game.Entry) bool { return e.Identity() == identity })
	if i < 0 {
		t.Fatalf("%s has no %q", category.Name, identity)
	}
	return category.Entries()[i]
}

func TestManyLanguagesHaveManyPictureWords(t *testing.T) {
	languages := 0
	for _, category := range New(nil).All() {
		if category.Group != Pictures {
			continue
		}
		least := 15
		if strings.HasSuffix(category.Name, "pictures") {
			languages++
			least = 200
		}
		if category.Size() < least {
			t.Errorf("%s has %d words, want at least %d", category.Name, category.Size(), least)
		}
	}
	if languages < 45 {
		t.Errorf("got %d languages, want at least 45", languages)
	}
}

func TestWhatAPlayerIsDealt(t *testing.T) {
	american, british := Preferences{Language: "en"}, Preferences{Language: "en", British: true}
	for _, c := range []struct {
		category, identity string
		player             Preferences
		text, inClue       string
		picture            string
	}{
		{"it-pictures", "cat", american, "gatto", "cat", "cat"},
		{"it-pictures-animals", "cat", Preferences{Language: "ja"}, "gatto", "ネコ", "cat"},
		{"de-pictures", "flashlight", british, "Taschenlampe", "torch", "flashlight"},
		{"pictures", "flashlight", Preferences{Language: "de", British: true}, "torch", "Taschenlampe", "flashlight"},
		{"pictures", "giraffe", american, "giraffe", "tallest", "giraffe"},
		{"fr-animals", "souris", american, "souris", "", "mouse"},
		{"computing", "mouse", american, "mouse", "", ""},
		{"dictionary", "color", british, "colour", "", ""},
		{"dictionary", "pajamas", british, "pyjamas", "", ""},
		{"dictionary", "pajamas", american, "pajamas", "", ""},
		{"dictionary", "spigot", british, "spigot", "outdoor tap", ""},
	} {
		category, err := New(nil).Find(c.category, "")
		if err != nil {
			t.Fatal(err)
		}
		got := category.Setup(entryOf(t, category, c.identity), game.Normal, c.player).Entry
		if got.Text != c.text || !strings.Contains(got.Clue, c.inClue) || got.Picture != c.picture || got.Identity() != c.identity {
			t.Errorf("%s in %s: got %+v, want %q with %q in its clue and the picture %q", c.identity, c.category, got, c.text, c.inClue, c.picture)
		}
	}
}

func TestAListGetsPicturesUnlessItSaysNo(t *testing.T) {
	for _, c := range []struct {
		language, text string
		choices        game.Choices
		want           string
	}{
		{"de", "der Hund, -e", game.Choices{}, "dog"},
		{"de", "der Hund", game.Choices{GiveArticles: true}, "dog"},
		{"de", "der Hund", game.Choices{NoPictures: true}, ""},
		{"en", "Fish", game.Choices{}, "fish"},
		{"en", "to fish", game.Choices{}, ""},
		{"en", "to fish", game.Choices{GiveArticles: true}, ""},
	} {
		language, _ := alphabet.Lookup(c.language)
		entry := game.Entry{Text: c.text}
		list := Draft{Language: language, Choices: c.choices, Entries: []game.Entry{entry}}.Category()
		if got := list.Setup(entry, game.Normal, Preferences{}).Entry.Picture; got != c.want {
			t.Errorf("%q with %+v: got the picture %q, want %q", c.text, c.choices, got, c.want)
		}
	}
}

func TestNotesAddKeysOnlyWhereTheyAreGuessed(t *testing.T) {
	entries := []game.Entry{{Text: "fog [fɒɡ]"}, {Text: "(þorn)"}}
	for _, literal := range []bool{false, true} {
		list := store.List{Language: "en", Choices: game.Choices{Literal: literal}}
		keys := ownCategory(list, func() []game.Entry { return entries }).Alphabet(false).Keys()
		if strings.ContainsRune(keys, 'ɒ') != literal || !strings.ContainsRune(keys, 'þ') {
			t.Errorf("played exactly as written: %t: got the keys %s", literal, keys)
		}
	}
}

func TestInBritish(t *testing.T) {
	for _, c := range []struct{ text, clue, want string }{
		{"shaft", "An elevator moves in it.", "shaft: A lift moves in it."},
		{"wing", "Part of a gray airplane, or of an airplane's model.", "wing: Part of a grey aeroplane, or of an aeroplane's model."},
		{"Gray Theater", "Movies, not a movie theater.", "Grey Theatre: Films, not a cinema."},
		{"taps", "(plural) A faucet.", "taps: (plural) A faucet."},
		{"petrol", "The British word for gasoline.", "petrol: The British word for gasoline."},
		{"jack", "To change a tire, and not to tire.", "jack: To change a tyre, and not to tire."},
		{"café", "", "café: "},
	} {
		if got := inBritish(game.Entry{Text: c.text, Clue: c.clue}); got.Text+": "+got.Clue != c.want {
			t.Errorf("got %q, want %q", got.Text+": "+got.Clue, c.want)
		}
	}
}

func TestEitherSpellingWinsWhereItFitsTheBlanks(t *testing.T) {
	for _, c := range []struct {
		text, guess string
		literal     bool
		want        game.State
	}{
		{"gray", "grey", false, game.Won},
		{"centre", "center", false, game.Won},
		{"color", "colour", false, game.Playing},
		{"gray", "grey", true, game.Playing},
	} {
		entry := game.Entry{Text: c.text}
		list := Draft{Language: alphabet.English(), Choices: game.Choices{Literal: c.literal}, Entries: []game.Entry{entry}}.Category()
		round, _ := game.New(list.Setup(entry, game.Normal, Preferences{}))
		if round, _ = round.Play(game.Move{Action: game.GuessWord, Text: c.guess}); round.State() != c.want {
			t.Errorf("%+v: got %v", c, round.State())
		}
	}
}

func TestAListKeepsANameThatTheGameTookLater(t *testing.T) {
	l := libraryOf(t)
	list, err := l.Save(Draft{Name: "pictures", Language: alphabet.English(), Entries: []game.Entry{{Text: "frame"}}})
	if err == nil {
		err = l.Refresh(list)
	}
	if found, _ := l.Find("pictures", ""); err != nil || found != list {
		t.Errorf("got %+v and error %v, want the player's list", found, err)
	}
}
