package ui

import (
	"strings"

	"hangman/internal/challenge"
	"hangman/internal/kit"
	"hangman/internal/session"
)

// askChallenge starts with the word of the round in hand, once that is no secret.
func (w *window) askChallenge() {
	v := w.session.View()
	secret, level, problem := session.Secret{Language: w.roundLanguage()}, v.Level, problemLabel()
	if v.Over() {
		secret.Word, secret.Clue = v.Word, v.Clue
	}
	fields, word := w.secretFields(&secret, false)
	d := w.stage.NewDialog("Challenge a friend", 620)
	d.Open(kit.Column(
		kit.NewLabel("You get a code to send. Your friend pastes it into Hangman, and can't read the word off it.", kit.Note),
		fields, kit.Field("Level", w.levelPicker(&level)), problem,
	), d.Closer("Cancel", kit.Plain, nil), kit.NewButton("Copy the code", kit.Primary, func() {
		code, err := session.ChallengeCode(secret, level)
		if problem.Text = complaint(err); err != nil {
			d.Refresh()
			return
		}
		d.Close()
		w.app.Clipboard().SetContent(code)
		w.stage.Tell("The code is copied", strings.ReplaceAll(code, "-", " ")+"\n\nPaste it into a message to your friend.")
	}))
	w.stage.Focus(word)
}

func (w *window) askCode() {
	q := kit.Question{
		Title: "Play a friend's code", Note: "Paste or type the code. It starts with H1.", Button: "Play", Then: w.render,
		Try: func(code string) string { return complaint(w.session.PlayChallenge(code)) },
	}
	if c, err := challenge.Read(w.app.Clipboard().Content()); err == nil {
		q.Suggestion = c.Code()
	}
	w.stage.Ask(q)
}
