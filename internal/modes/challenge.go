package modes

import (
	"errors"
	"slices"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/profile"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/store"
)

// challenger makes a code that lets a friend play a word. It has no rounds of its own.
type challenger struct{ session *session.Session }

func (*challenger) About() session.About {
	return session.About{
		Name: "make-challenge", Title: say.T("Challenge a friend"),
		Picture: "wrapped-gift", Note: say.T("Send a word as a code, or play one"), Shelf: session.Together,
	}
}

func (*challenger) Describe(*session.View) {}

// Ask starts with the word of the round in hand, once that is no secret.
func (c *challenger) Ask(*library.Category) (*session.Prompt, error) {
	word, v := newSecret(c.session), c.session.View()
	_, level := c.session.Choice()
	if slices.Contains(game.Levels(), v.Level) {
		level = v.Level
	}
	if v.Over() {
		word.entry = v.Entry
	}
	copyCode := func() (*session.Prompt, error) {
		setup, err := game.Supplied(word.entry, word.language, level, false)
		if err != nil {
			return nil, err
		}
		text := code{entry: setup.Entry, language: setup.Language, level: level}.String()
		return &session.Prompt{
			Title: say.T("Your challenge code"), Copy: text,
			Parts:   []session.Part{session.Text{Text: text}, session.Text{Text: say.T("Send it to your friend.")}},
			Actions: []session.Action{{Label: say.T("OK"), Primary: true}},
		}, nil
	}
	parts := []session.Part{note(say.T("You get a code to send. Your friend pastes it into Hangman, and can't read the word off it."))}
	received := &challenge{c.session}
	play := opens(received.About().Title, func() (*session.Prompt, error) { return received.Ask(nil) })
	return &session.Prompt{
		Title:   c.About().Title,
		Parts:   append(append(parts, word.fields(false)...), pickLevel(&level)),
		Actions: []session.Action{cancel(), play, {Label: say.T("Copy the code"), Primary: true, Do: copyCode}},
	}, nil
}

// challenge plays the word of a friend's code, for no points.
type challenge struct{ session *session.Session }

func (*challenge) About() session.About {
	return session.About{Name: profile.Challenge, Title: say.T("Play a friend's code"), Picture: "envelope", Shelf: session.NoShelf}
}

func (*challenge) Describe(v *session.View) { v.Heading = say.T("A friend's challenge") }

func (c *challenge) Ask(*library.Category) (*session.Prompt, error) {
	var typed string
	suggest := func(clipboard string) string {
		if found, err := readCode(clipboard); err == nil {
			return found.String()
		}
		return ""
	}
	return &session.Prompt{
		Title: c.About().Title,
		Parts: []session.Part{
			session.Text{Text: say.T("Paste or type the code. It starts with H1.")},
			session.Field{Label: say.T("Code"), Value: &typed, FromClipboard: suggest},
		},
		Actions: []session.Action{cancel(), primary(say.T("Play"), func() error { return c.play(typed) })},
	}, nil
}

func (c *challenge) Paste(text string) func() (*session.Prompt, error) {
	if _, err := readCode(text); errors.Is(err, errNoCode) {
		return nil
	}
	return session.Then(func() error { return c.play(text) })
}

func (c *challenge) play(text string) error {
	found, err := readCode(text)
	if err != nil {
		return err
	}
	language, ok := alphabet.Lookup(found.language)
	if !ok {
		return errNewerCode
	}
	setup, err := game.Supplied(found.entry, language, found.level, c.session.Profile.Settings.StrictAccents)
	if err != nil {
		return err
	}
	return c.session.Begin(store.Round{Mode: c.About().Name}, setup)
}
