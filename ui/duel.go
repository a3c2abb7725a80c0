package ui

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"

	"hangman/internal/alphabet"
	"hangman/internal/kit"
	"hangman/internal/session"
)

// secretFields returns the fields for a word that someone else will guess, and the first of them.
func (w *window) secretFields(secret *session.Secret, hidden bool) (fyne.CanvasObject, *kit.Entry) {
	word := kit.NewEntry("A word or a phrase")
	word.Password = hidden
	word.SetText(secret.Word)
	word.OnChanged = setter(&secret.Word)
	return kit.Column(
		kit.Field("Word", word),
		kit.Field("Clue", kit.Filled(&secret.Clue, "If you like")),
		kit.Field("Language", w.languagePicker(secret.Language, setter(&secret.Language)))), word
}

// roundLanguage returns the language of the round in hand.
func (w *window) roundLanguage() alphabet.Language {
	language, _ := alphabet.Lookup(w.session.View().Alphabet.Language())
	return cmp.Or(language, alphabet.Languages()[0])
}

// resumeButton returns the button that goes on with a match, or none if that is finished.
func (w *window) resumeButton(d *kit.Dialog, last session.LastMatch) []*kit.Button {
	if !last.Unfinished {
		return nil
	}
	return []*kit.Button{d.Closer("Resume the last match", kit.Plain, func() { w.try(w.session.ResumeMatch(last)) })}
}

func (w *window) askDuel() {
	last, err := w.session.LastMatch(session.TwoPlayers)
	if !w.check(err) {
		return
	}
	names := []string{"Friend", w.session.Player().Name} // The guesser first.
	copy(names, last.Teams)
	secret, problem := session.Secret{Language: w.roundLanguage()}, problemLabel()
	fields, word := w.secretFields(&secret, true)
	d := w.stage.NewDialog("Two players", 660)
	d.Open(kit.Column(
		kit.NewLabel("One types a hidden word and the other guesses it. Then you swap. Whoever wins a round gets a point.", kit.Note),
		kit.Grid(2, labelled("Sets the first word", kit.Filled(&names[1], "")), labelled("Guesses it", kit.Filled(&names[0], ""))),
		fields, problem,
	), append(w.resumeButton(d, last), d.Closer("Cancel", kit.Plain, nil),
		w.submit(d, "Start", problem, func() error { return w.session.StartDuel(names[1], names[0], secret) }))...)
	w.stage.Focus(word)
}

func (w *window) askNextSecret() {
	match := w.session.View().Match
	secret, problem := session.Secret{Language: w.roundLanguage()}, problemLabel()
	fields, word := w.secretFields(&secret, true)
	d := w.stage.NewDialog(fmt.Sprintf("%s, set a word", match.Teams[match.Turn].Name), 620)
	d.Open(kit.Column(kit.NewLabel(fmt.Sprintf("No peeking, %s!", match.Teams[1-match.Turn].Name), kit.Note), fields, problem),
		d.Closer("Cancel", kit.Plain, nil), w.submit(d, "Start", problem, func() error { return w.session.SwapPlaces(secret) }))
	w.stage.Focus(word)
}
