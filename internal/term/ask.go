package term

import (
	"cmp"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"hangman/internal/say"
)

type answer int

const (
	no answer = iota
	yes
	controls
)

func (c *console) askYesOrNo(question string) bool { return c.askWhether(question, false) == yes }

func (c *console) askWhether(question string, hasControls bool) answer {
	for {
		line, ok := c.ask("\n" + say.F("%s? (y/n)", question) + " ")
		switch line = strings.ToLower(line); {
		case !ok || isAnswer(line, "no", say.T("No")):
			return no
		case isAnswer(line, "yes", say.T("Yes")):
			return yes
		case line == "!" && hasControls:
			return controls
		}
		c.say(say.T("Please answer y or n."))
	}
}

// isAnswer reports whether a line is one of some words, or its first letter.
func isAnswer(line string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(line, word) || strings.EqualFold(line, word[:1]) })
}

// wrap breaks a paragraph to fit an 80-column terminal.
func wrap(text string) string {
	lines := []string{""}
	for word := range strings.SplitSeq(text, " ") { // Not at the spaces that French keeps with its signs.
		if last := &lines[len(lines)-1]; *last == "" || utf8.RuneCountInString(*last+word) < 78 {
			*last = strings.TrimSpace(*last + " " + word)
		} else {
			lines = append(lines, word)
		}
	}
	return strings.Join(lines, "\n")
}

// askUntil asks until accept takes the answer. An empty one stands for the suggestion.
func (c *console) askUntil(label, suggestion string, accept func(answer string) bool) error {
	if suggestion != "" {
		label = say.F("%s (Enter for %s)", label, suggestion)
	}
	for {
		answer, ok := c.ask(say.F("%s:", label) + " ")
		if !ok {
			return io.EOF
		}
		if accept(cmp.Or(answer, suggestion)) {
			return nil
		}
		c.say(say.T("That is not one of the choices."))
	}
}

// askOption takes an option by the start of its name, and returns its index. With none suggested, that is -1.
func (c *console) askOption(label string, options []string, suggested int) (chosen int, err error) {
	suggestion := ""
	if suggested >= 0 {
		suggestion = options[suggested]
	}
	c.say(wrap(say.F("Choices: %s", strings.Join(options, ", "))))
	err = c.askUntil(label, suggestion, func(answer string) bool {
		chosen = slices.IndexFunc(options, func(option string) bool { return strings.EqualFold(option, answer) })
		if chosen < 0 && answer != "" {
			chosen = slices.IndexFunc(options, func(option string) bool {
				return strings.HasPrefix(strings.ToLower(option), strings.ToLower(answer))
			})
		}
		return chosen >= 0
	})
	return max(0, chosen), err
}
