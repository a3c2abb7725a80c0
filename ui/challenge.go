package ui

import (
	"hangman/internal/challenge"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// askChallenge starts with the word of the round in hand, once that is no secret.
func (w *window) askChallenge() {
	v := w.session.View()
	secret, level, problem := session.Secret{Language: w.roundLanguage()}, v.Level, problemLabel()
	if v.Over() {
		secret.Word, secret.Clue = v.Word, v.Clue
	}
	fields, word := w.secretFields(&secret, false)
	d := w.stage.NewDialog(say.T("Challenge a friend"), 620)
	d.Open(kit.Column(
		kit.NewLabel(say.T("You get a code to send. Your friend pastes it into Hangman, and can't read the word off it."), kit.Note),
		fields, kit.Field(say.T("Level"), w.levelPicker(&level)), problem,
	), d.Closer(say.T("Cancel"), kit.Plain, nil), kit.NewButton(say.T("Copy the code"), kit.Primary, func() {
		code, err := session.ChallengeCode(secret, level)
		if problem.Text = complaint(err); err != nil {
			d.Refresh()
			return
		}
		d.Close()
		w.app.Clipboard().SetContent(code)
		w.stage.Tell(say.T("The code is copied"), code+"\n\n"+say.T("Paste it into a message to your friend."))
	}))
	w.stage.Focus(word)
}

func (w *window) askCode() {
	q := kit.Question{
		Title: say.T("Play a friend's code"), Note: say.T("Paste or type the code. It starts with H1."), Button: say.T("Play"), Then: w.render,
		Try: func(code string) string { return complaint(w.session.PlayChallenge(code)) },
	}
	if c, err := challenge.Read(w.app.Clipboard().Content()); err == nil {
		q.Suggestion = c.Code()
	}
	w.stage.Ask(q)
}
