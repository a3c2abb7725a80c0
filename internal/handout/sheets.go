package handout

import (
	"html/template"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/pictures"
	"hangman/internal/say"
)

// sheetWord is a word as the sheets print it.
type sheetWord struct {
	Text, Answer, Language, Direction string
	// Clue has the answer blanked out, and FullClue has not.
	Clue, FullClue string
	// Meaning is a clue that is short enough to stand under the word.
	Meaning string
	Picture template.URL
	// Jumble is the word's letters out of order, if it has no clue or picture.
	Jumble string
	Runs   []run
}

// writeSheets writes a worksheet, a look-cover-write-check sheet and an answer key, as HTML for a browser to print.
func (h Homework) writeSheets(w io.Writer) error {
	var words []sheetWord
	for _, word := range h.Words {
		word.Spelled = false // A worksheet has blanks, however the page is played.
		word.FreeClue = true
		round, err := game.New(word.Setup)
		if err != nil {
			return err
		}
		words = append(words, sheetWordOf(round))
	}
	return execute(w, "sheets", struct {
		Title, Language string
		Words           []sheetWord
		Text            map[string]string
		Style           template.CSS
	}{h.Title, say.Language(), words, sheetTexts(), template.CSS(file("page/sheets.css"))})
}

func sheetWordOf(round game.Round) sheetWord {
	setup, shown := round.Setup(), round.ShownEntry()
	word := sheetWord{
		Text: setup.Entry.Text, Answer: setup.Answer(), Language: setup.Language, Direction: directionName(alphabet.DirectionOf(setup.Answer())),
		Clue: shown.Clue, FullClue: setup.Entry.Clue, Runs: runsOf(round, setup.Alphabet().Small),
	}
	if utf8.RuneCountInString(word.Clue) <= 28 {
		word.Meaning = word.Clue
	}
	if pictures.SVG(shown.Picture) != nil {
		word.Picture = template.URL(pictureAddress(shown.Picture))
	} else if word.Clue == "" {
		word.Jumble = jumble(word.Runs)
	}
	return word
}

// jumble returns the hidden letters in alphabetical order or, if that is their own order, backwards.
func jumble(runs []run) string {
	var letters []string
	for _, r := range runs {
		for _, c := range slices.Concat(r.Groups...) {
			if c.Key != "" {
				letters = append(letters, c.Text)
			}
		}
	}
	if slices.IsSorted(letters) {
		slices.Reverse(letters)
	} else {
		slices.Sort(letters)
	}
	return strings.Join(letters, " ")
}

func sheetTexts() map[string]string {
	return map[string]string{
		"print": say.T("Print"), "which": say.T("Sheets to print"), "name": say.T("Name"), "date": say.T("Date"),
		"worksheet": say.T("Worksheet"), "fill": say.T("Write each word in its blanks."), "jumble": say.T("Put these letters in order:"),
		"practice": say.T("Look, cover, write, check"),
		"how":      say.T("Look at the word and say it. Cover it, and write it from memory. Then check it, and tick it if it is right."),
		"word":     say.T("Word"), "first": say.T("First try"), "second": say.T("Second try"), "third": say.T("Third try"),
		"key": say.T("Answer key"), "picture": say.T("A picture of the word"),
	}
}
