// Package modes holds the ways to play: a file each, and a line in All.
package modes

import (
	"cmp"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/session"
)

// All returns the ways to play, in the order that they are offered.
func All(s *session.Session) session.Modes {
	return session.Modes{
		&classic{session: s},
		&daily{session: s},
		&practice{session: s},
		&journey{session: s},
		&evil{session: s},
		&guessing{session: s},
		&duel{match: match{session: s, mode: duelName}},
		&classroom{match: match{session: s, mode: classroomName}},
		&homework{session: s},
		&challenger{session: s},
		&challenge{session: s},
		&young{session: s},
	}
}

// The pieces that several modes' prompts share.

func cancel() session.Action { return session.Action{Label: say.T("Cancel")} }

func primary(label string, do func() error) session.Action {
	return session.Action{Label: label, Primary: true, Do: session.Then(do)}
}

// opens makes an action that leads to another prompt.
func opens(label string, next func() (*session.Prompt, error)) session.Action {
	return session.Action{Label: label, Do: next}
}

// back makes the one that Enter does on a page that is only to be read.
func back(to func() (*session.Prompt, error)) session.Action {
	return session.Action{Label: say.T("Back"), Primary: true, Escape: true, Do: to}
}

// askFirst makes an action that deletes something once that is confirmed. Either way, a prompt follows.
func askFirst(question, what string, remove func() error, kept, removed func() (*session.Prompt, error)) session.Action {
	confirmed := func() (*session.Prompt, error) {
		if err := remove(); err != nil {
			return nil, err
		}
		return removed()
	}
	keep := session.Action{Label: say.T("Keep"), Primary: true, Escape: true, Do: kept}
	prompt := &session.Prompt{Title: question, Parts: []session.Part{session.Text{Text: what}}, Actions: []session.Action{opens(say.T("Delete"), confirmed), keep}}
	return opens(say.T("Delete"), func() (*session.Prompt, error) { return prompt, nil })
}

func goHome(s *session.Session) session.Action {
	return session.Action{Label: s.Modes.Home().About().Title, Do: session.Then(s.Saves.GoHome)}
}

func note(text string) session.Text { return session.Text{Text: text, Tone: session.Quiet} }

func pickLevel(level *game.Level) session.Pick {
	var options []session.Option[game.Level]
	for _, l := range game.Levels() {
		options = append(options, session.Option[game.Level]{Text: phrase.Level(l), Value: l})
	}
	return session.PickOne(say.T("Level"), level, options)
}

// inEnglish warns those who play in another language that a mode's words are English.
func inEnglish() session.Text {
	if say.Language() == "en" {
		return session.Text{}
	}
	return session.Text{Text: say.T("The words and clues are in English.")}
}

// secret is a word that one player sets for another.
type secret struct {
	entry    game.Entry
	language alphabet.Language
}

// newSecret starts from the language of the round in hand.
func newSecret(s *session.Session) *secret {
	language, _ := alphabet.Lookup(s.View().Alphabet.Language())
	return &secret{language: cmp.Or(language, alphabet.English())}
}

func (s *secret) fields(hidden bool) []session.Part {
	return []session.Part{
		session.Field{Label: say.T("Word"), Hint: say.T("A word or a phrase"), Value: &s.entry.Text, Hidden: hidden},
		session.Field{Label: say.T("Clue"), Hint: say.T("If you like"), Value: &s.entry.Clue},
		session.PickLanguage{Label: say.T("Language"), Value: &s.language, Among: alphabet.Languages()},
	}
}
