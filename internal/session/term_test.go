package session_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hangman/internal/game"
	"hangman/internal/handout"
	"hangman/internal/handout/handouttest"
	"hangman/internal/session"
)

// class returns the prompt for a class's match.
func (p prompt) class(name string) prompt {
	other := p.seat.follow(p.pick(name).AfterPick())
	other.Prompt = cmp.Or(other.Prompt, p.Prompt)
	return other
}

// write has an action write its file, and returns the file's text.
func (p prompt) write(label string) string {
	p.seat.t.Helper()
	path := filepath.Join(p.seat.t.TempDir(), p.action(label).Input.Name)
	p.seat.follow(p.action(label).Input.Use(path))
	text, err := os.ReadFile(path)
	p.seat.must(err)
	return string(text)
}

func (p seat) latestHomework() handout.Homework {
	all, err := handout.All(p.Session)
	p.must(err)
	return all[0]
}

func (p seat) paste(text string) prompt { return p.follow(p.Modes.Paste(text)()) }

func TestEachClassHasItsOwnTeamsChoicesAndPausedMatch(t *testing.T) {
	folder := t.TempDir()
	p := sit(t, folder)
	list := p.addList("Farm", "en", farm...)
	first := p.start("classroom", list).fill("Name of the class", "7B").pick("Tough")
	partsOf[session.Names](first.Parts)[0].Names[0] = "Reds"
	first.press("Start")
	p.guess("o")
	_, err := p.start("classroom", list).class("A new class").fill("Name of the class", "7b").action("Start").Do()
	expect(t, "a name in use", fmt.Sprint(err), "there is a class called 7B already")
	p.start("classroom", list).class("A new class").fill("Name of the class", "8A").press("Start")
	p.guess("x")

	p = sit(t, folder)
	p.start("classroom", nil).class("7B").press("Resume the last match")
	expect(t, "7B", p.board(), "Word 1 of 4, o_, Reds 0 0")
	p.start("classroom", nil).class("7B").press("Start")
	expect(t, "its usual level", p.View().Level, game.Tough)
	p.start("classroom", nil).class("8A").press("Resume the last match")
	expect(t, "8A", p.board(), "Word 1 of 4, _x, Owls 0 0")
	p.start("classroom", nil).class("7B").then("The term").row(1, 0)
	p.start("classroom", nil).press("Resume the last match")
	expect(t, "7B's earlier match", p.View().Heading+", "+p.View().Pattern, "7B · Word 1 of 4, o_")
}

func TestATermGathersTheMissedWordsOfMatchesAndHomework(t *testing.T) {
	p := sit(t, t.TempDir())
	list := p.addList("Farm", "en", "ox=+1 cow", "hen=It lays eggs.", "goat=It butts.", "pig=It grunts.")
	p.start("classroom", list).fill("Name of the class", "7B").press("Start")
	for _, isSolved := range []bool{false, true, true, true} {
		if isSolved {
			p.win()
		} else {
			p.move(game.GiveUp, "")
		}
		p.next()
	}
	setting := p.start("homework", list).pick("A spelling test")
	p.follow(setting.AfterPick()).write("Save the page")
	h := p.latestHomework()
	marks := p.paste(handouttest.Code(h, "=Bo", "ox", "hen", "gote", "pig") + handouttest.Code(h, "Ana", "oks", "hen", "gote", "pig") +
		handouttest.Code(h, "Cy", "ox", "hen", "goat", "pig") + handouttest.Code(h, "Di", "ox", "hen", "goat", "pyg") + " HMR1-AAAA")
	marks.expect("4 new codes are marked. 1 could not be marked:", "[[=Bo 3 of 4 goat] [Ana 2 of 4 ox, goat]", "[[goat 2 of 4 gote] [ox 1 of 4 oks] [pig")
	expect(t, "the marks' first row", strings.Split(marks.write("Export as CSV"), "\r\n")[1], "'=Bo,3,4,1,goat")

	term := p.start("classroom", nil).then("The term")
	expect(t, "the export", term.write("Export as CSV"), "\ufeffWord,Clue,Missed,Tries,Was spelled\r\nox,'+1 cow,2,5,oks\r\ngoat,It butts.,2,5,gote\r\n")
	expect(t, "the mark book", strings.Split(term.write("Export all marks"), "(4)")[1], "\r\n'=Bo,3\r\nAna,2\r\nCy,4\r\nDi,3\r\n")
	marks.then("Delete").row(3, 0).expect("3 handed in")
	expect(t, "matches and homework", len(partsOf[session.Rows](term.Parts)[0].Rows), 2)
	term.then("Make a list of the missed words").then("Play a match").press("Start")
	expect(t, "the match on them", p.View().Title+", "+p.secret(), "7B, missed words, ox")

	p.start("classroom", nil).then("The term").then("Rename or delete").then("Delete").press("Delete")
	left, err := p.Store.Names(p.Profile.Player.ID, "")
	p.must(err)
	isClasses := func(name string) bool { return strings.HasPrefix(name, "class") || strings.HasPrefix(name, "homework") }
	expect(t, "anything is left of a deleted class", slices.ContainsFunc(left, isClasses), false)
	expect(t, "the heading", p.View().Heading, "")
}

func TestAListOfMissedWordsIsPlayedAsTheirOwnListWas(t *testing.T) {
	p := sit(t, t.TempDir())
	draft := p.addList("Verbs", "fr", "rester (resté)=to stay").Draft()
	draft.Choices.HideNotes = true
	list, err := p.Library.Save(draft)
	p.must(err)
	p.must(p.Library.Refresh(list))
	p.start("classroom", list).fill("Name of the class", "7B").press("Start")
	p.move(game.GiveUp, "")
	p.next()
	p.start("classroom", nil).then("The term").then("Make a list of the missed words").then("Play a match").press("Start")
	expect(t, "the board", p.View().Title+", "+p.View().Pattern, "7B, missed words, ______")
}
