package ui

import (
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"hangman/internal/daily"
	"hangman/internal/game"
)

func TestTheEndChartsTheChancesAndReviewStepsThroughThem(t *testing.T) {
	r := newRig(t, "penguin")
	r.typeText("ezngupi")
	r.expect("THE CHANCE EACH HAD", "Measured against the English dictionary", "100%")
	r.click("Review")
	r.expect("Guess 1 of 7", "words still fitted, such as:", "No letter was likelier.")
	r.press(fyne.KeyRight)
	r.expect("Guess 2 of 7", "YOU TRIED", "Worth a try.")
	r.click("Next", "Next", "Next", "Next", "Next")
	r.expect("1 word still fitted: penguin")
}

func TestTheComputerFindsThePlayersWord(t *testing.T) {
	const word = "rocket"
	r := newRig(t, "apple")
	r.menu("The computer guesses")
	r.click("6")
	r.expect("Does your word have the letter", "words that fit, such as:")
	r.press(fyne.KeyReturn)
	r.expect("7 of 8")
	r.press(fyne.KeyBackspace)
	r.expect("8 of 8")
	for !r.guessing.view.Over() {
		if i := strings.IndexRune(word, r.guessing.advice.Letter); i >= 0 {
			r.typeText(strconv.Itoa(i + 1))
		}
		r.press(fyne.KeyReturn)
	}
	r.expect("Got it!", "1 R 2 O 3 C 4 K 5 E 6 T")
	r.click("Classic game")
	r.expect("5 LETTERS", "8 of 8")
}

// slowClock holds work back, as if it were still going on.
type slowClock struct{ handClock }

func (c *slowClock) aside(work, then func()) {
	c.after(0, func() {
		work()
		then()
	})
}

func TestFastTypingLosesNothingWhileTheEvilHostThinks(t *testing.T) {
	r := newRig(t, "")
	r.menu("Evil host")
	r.expect("This host cheats!")
	r.click("Take it on")
	slow := &slowClock{}
	r.window.clock = slow
	r.typeText("eai")
	for range 3 {
		slow.turn()
	}
	if turns := r.session.View().Turns; len(turns) != 3 || turns[2].Key != 'i' || strings.Contains(r.text(), "Reveal") {
		t.Errorf("turns %+v in: %s", turns, r.text())
	}
	openRig(t, r.folder).expect("It cheats")
}

func TestTheDailyWordIsSharedWithoutSpoilers(t *testing.T) {
	r := newRig(t, "")
	r.menu("Daily word")
	r.expect("March 2027", "Streak: 0 days")
	r.click("Play today's word")
	r.move(game.GuessWord, "wrong")
	r.move(game.GuessWord, daily.DayOf(noon).Word().Text)
	r.click("Copy result")
	if got, want := r.app.Clipboard().Content(), "Hangman · Daily word · 10 Mar 2027\nSolved with 1 miss\n❌✅"; got != want {
		t.Errorf("copied %q", got)
	}
	r.click("See the calendar")
	r.expect("Streak: 1 day")
	r.click("Previous", "28")
	r.expect("28 Feb 2027 · Late")
}
