package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"hangman/internal/store"
	"hangman/ui/internal/kit"
)

func (r rig) answer(text string) {
	r.typeText(text)
	r.press(fyne.KeyReturn)
}

func TestTheWindowReopensAsItWasLeft(t *testing.T) {
	r := newRig(t, "")
	r.click("Easy words", "Movies")
	r.typeText("ezq?")
	r.choose("Settings")
	r.click("Rocket", "Dark", "AZERTY", "Done")
	r.frame.Resize(fyne.NewSize(800, 600))
	r.clock.turn()

	again := openRig(t, r.folder)
	if again.text() != r.text() || again.play.board.figure.Name != "rocket" || again.stage.Theme.Look != kit.Dark ||
		len(again.play.board.easel.Strokes()) != len(r.play.board.easel.Strokes()) || again.frame.Canvas().Size().Width != 800 {
		t.Errorf("it was:\n%s\nand is:\n%s", r.text(), again.text())
	}
	again.expect("A Z E R T Y")
}

func TestPuttingARoundAsideAndLoadingIt(t *testing.T) {
	r := newRig(t, "apple")
	r.typeText("p")
	r.shortcut("Put this round aside")
	r.answer("**mine**")
	r.expect("EASY WORDS")
	r.typeText("q")
	r.choose("Saved rounds")
	r.expect("**mine**", "_\u00a0P\u00a0P\u00a0_\u00a0_", "10 Mar 2027, 12:00")
	r.click("Load")
	r.answer("ale")
	r.choose("Saved rounds")
	r.expect("Unfinished round", "Easy words")
	r.click("Delete", "Delete for good")
	r.expect("None yet.")
}

func TestPlayers(t *testing.T) {
	r := newRig(t, "")
	r.finish(true)
	r.expect("2 ACHIEVEMENTS First word", "170 for the word")
	r.click("Player 1", "Add a player")
	r.answer("PLAYER 1")
	r.expect("There is already a player called Player 1.")
	r.answer("0")
	r.expect("PLAYER 10", "Score 0")
	r.choose("Your progress")
	r.click("Leaderboard")
	r.expect("1 Player 1", "2 PLAYER 10 0 0")
	r.click("Close", "PLAYER 10", "Rename or delete", "Delete")
	r.press(fyne.KeyReturn) // Enter keeps the player.
	r.click("Rename")
	r.answer("Big")
	r.click("Done", "PLAYER 10", "Big")
	r.expect("Streak 1")
}

func TestStatisticsShowTheHistory(t *testing.T) {
	r := newRig(t, "")
	for _, win := range []bool{true, true, false} {
		r.finish(win)
		r.click("Play again")
	}
	recent, err := r.session.Profile.Recent()
	r.must(err)
	r.choose("Your progress")
	r.expect("3 Played 2 Won 67% Win rate 0 Streak 2 Best streak", "Easy words 2 of 3 won", recent[0].Setup.Entry.Clue)
	r.click("Achievements")
	r.expect("Hat trick Win 3 rounds in a row. 2 of 3")
}

func TestAWindowThatFellBehindSaysSo(t *testing.T) {
	first := newRig(t, "apple")
	second := openRig(t, first.folder)
	first.typeText("p")
	second.typeText("z")
	second.expect("played on elsewhere", "P P", "8 of 8")
}

func TestTroubleWithTheFileIsShown(t *testing.T) {
	file := filepath.Join(t.TempDir(), store.FileName)
	if err := os.WriteFile(file, []byte(strings.Repeat("junk", 500)), 0o600); err != nil {
		t.Fatal(err)
	}
	r := openRig(t, filepath.Join(file, "under a file"))
	r.click("Let's play")
	r.typeText("e")
	r.expect("Progress is not being saved.")

	openRig(t, filepath.Dir(file)).expect("was damaged", "kept as ")
}

func TestBackUpAndRestore(t *testing.T) {
	r := newRig(t, "")
	r.finish(true)
	backup := filepath.Join(t.TempDir(), "copy.db")
	r.choose("Back up")
	r.click("Make a backup")
	r.fill(backup)
	r.press(fyne.KeyReturn)
	r.expect("The backup is made")

	other := newRig(t, "")
	other.useScratchHome()
	other.choose("Back up")
	other.click("Restore a backup")
	other.goToField(os.Getenv("HOME"))
	other.fill(backup)
	other.press(fyne.KeyReturn)
	other.click("Restore")
	other.expect("What it replaced is kept as")
	other.click("OK")
	other.expect("Streak 1")
}

func TestKeyLayouts(t *testing.T) {
	const latin = "abcdefghijklmnopqrstuvwxyz"
	for _, c := range []struct{ letters, layout, want string }{
		{latin, "alphabetical", "abcdefghi jklmnopqr stuvwxyz"},
		{latin + "äöüß", "qwertz", "qwertzuiop asdfghjklß yxcvbnmäöü"},
		{"αβγδ", "qwerty", "αβγδ"},
	} {
		rows := keyRows(c.letters, c.layout, fyne.NewSize(960, 210))
		if !slices.EqualFunc(rows, strings.Fields(c.want), func(a []rune, b string) bool { return string(a) == b }) {
			t.Errorf("%s: %q", c.layout, rows)
		}
	}
}
