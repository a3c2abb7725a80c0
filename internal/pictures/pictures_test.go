package pictures

import (
	"encoding/xml"
	"testing"
)

func TestEveryPictureHasADrawingAndAnEmoji(t *testing.T) {
	if got := len(index()); got < 350 {
		t.Fatalf("got %d pictures, want at least 350", got)
	}
	for id := range index() {
		var svg struct{ XMLName xml.Name }
		if err := xml.Unmarshal(SVG(id), &svg); err != nil || svg.XMLName.Local != "svg" || Emoji(id) == "" || Theme(id) == "" {
			t.Errorf("%s: got the element %q, emoji %q, theme %q and error %v", id, svg.XMLName.Local, Emoji(id), Theme(id), err)
		}
	}
	if SVG("../pictures") != nil || Emoji("") != "" {
		t.Error("a picture that there isn't has a drawing or an emoji")
	}
}

func TestAWordGetsOnlyThePictureOfItsSense(t *testing.T) {
	for _, c := range []struct {
		word Word
		want string
	}{
		{Word{Text: "Giraffe", Language: "en"}, "giraffe"},
		{Word{Text: "ladybird", Language: "en"}, "lady-beetle"},
		{Word{Text: "justice", Language: "en"}, ""},
		{Word{Text: "bat", Language: "en"}, ""},
		{Word{Text: "bat", Language: "en", Clue: "You hit a ball with a bat."}, ""},
		{Word{Text: "bat", Language: "en", Clue: "It hangs in a cave."}, "bat"},
		{Word{Text: "bat", Language: "en", Theme: "animals"}, "bat"},
		{Word{Text: "bat", Language: "en", Clue: "die Fledermaus", ClueLanguage: "de"}, "bat"},
		{Word{Text: "avocat", Language: "fr", Clue: "lawyer"}, ""},
		{Word{Text: "avocat", Language: "fr", Clue: "an avocado"}, "avocado"},
		{Word{Text: "chat", Language: "fr", Clue: "cat"}, "cat"},
		{Word{Text: "chat", Language: "en"}, ""},
		{Word{Text: "canis", Language: "la"}, ""},
	} {
		if got := c.word.Picture(); got != c.want {
			t.Errorf("%+v: got %q, want %q", c.word, got, c.want)
		}
	}
}
