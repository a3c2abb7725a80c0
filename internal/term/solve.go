package term

import (
	"strconv"
	"strings"

	"hangman/internal/alphabet"
	"hangman/internal/launch"
	"hangman/internal/library"
	"hangman/internal/plain"
	"hangman/internal/say"
	"hangman/internal/solver"
)

type solveCommand struct {
	Dict   string `placeholder:"FILE" help:"Know only the words of this file, all equally likely."`
	Assume string `enum:"listed,unlisted,either" default:"either" help:"Whether the word is in the dictionary: listed, unlisted or either."`
	Lang   string `placeholder:"CODE" help:"The language of the file, such as fr."`
	launch.Reading
}

// Help is for kong.
func (solveCommand) Help() string {
	return say.T("Each input line is PATTERN MISSED LEFT, such as '_pp_e xz 6', with - for no misses. LEFT is the number of misses that would lose.")
}

// Run answers every line with one line, so that a script never waits in vain: "?" for one that makes no sense.
func (cmd solveCommand) Run(c *console) error {
	guesser, keys, err := cmd.load(c)
	if err != nil {
		return err
	}
	assumptions := map[string]solver.Assume{"listed": solver.Listed, "unlisted": solver.Unlisted, "either": solver.Either}
	bad := 0
	for number := 1; ; number++ {
		line, ok := c.ask("")
		if !ok {
			break
		} else if line == "" {
			continue
		}
		var advice solver.Advice
		position, err := parsePosition(line, keys)
		if err == nil {
			advice, err = guesser.Advise(position, assumptions[cmd.Assume])
		}
		if err != nil {
			c.tell(say.F("line %d: %v", number, err))
			advice.Letter = '?'
			bad++
		}
		c.say(string(advice.Letter))
	}
	if bad > 0 {
		return say.Errorf("%d of the lines could not be answered", bad)
	}
	return nil
}

func (cmd solveCommand) load(c *console) (*solver.Solver, alphabet.Alphabet, error) {
	if cmd.Dict == "" {
		return solver.English(), alphabet.English().Alphabet(false), nil
	}
	list, err := cmd.Read(cmd.Dict, cmd.Lang)
	if err != nil {
		return nil, alphabet.Alphabet{}, err
	}
	c.report(list)
	keys := library.KeysFor(list.Language, list.Entries, false)
	words := make([]string, len(list.Entries))
	for i, entry := range list.Entries {
		words[i] = keys.Spell(entry.Text)
	}
	return solver.New(words), keys, nil
}

// parsePosition reads a line from its end, since the pattern of a phrase has spaces.
func parsePosition(line string, keys alphabet.Alphabet) (solver.Position, error) {
	fields := strings.Fields(plain.Line(line))
	n := len(fields)
	if n < 3 {
		return solver.Position{}, say.Error("it is not PATTERN MISSED LEFT, such as: _pp_e xz 6")
	}
	left, err := strconv.Atoi(fields[n-1])
	if err != nil {
		return solver.Position{}, say.Errorf("%q is not a number of guesses left", fields[n-1])
	}
	p := solver.Position{Pattern: keys.Spell(strings.Join(fields[:n-2], " ")), Left: left}
	if missed := fields[n-2]; missed != "-" {
		p.Missed = keys.Spell(missed)
		if strings.ContainsFunc(p.Missed, func(r rune) bool { return !alphabet.IsLetter(r) }) {
			return p, say.Errorf("the misses %q are not letters, or - for none", missed)
		}
	}
	return p, nil
}
