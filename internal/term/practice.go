package term

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"hangman/internal/launch"
	"hangman/internal/library"
	"hangman/internal/phrase"
	"hangman/internal/pictures"
	"hangman/internal/profile"
	"hangman/internal/profile/memory"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/store"
)

type practiceCommand struct {
	Category string `arg:"" optional:"" help:"The category, list or folder."`
	Lost     bool   `help:"Take the words that were lost in ordinary play, in place of a category."`
	Lang     string `placeholder:"CODE" help:"The language of the category, such as fr."`
	Player   string `placeholder:"NAME" help:"Practise as this player, who is added if new."`
	Test     string `placeholder:"DATE" help:"Have every word ready by this date, such as 2027-01-15, or say none."`
	Anyway   bool   `xor:"anyway" help:"Have a sitting even if no word is due."`
	Status   bool   `xor:"anyway,json" help:"Print a line for each word: the word, new, learning or known, and the date that it is due."`
	JSON     bool   `name:"json" xor:"json" help:"Ask no questions, and answer each line with a JSON object."`
}

func (p practiceCommand) Run(c *console) error {
	s, err := c.open()
	if err != nil {
		return err
	}
	test, err := p.testDate(memory.DateOf(s.Now()))
	if err != nil {
		return launch.WrongCall{Cause: err}
	}
	category, err := p.choose(c)
	if err == nil && p.Test != "" {
		err = s.SetTest(category, test)
	}
	if err != nil {
		return err
	}
	if p.Status {
		return c.showStatus(category)
	}
	begun, err := s.Modes.Named(profile.Practice).(session.Tutor).Teach(category, p.Anyway)
	switch {
	case err != nil:
		return err
	case p.JSON:
		return c.practiseJSON(category, begun)
	case !begun:
		course, err := s.Course(category)
		tally := course.Tally()
		c.say(phrase.Known(tally)+". "+say.T("Nothing is due.")+" "+phrase.Outlook(tally, course.Today), say.T("To practise now, add --anyway."))
		return err
	}
	c.say(wrap(say.T("A new word is a round of hangman: type a letter, or =word. After that you spell it: type the word, or ? if you don't know.")))
	if err = c.practise(); errors.Is(err, io.EOF) {
		c.say(say.T("Thanks for practising! The same command goes on from here."))
		return nil
	}
	return err
}

func (p practiceCommand) testDate(today memory.Date) (memory.Date, error) {
	if p.Test == "" || strings.EqualFold(p.Test, "none") {
		return 0, nil
	}
	date, err := memory.ParseDate(p.Test)
	if err != nil {
		return 0, say.Errorf("--test takes a date such as %s, or none, and %q is neither", today+7, p.Test)
	} else if date < today {
		return 0, say.Errorf("the test's date, %s, has passed", date)
	}
	return date, nil
}

// choose joins the player, and returns the category. It checks the call first, so that a wrong one adds no player.
func (p practiceCommand) choose(c *console) (category *library.Category, err error) {
	s := c.session
	language, err := launch.Language(p.Lang)
	switch {
	case err != nil:
		return nil, err
	case p.Lost == (p.Category != ""):
		err = say.Error("name one category to practise, or give --lost")
	case !p.Lost:
		category, err = s.Library.Find(p.Category, language.Code)
	}
	if err == nil && (p.Status || p.Lost) {
		err = c.requirePlayer(p.Player)
	}
	if err == nil && p.Player != "" {
		_, err = store.CleanName(p.Player)
	}
	if err != nil {
		return nil, launch.WrongCall{Cause: err}
	}
	if err := s.Join(p.Player); err != nil || !p.Lost {
		return category, err
	}
	if category, err = s.LostWords(); category == nil && err == nil {
		err = say.Errorf("%s has lost no words", s.Profile.Player.Name)
	}
	return category, err
}

func (c *console) showStatus(category *library.Category) error {
	course, err := c.session.Course(category)
	if err != nil {
		return err
	}
	for _, word := range course.InOrder() {
		c.say(fmt.Sprintf("%s\t%s\t%s", word.Entry.Text, word.Memory.State(), word.Due))
	}
	return nil
}

// isFinished reports whether a sitting has ended, or has been replaced by one in another program.
func isFinished(v session.View) bool { return v.Progress == nil || v.Progress.Done == v.Progress.All }

// practise plays a sitting with no question between its rounds, and shows its summary.
func (c *console) practise() error {
	for {
		if err := c.playRound(); err != nil {
			return err
		}
		v := c.session.View()
		if v.Progress == nil {
			return say.Error("another sitting has begun since this one")
		}
		c.say(phrase.Verdict(v)+" · "+v.Entry.Text, v.Reward)
		if v.Spelling == nil || v.Spelling.WasWrong {
			c.hideAfterEnter()
		}
		summary, err := v.Next.Do()
		if err != nil {
			return err
		}
		if summary != nil {
			c.say("", summary.Title)
			for _, part := range summary.Parts {
				if _, err := c.askPart(part); err != nil {
					return err
				}
			}
			return nil
		}
	}
}

// sittingReport is one line of practice --json. Scripts depend on its fields.
type sittingReport struct {
	Result string `json:"result"`
	State  string `json:"state"`
	// Answer is the word that the line has just ended, or that is to be copied.
	Answer string `json:"answer,omitempty"`
	*inHand
	*outcome
}

type inHand struct {
	Task    string `json:"task"`
	Clue    string `json:"clue"`
	Picture string `json:"picture,omitempty"`
	Glimpse string `json:"glimpse,omitempty"`
	Pattern string `json:"pattern,omitempty"`
	Left    int    `json:"left,omitempty"`
	Step    int    `json:"step"`
	Steps   int    `json:"steps"`
}

type outcome struct {
	Known int    `json:"known"`
	Words int    `json:"words"`
	Next  string `json:"next"`
}

func (c *console) practiseJSON(category *library.Category, begun bool) error {
	s := c.session
	r := sittingReport{Result: "start", State: "playing"}
	for begun && !isFinished(s.View()) {
		if v := s.View(); v.Over() {
			if _, err := v.Next.Do(); err != nil {
				return err
			}
			continue
		}
		v := s.View()
		r.inHand = newInHand(v)
		if r.Task == "copy" {
			r.Answer = v.Spelling.ToCopy
		}
		if err := c.json().Encode(r); err != nil {
			return err
		}
		line, ok := c.ask("")
		if !ok {
			return nil
		}
		if err := s.Play(parseMove(line, v)); err != nil {
			return err
		}
		after := newReport(s.View())
		r.Result, r.Answer = after.Result, after.Word
	}
	course, err := s.Course(category)
	if err != nil {
		return err
	}
	tally := course.Tally()
	return c.json().Encode(sittingReport{Result: r.Result, State: "done", Answer: r.Answer, outcome: &outcome{tally.Known, tally.All(), tally.Next.String()}})
}

func newInHand(v session.View) *inHand {
	h := &inHand{Task: "spell", Clue: v.Entry.Clue, Picture: pictures.Emoji(v.Entry.Picture), Step: v.Progress.Done + 1, Steps: v.Progress.All}
	switch {
	case v.Spelling == nil:
		h.Task = "guess"
		h.Pattern = v.Pattern
		h.Left = v.Left
	case v.Spelling.WasWrong:
		h.Task = "copy"
	default:
		h.Glimpse = v.Spelling.Glimpse
	}
	return h
}
