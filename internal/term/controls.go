package term

import (
	"errors"

	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/session"
)

// controls returns the teacher's as a prompt.
func (c *console) controls() (*session.Prompt, error) {
	v := c.session.View()
	actions := []session.Action{{Label: say.T("Back"), Primary: true}}
	if v.Undo != nil {
		actions = append(actions, session.Action{Label: say.T("Undo"), Do: session.Then(v.Undo)})
	}
	return &session.Prompt{Title: say.T("Teacher"), Actions: append(actions, v.Controls...)}, nil
}

func (c *console) takeControl() error {
	if err := c.follow(c.controls()); err != nil {
		return err
	}
	v := c.session.View()
	if v.Controls == nil { // The teacher has left the match.
		return errLeft
	}
	c.say("", v.Heading, phrase.Feedback(v))
	return nil
}

// errLeft ends play when a teacher has gone from a match to something else. Nobody sees it.
var errLeft = errors.New("left")
