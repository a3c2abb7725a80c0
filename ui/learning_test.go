package ui

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/profile"
	"hangman/internal/say"
	"hangman/ui/internal/kit"
)

// expectSaid checks what the voice has said since the last time.
func (r rig) expectSaid(want ...string) {
	r.t.Helper()
	if !slices.Equal(r.voice.said, want) {
		r.t.Errorf("the voice said %q, want %q", r.voice.said, want)
	}
	r.voice.said = nil
}

// practise pastes a list of one word, and goes on to its spelling.
func (r rig) practise(name, text string) {
	r.drop(name, text)
	r.click(say.T("Save and practise"))
	r.press(fyne.KeyReturn)
	r.finish(true)
	r.voice.said = nil
	r.press(fyne.KeyReturn)
}

func (r rig) addChild(name string) {
	r.play.bar.player.OnTap()
	r.click(say.T("Add a young child"))
	r.fill(name)
	r.press(fyne.KeyReturn)
}

// passGate does the sums.
func (r rig) passGate() {
	r.t.Helper()
	r.click(say.T("Grown-ups"))
	var a, b, c, d int
	_, err := fmt.Sscanf(strings.TrimPrefix(r.text(), say.T("For grown-ups")), "%d × %d = __ %d × %d", &a, &b, &c, &d)
	r.must(err)
	r.typeText(fmt.Sprint(a*b, c*d))
	r.press(fyne.KeyReturn)
}

func TestTheVoiceSaysAWordOnlyOnceItIsOver(t *testing.T) {
	r := newRig(t, "")
	r.drop("week.txt", "friend\tMy best friend is here.\n")
	r.press(fyne.KeyReturn, fyne.KeyF2)
	expect(t, "the button, with nothing to say", r.stage.Shows(r.speech.button), false)
	r.typeText("?")
	r.click("Hear it")
	r.expectSaid("My best ___ is here.")
	r.finish(true)
	r.clock.turn()
	r.expectSaid("friend")

	r.press(fyne.KeyReturn)
	r.finish(true)
	r.press(fyne.KeyReturn) // The same word again, before the last has been said.
	r.clock.turn()
	r.expectSaid()

	r.shortcut("Sound on or off")
	r.finish(true)
	r.clock.turn()
	r.press(fyne.KeyF2)
	r.expectSaid()
	expect(t, "the button, while muted", r.stage.Shows(r.speech.button), false)
}

func expect[Value comparable](t *testing.T, what string, got, want Value) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestSpellingByEarWithKeysAndClicks(t *testing.T) {
	r := newRig(t, "")
	r.practise("mots.csv", "French,Clue\nélève,Chaque élève a un livre.\n")
	r.expectSaid("élève", "Chaque élève a un livre.", "élève")
	expect(t, "the word is on show", strings.Contains(r.text()+r.frame.Title(), "élève"), false)
	r.typeText("elevex")
	r.press(fyne.KeyBackspace, fyne.KeyReturn)
	r.expect("Not quite", "e é l l e è v v e e")
	r.expectSaid("élève")
	r.typeText("élev")
	r.press(fyne.KeyReturn)
	r.expect("copy it once more")
	r.click("é", "l", "è", "v", "v", "Rub out a letter", "e", "Check")
	r.expect("That's it!", "It will come back")
	r.press(fyne.KeyReturn)
	r.typeText("élève")
	r.press(fyne.KeyReturn, fyne.KeyReturn)
	r.expect("0 of 1 known", "Hard today: élève", "Come back tomorrow.")
	r.click("Every word")
	r.expect("élève Learning Tomorrow eleve")
}

func TestWithNoVoiceAWordIsShownAndCovered(t *testing.T) {
	r := newRig(t, "")
	r.practise("Wörter.csv", "Gemütlichkeit\n")
	r.expect("Gemütlichkeit")
	r.clock.turn()
	expect(t, "it still shows", strings.Contains(r.text(), "Gemüt"), false)
	r.typeText("ge")
	r.click("Look again")
	r.expect("Gemütlichkeit")
	expect(t, "what was typed", string(r.play.speller.typed), "")
	r.typeText("x")
	expect(t, "it shows while the player types", strings.Contains(r.text(), "Gemüt"), false)
	r.expectSaid()
	r.choose("Settings")
	r.expect("This computer has no voice for German.")
}

func TestATestDateIsKeptAsSoonAsItIsPicked(t *testing.T) {
	r := newRig(t, "")
	r.choose("Practice")
	r.click("Easy words", "Animals", "No test", "Fri 19 Mar")
	r.expect("The test is on", "To be ready, do at least", "more than one sitting a day")
	r.click("Fri 19 Mar", "No test")
	expect(t, "words are due", strings.Contains(r.text(), "due today"), false)
}

func TestLettersAsWritten(t *testing.T) {
	r := newRig(t, "der Hund")
	r.typeText("dhu")
	r.expect("D   H U D")
	r.choose("Settings")
	r.click("As written", "Done", "e")
	r.expect("d e   H u d")
}

func TestAYoungChildHearsTheWordAndEachKey(t *testing.T) {
	r := newRig(t, "")
	r.addChild("Mia")
	word := r.session.Round().Game.Setup().Answer()
	r.expectSaid(word)
	r.click("q", "q", "Hear it")
	r.expectSaid("q", "q", word)
	r.passGate()
	r.click("Player 1")
	r.expect("Ways to play")
}

// allButTheChild writes down what a young child must not change.
func (r rig) allButTheChild() string {
	players, err := r.session.Profile.Players()
	r.must(err)
	machine, err := r.session.Profile.Machine()
	r.must(err)
	lists, err := r.session.Store.Lists()
	r.must(err)
	all := fmt.Sprint(players, machine, lists, r.frame.FullScreen(), len(r.app.Driver().AllWindows()), r.app.Clipboard().Content())
	for _, player := range players {
		settings, err := r.session.Profile.SettingsOf(player.ID)
		r.must(err)
		if settings.IsYoung() {
			settings.Rounds = profile.Rounds{}
		} else {
			rounds, err := r.session.Store.Unfinished(player.ID)
			r.must(err)
			all += fmt.Sprint(rounds)
		}
		all += fmt.Sprint(settings)
	}
	return all
}

func TestRandomClicksAndKeysChangeNothingButAChildsOwnPlay(t *testing.T) {
	r, random := newRig(t, ""), rand.New(rand.NewPCG(*monkeySeed, 0))
	r.drop("week.txt", "cat\ndog\n")
	r.press(fyne.KeyReturn)
	r.typeText("z")
	r.addChild("Mia")
	r.app.Clipboard().SetContent("owl\nfox\n")
	before, steps, gates := r.allButTheChild(), 10_000, 0
	if testing.Short() {
		steps = 1000
	}
	keys := []fyne.KeyName{
		fyne.KeyTab, fyne.KeyReturn, fyne.KeyEscape, fyne.KeySpace, fyne.KeyBackspace, fyne.KeyDelete, fyne.KeyDown, fyne.KeyRight,
		fyne.KeyF1, fyne.KeyF2, fyne.KeyF10, fyne.KeyF11,
	}
	letters := []rune("abcdefghijklmnopqrstuvwxyz0123456789?+= Ж")
	for range steps {
		switch roll := random.IntN(100); {
		case roll < 50:
			r.clickAnything(random)
		case roll < 75:
			r.typeText(string(letters[random.IntN(len(letters))]))
		default: // The test driver has no keys with Ctrl. A test in a real window presses those.
			r.press(keys[random.IntN(len(keys))])
		}
		if d, ok := r.frame.Canvas().Overlays().Top().(*kit.Dialog); ok && d.Title == "For grown-ups" {
			gates++
		} else if v := r.session.View(); r.stage.Covered() || v.Child == nil || v.State == game.Lost {
			t.Fatalf("the child got to: %s", r.text())
		}
	}
	r.stage.Uncover()
	r.drop("more.txt", "hen\n")
	expect(t, "a dropped file opens", r.stage.Covered(), false)
	expect(t, "all else", r.allButTheChild(), before)
	stickers := len(r.session.Profile.Totals.Album.Stickers)
	t.Logf("%d steps at the gate, and %d stickers", gates, stickers)
	if gates < steps/50 || stickers < steps/1000 {
		t.Error("those are too few")
	}

	r.must(r.session.Library.KeepUnsaved(library.Draft{Entries: []game.Entry{{Text: "half"}}}))
	expect(t, "a grown-up's unsaved list opens at the start", openRig(t, r.folder).stage.Covered(), false)
}

func TestASpellingIsMendedWithTheArrowKeys(t *testing.T) {
	r := newRig(t, "")
	r.practise("mots.csv", "French,Clue\nla grenouille,frog\n")
	if slices.Contains(r.voice.said, "frog") {
		t.Errorf("a word to recall from its translation was read out: %q", r.voice.said)
	}
	r.typeText("la grenuillee")
	r.press(fyne.KeyLeft, fyne.KeyDelete, fyne.KeyLeft, fyne.KeyLeft, fyne.KeyLeft, fyne.KeyLeft, fyne.KeyLeft)
	r.expect("Spell the word in French.")
	r.press(fyne.KeyDown)
	r.typeText("o")
	r.press(fyne.KeyReturn)
	r.expect("Spelled right!")
}

func TestAListIsTypedWithoutLeavingPractice(t *testing.T) {
	r := newRig(t, "")
	r.choose("Practice")
	r.click("Easy words", "Type a list")
	r.typeText("friend")
	r.click("Save")
	r.expect("My words", "New: 1")
}
