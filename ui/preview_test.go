package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/ui/internal/kit"
)

const family = "le père - father\nla mère - mother\nle frère - brother\nla sœur - sister\nla tante - aunt\nle fils - son\n" +
	"la fille - daughter\nle mari - husband\nla femme - wife\nle neveu - nephew\nla nièce - niece\nle bébé - baby\n"

func TestThePreviewHasRoomForAWeeksWords(t *testing.T) {
	for size, want := range map[fyne.Size]int{kit.UsualSize: 12, kit.LeastSize: 9} {
		r := newRig(t, "")
		r.frame.Resize(size)
		r.pasteText(family)
		ticks := slices.DeleteFunc(r.visible(), func(s shown) bool {
			button, ok := s.object.(*kit.Button)
			return !ok || s.scrolledAway || !strings.HasPrefix(button.Text, "Tick ")
		})
		if len(ticks) < want {
			t.Errorf("%v: %d words are in view, want %d", size, len(ticks), want)
		}
	}
}

func TestALayoutIsPickedByAWordThatItGivesAndItsPickerHoldsStill(t *testing.T) {
	r := newRig(t, "")
	r.pasteText(family)
	before := r.find("Word - clue").area
	r.click("Word - clue")
	r.expect("la fille Word - clue", "la fille - daughter One entry")
	r.click("One entry")
	r.expectNot("Word column")
	if after := r.find("One entry").area; after != before {
		t.Errorf("the picker moved from %v to %v", before, after)
	}
}

func TestTabBringsTheSideOfASmallPreviewIntoView(t *testing.T) {
	r := newRig(t, "")
	r.frame.Resize(kit.LeastSize)
	r.pasteText(family)
	last := r.find("No pictures")
	if !last.scrolledAway {
		t.Fatal("the last choice is in view already")
	}
	r.stage.Focus(last.object.(*kit.Button))
	if r.find("No pictures").scrolledAway || r.find("Tick le père").scrolledAway {
		t.Error("want both the choice and the first word in view")
	}
}

func TestAPastedListWithoutATitleIsNamedByItsDay(t *testing.T) {
	r := newRig(t, "")
	r.pasteText(family)
	r.click("Save")
	r.expect("Words of 10 Mar 2027 12 words")
}

func TestTheTextIsEditedAndReadAgain(t *testing.T) {
	r := newRig(t, "")
	r.pasteText("le chat - cat\nle chien - dog le lapin - rabbit\nla vache - cow")
	r.click("Tick la vache", "Edit the text")
	r.fill("123")
	r.click("Read it again")
	r.expect("Those words can't be read")
	r.click("OK")
	r.press(fyne.KeyEscape)
	r.click("Keep editing")
	r.goToField("123")
	r.fill("le chat - cat\nle chien - dog\nle lapin - rabbit\nla vache - cow")
	r.click("Read it again")
	r.expect("3 WORDS", "le chien dog le lapin rabbit")
	r.click("Cancel")
	r.expect("Leave without saving?")
}

func TestALineIsAddedToTheTextByKeysAlone(t *testing.T) {
	r := newRig(t, "")
	r.pasteText("dog\nowl\nhen")
	r.click("Edit the text")
	withControl := func(key fyne.KeyName) {
		r.frame.Canvas().Focused().(*kit.Entry).TypedShortcut(&desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault})
	}
	withControl(fyne.KeyEnd)
	r.press(fyne.KeyReturn)
	r.typeText("cat")
	withControl(fyne.KeyReturn)
	r.click("Only my clues")
	r.expect("4 WORDS", "dog owl hen cat")
}

func TestALongPasteIntoTheTextIsRefusedAndNotCut(t *testing.T) {
	r := newRig(t, "")
	r.pasteText(family)
	r.click("Edit the text")
	r.pasteIntoField(strings.Repeat("cat\n", kit.MostPasted))
	r.expect("That is too much to paste here")
}

// sixtyWords fill three pages of the preview.
func sixtyWords() (words []string) {
	for _, first := range "bcdfgh" {
		for _, last := range "bdgmnpstxz" {
			words = append(words, string(first)+"a"+string(last))
		}
	}
	return words
}

func TestThePageIsTurnedWithoutScrolling(t *testing.T) {
	r := newRig(t, "")
	r.frame.Resize(kit.LeastSize)
	r.pasteText(strings.Join(sixtyWords(), "\n"))
	before := r.find("Next page")
	if before.scrolledAway {
		t.Fatal("the arrow is out of view")
	}
	r.click("Next page")
	r.expect("26 to 50 of 60")
	r.expectNot("1 to 25 of 60")
	r.checkLayout("second page")
	if after := r.find("Next page").area; after != before.area {
		t.Errorf("the arrow moved from %v to %v", before.area, after)
	}
	r.click("Previous page")
	r.expect("1 to 25 of 60")
}

func TestEnterAfterAPageTurnTurnsAnotherAndNeverSaves(t *testing.T) {
	for _, button := range []string{"Next", "Next page"} {
		r := newRig(t, "")
		r.pasteText(strings.Join(sixtyWords(), "\n"))
		r.click(button)
		r.press(fyne.KeyReturn, fyne.KeyReturn, fyne.KeyReturn)
		r.expect("Your new list", "51 to 60 of 60")
	}
}

func TestTheNextPageIsShownFromItsTop(t *testing.T) {
	r := newRig(t, "")
	words := sixtyWords()
	r.pasteText(strings.Join(words, "\n"))
	r.stage.Focus(r.find("Next").object.(*kit.Button))
	r.click("Next")
	if r.find("Tick " + words[25]).scrolledAway {
		t.Errorf("%s is out of view", words[25])
	}
}

func TestWordsThatAreCopiedLateCanStillBePasted(t *testing.T) {
	r := newRig(t, "")
	r.pasteText("")
	r.app.Clipboard().SetContent(family)
	r.click("Paste")
	r.expect("12 WORDS")
}

func TestAClueThatWasTypedInFollowsASwap(t *testing.T) {
	r := newRig(t, "")
	r.pasteText("le chat - cat\nle chien - dog\nla rue -\nla vache - cow\nle coq - cock")
	r.click("Edit la rue")
	r.goToField("la rue")
	r.frame.Canvas().FocusNext()
	r.fill("street")
	r.click("OK", "Swap words and clues")
	r.expect("dog le chien street la rue")
}

func TestALongNameShowsItsStartOnceItIsLeft(t *testing.T) {
	const name = "Year 8 French vocabulary for the spring"
	r := newRig(t, "")
	r.frame.Resize(kit.LeastSize)
	r.pasteText(family)
	r.press(fyne.KeyTab)
	r.typeText(name)
	r.press(fyne.KeyTab)
	all := r.visible()
	field := slices.IndexFunc(all, func(s shown) bool {
		entry, ok := s.object.(*kit.Entry)
		return ok && entry.Text == name
	})
	text := slices.IndexFunc(all, func(s shown) bool {
		text, ok := s.object.(*canvas.Text)
		return ok && text.Text == name
	})
	if field < 0 || text < 0 {
		t.Fatalf("no field shows %q in: %s", name, r.text())
	}
	if got, want := all[text].area.X, all[field].area.X; got < want {
		t.Errorf("the name starts at %v, want it within its field, which starts at %v", got, want)
	}
}

const twoWeeks = "Week 1\nle chat - cat\nle chien - dog\nla vache - cow\n\nWeek 2\nla rue - street\nla gare - station\n"

func TestTheRowsHoldStillWhenAButtonAboveThemNoLongerApplies(t *testing.T) {
	for button, clicks := range map[string][]string{
		"Save as 2 lists":      {"Tick la rue", "Tick la gare"},
		"Swap words and clues": {"Word - clue", "One entry"},
	} {
		r := newRig(t, "")
		r.pasteText(twoWeeks)
		want := r.find("Tick le chat").area
		r.click(clicks...)
		if got := r.find("Tick le chat").area; got != want {
			t.Errorf("after %q the first row is at %v, want %v", clicks, got, want)
		}
		if !r.find(button).object.(*kit.Button).Off {
			t.Errorf("after %q, %q is on, want it off", clicks, button)
		}
	}
}

func TestHelpExplainsEachChoiceAndEachWayToSave(t *testing.T) {
	r := newRig(t, "")
	r.pasteText(twoWeeks)
	r.click("Help")
	for _, toggle := range choiceToggles(&library.Draft{Choices: game.Choices{HideNotes: true}}, nil) {
		r.expect(toggle.(*kit.Button).Text)
	}
	r.expect("only “chat” or “run” is guessed", "Save Keeps the list", "Save and practise Saves it and opens “Practice”",
		"Save for a class Saves it and opens “Classroom”", "Save and play Saves it", "Save as 2 lists Makes a folder")
	r.press(fyne.KeyEscape)
	r.expect("Your new list")
}

func TestTypingGoesOnWhereItStoppedAfterAVisitToAnotherWindow(t *testing.T) {
	r := newRig(t, "")
	r.pasteText(family)
	r.press(fyne.KeyTab)
	r.typeText("Year 8")
	field := r.frame.Canvas().Focused()
	field.FocusLost()
	field.FocusGained()
	r.typeText(" French")
	r.expect("Year 8 French")
}

func TestAFileDroppedOnACorrectedPreviewLeavesItOpen(t *testing.T) {
	r := newRig(t, "")
	r.pasteText(twoWeeks)
	r.click("Tick la rue")
	r.drop("birds.txt", "owl\nhen\nwren")
	r.expect("wren")
	r.press(fyne.KeyEscape)
	r.expect("la gare")
}

func TestACorrectionThatTheNewTextHasNoPlaceForIsShown(t *testing.T) {
	r := newRig(t, "")
	r.pasteText("le chat - cat\nle chien - dog\nla vache - cow")
	r.click("Edit le chien")
	r.goToField("dog")
	r.fill("hound")
	r.click("OK", "Edit the text")
	r.fill("le chat - cat\nle chien - dog\nla poule - hen")
	r.click("Read it again")
	r.expect("le chien hound")
	r.expectNot("fits no entry")
	r.click("Edit the text")
	r.fill("le chat - cat\nun chien - dog\nla poule - hen")
	r.click("Read it again")
	r.expect("Your correction “le chien: hound” fits no entry now.")
}

func TestTabSelectsAFieldsTextEachTime(t *testing.T) {
	r := newRig(t, "")
	r.pasteText(family)
	r.click("Edit le père")
	r.typeText("le papa")
	r.press(fyne.KeyTab)
	r.frame.Canvas().FocusPrevious()
	r.typeText("le parent")
	r.click("OK")
	r.expectNot("le papa")
	r.expect("le parent father")
}

func TestTheTallyCountsTheWordsToCheck(t *testing.T) {
	r := newRig(t, "")
	r.pasteText(family + "le cousin -\n")
	r.expect("13 WORDS · 1 WORD TO CHECK")
	r.click("Tick le cousin")
	r.expectNot("TO CHECK")
}

func TestRowsHoldStillWhenAListStopsBeingATwin(t *testing.T) {
	r := newRig(t, "")
	r.pasteText(family)
	r.click("Save", "Close")
	r.pasteText(family)
	r.expect("You have these words already")
	before := r.find("Tick la mère").area
	r.click("Tick le père")
	r.expect("These words now differ from those in Words of 10 Mar 2027.")
	if after := r.find("Tick la mère").area; after != before {
		t.Errorf("a row moved from %v to %v", before, after)
	}
}

func TestAnEditedTextLosesTheOffersOfTheOldOne(t *testing.T) {
	r := newRig(t, "")
	r.pasteText("Week 1\ncat\ndog\n\nWeek 2\nowl\nant")
	r.expect("Save as 2 lists")
	r.click("Edit the text")
	r.fill("cat\ndog")
	r.click("Read it again")
	r.expectNot("Save as 2 lists")
}

func TestASavedListIsInViewWithItsFirstWords(t *testing.T) {
	r := newRig(t, "")
	for week := range 60 {
		_, err := r.session.Library.Save(library.Draft{Name: fmt.Sprint("Week ", week), Language: alphabet.English(), Entries: []game.Entry{{Text: "cat"}}})
		r.must(err)
	}
	r.pasteText(family)
	r.click("Save")
	r.expect("12 words · Français · le père, la mère, le frère, la sœur, …")
	if r.find("Tick Words of").scrolledAway {
		t.Error("the saved list is out of view")
	}
}

func TestNotesCanBeHiddenFromTheBoard(t *testing.T) {
	r := newRig(t, "")
	r.pasteText(family)
	r.expectNot("Hide the notes")
	r.click("Cancel")
	r.pasteText("うさぎ（usagi） = rabbit")
	r.expect("On the board")
	r.expectNot("letter keys")
	r.click("Hide the notes")
	r.expectNot("On the board")
	r.click("Save and play")
	r.expectNot("usagi")
	r.typeText("うさぎ")
	r.expect("usagi")
}

func TestTheFolderPageSaysWhichListsDiffer(t *testing.T) {
	r := newRig(t, "")
	r.pasteText("Week 1\ncat\ndog\n\nWeek 2\nowl\nant")
	r.click("Save as 2 lists", "Save", "All lists", "Close")
	r.pasteText("Week 1\ncat\ndog\n\nWeek 2\nowl = it hoots\nbee")
	r.click("Save as 2 lists")
	r.expect("already, in Week 1 – Week 2/Week 1.", "It differs from Week 1 – Week 2/Week 2. New: bee · Missing: ant · Another clue: owl")
	r.click("Back", "Clue from the start", "Save as 2 lists")
	r.expect("Week 2/Week 1. Other choices of how it is played")
}

func TestTheEditorOffersToHideNotesOnceASwapBringsSome(t *testing.T) {
	r := newRig(t, "")
	r.pasteText("rabbit = lapin (m)\nmouse = souris (f)")
	r.click("Save", "Edit")
	r.expectNot("Hide the notes")
	r.click("Swap words and clues")
	r.expect("Hide the notes")
}
