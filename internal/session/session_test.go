package session_test

import (
	"reflect"
	"strings"
	"testing"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/profile"
)

func TestTheViewKeepsTheSecretUntilTheEnd(t *testing.T) {
	p := sit(t, t.TempDir())
	v := p.View()
	expect(t, "the entry at the start", v.Entry, game.Entry{Grade: v.Entry.Grade})
	expect(t, "the letters at the start", strings.Trim(v.Pattern, "_"), "")
	expect(t, "the first cell", v.Cells[0], game.Cell{Letter: true, Direction: alphabet.LeftToRight})
	p.move(game.GiveUp, "")
	expect(t, "the entry at the end", p.View().Entry, p.Round().Game.Setup().Entry)
}

func TestTheOrderOfWordsSurvivesRestartsAndRoundsForFun(t *testing.T) {
	folder := t.TempDir()
	p := sit(t, folder)
	p.choose("fr-food", game.Normal)
	category, _ := p.Choice()
	seen := map[string]bool{}
	for i := range category.Size() {
		if seen[p.secret()] {
			t.Fatalf("%s came again after %d words", p.secret(), i)
		}
		seen[p.secret()] = true
		if i%10 == 0 {
			p.Seeded = true
			p.must(p.Deal())
			p.Seeded = false
			p.addPlayer(p.secret() + strings.Repeat("!", i/10))
			p.must(p.Saves.SwitchPlayer("Player 1"))
			p = sit(t, folder)
		}
		p.must(p.Deal())
	}
}

func TestRoundsForFunEarnNothing(t *testing.T) {
	p := sit(t, t.TempDir())
	p.win()
	score := p.View().Points
	p.supply("ox")
	p.guess("abcdefgh")
	p.Seeded = true
	p.must(p.Deal())
	p.win()
	expect(t, "the record", p.Profile.Totals.Record, profile.Record{Played: 3, Won: 2})
	expect(t, "the streak", p.View().Streak, 1)
	expect(t, "the score", p.View().Score, score)
	expect(t, "the seeded round's points", p.View().Points, 0)
	p.start("evil", nil).press("Take it on")
	expect(t, "a seeded evil round is scored", p.View().Scored, false)
}

func TestARoundOutlivesChangesToTheSettings(t *testing.T) {
	folder := t.TempDir()
	p := sit(t, folder)
	p.choose("fr-food", game.Tough)
	p.guess("e")
	category, _ := p.Choice()
	p.must(p.Choose(category, game.Relaxed))
	p.must(p.Profile.ChangeSettings(func(s *profile.Settings) { s.StrictAccents = true }))

	again := sit(t, folder)
	if got, want := again.Round().Game, p.Round().Game; !reflect.DeepEqual(got, want) {
		t.Errorf("the round: got %+v, want %+v", got, want)
	}
	again.must(again.Deal())
	expect(t, "the next round's level", again.View().Level, game.Relaxed)
	expect(t, "é has a key in it", strings.Contains(again.View().Alphabet.Keys(), "é"), true)
}

func TestASavedRoundIsFinishedOnlyOnce(t *testing.T) {
	p := sit(t, t.TempDir())
	p.must(p.Deal()) // The untouched first round is dropped.
	first := p.View().ID
	p.must(p.Saves.PutAside("first"))
	second := p.View().ID
	p.must(p.Saves.Load(first))
	if saved := p.saved(); len(saved) != 1 || saved[0].ID != second || saved[0].Entry.Text != "" {
		t.Fatalf("saved rounds: got %+v, want round %d with its word hidden", saved, second)
	}
	p.win()
	p.must(p.Deal())
	if p.Saves.Load(first) == nil {
		t.Error("a finished round was loaded again")
	}
}

func TestAMoveIsNotMadeInARoundThatHasMovedOn(t *testing.T) {
	folder := t.TempDir()
	p := sit(t, folder)
	p.supply("apple")
	behind := sit(t, folder)
	p.guess("p")
	behind.guess("z")
	expect(t, "caught up", behind.View().CaughtUp, true)
	expect(t, "the pattern", behind.View().Pattern, "_pp__")
	expect(t, "misses", sit(t, folder).View().Misses(), 0)
}

func TestPlayGoesOnWhenAnotherWindowDeletesTheRoundOrThePlayer(t *testing.T) {
	folder := t.TempDir()
	p, other := sit(t, folder), sit(t, folder)
	p.addPlayer("second")
	p.must(other.Saves.Delete(p.View().ID))
	p.move(game.ShowClue, "")
	p.must(other.Profile.Delete(p.Profile.Player))
	p.win()
	expect(t, "notices", len(p.Store.TakeNotices()), 1)
	expect(t, "the streak", p.View().Streak, 1)
	expect(t, "the player", p.Profile.Player.Name, "second")
}

func TestAnyBytesInAGuessLeaveTheRoundPlayable(t *testing.T) {
	folder := t.TempDir()
	p := sit(t, folder)
	for _, guess := range []string{"caf\xe9", "a\u2028<\x00>", strings.Repeat("long", 1e5)} {
		p.move(game.GuessWord, guess)
		p = sit(t, folder)
	}
	p.win()
	expect(t, "the state", p.View().State, game.Won)
	expect(t, "misses", p.View().Misses(), 3)
	expect(t, "the stored length of the long guess", len(p.View().Turns[2].Text), 5*game.MaxWord)
}

func TestResumeTakesTheRoundThatTheTerminalLeft(t *testing.T) {
	folder := t.TempDir()
	resumed := func() string {
		p := open(t, worldIn(folder))
		p.must(p.Saves.Resume())
		return p.secret()
	}
	first := open(t, worldIn(folder))
	first.supply("apple")
	first.guess("p")
	window := sit(t, folder) // It deals a word merely by opening.
	expect(t, "after a window has opened", resumed(), "apple")

	open(t, worldIn(folder)).supply("elephant")
	expect(t, "after a terminal has left a word untouched", resumed(), "elephant")

	window.move(game.ShowClue, "")
	expect(t, "after a move in the window", resumed(), window.secret())
}

func TestOnlyTheLatestUntouchedRoundIsListedAsSaved(t *testing.T) {
	folder := t.TempDir()
	for range 3 {
		p := open(t, worldIn(folder))
		p.must(p.Deal())
	}
	expect(t, "saved rounds", len(sit(t, folder).saved()), 1)
}

func TestAListThatIsEditedElsewhereIsDealtAsItNowIs(t *testing.T) {
	folder := t.TempDir()
	p, other := sit(t, folder), sit(t, folder)
	draft := other.addList("Pets", "en", "cat").Draft()
	p.must(p.Sync())
	p.choose("Pets", game.Normal)
	draft.Entries[0].Text = "dog" // The list's name and size stay: only its edition tells.
	other.save(draft)
	p.must(p.Deal())
	expect(t, "the word", p.secret(), "dog")
}

// The list's entries are read from the store while its deck is being changed.
func TestDealingFromAListThatIsNotYetLoaded(t *testing.T) {
	folder := t.TempDir()
	sit(t, folder).addList("Pets", "en", "cat")
	p := sit(t, folder)
	entry, err := p.Library.Deal(p.Profile.Player.ID, p.Library.Stored()[0], p.Random)
	p.must(err)
	expect(t, "the word", entry.Text, "cat")
}

func TestAnEntryKeepsItsIdentityThroughEdits(t *testing.T) {
	folder := t.TempDir()
	p := sit(t, folder)
	draft := p.addList("Spellings", "en", "frend", "because").Draft()
	draft.Entries[0].Text = "friend"
	draft.Entries = append([]game.Entry{{Text: "frend"}}, draft.Entries[1], draft.Entries[0])
	p.save(draft)

	var identities []string
	for _, entry := range sit(t, folder).Library.Stored()[0].Entries() {
		identities = append(identities, entry.Text+" is "+entry.Identity())
	}
	expect(t, "identities", strings.Join(identities, ", "), "frend is frend\t2, because is because, friend is frend")

	for p.choose("Spellings", game.Normal); p.secret() != "friend"; {
		p.must(p.Deal())
	}
	again := sit(t, folder)
	again.win()
	expect(t, "the identity in the view", again.View().Entry.Identity(), "frend")
}
