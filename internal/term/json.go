package term

import (
	"hangman/internal/game"
	"hangman/internal/phrase"
	"hangman/internal/pictures"
	"hangman/internal/session"
)

// report is one line of play --json. Scripts depend on its fields.
type report struct {
	Result  string     `json:"result"`
	State   game.State `json:"state"`
	Pattern string     `json:"pattern"`
	Left    int        `json:"left"`
	Unused  []string   `json:"unused"`
	Word    string     `json:"word,omitempty"`
	Clue    *string    `json:"clue,omitempty"`    // Always there at the end, even if it is empty.
	Picture string     `json:"picture,omitempty"` // An emoji, which is shown when the clue is.
	Step    int        `json:"step,omitempty"`    // The word's number in a journey.
}

func (c *console) playJSON(s *session.Session) error {
	if choice := s.View().Choice; choice != nil {
		if err := choice.Offers[0].Take(); err != nil {
			return err
		}
	}
	for v := start(s.View()); ; v = s.View() {
		if v.CaughtUp {
			c.tell(phrase.CaughtUp())
		}
		if err := c.json().Encode(newReport(v)); err != nil || v.Over() {
			return err
		}
		line, ok := c.ask("")
		if !ok {
			return nil
		}
		if err := s.Play(parseMove(line, v)); err != nil {
			return err
		}
	}
}

// start makes a resumed round begin with "start", like any other.
func start(v session.View) session.View {
	v.Last = game.Turn{}
	return v
}

func newReport(v session.View) report {
	r := report{Result: resultName(v.Last.Result), State: v.State, Pattern: v.Pattern, Left: v.Left, Unused: []string{}, Word: v.Entry.Text}
	if v.Trail != nil {
		r.Step = v.Trail.Step
	}
	r.Picture = pictures.Emoji(v.Entry.Picture)
	if v.CaughtUp { // The line was not played.
		r.Result = "invalid"
	}
	for _, key := range v.Unused {
		r.Unused = append(r.Unused, string(key))
	}
	if v.Over() || v.Entry.Clue+v.Entry.Picture != "" {
		r.Clue = &v.Entry.Clue
	}
	return r
}

func resultName(result game.Result) string {
	switch result {
	case game.Start:
		return "start"
	case game.Hit:
		return "hit"
	case game.Miss, game.Miscopied:
		return "miss"
	case game.Hint:
		return "hint"
	case game.Repeat:
		return "repeat"
	default:
		return "invalid"
	}
}
