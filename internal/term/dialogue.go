package term

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"hangman/internal/game"
	"hangman/internal/phrase"
	"hangman/internal/pictures"
	"hangman/internal/say"
	"hangman/internal/session"
)

func (c *console) welcome() {
	v := c.session.View()
	c.say(say.T("Welcome to Hangman!"), "", wrap(phrase.Rules()), "", say.T("Type a letter and press Enter, or:"))
	if v.HasBag {
		c.say(say.T("  =word  to guess the whole word"), say.T("  a sign to use what is in your bag"), "",
			wrap(say.T("Misses carry over from word to word, and each word that you solve rubs some out and wins its prize.")))
		return
	}
	if isDealt := len(v.Cells) > 0; !isDealt || len(v.Hints) > 0 {
		c.say(say.T("  ?      to see the clue"), say.T("  +      to reveal a letter"))
	}
	c.say(say.T("  =word  to guess the whole word"), "", wrap(phrase.Scoring()))
}

// playRounds plays until the player has had enough, or a prompt leads to no new round.
func (c *console) playRounds() error {
	var v session.View // That of the last round's end.
	for now := c.session.View(); now.ID != v.ID || now.Choice != nil || now.Verdict != v.Verdict; now = c.session.View() {
		if err := c.playRound(); errors.Is(err, errLeft) {
			break
		} else if err != nil {
			return err
		}
		v = c.session.View()
		c.showEnd(v)
		answer := c.askWhether(v.Next.Label, v.Controls != nil)
		if answer == no {
			break
		}
		next := v.Next.Do
		if answer == controls {
			next = c.controls
			v = session.View{} // The round may be the same one.
		}
		if err := c.follow(next()); err != nil {
			return err
		}
	}
	c.say(say.T("Thanks for playing!"))
	return nil
}

func (c *console) playRound() error {
	v := c.session.View()
	if v.Heading != "" {
		c.say("", v.Heading)
	}
	if v.Progress != nil {
		c.say(say.F("Step %d of %d", v.Progress.Done+1, v.Progress.All))
	}
	if v.Spelling != nil {
		return c.spell()
	}
	if v.Choice != nil {
		if err := c.choose(v); err != nil {
			return err
		}
		v = c.session.View()
	}
	if v.Title != "" {
		c.say("", v.Title+". "+say.F("The word has %s.", phrase.Length(v)))
	} else {
		c.say("", say.F("The word has %s.", phrase.Length(v)))
	}
	if v.Greeting != "" && !v.Over() {
		c.say(v.Greeting)
	}
	if v.Controls != nil {
		c.say(say.T("Type ! for the teacher's controls."))
	}
	for ; !v.Over(); v = c.session.View() {
		c.say(figure(v), "", say.F("Word: %s", phrase.Spaced(v)))
		turn := c.takeGuess
		if v.Question != nil {
			turn = c.takeAnswer
		}
		if err := turn(v); err != nil {
			return err
		}
	}
	return nil
}

func (c *console) choose(v session.View) error {
	c.say(v.Choice.Title + " · " + phrase.Left(v))
	c.showHints(v)
	for i, offer := range v.Choice.Offers {
		c.say(fmt.Sprintf("  %d  %s · %s · %s · %s", i+1, offer.Title, strings.Repeat("*", offer.Stars), offer.About, say.F("Prize: %s", offer.Prize)))
	}
	var chosen int
	err := c.askUntil(say.T("Your choice"), "1", func(answer string) bool {
		chosen, _ = strconv.Atoi(answer)
		return 1 <= chosen && chosen <= len(v.Choice.Offers)
	})
	if err != nil {
		return err
	}
	return v.Choice.Offers[chosen-1].Take()
}

// showHints lists what is in a bag, and the hints that have a price.
func (c *console) showHints(v session.View) {
	var hints []string
	for _, hint := range v.Hints {
		if v.HasBag || hint.Price != "" {
			hints = append(hints, fmt.Sprintf("%c %s", phrase.HintKinds()[hint.Action].Sign, phrase.Hint(hint)))
		}
	}
	if len(hints) > 0 {
		c.say(say.F("Hints: %s", strings.Join(hints, " · ")))
	}
}

func (c *console) takeGuess(v session.View) error {
	if v.Host != nil {
		c.say(v.Host.Says)
	}
	c.showClue(v)
	c.showHints(v)
	c.say(say.F("Unused letters: %s", string(v.Unused)), phrase.Left(v))
	if v.Timer != nil {
		c.say(say.F("Time left: %s", phrase.Clock(v.Timer.Left)))
	}
	asked := c.World.Now()
	line, ok := c.ask(say.T("Your guess:") + " ")
	if !ok {
		return io.EOF
	}
	if line == "!" && v.Controls != nil {
		return c.takeControl()
	}
	if v.Timer != nil {
		if err := v.Timer.Elapse(c.World.Now().Sub(asked)); err != nil || c.session.View().Over() {
			return err
		}
	}
	if err := c.session.Play(parseMove(line, v)); err != nil {
		return err
	}
	c.say("", phrase.Feedback(c.session.View()))
	return nil
}

// takeAnswer has the player say where the computer's letter belongs.
func (c *console) takeAnswer(v session.View) error {
	advice := v.Question.Think()
	c.say(phrase.Left(v), wrap(phrase.Thoughts(advice.Fitting, advice.Likeliest)))
	if misses := phrase.Missed(v); misses != "" {
		c.say(misses)
	}
	if advice.Word != "" {
		return v.Question.Confirm(advice.Word, c.askYesOrNo(say.F("Is it %s", strings.ToUpper(advice.Word))))
	}
	var failure error
	label := say.F("Where is the letter %c? Type its places, such as 1 4, or undo", advice.Letter)
	none := say.T("none")
	err := c.askUntil(label, none, func(answer string) bool {
		if answer == "undo" && v.Question.Undo != nil {
			v.Question.Undo()
			return true
		}
		var places []int
		for field := range strings.FieldsSeq(strings.TrimPrefix(strings.TrimPrefix(answer, none), "none")) {
			place, _ := strconv.Atoi(field)
			if place < 1 || place > len(v.Cells) || v.Cells[place-1].Found {
				return false
			}
			places = append(places, place-1)
		}
		failure = v.Question.Answer(advice.Letter, places)
		return true
	})
	return cmp.Or(err, failure)
}

func (c *console) showEnd(v session.View) {
	c.say(figure(v), "")
	if v.Question != nil {
		c.say(v.Verdict)
		return
	}
	outcome := say.T("You lose.")
	if v.State == game.Won {
		outcome = say.T("You win!")
	}
	c.say(outcome+" "+phrase.Verdict(v), say.F("The word was: %s", v.Entry.Text))
	c.showClue(v)
	if v.Host != nil {
		c.say(wrap(v.Host.Says))
	}
	if v.Trail != nil && v.Trail.News != "" {
		c.say(v.Trail.News)
	}
	for _, fact := range v.Facts {
		c.say(say.F("%s:", fact.Name) + " " + fact.Value)
	}
	standing := []string{phrase.Earned(v)}
	if v.Scoreboard == nil {
		standing = append(standing, phrase.Standing(v))
	}
	for _, team := range cmp.Or(v.Scoreboard, &session.Scoreboard{}).Teams {
		standing = append(standing, fmt.Sprint(team.Name, " ", team.Points))
	}
	c.say(strings.Join(standing, " · "))
}

func (c *console) showClue(v session.View) {
	if clue := strings.TrimSpace(pictures.Emoji(v.Entry.Picture) + " " + v.Entry.Clue); clue != "" {
		c.say(say.F("Clue: %s", clue))
	}
}
