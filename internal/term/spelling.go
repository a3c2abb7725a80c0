package term

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/term"

	"hangman/internal/game"
	"hangman/internal/phrase"
	"hangman/internal/say"
)

// spell has the player type the word in hand, until it is right.
func (c *console) spell() error {
	for v := c.session.View(); !v.Over(); v = c.session.View() {
		switch {
		case v.Spelling.WasWrong:
			c.say(figure(v), "")
			wrote, right := say.T("You wrote:"), say.T("It is:")
			width := max(utf8.RuneCountInString(wrote), utf8.RuneCountInString(right))
			line := func(label, text string) string {
				return strings.TrimRight(fmt.Sprintf("%-*s %s", width, label, text), " ")
			}
			if tried, marks := marked(v.Spelling.Correction); strings.Trim(tried, "_") != "" {
				c.say(line(wrote, tried), line("", marks))
			}
			c.say(line(right, v.Spelling.ToCopy))
		case v.Spelling.Glimpse != "":
			c.say(say.F("Look at this word: %s", v.Spelling.Glimpse))
			c.hideAfterEnter()
		default:
			c.showClue(v)
		}
		line, ok := c.ask(phrase.Feedback(v) + " ")
		if !ok {
			return io.EOF
		}
		if err := c.session.Play(parseMove(line, v)); err != nil {
			return err
		}
	}
	return nil
}

// marked writes a try, with _ for each letter that it lacks, and a line with a mark under each fault.
func marked(columns []game.Column) (tried, marks string) {
	for _, column := range columns {
		tried += cmp.Or(column.Tried, "_")
		if column.IsWrong {
			marks += "^"
		} else {
			marks += " "
		}
	}
	return tried, marks
}

// hideAfterEnter clears the screen of a word that is about to be asked for. It does nothing unless someone is at a terminal.
func (c *console) hideAfterEnter() {
	keyboard, isIn := c.In.(*os.File)
	screen, isOut := c.Out.(*os.File)
	if !isIn || !isOut || !term.IsTerminal(int(keyboard.Fd())) || !term.IsTerminal(int(screen.Fd())) {
		return
	}
	c.ask(say.T("Press Enter to cover it.") + " ")
	_, height, _ := term.GetSize(int(screen.Fd()))
	fmt.Fprint(c.out, strings.Repeat("\n", height)) // Unlike an escape, this works in every console.
}

// parseSpelling reads a line while a word is to be spelled.
func parseSpelling(line string) game.Move {
	if line == "?" {
		return game.Move{Action: game.GiveUp}
	}
	return game.Move{Action: game.GuessWord, Text: strings.TrimPrefix(line, "=")}
}
