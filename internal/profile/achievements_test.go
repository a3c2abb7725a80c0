package profile

import (
	"slices"
	"testing"

	"hangman/internal/game"
)

func TestWhatAWinEarns(t *testing.T) {
	for _, c := range []struct {
		misses int
		move   game.Action
		want   []string
	}{
		{0, game.GuessLetter, []string{"First word", "Clean slate"}},
		{0, game.ShowClue, []string{"First word"}},
		{0, game.RevealLetter, []string{"First word"}},
		{6, game.GuessLetter, []string{"First word"}},
		{7, game.GuessLetter, []string{"First word", "By a whisker"}},
	} {
		win := result(monday, true, true)
		win.Misses = c.misses
		win.Moves = []game.Move{{Action: c.move}}
		var got []string
		for _, achievement := range sum(win).EarnedSince(Totals{}.Achievements()) {
			got = append(got, achievement.Title)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%d misses of 8, and a %s move: got %q, want %q", c.misses, c.move, got, c.want)
		}
	}
}
