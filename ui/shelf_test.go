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
	"github.com/xuri/excelize/v2"

	"hangman/internal/game"
	"hangman/ui/internal/kit"
	"hangman/ui/internal/platform"
)

const frenchTerm = `# French
## Week 10
les devoirs (m pl) = homework
beau/belle = fine, as in beau temps
## Week 2
la plage = beach
la rue
le chat = cat
la mer = sea
`

func (r rig) expectNot(text string) {
	r.t.Helper()
	if strings.Contains(r.text(), text) {
		r.t.Errorf("%q is shown in: %s", text, r.text())
	}
}

func TestThePreviewShowsDoubtsFirstAndEntriesAsTheyArePlayed(t *testing.T) {
	r := newRig(t, "")
	r.pasteText(frenchTerm)
	r.expect("Check line 7, “la rue”: it has no clue, though the others do. la rue les devoirs On the board: (m pl) homework beau Also right: belle fine, as in ___ temps")
	r.click("Give the articles")
	r.expect("devoirs On the board: les (m pl)")
	r.click("Exactly as written")
	r.expect("les devoirs (m pl) homework")
	r.click("Swap words and clues")
	r.expect("homework les devoirs (m pl)")
	r.click("Word = clue", "One entry")
	r.expect("la plage = beach")
}

func TestHeadingsBecomeAFolderThatIsSearchedPlayedAndPassedOn(t *testing.T) {
	r := newRig(t, "")
	r.pasteText(frenchTerm)
	r.click("Clue from the start", "Save as 2 lists")
	r.expect("Week 10 2 words: les devoirs")
	r.click("Save")
	r.expect("French", "Week 2 4 words · Français · la plage, la rue, le chat, la mer Play Edit More Week 10 2 words")
	r.lists.find.SetText("PLAGE")
	r.expect("Week 2")
	r.expectNot("Week 10")

	path := filepath.Join(t.TempDir(), "term.csv")
	r.system.pick = func(context.Context, platform.Request) (string, error) { return path, nil }
	r.click("All lists", "More", "Export", "OK", "Play")
	_, hasPrice := r.session.View().Hint(game.ShowClue)
	if category, _ := r.session.Choice(); category.Size() != 6 || hasPrice {
		t.Errorf("got %d words, and a clue to pay for: %t; want all 6, with their clues", category.Size(), hasPrice)
	}
	r.click("French", "French ›", "Week 10")
	r.expect("WEEK 10")

	exported, err := os.ReadFile(path)
	r.must(err)
	colleague := newRig(t, "")
	colleague.drop("term.csv", string(exported))
	colleague.expect("Your new lists", "Week 2 4 words")
	colleague.click("Save")
	if lists := colleague.session.Library.Stored(); len(lists) != 2 || lists[1].Name != "French/Week 10" || !lists[1].List.Choices.ShowClue {
		t.Errorf("got %d lists, want both in the folder French, with their choices", len(lists))
	}
}

func TestTickedListsArePlayedAsOneOrMoved(t *testing.T) {
	r := newRig(t, "")
	for _, name := range []string{"ash", "elm", "oak"} {
		r.drop(name+".txt", name)
		r.click("Save and play")
	}
	r.choose("Your word lists")
	r.click("Tick ash", "Tick oak", "Play 2 lists")
	r.expect("ash + oak", "· ENGLISH")
	r.choose("Your word lists")
	r.click("Tick elm", "Move to", "New folder")
	r.answer("Trees")
	r.click("Rename")
	r.answer("Wood")
	r.click("All lists")
	r.expect("Wood › Folder of 1 word list")
}

func (r rig) pasteIntoField(text string) {
	r.t.Helper()
	r.app.Clipboard().SetContent(text)
	field, ok := r.frame.Canvas().Focused().(*kit.Entry)
	if !ok {
		r.t.Fatalf("no field has the focus in: %s", r.text())
	}
	field.TypedShortcut(&fyne.ShortcutPaste{Clipboard: r.app.Clipboard()})
}

func TestRowsThatArePastedIntoTheEditorBecomeRows(t *testing.T) {
	r := newRig(t, "")
	r.typeNewList("oak")
	r.pasteIntoField("elm\tA tree\r\nOAK\tAgain\r\nash\tAnother\r\n")
	r.expect("Pasted: 2 words · 1 duplicate dropped")
	r.click("Add a word")
	r.pasteIntoField("fir\nyew\n")
	r.goToField("fir")
	r.press(fyne.KeyReturn)
	r.pasteIntoField("Tall\nOld\n")
	r.click("Save")
	var got []string
	for _, entry := range r.session.Library.Stored()[0].Entries() {
		got = append(got, fmt.Sprint(entry.Text, "=", entry.Clue))
	}
	if want := []string{"oak=", "elm=A tree", "ash=Another", "fir=Tall", "yew=Old"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnEntryCanBeLeftOutAndPutBack(t *testing.T) {
	r := newRig(t, "")
	r.pasteText(frenchTerm)
	r.expect("6 WORDS", "“la rue”")
	r.click("Tick la rue")
	r.expect("5 WORDS")
	r.click("Tick la rue")
	r.expect("6 WORDS")
	r.click("Tick la rue", "Save as 2 lists")
	r.expect("Week 2 3 words: la plage, le chat, la mer")
	r.click("Back", "Save and play")
	if got := r.session.Library.Stored()[0].Size(); got != 5 {
		t.Errorf("got %d words, want 5", got)
	}
}

func TestADoubtedEntryHasOneTickWhichKeepsTheFocus(t *testing.T) {
	r := newRig(t, "")
	r.pasteText(frenchTerm)
	var boxes []*kit.Button
	for _, s := range r.visible() {
		if box, ok := s.object.(*kit.Button); ok && box.Text == "Tick la rue" {
			boxes = append(boxes, box)
		}
	}
	if len(boxes) != 1 {
		t.Fatalf("got %d boxes, want only the doubt's", len(boxes))
	}
	for i, tally := range []string{"5 WORDS", "6 WORDS"} {
		r.stage.Focus(boxes[0])
		r.press(fyne.KeySpace)
		r.expect(tally)
		if isKept := i == 1; r.frame.Canvas().Focused() != boxes[0] || boxes[0].Chosen != isKept {
			t.Errorf("at %s the focus is on %v, and the tick is %t", tally, r.frame.Canvas().Focused(), boxes[0].Chosen)
		}
	}
}

func TestTheFolderPageWarnsWhileItsNameIsTaken(t *testing.T) {
	const notice = "You have a folder of this name"
	r := newRig(t, "")
	r.pasteText(frenchTerm)
	r.click("Save as 2 lists", "Save")
	r.app.Clipboard().SetContent("Week 1\tWeek 2\ncat\tant\ndog\tbee")
	r.lists.dialog.OnPaste()
	r.click("Save as 2 lists")
	r.expect(notice)
	r.goToField("French")
	r.fill("Spelling")
	r.expectNot(notice)
	r.fill("french")
	r.expect(notice)
	r.press(fyne.KeyEscape)
	r.expect("Your new list", "4 WORDS")
}

func TestASheetKeepsItsCorrectionAndTheOthersTheirGuesses(t *testing.T) {
	r := newRig(t, "")
	book := excelize.NewFile()
	_, err := book.NewSheet("Science")
	r.must(err)
	for i, row := range [][]string{{"English", "German"}, {"cat", "Katze"}, {"dog", "Hund"}} {
		r.must(book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row))
	}
	for i, row := range [][]string{{"Term", "Definition"}, {"acid", "It is sour"}, {"ion", "It has a charge"}} {
		r.must(book.SetSheetRow("Science", fmt.Sprint("A", i+1), &row))
	}
	data, err := book.WriteToBuffer()
	r.must(err)
	r.drop("term.xlsx", data.String())
	r.click("Swap words and clues", "Sheet1", "Science")
	r.expect("acid It is sour")
	r.click("Science", "Sheet1")
	r.expect("Word column 2: German", "Hund dog")
	r.click("Save all sheets as lists")
	r.expect("2 words: Katze, Hund", "2 words: acid, ion")
}

func TestAChoiceKeepsTheFocus(t *testing.T) {
	r := newRig(t, "")
	r.pasteText(frenchTerm)
	choice, _ := r.find("Give the articles").object.(*kit.Button)
	r.stage.Focus(choice)
	r.press(fyne.KeySpace)
	r.expect("devoirs On the board: les (m pl)")
	if r.frame.Canvas().Focused() != choice {
		t.Errorf("the focus is on %v", r.frame.Canvas().Focused())
	}
}

func TestTheFolderPageOutlastsAStepBack(t *testing.T) {
	r := newRig(t, "")
	r.pasteText(frenchTerm)
	r.click("Save as 2 lists", "Tick Week 10")
	r.goToField("French")
	r.fill("Year 8")
	r.click("Back", "Save as 2 lists", "Save")
	if lists := r.session.Library.Stored(); len(lists) != 1 || lists[0].Name != "Year 8/Week 2" {
		t.Errorf("got %d lists, want only Year 8/Week 2", len(lists))
	}
}

func TestAFolderIsExportedFromInsideAndCancelComesBackToIt(t *testing.T) {
	r := newRig(t, "")
	r.pasteText(frenchTerm)
	r.click("Save as 2 lists", "Save", "Paste", "Cancel")
	r.expect("Play all")
	r.click("Paste")
	r.press(fyne.KeyEscape)
	path := filepath.Join(t.TempDir(), "term.csv")
	r.system.pick = func(context.Context, platform.Request) (string, error) { return path, nil }
	r.click("Export")
	exported, err := os.ReadFile(path)
	if err != nil || !strings.Contains(string(exported), "Week 10") || !strings.Contains(string(exported), "Week 2") {
		t.Errorf("got %q, %v; want both lists", exported, err)
	}
}

func TestThePlayerSaysWhetherACellHoldsSeveralWords(t *testing.T) {
	r := newRig(t, "")
	r.pasteText("cat, dog\tpets\nant, bee\tbugs\noak, elm\ttrees\n")
	r.expect("3 WORDS", "Words with / or , are Played as one")
	r.click("Played as one", "Separate words")
	r.expect("6 WORDS", "bee bugs")
}

func TestACoverAndMarksStartUnticked(t *testing.T) {
	r := newRig(t, "")
	book := excelize.NewFile()
	for _, sheet := range []struct{ name, rows string }{
		{"Sheet1", "Oakfield|Autumn"},
		{"Week 1", "cat|dog|owl|ant|bee|hen"},
		{"Marks", "Pupil,Test 1,Test 2|Pupil A,7,9|Pupil B,8,8|Pupil C,10,6"},
		{"Week 2", "oak|elm"},
	} {
		_, err := book.NewSheet(sheet.name)
		r.must(err)
		for i, row := range strings.Split(sheet.rows, "|") {
			cells := strings.Split(row, ",")
			r.must(book.SetSheetRow(sheet.name, fmt.Sprint("A", i+1), &cells))
		}
	}
	data, err := book.WriteToBuffer()
	r.must(err)
	r.drop("term.xlsx", data.String())
	r.click("Week 1", "All sheets")
	r.expect("8 WORDS", `The sheet "Marks" looks like a cover or like marks.`)
	r.click("Cancel", "Leave")
	r.drop("term.xlsx", data.String())
	r.click("Save all sheets as lists")
	r.expect("4 WORD LISTS", "Marks It looks like a cover or like marks.")
	r.click("Save")
	if lists := r.session.Library.Stored(); len(lists) != 2 || lists[0].Title != "Week 1" || lists[1].Title != "Week 2" {
		t.Errorf("got %d lists, want the two weeks", len(lists))
	}
}

func TestAnEntryIsCorrectedAndASkippedLineBroughtBack(t *testing.T) {
	r := newRig(t, "")
	r.pasteText(frenchTerm)
	r.click("Edit la rue")
	r.fill("le chat")
	r.click("OK")
	r.expect("le chat is there already.")
	r.goToField("le chat")
	r.fill("la route")
	r.click("OK")
	r.expectNot("la rue")
	r.click("Add line 1")
	r.fill("le français")
	r.click("OK", "Français", "Italiano")
	r.expect("la route", "le français")
	r.click("Add a word")
	r.fill("le pont")
	r.click("OK", "Save")
	r.expect("Your word lists")
	if got := r.session.Library.Stored()[0].Entries(); len(got) != 8 || got[0].Text != "le français" || got[4].Text != "la route" || got[7].Text != "le pont" {
		t.Errorf("got %v, want the edits in their places", got)
	}
}

func TestCorrectionsOutlastASwapAndAnEscape(t *testing.T) {
	r := newRig(t, "")
	r.pasteText("Learn these for Friday, please.\n\nchat = cat\nchien = dog\nmatin = morning\nchat = chat room\n")
	r.click("Tick chien", "Keep both", "OK", "Add line 1")
	r.fill("vache")
	r.press(fyne.KeyTab)
	r.fill("cow")
	r.click("OK")
	r.expect("cat; ___ room")
	r.click("Swap words and clues", "Cancel")
	r.expect("Leave without saving?")
	r.click("Keep editing", "Save")
	want := []game.Entry{{Text: "cow", Clue: "vache"}, {Text: "cat; chat room", Clue: "chat"}, {Text: "morning", Clue: "matin"}, {Text: "chat room", Clue: "chat"}}
	if got := r.session.Library.Stored()[0].Entries(); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestASlashMayDivideTwoWords(t *testing.T) {
	r := newRig(t, "")
	r.pasteText("measure\ntreasure\nknot/not\npleasure\n")
	r.expect("4 WORDS", "Also right: not")
	r.click("Played as one", "Separate words")
	r.expect("5 WORDS")
}

func TestOneListOfAFolderIsSwapped(t *testing.T) {
	r := newRig(t, "")
	r.pasteText("Week 1\nle chat = cat\nle chien = dog\n\nWeek 2\nschool = l'école\nwindow = la fenêtre\npane = la fenêtre\n")
	r.click("Save as 2 lists", "Swap words and clues in Week 2")
	r.expect("2 words: l'école, la fenêtre")
	r.click("Save")
	if list := r.session.Library.Stored()[1]; list.Language.Code != "fr" || list.Entries()[1].Clue != "window; pane" {
		t.Errorf("got %v in %s, want French words with all their clues", list.Entries(), list.Language.Code)
	}
}

func TestAListCanDoWithoutBorrowedClues(t *testing.T) {
	r := newRig(t, "")
	r.pasteText("conductor\nsolution\ncurrent\n")
	r.expect("The game's clue:")
	r.click("Only my clues")
	r.expectNot("The game's clue:")
	r.click("Save and play")
	if _, isOffered := r.session.View().Hint(game.ShowClue); isOffered {
		t.Error("the round has a clue")
	}
}

func TestWordsThatAreStoredAlreadyAreNamed(t *testing.T) {
	const notice = "You have these words already"
	r := newRig(t, "")
	r.pasteText(frenchTerm)
	r.expectNot(notice)
	r.click("Save as 2 lists", "Save", "Paste", "Save as 2 lists")
	r.expect(notice+", in French/Week 2.", notice+", in French/Week 10.")
	r.click("Cancel")
	r.app.Clipboard().SetContent("les devoirs (m pl) = homework\nbeau/belle = fine, as in beau temps")
	r.lists.dialog.OnPaste()
	r.expect(notice + ", in French/Week 10.")
	r.click("Tick beau/belle")
	r.expectNot(notice)
	r.click("Tick beau/belle")
	r.expect(notice)
	r.click("Swap words and clues")
	r.expectNot(notice)
}

func TestAMissDoesNotDenyALetterThatIsInSight(t *testing.T) {
	r := newRig(t, "")
	r.pasteText("un chien = a dog\nun chat = a cat\nun cheval = a horse")
	r.click("Give the articles", "Save and play", "U")
	r.expect("Sorry, U is in none of the blanks.")
	r.click("Z")
	r.expect("Sorry, there is no Z.")
}
