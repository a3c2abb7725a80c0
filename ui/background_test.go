package ui

import (
	"fmt"
	"strings"
	"testing"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/library"

	"fyne.io/fyne/v2"
)

// threadClock does background work on other goroutines, as the real one does, so that
// the race detector sees it beside the window's own. The test's goroutine is the window's thread.
type threadClock struct {
	handClock
	running  int
	finished chan func()
}

func (r rig) useThreads() *threadClock {
	c := &threadClock{finished: make(chan func())}
	r.shell.clock = c
	r.t.Cleanup(c.settle)
	return c
}

func (c *threadClock) inBackground(work, then func()) {
	c.running++
	go func() {
		work()
		c.finished <- then
	}()
}

// settle waits for all the work, and does what follows it.
func (c *threadClock) settle() {
	for ; c.running > 0; c.running-- {
		(<-c.finished)()
	}
}

func TestTheWindowIsUsedWhileAListIsReadSavedAndExported(t *testing.T) {
	r := newRig(t, "")
	r.useScratchHome()
	threads := r.useThreads()
	meanwhile := func() {
		r.try(r.session.Sync()) // As when the window gets the focus.
		threads.settle()
	}
	r.drop("pets.txt", "cat\ndog\nhen\n")
	meanwhile()
	r.click("Save and play")
	meanwhile()
	r.expect("PETS")
	r.choose("Your word lists")
	r.click("More", "Export")
	meanwhile() // There is no system picker.
	r.click("Save")
	meanwhile()
	r.expect("is exported")
}

func TestAReviewThatComesLateIsDropped(t *testing.T) {
	r := newRig(t, "")
	r.drop("pets.txt", "cat\ndog\nhen\n")
	r.click("Save and play")
	threads := r.useThreads()
	r.finish(true)
	r.press(fyne.KeyReturn)
	r.giveUp() // With no letters, this one has no review.
	threads.settle()
	r.expect("No letters were tried.")
}

func TestAThoughtThatComesLateIsDropped(t *testing.T) {
	r := newRig(t, "")
	r.choose("The computer guesses")
	r.click("6")
	first := r.guessing.advice.Letter
	threads := r.useThreads()
	r.press(fyne.KeyReturn)
	r.expect("Let me think.")
	late := <-threads.finished
	threads.running--
	r.press(fyne.KeyBackspace)
	threads.settle()
	late()
	r.expect("Does your word have the letter " + strings.ToUpper(string(first)))
}

func TestALongListIsReadOffTheWindowsThread(t *testing.T) {
	r := newRig(t, "")
	draft := library.Draft{Name: "Long", Language: alphabet.English(), Checked: true}
	for n := range library.LongList + 1 {
		draft.Entries = append(draft.Entries, game.Entry{Text: fmt.Sprint("word ", n)})
	}
	_, err := r.session.Library.Save(draft)
	r.must(err)
	threads := r.useThreads()
	r.choose("Your word lists")
	r.click("Play")
	r.expect("Reading the words")
	threads.settle()
	r.expect("LONG")
}
