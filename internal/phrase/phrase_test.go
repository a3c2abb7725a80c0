package phrase

import (
	"testing"

	"hangman/internal/game"
	"hangman/internal/session"
)

func TestNumber(t *testing.T) {
	for n, want := range map[int]string{0: "0", 999: "999", 1240: "1,240", 1000000: "1,000,000", -100: "-100", -1000: "-1,000"} {
		if got := Number(n); got != want {
			t.Errorf("Number(%d) = %s", n, got)
		}
	}
}

func TestLength(t *testing.T) {
	for word, want := range map[string]string{
		"a": "1 letter", "x-ray": "4 letters", "crème brûlée": "5 + 6 letters", "apollo 13": "6 letters", "a b c d ee": "6 letters in 5 words",
	} {
		round, err := game.New(game.Setup{Word: word, Keys: "abcdelmopruxy", Level: game.Normal})
		if got := Length(session.View{Cells: round.Cells()}); err != nil || got != want {
			t.Errorf("%s: %q, %v", word, got, err)
		}
	}
}
