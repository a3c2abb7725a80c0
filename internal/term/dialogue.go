package term

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hangman/internal/catalog"
	"hangman/internal/game"
	"hangman/internal/phrase"
	"hangman/internal/session"
)

func (c *console) welcome() {
	c.say("Welcome to Hangman!", "", wrap(phrase.Rules()), "",
		"Type a letter and press Enter, or:",
		fmt.Sprintf("  ?      to see the clue (%d points)", game.CluePrice),
		fmt.Sprintf("  +      to reveal a letter (%d points)", game.RevealPrice),
		"  =word  to guess the whole word", "", wrap(phrase.Scoring()))
}

// askCategory offers the categories of the current language, and takes any by its name.
// It returns nil at the end of the input.
func (c *console) askCategory(s *session.Session) *catalog.Category {
	var offered []*catalog.Category
	var entries []string
	for _, category := range s.Catalog().All() {
		if category.Language == s.Category().Language || category.Group == catalog.Own {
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
		if !ok {
			return nil
		} else if answer == "" {
			return s.Category()
		}
		if n, err := strconv.Atoi(answer); err == nil && 1 <= n && n <= len(offered) {
			answer = offered[n-1].Name
		}
		category, err := s.Catalog().Find(answer, "")
		if err == nil {
			return category
		}
		c.say(phrase.Sentence(err))
	}
}

func (c *console) playRounds(s *session.Session) error {
	for {
		v := s.View()
		if !v.Mode.IsClassic() {
			c.say("", phrase.ModeName(v))
		}
		c.say("", strings.TrimPrefix(fmt.Sprintf("%s. The word has %s.", v.Title, phrase.Length(v)), ". "))
		for !v.Over() {
			c.showRound(v)
			line, ok := c.ask("Your guess: ")
			if !ok {
				c.say("Thanks for playing! To carry on with this word: hangman-cli play --resume")
				return nil
			}
			if err := s.Play(parseMove(line)); err != nil {
				return err
			}
			v = s.View()
			c.say("", phrase.Feedback(v))
		}
		if c.showEnd(v); !c.askAgain() {
			c.say("Thanks for playing!")
			return nil
		}
		if err := s.Deal(); err != nil {
			return err
		}
	}
}

func (c *console) showEnd(v session.View) {
	c.say(figure(v), "")
	if v.State == game.Won {
		c.say("You win! " + phrase.Verdict(v))
	} else {
		c.say("You lose. " + phrase.Verdict(v))
	}
	c.say("The word was: " + v.Word)
	c.showClue(v)
	c.say(phrase.Earned(v) + " · " + phrase.Standing(v))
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
