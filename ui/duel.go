package ui

import (
	"cmp"

	"fyne.io/fyne/v2"

	"hangman/internal/alphabet"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// secretFields returns the fields for a word that someone else will guess, and the first of them.
func (w *window) secretFields(secret *session.Secret, hidden bool) (fyne.CanvasObject, *kit.Entry) {
	word := kit.NewEntry(say.T("A word or a phrase"))
	word.Password = hidden
	word.SetText(secret.Word)
	word.OnChanged = setter(&secret.Word)
	return kit.Column(
		kit.Field(say.T("Word"), word),
		kit.Field(say.T("Clue"), kit.Filled(&secret.Clue, say.T("If you like"))),
		kit.Field(say.T("Language"), w.languagePicker(secret.Language, setter(&secret.Language)))), word
}

// roundLanguage returns the language of the round in hand.
func (w *window) roundLanguage() alphabet.Language {
	language, _ := alphabet.Lookup(w.session.View().Alphabet.Language())
	return cmp.Or(language, alphabet.English())
}

// resumeButton returns the button that goes on with a match, or none if that is finished.
func (w *window) resumeButton(d *kit.Dialog, last session.LastMatch) []*kit.Button {
	if !last.Unfinished {
		return nil
	}
	return []*kit.Button{d.Closer(say.T("Resume the last match"), kit.Plain, func() { w.enter(w.session.ResumeMatch(last)) })}
}

// replacing warns that a new match takes the place of an unfinished one, if there is one.
func replacing(last session.LastMatch) *kit.Label {
	label := kit.NewLabel("", kit.Note.In(kit.Bad))
	if last.Unfinished {
		label.Text = say.T("Once a new match starts, the last one can't be resumed.")
	}
	return label
}

func (w *window) askDuel() {
	last, err := w.session.LastMatch(session.TwoPlayers)
	if !w.check(err) {
		return
	}
	names := []string{say.T("Friend"), w.session.Player().Name} // The guesser first.
	copy(names, last.Teams)
	secret, problem := session.Secret{Language: w.roundLanguage()}, problemLabel()
	fields, word := w.secretFields(&secret, true)
	d := w.stage.NewDialog(say.T("Two players"), 660)
	d.Open(kit.Column(
		kit.NewLabel(say.T("One types a hidden word and the other guesses it. Then you swap. Whoever wins a round gets a point."), kit.Note),
		kit.Grid(2, labelled(say.T("Sets the first word"), kit.Filled(&names[1], "")), labelled(say.T("Guesses it"), kit.Filled(&names[0], ""))),
		fields, replacing(last), problem,
	), append(w.resumeButton(d, last), d.Closer(say.T("Cancel"), kit.Plain, nil),
		w.submit(d, say.T("Start"), problem, func() error { return w.session.StartDuel(names[1], names[0], secret) }))...)
	w.stage.Focus(word)
}

func (w *window) askNextSecret() {
	match := w.session.View().Match
	secret, problem := session.Secret{Language: w.roundLanguage()}, problemLabel()
	fields, word := w.secretFields(&secret, true)
	d := w.stage.NewDialog(say.F("%s, set a word", match.Teams[match.Turn].Name), 620)
	d.Open(kit.Column(kit.NewLabel(say.F("No peeking, %s!", match.Teams[1-match.Turn].Name), kit.Note), fields, problem),
		d.Closer(say.T("Cancel"), kit.Plain, nil), w.submit(d, say.T("Start"), problem, func() error { return w.session.SwapPlaces(secret) }))
	w.stage.Focus(word)
}
