package term

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"hangman/internal/library"
	"hangman/internal/phrase"
	"hangman/internal/say"
)

// askCategory offers the categories in the language of a suggested one, and takes any by its name.
func (c *console) askCategory(suggested *library.Category) (*library.Category, error) {
	var offered, pictured []*library.Category
	for _, category := range c.session.Library.All() {
		switch {
		case category.Language != suggested.Language && category.Group != library.Own:
		case category.Group == library.Pictures:
			pictured = append(pictured, category)
		default:
			offered = append(offered, category)
		}
	}
	c.say("")
	c.listCategories(offered, 1)
	if len(pictured) > 0 {
		c.say(say.T("Pictures:"))
		c.listCategories(pictured, len(offered)+1)
	}
	offered = append(offered, pictured...)
	for {
		answer, ok := c.ask("\n" + say.F("Choose a category by number or name (Enter for %s):", suggested.Title) + " ")
		if !ok {
			return suggested, io.EOF
		}
		if answer == "" {
			return suggested, nil
		}
		if n, err := strconv.Atoi(answer); err == nil && 1 <= n && n <= len(offered) {
			return offered[n-1], nil
		}
		category, err := c.session.Library.Find(answer, "")
		if err == nil {
			return category, nil
		}
		c.say(phrase.Sentence(err))
	}
}

// listCategories prints three to a line, numbered from first.
func (c *console) listCategories(categories []*library.Category, first int) {
	var entries []string
	for i, category := range categories {
		entries = append(entries, fmt.Sprintf("%3d %-21s", first+i, category.ShortTitle))
	}
	for row := range slices.Chunk(entries, 3) {
		c.say(strings.TrimRight(strings.Join(row, " "), " "))
	}
}
