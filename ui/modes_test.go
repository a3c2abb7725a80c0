package ui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hangman/ui/internal/kit"

	"fyne.io/fyne/v2"
)

func TestTheCoachSumsUpAndStepsThroughTheGuesses(t *testing.T) {
	r := newRig(t, "penguin")
	r.typeText("ezngupi")
	r.expect("SKILL", "LUCK", "The computer would have had 0 misses.", "Best move: N, which ruled out", "Costliest: Z had 1%")
	r.click("Every guess")
	r.expect("Guess 1 of 7", "words still fitted, such as:", "No letter was likelier.")
	r.press(fyne.KeyRight)
	r.expect("Guess 2 of 7", "YOU TRIED", "a long shot")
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
	r.expect("7 of 8", "My misses: E")
	r.press(fyne.KeyBackspace)
	r.expect("8 of 8")
	for !r.guessing.view.Over() {
		if guess := r.guessing.advice.Word; guess != "" {
			r.expect("Is it ROCKET?")
		} else if i := strings.IndexRune(word, r.guessing.advice.Letter); i >= 0 {
			r.typeText(strconv.Itoa(i + 1))
		}
		r.press(fyne.KeyReturn)
	}
	r.expect("Got it!", "1 R 2 O 3 C 4 K 5 E 6 T")
	r.choose("Classic game")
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
	r.answer("=" + strings.Repeat("z", len(r.session.View().Cells)))
	r.answer("=" + r.session.Round().Game.Setup().Entry.Text)
	r.expect("DAILY STREAK 1", "NEXT WORD IN 12\u00a0h\u00a000\u00a0min")
	r.press(fyne.KeyReturn)
	want := fmt.Sprintf("Hangman · Daily word · No. 100 · Par %d\nSolved with 1 miss\n❌✅", r.session.View().Entry.Grade+1)
	if got := r.app.Clipboard().Content(); got != want {
		t.Errorf("copied %q, want %q", got, want)
	}
	r.click("Ways to play")
	r.expect("The next is in 12\u00a0h\u00a000\u00a0min", "Streak: 1 day")
	r.click("Calendar")
	r.click("Previous", "28")
	r.expect("No. 90 · Late")
}

func TestAJourneyRubsPartsOutAndWaitsOnItsCard(t *testing.T) {
	r := newRig(t, "")
	r.choose("Journey")
	r.click("Set out")
	r.expect("Choose word 1", "SOLVE IT TO WIN", "IN YOUR BAG")
	r.typeText("1")
	secret := r.session.Round().Game.Setup().Answer()
	r.typeText(string(slices.DeleteFunc([]rune("zqxjkvwyfbghmp"), func(c rune) bool { return strings.ContainsRune(secret, c) })[:7]))
	strokes := len(r.play.board.easel.Strokes())
	r.finish(true)
	r.expect("rubbed out")
	if left := len(r.play.board.easel.Strokes()); left >= strokes || len(r.play.board.before) != r.session.View().Drawn() {
		t.Errorf("the figure went from %d strokes to %d, with %d parts; want fewer, and %d parts", strokes, left, len(r.play.board.before), r.session.View().Drawn())
	}
	r.choose("Classic game")
	r.click("Ways to play")
	r.expect("Go on: word 2 of 10")
	r.click("Journey")
	r.expect("Choose word 2")
}

func TestTheWelcomeShowsNoGallowsAndTakesAList(t *testing.T) {
	r := openRig(t, t.TempDir())
	if strokes := len(r.play.board.easel.Strokes()); strokes > 0 {
		t.Errorf("behind the welcome the board has %d strokes, want none", strokes)
	}
	r.app.Clipboard().SetContent("cat\ndog\nowl")
	r.click("Snowman", "Paste a word list")
	r.expect("Your new list")
	if got := r.play.board.figure.Name; got != "snowman" {
		t.Errorf("the figure is %q, want the snowman", got)
	}
}

func TestAFigureHasToBeEarned(t *testing.T) {
	r := newRig(t, "")
	r.choose("Settings")
	r.click("Sandcastle")
	r.expect("Sandcastle is still to be earned", "Win 10 rounds.")
	r.stage.Uncover()
	for range 10 {
		r.finish(true)
		r.press(fyne.KeyReturn)
	}
	r.choose("Settings")
	r.click("Sandcastle")
	if got := r.play.board.figure.Name; got != "sandcastle" {
		t.Errorf("the figure is %q, want the sandcastle", got)
	}
}

func TestATallWindowHasTheFigureAboveTheWord(t *testing.T) {
	r := newRig(t, "apple")
	r.frame.Resize(fyne.NewSize(700, 1100))
	r.render()
	board, word := r.play.board, r.play.puzzle.word
	if bottom := board.Position().Y + board.Size().Height; word.Position().Y < bottom {
		t.Errorf("the word starts at %v, and the figure ends at %v", word.Position().Y, bottom)
	}
	r.checkLayout("tall")
}

func TestTypingReplacesASuggestion(t *testing.T) {
	r := newRig(t, "")
	r.choose("Two players")
	r.press(fyne.KeyTab)
	for range 12 {
		if field, ok := r.frame.Canvas().Focused().(*kit.Entry); ok && field.Text == "Friend" {
			r.typeText("Guest")
			if field.Text != "Guest" {
				t.Errorf("got %q, want the suggestion replaced", field.Text)
			}
			return
		}
		r.press(fyne.KeyTab)
	}
	t.Error("Tab never reached the guesser's name")
}
