package ui

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"hangman/internal/alphabet"
	"hangman/internal/pictures"
)

func TestAnyLanguageIsAFewKeysAwayAndItsPictureIsTheClue(t *testing.T) {
	r := newRig(t, "")
	r.click("Easy words", "51 languages ›")
	r.typeText("hung")
	r.press(fyne.KeyReturn)
	r.click("Animals")
	entry := r.session.Round().Game.Setup().Entry
	picture := "Picture: " + pictures.Emoji(entry.Picture)
	if want := pictures.NameOf(entry.Picture, "hu"); entry.Text != want || r.session.View().Entry.Picture != "" {
		t.Fatalf("got %+v, showing %+v; want %q, with its picture hidden", entry, r.session.View().Entry, want)
	}
	r.click("Show the picture")
	r.expectHeard(picture, pictures.NameOf(entry.Picture, "en"))

	r.finish(false)
	r.press(fyne.KeyReturn)
	r.finish(false)
	r.expectHeard("Picture: " + pictures.Emoji(r.session.View().Entry.Picture))

	r.click("Magyar · Animals", "English")
	r.click("Magyar") // It is still at hand.
}

func TestALanguageWithoutAFontCannotBePicked(t *testing.T) {
	r := newRig(t, "")
	r.languages.hasFont = func(l alphabet.Language) bool { return l.Code != "th" }
	var picked []string
	r.languages.open(alphabet.Languages(), alphabet.English(), func(l alphabet.Language) { picked = append(picked, l.Code) })
	r.typeText("thai")
	r.press(fyne.KeyReturn)
	r.expectHeard("Thai No font, unavailable")
	for range "thai" {
		r.press(fyne.KeyBackspace)
	}
	r.typeText("ελλ")
	r.press(fyne.KeyReturn)
	if want := []string{"el"}; !slices.Equal(picked, want) {
		t.Errorf("picked %v, want %v", picked, want)
	}
}

func TestSpellingFollowsTheRegionUntilThePlayerChooses(t *testing.T) {
	r := newRig(t, "")
	for locale, want := range map[string]bool{"en-GB": true, "en-AU": true, "hi-IN": true, "en-US": false, "fr-FR": false, "C": false, "": false} {
		r.session.Locale = locale
		if got := r.session.Preferences().British; got != want {
			t.Errorf("%q: British is %v, want %v", locale, got, want)
		}
	}
	r.session.Locale = "pl-GB"
	r.choose("Settings")
	r.click("American: color")
	if got := r.session.Preferences(); got.British || got.Language != "pl" {
		t.Errorf("got %+v, want American spelling and Polish", got)
	}
}
