package ui

import (
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"hangman/internal/game"
	"hangman/internal/handout"
	"hangman/internal/handout/handouttest"
	"hangman/internal/say"
)

// setHomework saves a page on the list that is suggested, under the name that is.
func (r rig) setHomework() {
	r.choose("Homework and sheets")
	r.click(say.T("Save the page"))
	r.press(fyne.KeyReturn)
}

// codes returns those of some pupils who went through the alphabet on the latest homework, and a mangled one.
func (r rig) codes(pupils ...string) (text string) {
	all, err := handout.All(r.session)
	r.must(err)
	var answers []string
	for _, word := range all[0].Words {
		round, err := game.New(word.Setup)
		r.must(err)
		for round.State() == game.Playing {
			round, _ = round.Play(game.Move{Action: game.GuessLetter, Text: string(round.Unused()[0])})
		}
		answers = append(answers, string([]rune(word.Keys)[:len(round.Moves())]))
	}
	for _, pupil := range pupils {
		text += "2027-03-01," + handouttest.Code(all[0], pupil, answers...) + "\n"
	}
	return text + text[:50]
}

func (r rig) pasteCodes(pupils ...string) {
	r.app.Clipboard().SetContent(r.codes(pupils...))
	r.choose("Paste words or a code")
}

func TestHomeworkGoesOutAsAFileAndComesBackPastedOrDropped(t *testing.T) {
	r := newRig(t, "")
	r.useScratchHome()
	r.drop("Farm.txt", "bad\nzoo\n")
	r.press(fyne.KeyReturn)
	r.choose("Homework and sheets")
	r.click("Save the page")
	r.answer("week 1.2")
	r.expect("The homework is ready", "week 1.2.html")
	r.click("Try it in the browser")
	page, err := os.ReadFile(strings.TrimPrefix(r.browsed.Path, windowsRoot()))
	r.must(err)
	if !strings.Contains(string(page), "<title>Farm · Homework</title>") {
		t.Errorf("the browser was given %s, which is not the page", r.browsed)
	}
	r.click("Done")
	r.pasteCodes("**Ana**")
	r.expect("1 new code is marked.", "Line 2, probably from **Ana**: the code is mangled", "**Ana**", "1 of 2", "zoo")
	r.stage.Uncover()
	r.drop("form.csv", r.codes("**Ana**", "Bo"))
	r.expect("1 new code is marked. 1 had been marked before.", "2 handed in")
}

// windowsRoot is what a file's address has before a drive's letter.
func windowsRoot() string {
	if os.PathSeparator == '\\' {
		return "/"
	}
	return ""
}

func TestAWrongClickThatLostTheWordIsUndone(t *testing.T) {
	r := newRig(t, "")
	r.drop("Farm.txt", "ox\nhen\n")
	r.click("Save for a class", "Start")
	r.typeText("abcdefgh")
	r.expect("Out of guesses")
	r.click("Undo")
	r.expect("Last guess!", "Taken back. Owls, pick a letter.")
	if len(r.play.board.before) != 7 {
		t.Errorf("parts drawn: got %d, want 7", len(r.play.board.before))
	}
}
