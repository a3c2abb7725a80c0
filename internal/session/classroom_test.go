package session_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"hangman/internal/game"
	"hangman/internal/profile"
	"hangman/internal/session"
)

// control does the teacher's whose label starts with a text.
func (p seat) control(label string) prompt {
	p.t.Helper()
	controls := p.View().Controls
	i := slices.IndexFunc(controls, func(a session.Action) bool { return strings.HasPrefix(a.Label, label) })
	if i < 0 {
		p.t.Fatalf("there is no control %q", label)
	}
	return p.follow(controls[i].Do())
}

// then presses an action, and returns the prompt that follows.
func (p prompt) then(label string) prompt {
	p.seat.t.Helper()
	if p.action(label).Do == nil {
		p.seat.t.Fatalf("%s has no action %q", p.Title, label)
	}
	return p.seat.follow(p.action(label).Do())
}

// row does an action of one of the prompt's rows.
func (p prompt) row(row, action int) prompt {
	return p.seat.follow(partsOf[session.Rows](p.Parts)[0].Rows[row].Actions[action].Do())
}

// board sums up a match as the projector shows it.
func (p seat) board() string {
	v := p.View()
	_, place, _ := strings.Cut(v.Heading, " · ")
	board := place + ", " + v.Pattern + ", " + v.Scoreboard.Teams[v.Scoreboard.Turn].Name
	for _, team := range v.Scoreboard.Teams {
		board += fmt.Sprint(" ", team.Points)
	}
	return board
}

var farm = []string{"ox", "hen=It lays eggs.", "goat", "horse", "donkey"}

func TestEveryTeamHasAsManyTurnsUnlessTheTeacherSaysOtherwise(t *testing.T) {
	for length, want := range map[string]string{"The list": "Word 1 of 4", "10 words": "Word 1 of 4", "Every word": "Word 1 of 5"} {
		p := sit(t, t.TempDir())
		p.start("classroom", p.addList("Farm", "en", farm...)).pick(length).press("Start")
		expect(t, length, p.board(), want+", __, Owls 0 0")
	}
}

func TestPassingSkippingAndEndingEarly(t *testing.T) {
	p := sit(t, t.TempDir())
	p.start("classroom", p.addList("Farm", "en", farm...)).pick("30 seconds").press("Start")
	p.guess("o")
	p.must(p.View().Timer.Elapse(20 * time.Second))
	p.control("Pass the word to Foxes")
	expect(t, "the time after a pass", p.View().Timer.Left, 30*time.Second)
	p.guess("x")
	points := p.View().Points
	p.next()
	expect(t, "the Foxes keep their own turn", p.board(), fmt.Sprint("Word 2 of 4, ___, Foxes 0 ", points))
	p.control("Skip")
	p.control("Add or take").row(1, 0).row(0, 2)
	expect(t, "after a skip and points", p.board(), fmt.Sprint("Word 2 of 4, ____, Foxes 10 ", points-50))
	p.control("Skip").press("A turn less for Foxes")
	expect(t, "with no spare word", p.board(), fmt.Sprint("Word 3 of 4, _____, Owls 10 ", points-50))
	p.move(game.GiveUp, "")
	results := p.control("End the match").then("End now")
	expect(t, "the results", results.Title, "Well played, Foxes!")
	results.expect("[[horse ")
	expect(t, "offered to resume", p.start("classroom", nil).action("Resume the last match").Label, "")
}

func TestAMatchCanEndOnceEveryTeamHasHadItsTurn(t *testing.T) {
	p := sit(t, t.TempDir())
	p.start("classroom", p.addList("Farm", "en", farm...)).press("Start")
	p.win()
	p.control("End the match").press("End after 1 more word")
	p.next()
	p.win()
	expect(t, "what follows", p.View().Next.Label, "See the results")
}

func TestWhateverATeacherDoesIsUndoneInOrderEvenAfterARestart(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		folder := t.TempDir()
		p := sit(t, folder)
		p.start("classroom", p.addList("Farm", "en", append(farm, "pig", "duck")...)).pick("Tough").pick("Every word").press("Start")
		var boards []string
		for _, step := range rapid.SliceOfN(rapid.IntRange(0, 7), 1, 12).Draw(r, "steps") {
			v, before := p.View(), p.board()
			isOn := v.Next.Label == "Next word" || len(v.Controls) > 4
			switch {
			case step == 0:
				p.control("Add or take").row(0, 1)
			case v.Over() && isOn:
				p.next()
			case v.Over() || !isOn:
				continue
			case step == 1:
				p.control("Pass")
			case step == 2:
				p.control("Skip")
			case step == 3:
				p.win()
			case step == 4:
				p.move(game.GiveUp, "")
			default:
				p.guess(string(v.Unused[step]))
			}
			boards = append(boards, before)
		}
		p = sit(t, folder)
		for _, want := range slices.Backward(boards) {
			p.must(p.View().Undo())
			if p.board() != want {
				r.Fatalf("got %s, want %s", p.board(), want)
			}
		}
		if p.View().Undo != nil || p.Profile.Totals.InMode(profile.Classroom).Played != 0 {
			r.Fatalf("something is left: %+v", p.Profile.Totals.InMode(profile.Classroom))
		}
	})
}

func TestAMendedTypoReachesTheListAndTheMatchAndShowsNoWord(t *testing.T) {
	p := sit(t, t.TempDir())
	p.start("classroom", p.addList("Farm", "en", "hose=It neighs.", "donky", "gaot", "ox")).pick("From the start").press("Start")
	expect(t, "the clue", p.View().Entry.Clue, "It neighs.")
	p.guess("hr")
	mend := p.control("Mend")
	for _, field := range partsOf[session.Field](mend.Parts) {
		expect(t, field.Label+" is hidden and empty", field.Hidden && *field.Value == "", true)
	}
	mend.fill("The right spelling", "horse").fill("Once more", "horse").press("Mend")
	expect(t, "the word in hand", fmt.Sprint(p.View().Pattern, p.View().Left, p.View().Entry.Clue), "h_r__8It neighs.")

	mend = p.control("Mend").pick("Another word")
	p.follow(mend.AfterPick()).fill("As it is now", "Donky").fill("The right spelling", "donkey").fill("Once more", "donkey").press("Mend")
	draft := p.Library.Stored()[0].Draft()
	draft.Entries[2].Text = "goat"
	p.save(draft)
	var played []string
	for range 3 {
		played = append(played, p.secret())
		p.win()
		p.next()
	}
	expect(t, "the words", fmt.Sprint(played), "[horse donkey goat]")
	expect(t, "the list", p.Library.Stored()[0].Entries()[1].Text, "donkey")
}

func TestAStrayKeyDoesNotReopenAMatchThatWasEnded(t *testing.T) {
	p := sit(t, t.TempDir())
	p.start("classroom", p.addList("Farm", "en", farm...)).press("Start")
	expect(t, "the greeting", p.View().Greeting, "1 word is left out, for equal turns. Owls, pick a letter.")
	p.control("End the match")
	p.guess("o")
	expect(t, "after a key", p.board(), "The match is over, __, Owls 0 0")
	p.must(p.View().Undo())
	p.guess("o")
	expect(t, "after Undo", p.board(), "Word 1 of 4, o_, Owls 0 0")
}
