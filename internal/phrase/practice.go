package phrase

import (
	"slices"
	"strings"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/profile/memory"
	"hangman/internal/say"
	"hangman/internal/session"
)

// Known gives a course's headline: "7 of 10 known".
func Known(t session.Tally) string {
	return say.F("%s of %s known", say.Number(t.Known), say.Number(t.All()))
}

// Standings counts a course's words in each state.
func Standings(t session.Tally) string {
	return say.F("Known: %s · Learning: %s · New: %s", say.Number(t.Known), say.Number(t.Learning), say.Number(t.New))
}

// State names how far a word has come.
func State(state memory.State) string {
	return map[memory.State]string{memory.New: say.T("New"), memory.Learning: say.T("Learning"), memory.Known: say.T("Known")}[state]
}

// Outlook says when a course's test is, and when to come back to it.
func Outlook(t session.Tally, today memory.Date) string {
	return strings.TrimSpace(Test(t, today) + " " + comeBack(t, today))
}

// Test says when a course's test is, or is empty if it has none.
func Test(t session.Tally, today memory.Date) string {
	switch t.Test {
	case 0:
		return ""
	case today:
		return say.T("The test is today.")
	case today + 1:
		return say.T("The test is tomorrow.")
	}
	return oneStop(say.F("The test is on %s.", Day(t.Test)))
}

func comeBack(t session.Tally, today memory.Date) string {
	switch {
	case t.Due > 0 && t.Test != 0 && t.New > 0:
		return say.N(t.Due, "To be ready, do at least %s word today.", "To be ready, do at least %s words today.")
	case t.Due > 0:
		return say.N(t.Due, "%s word is due today.", "%s words are due today.")
	case t.New == t.All():
		return ""
	case t.Next == today+1:
		return say.T("Come back tomorrow.")
	}
	return oneStop(say.F("Come back on %s.", Day(t.Next)))
}

// oneStop mends a sentence that ends in a month with a full stop of its own.
func oneStop(sentence string) string { return strings.ReplaceAll(sentence, "..", ".") }

// Due says when a word comes next.
func Due(date, today memory.Date) string {
	switch {
	case date <= today:
		return say.T("Today")
	case date == today+1:
		return say.T("Tomorrow")
	}
	return Date(date.String())
}

// Day writes a date that is near: "Fri 8 Jan".
func Day(date memory.Date) string {
	midnight := date.Midnight()
	return say.F("%s %d %s", Weekdays()[(midnight.Weekday()+6)%7], midnight.Day(), shortMonth(midnight.Month()))
}

func spellingFeedback(v session.View) string {
	switch {
	case v.Last.Result == game.NotALetter:
		return say.T("Type the word first.")
	case v.Last.Result == game.Miscopied:
		return say.T("Look closely, and copy it once more.")
	case !v.Spelling.WasWrong:
		return v.Greeting
	case v.Turns[0].Action == game.GiveUp:
		return say.T("This is the word. Now copy it.")
	}
	return say.T("Not quite. Now copy it right.")
}

func spellingVerdict(v session.View) string {
	switch {
	case v.State == game.Lost:
		return say.T("Skipped for now")
	case v.Spelling.WasWrong:
		return say.T("That's it!")
	}
	return say.T("Spelled right!")
}

// SpellingTask asks a player who has some language for a word's spelling.
func SpellingTask(setup game.Setup, own string) string {
	task := say.T("Spell the word.")
	if language, ok := alphabet.Lookup(setup.Language); ok && setup.Language != own {
		task = say.F("Spell the word in %s.", language.Title())
	}
	if article, noun := game.CutArticle(setup.Answer(), setup.Language); article != "" && !slices.Contains(setup.Also, noun) {
		task += " " + say.T("Its article too.")
	}
	return task
}
