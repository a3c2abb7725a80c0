package ui

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"hangman/extraparts"
	"hangman/internal/game"
	"hangman/ui/internal/sound"
)

func TestWinByMouseAndPlayAgain(t *testing.T) {
	r := newRig(t, "apple")
	r.expect("5 LETTERS", "8 of 8 guesses left")
	r.click("P")
	r.expect("Yes! P appears twice.")
	r.click("Z", "Z")
	r.expect("You have already tried Z.", "7 of 8 guesses left")
	r.click("Reveal a letter", "L", "E")
	r.expect("A P P L E", "Solved with help and 1 miss")
	r.typeText("xyz")
	r.expect("Solved with help and 1 miss")
	r.press(fyne.KeyReturn)
	r.expect("EASY WORDS", "Pick a letter.")
}

func TestEachMissCallsTheNextPart(t *testing.T) {
	r := newRig(t, "ox")
	var calls []string
	note := func(name string) func(*fyne.Container) { return func(*fyne.Container) { calls = append(calls, name) } }
	spy := extraparts.Figure{Name: "spy", Scene: note("scene"), Glum: note("glum"), Cheer: note("cheer")}
	for _, name := range strings.Fields("1 2 3 4 5 6 7 8 9 10") {
		spy.Parts = append(spy.Parts, note(name))
	}
	r.figures[0] = spy
	r.render()
	r.typeText("aao1bcdefghij")
	if want := strings.Fields("scene 1 2 3 4 5 6 7 8 glum"); !slices.Equal(calls, want) {
		t.Errorf("calls: %v", calls)
	}
	r.expect("Out of guesses", "O X")
}

func TestTheClueIsHiddenUntilAskedFor(t *testing.T) {
	r := newRig(t, "")
	before := r.text()
	r.click("Show the")
	clue := r.session.View().Entry.Clue
	if r.expect(clue); clue == "" || strings.Contains(before, clue) {
		t.Errorf("the clue %q was in: %s", clue, before)
	}
}

func TestKeysNeverReachTheRoundBehindADialogOrMenu(t *testing.T) {
	for _, key := range []fyne.KeyName{fyne.KeyF1, fyne.KeyF10} {
		r := newRig(t, "apple")
		r.press(key)
		r.typeText("z")
		r.press(fyne.KeyEscape)
		r.typeText("p")
		r.expect("8 of 8 guesses left", "P appears twice")
	}
}

func TestTypingWorksWhateverHasTheFocus(t *testing.T) {
	r := newRig(t, "abcdefghijklmnopqrstuvwxyz")
	for _, letter := range "abcdefghijkl" {
		r.press(fyne.KeyTab)
		r.typeText(string(letter))
		r.expect("Yes! " + strings.ToUpper(string(letter)))
	}
}

func TestArrowsReachTheKeys(t *testing.T) {
	r := newRig(t, "k")
	r.press(fyne.KeyRight, fyne.KeyRight, fyne.KeyDown, fyne.KeySpace)
	r.expect("Solved without a miss!")
}

func TestGuessingTheWord(t *testing.T) {
	r := newRig(t, "ice cream")
	r.typeText("=sorbet")
	r.press(fyne.KeyReturn)
	r.expect("That doesn't fit the blanks")
	r.press(fyne.KeyEscape)
	r.expect("8 of 8")
	r.answer("=hot bread")
	r.expect("No, that is not the word.", "7 of 8")
	r.typeText("=ICECREAM")
	r.press(fyne.KeyReturn)
	r.expect("Solved with 1 miss")
}

func TestChangingTheCategory(t *testing.T) {
	r := newRig(t, "")
	r.click("Easy words", "Français", "Animaux")
	r.expect("ANIMAUX")

	r.typeText("e")
	r.click("Normal", "Tough", "From the next word")
	r.expect("of 8 guesses left", "Tough")

	r.click("Animaux", "English", "Movies", "Give up now")
	if r.expect("You gave up"); r.session.View().State != game.Lost {
		t.Error("giving up is no loss")
	}
	r.click("Play again")
	r.expect("MOVIES", "6 of 6 guesses left")
}

func TestEachMoveHasItsSoundUnlessMuted(t *testing.T) {
	r := newRig(t, "ox")
	r.answer("oo1zx")
	r.finish(false)
	if want := []sound.Cue{sound.Hit, sound.Miss, sound.Win, sound.Loss}; !slices.Equal(*r.cues, want) {
		t.Errorf("cues: %v", *r.cues)
	}
	r.shortcut("Sound on or off")
	again := openRig(t, r.folder)
	if again.typeText("e"); len(*again.cues) > 0 {
		t.Error("the mute was forgotten")
	}
}
