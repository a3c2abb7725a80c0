package session_test

import (
	"fmt"
	"testing"
	"time"

	"hangman/internal/game"
)

// startClass starts a match of Owls and Foxes, who have a word each.
func (p seat) startClass() {
	p.t.Helper()
	p.start("classroom", p.addList("Pets", "en", "cat", "dog")).press("Start")
}

func TestAClassIsWonOnPoints(t *testing.T) {
	for want, guesses := range map[string][2]string{
		"Well played, Owls!":  {"cat", "bcefhijk"},
		"Well played, Foxes!": {"bdefhijk", "dog"},
		"A tie: Owls, Foxes":  {"bdefhijk", "bcefhijk"},
	} {
		p := sit(t, t.TempDir())
		p.startClass()
		p.guess(guesses[0])
		p.next()
		p.guess(guesses[1])
		expect(t, "the results", p.next().Title, want)
	}
}

func TestOnlyAnUnfinishedMatchIsOfferedToResume(t *testing.T) {
	p := sit(t, t.TempDir())
	isOffered := func() bool { return p.start("classroom", nil).action("Resume the last match").Label != "" }
	p.startClass()
	p.win()
	expect(t, "offered between words", isOffered(), true)
	p.next()
	expect(t, "offered during the last word", isOffered(), true)
	p.win()
	expect(t, "offered after the last word", isOffered(), false)
}

func TestTheWindowReopensOnAMatchBetweenItsWords(t *testing.T) {
	folder := t.TempDir()
	p := sit(t, folder)
	p.startClass()
	p.win()
	expect(t, "the heading", sit(t, folder).View().Heading, "Classroom · Word 1 of 2")
}

func TestAKeyThatIsNoGuessLeavesTheClockPaused(t *testing.T) {
	p := sit(t, t.TempDir())
	p.start("classroom", nil).pick("30 seconds").press("Start")
	p.View().Timer.Toggle()
	p.guess("7")
	expect(t, "paused", p.View().Timer.Paused, true)
}

func TestTwoSidesCannotShareAName(t *testing.T) {
	p := sit(t, t.TempDir())
	_, err := p.start("two-players", nil).fill("Word", "ox").fill("Guesses it", "Player 1").action("Start").Do()
	expect(t, "the error", fmt.Sprint(err), "two sides are called Player 1")
}

func TestTheLatestMatchIsResumedAfterTheClockIsSetBack(t *testing.T) {
	now := time.Date(2027, time.March, 10, 12, 0, 0, 0, time.UTC)
	p := sitAt(t, t.TempDir(), &now)
	p.start("two-players", nil).fill("Word", "ox").press("Start")
	now = now.Add(-time.Hour)
	p.start("two-players", nil).fill("Word", "yak").press("Start")
	p.start("two-players", nil).press("Resume the last match")
	expect(t, "the word", p.secret(), "yak")
}

func TestTwoPlayersPlayEveryWordAtOneLevel(t *testing.T) {
	p := sit(t, t.TempDir())
	p.choose("easy", game.Tough)
	p.start("two-players", nil).fill("Word", "ox").press("Start")
	p.win()
	p.next().fill("Word", "yak").press("Start")
	expect(t, "the second word's level", p.View().Level, game.Tough)
}

func TestARematchWithTheEvilHostKeepsItsLevel(t *testing.T) {
	p := sit(t, t.TempDir())
	p.start("evil", nil).pick("Tough").press("Take it on")
	p.move(game.GiveUp, "")
	p.next()
	expect(t, "the level", p.View().Level, game.Tough)
}
