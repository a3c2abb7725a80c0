// Package term is the game for terminals, screen readers and scripts.
package term

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"github.com/alecthomas/kong"

	"hangman/internal/launch"
)

const program = "hangman-cli"

// Terminal is the world that a command runs in.
type Terminal struct {
	In       io.Reader
	Out, Err io.Writer
	Random   *rand.Rand
}

type commands struct {
	Play       playCommand       `cmd:"" default:"withargs" help:"Play, one guess a line. This is the default."`
	Categories categoriesCommand `cmd:"" help:"List the categories: name, language and number of words."`
	Words      wordsCommand      `cmd:"" help:"List the words of a category, with their clues."`
	Version    kong.VersionFlag  `help:"Show the version."`
}

// Run carries out a command line, and returns the exit status.
func (t Terminal) Run(args []string) int {
	call, err := launch.Parse(&commands{}, program, args, t.Out)
	if call != nil {
		c := &console{Terminal: t, in: bufio.NewReader(t.In), out: bufio.NewWriter(t.Out)}
		err = errors.Join(call.Run(c), c.out.Flush(), c.failure)
	}
	return launch.Status(program, err, t.Err)
}

// console is a terminal in use. A write that fails is reported once, at the end.
type console struct {
	Terminal
	in      *bufio.Reader
	out     *bufio.Writer
	failure error // Of reading.
}

func (c *console) say(lines ...string) {
	for _, line := range lines {
		fmt.Fprintln(c.out, line)
	}
}

// ask shows all that has been said and a prompt, and returns the next line. It
// returns false at the end of the input.
func (c *console) ask(prompt string) (string, bool) {
	fmt.Fprint(c.out, prompt)
	if c.out.Flush() != nil {
		return "", false
	}
	line, err := c.in.ReadString('\n')
	if err != nil && !errors.Is(err, io.EOF) {
		c.failure = fmt.Errorf("reading the input: %w", err)
	}
	if line == "" && prompt != "" {
		c.say("")
	}
	return strings.TrimSpace(line), line != ""
}
