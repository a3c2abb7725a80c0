package term

import (
	"context"
	"errors"
	"fmt"
	"io"

	"hangman/internal/game"
	"hangman/internal/handout"
	"hangman/internal/launch"
	"hangman/internal/profile"
	"hangman/internal/say"
	"hangman/internal/wordlist"
)

type handoutCommand struct {
	Category      string       `arg:"" help:"The category's name."`
	As            handout.Kind `enum:"page,scorm,sheets" default:"page" help:"A homework page, the same as a SCORM zip, or sheets to print: page, scorm or sheets."`
	Out           string       `required:"" placeholder:"FILE" help:"The file to write."`
	Spelling      bool         `help:"Have the words spelled, and not guessed as hangman."`
	Words         int          `placeholder:"N" help:"Draw this many words from the category. The default is all."`
	Level         string       `placeholder:"NAME" default:"normal" help:"Allow 10 misses (relaxed), 8 (normal) or 6 (tough)."`
	ClueOnRequest bool         `help:"Keep each clue behind a button."`
	Class         string       `placeholder:"NAME" help:"Count its marks towards this class's term."`
	Player        string       `placeholder:"NAME" help:"Whose class, figure and settings to use."`
	Lang          string       `placeholder:"CODE" help:"The language of the category, such as fr."`
}

func (cmd handoutCommand) Run(c *console) error {
	level, err := game.ParseLevel(cmd.Level)
	if cmd.Words < 0 {
		err = say.Error("--words can't be less than 0")
	}
	if err != nil {
		return launch.WrongCall{Cause: err}
	}
	list, err := wordsCommand{Category: cmd.Category, Lang: cmd.Lang}.find(c)
	if err != nil {
		return err
	}
	s := c.session
	if err := c.requirePlayer(cmd.Player); err != nil {
		return err
	}
	if err := s.Join(cmd.Player); err != nil {
		return err
	}
	var class profile.Class
	if cmd.Class != "" {
		if class, err = s.Profile.ClassNamed(cmd.Class); err != nil {
			return launch.WrongCall{Cause: err}
		}
	}
	choices := profile.HomeworkChoices{Spelled: cmd.Spelling, Level: level, ClueOnRequest: cmd.ClueOnRequest, Words: cmd.Words}
	homework, err := handout.New(s, list, class.Key, choices)
	if errors.As(err, new(handout.TooLongError)) {
		return launch.WrongCall{Cause: say.Errorf("%w, as with --words 20", err)}
	} else if err != nil {
		return err
	}
	if err := homework.Save(s, cmd.As, cmd.Out); err != nil {
		return err
	}
	if s.Store.Warning() != "" && cmd.As != handout.Sheets {
		return say.Error("the homework could not be stored, so its codes could not be marked")
	}
	return nil
}

type resultsCommand struct {
	File string `arg:"" optional:"" help:"Any text or Excel file that holds result codes. The default is the input."`
}

func (cmd resultsCommand) Run(c *console) error {
	text, err := cmd.read(c.in)
	if err != nil {
		return err
	}
	s, err := c.open()
	if err != nil {
		return err
	}
	report, err := handout.MarkAll(s, text)
	if err != nil {
		return err
	}
	for _, m := range report.Marked {
		fmt.Fprintf(c.out, "%s\t%s\t%d\t%d\n", wordlist.AsText(m.Pupil), wordlist.AsText(m.Title), m.Right(), len(m.Answers))
	}
	for _, fault := range report.Faults {
		c.tell(fault)
	}
	if len(report.Marked) == 0 {
		return say.Error("no code could be marked")
	}
	return nil
}

func (cmd resultsCommand) read(input io.Reader) (string, error) {
	if cmd.File != "" && cmd.File != "-" {
		return wordlist.TextOf(context.Background(), cmd.File)
	}
	data, err := io.ReadAll(io.LimitReader(input, wordlist.MaxBytes+1))
	if err != nil {
		return "", say.Errorf("reading the input: %w", err)
	}
	return wordlist.TextIn(context.Background(), data)
}
