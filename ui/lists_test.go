package ui

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
)

// drop drops a file with some contents on the window.
func (r rig) drop(name, contents string) {
	r.t.Helper()
	path := filepath.Join(r.t.TempDir(), name)
	r.must(os.WriteFile(path, []byte(contents), 0o600))
	r.onDrop(fyne.Position{}, []fyne.URI{storage.NewFileURI(path)})
}

func (r rig) pasteText(text string) {
	r.app.Clipboard().SetContent(text)
	r.choose("Paste words")
}

func TestThePreviewShowsEachGuessAndLetsThePlayerChangeIt(t *testing.T) {
	r := newRig(t, "")
	r.drop("week 12.csv", "Mot;Indice\r\nc\x9cur;Il bat\r\n\xe9l\xe8ve;Il apprend\r\n123;Rien\r\nc\x9cur;Encore\r\n")
	r.expect("Français", "windows-1252 is a guess", "2 WORDS · 1 DUPLICATE DROPPED", "Line 4", "no letters", "cœur Il bat élève Il apprend")
	r.click("1: Mot", "2: Indice")
	r.expect("Il bat cœur")
	r.click("2: Indice", "1: Mot", "Western", "Cyrillic (windows-1251")
	r.expect("йlиve")
	r.click("Cyrillic", "Western European (windows-1252", "Save and play")
	r.expect("WEEK 12", "5 LETTERS")

	again := openRig(t, r.folder)
	again.click("week 12")
	again.expect("YOUR LISTS week 12")
}

func TestThePlayerSaysWhetherColumnsArePartsOfOneList(t *testing.T) {
	r := newRig(t, "")
	r.pasteText("cat\tant\ndog\tbee\nowl\tfly")
	r.expect("3 WORDS")
	r.click("Words and clues", "Parts of one list")
	r.expect("6 WORDS")
	r.click("Parts of one list", "Words and clues")
	r.expect("3 WORDS")
}

func TestAFileThatIsRefusedChangesNothing(t *testing.T) {
	r := newRig(t, "")
	before := r.text()
	r.drop("words.pdf", "%PDF-1.4\n")
	r.expect("PDF")
	if r.click("OK"); r.text() != before || len(r.session.Library.Stored()) != 0 {
		t.Errorf("now: %s", r.text())
	}
}

func TestACancelledJobIsStoppedAndForgotten(t *testing.T) {
	r := newRig(t, "")
	r.run(job{title: "Working", work: func(ctx context.Context, _ func(float64)) {
		if r.click("Cancel"); ctx.Err() == nil {
			t.Error("the work was not told")
		}
	}, then: func() { t.Error("its result was used") }})
	r.expect("Pick a letter.")
}

func TestTheEditor(t *testing.T) {
	r := newRig(t, "")
	r.choose("Your word lists")
	r.click("New list")
	for _, text := range []string{"ox", "=It pulls.", "42", ""} {
		r.answer(text)
	}
	r.click("Save")
	r.expect("Word 2 can't be used: it has no letters.")
	r.press(fyne.KeyReturn, fyne.KeyEscape)
	r.expect("Leave without saving?")
	r.click("Keep editing")
	r.goToField("42")
	r.fill("yak")
	r.goToField("My words")
	r.fill("Beasts")
	r.click("Save")
	r.expect("Beasts 2 words · English")

	path := filepath.Join(t.TempDir(), "out.csv")
	r.click("More", "Export")
	r.fill(path)
	r.click("Save", "OK", "Edit", "Remove", "Save")
	r.expect("Beasts 1 word")
	r.click("More", "Delete", "Delete", "Close")
	r.lists.importer().importFile(path)
	r.expect("ox =It pulls. yak")
}

func TestAClassPlaysAPastedListAndPractisesWhatItMissed(t *testing.T) {
	r := newRig(t, "")
	r.pasteText("cat\tIt purrs.\ndog\tIt barks.\nhen\tIt clucks.\n")
	r.click("Save for a class", "The list, in equal turns", "Every word", "Start")
	r.expect("Classroom · Word 1 of 3", "Owls, pick a letter.")
	r.answer("cat")
	r.typeText("d")

	r = openRig(t, r.folder)
	r.expect("Word 2 of 3", "Yes! D")
	r.choose("Classic game")
	r.choose("Classroom")
	r.click("Resume")
	r.answer("abcefhij")
	r.answer("hen")
	r.expect("Well played, Owls!", "2 words solved", "MISSED WORDS dog It barks.")
	r.click("Practise")
	r.expect("Word 1 of 1")
	if played := r.session.Profile.Totals.Played; played != 0 {
		t.Errorf("the teacher has played %d rounds, want 0", played)
	}
}

func TestTheTurnTimerRunsPausesAndEnds(t *testing.T) {
	r := newRig(t, "")
	wait := func(seconds int) {
		for range seconds {
			r.clock.turn()
		}
	}
	r.choose("Classroom")
	r.click("No timer", "30 seconds", "Start")
	wait(10)
	r.click("Pause")
	wait(50)
	r.click("Go on")
	r.press(fyne.KeyF1)
	wait(50)
	r.press(fyne.KeyEscape)
	r.expect("0:20")
	wait(20)
	r.expect("Time is up")
	r.click("Next word")
	r.expect("0:30", "Foxes, pick")
}

func TestTwoPlayersSwapAndKeepATally(t *testing.T) {
	r := newRig(t, "")
	r.choose("Two players")
	r.answer("Straße")
	if r.expect("fits German"); strings.Contains(r.text(), "Straße") {
		t.Error("the word is on show")
	}
	r.fill("ox")
	r.click("Start")
	r.answer("ox")
	r.expect("Friend, set a word")
	r.answer("yak")
	r.typeText("bcdefghi")
	r.expect("A point for Friend", "Friend 2 Player 1 0")
}

func TestAChallengeGoesFromOneWindowToAnother(t *testing.T) {
	r := newRig(t, "")
	r.click("Normal", "Tough")
	r.finish(false)
	v := r.session.View()
	r.choose("Challenge a friend")
	r.click("Copy the code")
	code := r.app.Clipboard().Content()

	friend := newRig(t, "")
	friend.pasteText(code[:len(code)-2])
	friend.expect("has a mistake in it")
	friend.click("OK")
	friend.pasteText("Try this: " + code)
	friend.expect("A friend's challenge", "6 of 6")
	friend.typeText(v.Entry.Text)
	friend.expect("Solved", v.Entry.Clue, "no points")
}

func TestAFileIsFoundWithTheKeyboardAlone(t *testing.T) {
	r := newRig(t, "")
	r.useScratchHome()
	r.choose("Open a word file")
	r.press(fyne.KeyReturn)
	if r.expect("birds.txt Trees.txt"); strings.Contains(r.text(), "hidden") {
		t.Error("a hidden file is listed")
	}
	r.press(fyne.KeyDown, fyne.KeyReturn)
	r.expect("Your new list", "Trees", "oak", "elm")
	r.press(fyne.KeyEscape)

	r.choose("Open a word file")
	r.goToField(filepath.Join(os.Getenv("HOME"), "school"))
	r.fill("nowhere")
	r.press(fyne.KeyReturn)
	r.expect("can't be opened.", "birds.txt")
	r.press(fyne.KeyEscape)
	r.expect("Pick a letter.")
}

func TestATypedListInAnotherLanguageIsNotSavedAsEnglishUnasked(t *testing.T) {
	r := newRig(t, "")
	r.choose("Your word lists")
	r.click("New list")
	r.typeText("le garçon")
	r.click("Save", "Français")
	if got := r.session.Library.Stored()[0].Language.Code; got != "fr" {
		t.Errorf("the language: got %s, want fr", got)
	}
}

func TestAWordThatASearchFoundIsTheOneRemoved(t *testing.T) {
	r := newRig(t, "")
	r.drop("pets.txt", "cat\ndog\nhen\nhog\nfrog\n")
	r.click("Save and play")
	r.choose("Your word lists")
	r.click("Edit")
	r.goToField("")
	r.typeText("og")
	r.click("Remove", "Remove", "Save")
	if got := fmt.Sprint(slices.Collect(r.session.Library.Stored()[0].Answers())); got != "[cat hen frog]" {
		t.Errorf("the list: got %s, want [cat hen frog]", got)
	}
}
