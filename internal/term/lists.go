package term

import (
	"fmt"

	"hangman/internal/catalog"
	"hangman/internal/launch"
)

type categoriesCommand struct{}

func (categoriesCommand) Run(c *console) error {
	for _, category := range catalog.New().All() {
		fmt.Fprintf(c.out, "%s\t%s\t%d\n", category.Name, category.Language.Code, len(category.Words()))
	}
	return nil
}

type wordsCommand struct {
	Category string `arg:"" help:"The category's name."`
}

func (w wordsCommand) Run(c *console) error {
	category, err := catalog.New().Find(w.Category, "")
	if err != nil {
		return launch.WrongCall{Cause: err}
	}
	for _, word := range category.Words() {
		fmt.Fprintf(c.out, "%s\t%s\n", word.Text, word.Clue)
	}
	return nil
}
