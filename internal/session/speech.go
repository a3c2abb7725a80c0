package session

import (
	"strings"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/wordlist"
)

// Line is something for a voice to say.
type Line struct {
	Text string `json:"text"`
	// Locale is a language's code, which for English has a region too: "fr", "en-GB".
	Locale string `json:"locale"`
}

// Speech is what may be said of the round in hand. A line that may not has no text.
type Speech struct{ Word, Clue Line }

// IsTranslation reports whether the clue is in another language than the word. Then the word is to be recalled, not heard.
func (s Speech) IsTranslation() bool { return s.Clue.Text != "" && s.Clue.Locale != s.Word.Locale }

// Speech keeps the word secret for as long as it is to be guessed. It may take a moment, so it is no part of the view.
func (s *Session) Speech() Speech {
	v := s.View()
	return s.SpeechOf(s.round.Game.Setup(), v.Entry.Clue, v.CanHearWord())
}

// SpeechOf returns what may be said of any round, given as much of its clue as shows.
func (s *Session) SpeechOf(setup game.Setup, clue string, canHearWord bool) Speech {
	speech := Speech{Word: s.Line("", setup.Language), Clue: s.Line(clue, setup.Language)}
	if canHearWord {
		speech.Word.Text = setup.Answer()
		speech.Clue.Text = strings.ReplaceAll(clue, game.Gap, setup.Answer())
	}
	if clue != "" && !strings.Contains(clue, game.Gap) { // It may be a translation.
		words, _ := alphabet.Lookup(setup.Language)
		own, _ := alphabet.Lookup(s.Preferences().Language)
		if len(strings.Fields(clue)) <= longestTranslation {
			words, own = own, words
		}
		speech.Clue = s.Line(speech.Clue.Text, wordlist.Likelier(clue, words, own).Code)
	}
	return speech
}

// longestTranslation is the number of words up to which a clue is taken to be in the player's language, if nothing tells.
const longestTranslation = 3

// Line returns a text in a language, to be said as the player spells it.
func (s *Session) Line(text, language string) Line {
	switch {
	case language != "en":
		return Line{text, language}
	case s.Preferences().British:
		return Line{text, "en-GB"}
	}
	return Line{text, "en-US"}
}
