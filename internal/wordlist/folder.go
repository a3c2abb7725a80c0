package wordlist

import (
	"encoding/csv"
	"io"
	"maps"
	"slices"
	"strings"

	"hangman/internal/alphabet"
	"hangman/internal/game"
)

// A folder of lists is exported as one CSV file, which says on each row what the entry's list is like.
var folderHeader = []string{wordHeader, clueHeader, "List", "Folder", "Language", "Choices"}

// choiceWords names a list's choices in such a file.
func choiceWords(c *game.Choices) map[string]*bool {
	return map[string]*bool{
		"show-clue": &c.ShowClue, "give-articles": &c.GiveArticles, "as-written": &c.Literal,
		"hide-notes": &c.HideNotes, "no-pictures": &c.NoPictures, "own-clues": &c.OwnClues,
	}
}

// WriteFolder is WriteCSV for several lists, which ReadFile returns as its Sections.
func WriteFolder(w io.Writer, folder string, lists []Section, separator rune) error {
	return writeCSV(w, separator, folderHeader, func(out *csv.Writer) {
		for _, list := range lists {
			words := choiceWords(&list.Choices)
			chosen := slices.DeleteFunc(slices.Sorted(maps.Keys(words)), func(word string) bool { return !*words[word] })
			about := []string{guardName(list.Name), guardName(folder), list.Language.Code, strings.Join(chosen, " ")}
			for _, entry := range list.Entries {
				_ = out.Write(append([]string{guard(entry.Text), guard(entry.Clue)}, about...)) // The writer keeps its error.
			}
		}
	})
}

// exportSeparator returns the separator of a file that the game exported, if the text is one.
func exportSeparator(text string) (separator string, isFolder bool) {
	line, _, _ := strings.Cut(start(text, maxShown), "\n")
	for _, separator := range []string{",", ";"} {
		switch line {
		case strings.Join(folderHeader, separator):
			return separator, true
		case wordHeader + separator + clueHeader:
			return separator, false
		}
	}
	return "", false
}

// folder reads what WriteFolder wrote.
func (r *reading) folder(text, separator string) error {
	r.list.IsFolder = true
	about := map[string]Section{}
	rows := changed(records(text, separator, true), func(record *row) {
		name, _ := unguard(record.cell(2))
		if _, seen := about[shown(name)]; !seen && record.line > 1 && name != "" && len(about) <= maxSections {
			var s Section
			s.Language, _ = alphabet.Lookup(record.cell(4))
			for word, choice := range choiceWords(&s.Choices) {
				*choice = slices.Contains(strings.Fields(record.cell(5)), word)
			}
			about[shown(name)] = s
			r.list.Title, _ = unguard(shown(record.cell(3)))
		}
		record.section = name
		record.cells = record.cells[:min(len(record.cells), 2)]
	})
	err := r.table(table{rows: rows, literal: true})
	for i, s := range r.list.Sections {
		r.list.Sections[i].Language = about[s.Name].Language
		r.list.Sections[i].Choices = about[s.Name].Choices
	}
	return err
}
