package term

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hangman/internal/catalog"
	"hangman/internal/game"
	"hangman/internal/launch"
	"hangman/internal/phrase"
	"hangman/internal/session"
)

type playCommand struct {
	launch.Round
	Seed *int64 `placeholder:"N" help:"Deal the same words every time, for no points."`
	JSON bool   `name:"json" help:"Play one round with no questions, and answer each line with a JSON object."`
}

func (p playCommand) Run(c *console) error {
	s := session.New(catalog.New(), c.Random)
	if err := p.Choose(s); err != nil {
		return err
	}
	if p.Seed != nil {
		s.Seed(*p.Seed)
	}
	asks := !p.JSON && p.Category == "" && p.Word == nil
	if asks {
		if c.welcome(); !c.askCategory(s) {
			return nil
		}
	}
	if err := p.Deal(s); err != nil {
		return err
	}
	if p.JSON {
		return c.playJSON(s)
	}
	if !asks {
		c.welcome()
	}
	for c.playRound(s) && c.askAgain() {
		if err := s.Deal(); err != nil {
			return err
		}
	}
	c.say("Thanks for playing!")
	return nil
}

// parseMove reads a line of input, in either form of play.
func parseMove(line string) game.Move {
	if word, ok := strings.CutPrefix(line, "="); ok {
		return game.Move{Action: game.GuessWord, Text: word}
	}
	switch line {
	case "?":
		return game.Move{Action: game.ShowClue}
	case "+":
		return game.Move{Action: game.RevealLetter}
	}
	return game.Move{Action: game.GuessLetter, Text: line}
}

func (c *console) welcome() {
	c.say("Welcome to Hangman!", "", wrap(phrase.Rules), "",
		"Type a letter and press Enter, or:",
		fmt.Sprintf("  ?      to see the clue (%d points)", game.CluePrice),
		fmt.Sprintf("  +      to reveal a letter (%d points)", game.RevealPrice),
		"  =word  to guess the whole word", "", wrap(phrase.Scoring()))
}

// askCategory offers the categories of the current language, and takes any by its name.
func (c *console) askCategory(s *session.Session) bool {
	var offered []*catalog.Category
	var entries []string
	for _, category := range s.Catalog().All() {
		if category.Language == s.Category().Language {
			offered = append(offered, category)
			entries = append(entries, fmt.Sprintf("%3d %-21s", len(offered), category.Title))
		}
	}
	c.say("")
	for row := range slices.Chunk(entries, 3) {
		c.say(strings.TrimRight(strings.Join(row, " "), " "))
	}
	for {
		answer, ok := c.ask(fmt.Sprintf("\nChoose a category by number or name (Enter for %s): ", s.Category().Title))
		if !ok || answer == "" {
			return ok
		}
		if n, err := strconv.Atoi(answer); err == nil && 1 <= n && n <= len(offered) {
			answer = offered[n-1].Name
		}
		category, err := s.Catalog().Find(answer, "")
		if err == nil {
			s.Choose(category, s.Level())
			return true
		}
		c.say(phrase.Sentence(err))
	}
}

// playRound returns false if the input ends before the round does.
func (c *console) playRound(s *session.Session) bool {
	v := s.View()
	c.say("", strings.TrimPrefix(fmt.Sprintf("%s. The word has %s.", v.Title, phrase.Length(v)), ". "))
	for !v.Over() {
		c.showRound(v)
		line, ok := c.ask("Your guess: ")
		if !ok {
			return false
		}
		s.Play(parseMove(line))
		v = s.View()
		c.say("", phrase.Feedback(v))
	}
	c.say(figure(v), "")
	if v.State == game.Won {
		c.say("You win! " + phrase.Verdict(v))
	} else {
		c.say("You lose. " + phrase.Verdict(v))
	}
	c.say("The word was: " + v.Word)
	c.showClue(v)
	c.say(phrase.Earned(v) + " · " + phrase.Standing(v))
	return true
}

func (c *console) showRound(v session.View) {
	c.say(figure(v), "", "Word: "+phrase.Spaced(v))
	c.showClue(v)
	c.say("Unused letters: "+string(v.Unused), phrase.Left(v))
}

func (c *console) showClue(v session.View) {
	if v.Clue != "" {
		c.say("Clue: " + v.Clue)
	}
}

func (c *console) askAgain() bool {
	for {
		answer, ok := c.ask("\nPlay again? (y/n) ")
		switch answer = strings.ToLower(answer); {
		case !ok || answer == "n" || answer == "no":
			return false
		case answer == "y" || answer == "yes":
			return true
		}
		c.say("Please answer y or n.")
	}
}

// wrap breaks a paragraph to fit an 80-column terminal.
func wrap(text string) string {
	lines := []string{""}
	for word := range strings.FieldsSeq(text) {
		if last := &lines[len(lines)-1]; len(*last)+len(word) < 78 {
			*last = strings.TrimSpace(*last + " " + word)
		} else {
			lines = append(lines, word)
		}
	}
	return strings.Join(lines, "\n")
}
