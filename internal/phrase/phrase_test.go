package phrase

import (
	"testing"

	"hangman/internal/game"
	"hangman/internal/session"
)

func TestLength(t *testing.T) {
	for word, want := range map[string]string{
		"a": "1 letter", "x-ray": "4 letters", "crème brûlée": "5 + 6 letters", "apollo 13": "6 letters", "a b c d ee": "6 letters in 5 words",
	} {
		round, err := game.New(game.Setup{Entry: game.Entry{Text: word}, Keys: "abcdelmopruxy", Level: game.Normal})
		if got := Length(session.View{Cells: round.Cells()}); err != nil || got != want {
			t.Errorf("%s: %q, %v", word, got, err)
		}
	}
}
