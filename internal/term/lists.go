package term

import (
	"cmp"
	"errors"
	"fmt"

	"hangman/internal/game"
	"hangman/internal/launch"
	"hangman/internal/phrase"
	"hangman/internal/wordlist"
)

type categoriesCommand struct{}

func (categoriesCommand) Run(c *console) error {
	s, err := c.open()
	if err != nil {
		return err
	}
	for _, category := range s.Library.All() {
		fmt.Fprintf(c.out, "%s\t%s\t%d\n", category.Name, category.Language.Code, category.Size())
	}
	return nil
}

type wordsCommand struct {
	Category string `arg:"" optional:"" help:"The category's name."`
	File     string `placeholder:"FILE" help:"List the words of this file."`
	Lang     string `placeholder:"CODE" help:"The language of the category or the file, such as fr."`
	CSV      bool   `name:"csv" help:"Write CSV that opens in a spreadsheet, and that imports back unchanged."`
	launch.Reading
}

func (cmd wordsCommand) Run(c *console) error {
	words, err := cmd.find(c)
	switch {
	case err != nil:
		return err
	case cmd.CSV:
		return wordlist.WriteCSV(c.out, words, ',')
	}
	for _, word := range words {
		fmt.Fprintf(c.out, "%s\t%s\n", word.Text, word.Clue)
	}
	return nil
}

func (cmd wordsCommand) find(c *console) ([]game.Entry, error) {
	if (cmd.Category == "") == (cmd.File == "") {
		return nil, launch.WrongCall{Cause: errors.New("name either a category or a --file")}
	}
	if cmd.File != "" {
		list, err := cmd.Read(cmd.File, cmd.Lang)
		c.report(list)
		return list.Entries, err
	}
	language, err := launch.Language(cmd.Lang)
	if err != nil {
		return nil, err
	}
	s, err := c.open()
	if err != nil {
		return nil, err
	}
	category, err := s.Library.Find(cmd.Category, language.Code)
	if err != nil {
		return nil, launch.WrongCall{Cause: err}
	}
	return category.Entries(), nil
}

type importCommand struct {
	File string `arg:"" help:"A text, CSV, Excel or KVTML file, or an export from Quizlet or Anki."`
	Name string `placeholder:"NAME" help:"The category's name. The default is the file's."`
	Lang string `placeholder:"CODE" help:"The language of the words, such as fr."`
	launch.Reading
}

func (cmd importCommand) Run(c *console) error {
	read, err := cmd.Read(cmd.File, cmd.Lang)
	if err != nil {
		return err
	}
	s, err := c.open()
	if err != nil {
		return err
	}
	c.report(read)
	list := s.Library.DraftOf(read, wordlist.NameOf(cmd.File))
	list.Name = cmp.Or(cmd.Name, list.Name)
	category, err := s.Library.Save(list)
	switch {
	case err != nil:
		return err
	case s.Store.Warning() != "":
		return errors.New("the list could not be stored")
	}
	c.say(fmt.Sprintf("Imported %s as %q, in %s.", phrase.Words(category.Size()), category.Name, category.Language.Name))
	return nil
}

// report tells what was guessed about a file, and what was left out of it.
func (c *console) report(list wordlist.List) {
	for _, remark := range phrase.Remarks(list) {
		c.tell(remark)
	}
}
