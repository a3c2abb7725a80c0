package ui

import (
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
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
	r.choose("The computer guesses")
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

func TestTheEvilHostGivesNoHintsAndIsThereAfterARestart(t *testing.T) {
	r := newRig(t, "")
	r.choose("Evil host")
	r.expect("This host cheats!")
	r.click("Take it on")
	r.typeText("eai?")
	r.expect("There are no hints")
	if turns := r.session.View().Turns; len(turns) != 3 || strings.Contains(r.text(), "Reveal") {
		t.Errorf("got the turns %+v, want 3 and no Reveal in: %s", turns, r.text())
	}
	openRig(t, r.folder).expect("It cheats")
}

func TestTheDailyWordIsSharedWithoutSpoilers(t *testing.T) {
	r := newRig(t, "")
	r.choose("Daily word")
	r.expect("March 2027", "Streak: 0 days")
	r.click("Play today's word")
	r.answer("=wrong")
	r.answer("=" + r.session.Round().Game.Setup().Entry.Text)
	r.click("Copy result")
	if got, want := r.app.Clipboard().Content(), "Hangman · Daily word · 10 Mar 2027\nSolved with 1 miss\n❌✅"; got != want {
		t.Errorf("copied %q", got)
	}
	r.click("See the calendar")
	r.expect("Streak: 1 day")
	r.click("Previous", "28")
	r.expect("28 Feb 2027 · Late")
}
