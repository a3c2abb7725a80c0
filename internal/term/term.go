// Package term is the game for terminals, screen readers and scripts.
package term

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/alecthomas/kong"
	"golang.org/x/term"

	"hangman/internal/launch"
	"hangman/internal/plain"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/store"
)

const program = "hangman-cli"

// Terminal is the world that a command runs in.
type Terminal struct {
	In       io.Reader
	Out, Err io.Writer
	World    session.World
}

type commands struct {
	Play       playCommand       `cmd:"" default:"withargs" help:"Play, one guess a line. This is the default."`
	Practice   practiceCommand   `cmd:"" help:"Practise a category for one sitting, or show what is known of it."`
	Categories categoriesCommand `cmd:"" help:"List the categories: name, language and number of words."`
	Words      wordsCommand      `cmd:"" help:"List the words of a category or a file, with their clues."`
	Import     importCommand     `cmd:"" help:"Store the words of a file as a category."`
	Handout    handoutCommand    `cmd:"" help:"Write a category as homework, or as sheets to print."`
	Results    resultsCommand    `cmd:"" help:"Mark the result codes in any text: pupil, list, words right and words in all."`
	Stats      statsCommand      `cmd:"" help:"Show a player's statistics."`
	Solve      solveCommand      `cmd:"" help:"Print the best letter for each position on the input."`
	Version    kong.VersionFlag  `help:"Show the version."`
}

// Run carries out a command line, and returns the exit status.
func (t Terminal) Run(args []string) int {
	say.Use(t.World.Locale)
	var given commands
	call, err := launch.Parse(&given, program, args, t.Out)
	if call != nil {
		// What a script reads is the same in every language, and so are the default category and the first player's name.
		if given.Play.JSON || given.Practice.JSON || given.Stats.JSON || call.Command() == "categories" {
			say.Use("en")
		}
		c := &console{Terminal: t, in: bufio.NewReader(t.In), out: bufio.NewWriter(t.Out)}
		err = errors.Join(call.Run(c), c.close())
	}
	return launch.Status(program, err, t.Err)
}

// console is a terminal in use. A write that fails is reported once, at the end.
type console struct {
	Terminal
	in      *bufio.Reader
	out     *bufio.Writer
	failure error // Of reading.
	session *session.Session
	warned  bool
}

// open starts the command's session.
func (c *console) open() (s *session.Session, err error) {
	c.session, err = session.Open(c.World)
	return c.session, err
}

// requirePlayer fails if a name is given that no player has.
func (c *console) requirePlayer(name string) error {
	if _, err := c.session.Profile.Find(name); name != "" && errors.Is(err, store.ErrNoPlayer) {
		return say.Errorf("%w as %q", err, name)
	}
	return nil
}

func (c *console) close() error {
	err := errors.Join(c.failure, c.flush())
	if c.session != nil {
		err = errors.Join(err, c.session.Store.Close())
	}
	return err
}

// flush shows all that has been said, and any news of the data file.
func (c *console) flush() error {
	if c.session != nil {
		for _, notice := range c.session.Store.TakeNotices() {
			c.tell(notice)
		}
		if warning := c.session.Store.Warning(); warning != "" && !c.warned {
			c.tell(warning)
			c.warned = true
		}
	}
	return c.out.Flush()
}

// tell writes a message, which is no part of the results.
func (c *console) tell(message string) { fmt.Fprintf(c.Err, "%s: %s\n", program, plain.Line(message)) }

func (c *console) json() *json.Encoder {
	encoder := json.NewEncoder(c.out)
	encoder.SetEscapeHTML(false)
	return encoder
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
	if c.flush() != nil {
		return "", false
	}
	line, err := c.in.ReadString('\n')
	if err != nil && !errors.Is(err, io.EOF) {
		c.failure = say.Errorf("reading the input: %w", err)
	}
	if line == "" && prompt != "" {
		c.say("")
	}
	return strings.TrimSpace(line), line != ""
}

// askHidden is ask for a secret: a terminal does not show what is typed.
func (c *console) askHidden(prompt string) (string, bool) {
	keyboard, isFile := c.In.(*os.File)
	if !isFile || !term.IsTerminal(int(keyboard.Fd())) {
		return c.ask(prompt)
	}
	fmt.Fprint(c.out, prompt)
	if c.flush() != nil {
		return "", false
	}
	line, err := term.ReadPassword(int(keyboard.Fd()))
	c.say("")
	return string(line), err == nil
}
