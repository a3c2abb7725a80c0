package term

import (
	"cmp"
	"fmt"

	"hangman/internal/game"
	"hangman/internal/launch"
	"hangman/internal/library"
	"hangman/internal/phrase"
	"hangman/internal/plain"
	"hangman/internal/say"
	"hangman/internal/wordlist"
)

type categoriesCommand struct {
	Lang string `placeholder:"CODE" help:"List only those in this language, such as fr."`
}

func (cmd categoriesCommand) Run(c *console) error {
	language, err := launch.Language(cmd.Lang)
	if err != nil {
		return err
	}
	s, err := c.open()
	if err != nil {
		return err
	}
	for _, category := range s.Library.All() {
		if cmd.Lang == "" || category.Language == language {
			fmt.Fprintf(c.out, "%s\t%s\t%d\n", category.Name, category.Language.Code, category.Size())
		}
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
	category, err := cmd.find(c)
	switch {
	case err != nil:
		return err
	case cmd.CSV:
		return category.Export(c.out, ',')
	}
	for _, word := range category.Entries() {
		fmt.Fprintf(c.out, "%s\t%s\n", word.Text, word.Clue)
	}
	return nil
}

func (cmd wordsCommand) find(c *console) (*library.Category, error) {
	if (cmd.Category == "") == (cmd.File == "") {
		return nil, launch.WrongCall{Cause: say.Error("name either a category or a --file")}
	}
	if cmd.File != "" {
		list, err := cmd.Read(cmd.File, cmd.Lang)
		c.report(list)
		return library.Draft{Entries: list.Entries}.Category(), err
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
	return category, nil
}

type importCommand struct {
	File         string `arg:"" help:"A text, CSV, Excel, JSON or KVTML file, or an export from Quizlet or Anki."`
	Name         string `placeholder:"NAME" help:"The category's name. The default is the file's."`
	Lang         string `placeholder:"CODE" help:"The language of the words, such as fr."`
	Folder       string `placeholder:"NAME" help:"Put it in this folder, as a list for each of its headings or sheets if it has several."`
	ShowClue     bool   `group:"How it is played" help:"Show the clue from the start."`
	GiveArticles bool   `group:"How it is played" help:"Show the articles of nouns from the start."`
	AsWritten    bool   `group:"How it is played" help:"Have every letter guessed, notes and alternatives too."`
	HideNotes    bool   `group:"How it is played" help:"Keep notes, such as those in brackets, off the board."`
	NoPictures   bool   `group:"How it is played" help:"Add none of the game's pictures to the clues."`
	OwnClues     bool   `group:"How it is played" help:"Borrow none of the game's clues for the words that have none."`
	launch.Reading
}

// defaultName is the start of a file's name. Scripts ask for the list by it, so it is always cut at the same place.
func defaultName(path string) string {
	const most = 36
	letters := []rune(plain.Line(wordlist.NameOf(path)))
	return string(letters[:min(len(letters), most)])
}

func (cmd importCommand) Run(c *console) error {
	cmd.AllSheets = cmd.AllSheets || cmd.Folder != "" && cmd.Sheet == ""
	read, err := cmd.Read(cmd.File, cmd.Lang)
	if err != nil {
		return err
	}
	s, err := c.open()
	if err != nil {
		return err
	}
	c.report(read)
	choices := game.Choices{
		ShowClue: cmd.ShowClue, GiveArticles: cmd.GiveArticles, Literal: cmd.AsWritten,
		HideNotes: cmd.HideNotes, NoPictures: cmd.NoPictures, OwnClues: cmd.OwnClues,
	}
	list := s.Library.DraftOf(read, wordlist.NameOf(cmd.File))
	list.Name = cmp.Or(cmd.Name, s.Library.FreeName(cmd.Folder, defaultName(cmd.File)))
	list.Folder = cmd.Folder
	list.Choices = choices
	lists := []library.Draft{list}
	if read.IsFolder || cmd.Folder != "" && len(read.Sections) > 0 {
		lists = s.Library.DraftsOf(read, cmp.Or(cmd.Folder, cmd.Name, read.Title), choices, false)
	}
	for _, list := range lists {
		category, err := s.Library.Save(list)
		switch {
		case err != nil:
			return err
		case s.Store.Warning() != "":
			return say.Error("the list could not be stored")
		}
		c.say(say.F("Imported %s as %q, in %s.", phrase.Words(category.Size()), category.Name, category.Language.Title()))
	}
	return nil
}

// report tells what was guessed about a file, and what was left out of it.
func (c *console) report(list wordlist.List) {
	for _, remark := range phrase.Remarks(list) {
		c.tell(remark)
	}
}
