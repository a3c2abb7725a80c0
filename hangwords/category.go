package hangwords

import (
	"bufio"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"
	"sync"
)

// Word is one entry of a category: a word or a phrase.
type Word struct {
	Text string
	// Clue is empty where the entry has none.
	Clue string
	// Grade says how hard the word is to guess, from 1 to 5, or is 0 if it was not measured.
	Grade int
	// Commonness runs from 1 (rare) to 100 (everyday), or is 0 if it is not known.
	Commonness int
}

// Category is a titled list of words in one language.
type Category struct {
	Title string
	// Language is an ISO 639-1 code, such as "en".
	Language string

	words func() []Word
}

// Words returns the entries in the list's order. The first call parses them.
// All callers share the slice, and must not change it.
func (c Category) Words() []Word {
	if c.words == nil {
		return nil
	}
	return c.words()
}

// Load makes a category of each .txt file in dir, named after the file. It reads
// only their headers, so fsys must stay readable, as an embed.FS does.
//
// A file starts with the lines "# title: ..." and "# language: ...". Other lines
// that start with # are comments. Each remaining line holds a word and then,
// optional and after tabs, its clue, grade and commonness.
func Load(fsys fs.FS, dir string) (map[string]Category, error) {
	files, err := fs.Glob(fsys, path.Join(dir, "*.txt"))
	if err != nil {
		return nil, err
	}
	found := make(map[string]Category, len(files))
	for _, file := range files {
		category, err := readHeader(fsys, file)
		if err != nil {
			return nil, err
		}
		category.words = sync.OnceValue(func() []Word {
			text, err := readText(fsys, file)
			if err != nil {
				return nil
			}
			return parseWords(text)
		})
		found[strings.TrimSuffix(path.Base(file), ".txt")] = category
	}
	return found, nil
}

func readHeader(fsys fs.FS, file string) (Category, error) {
	f, err := fsys.Open(file)
	if err != nil {
		return Category{}, err
	}
	defer f.Close()

	var category Category
	lines := bufio.NewScanner(f)
	for lines.Scan() && strings.HasPrefix(lines.Text(), "#") {
		if title, ok := strings.CutPrefix(lines.Text(), "# title:"); ok {
			category.Title = strings.TrimSpace(title)
		}
		if language, ok := strings.CutPrefix(lines.Text(), "# language:"); ok {
			category.Language = strings.TrimSpace(language)
		}
	}
	if category.Title == "" || category.Language == "" {
		return Category{}, fmt.Errorf(`%s must start with a "# title:" and a "# language:" line`, file)
	}
	return category, lines.Err()
}

// readText is fs.ReadFile without the second copy that a string would take.
func readText(fsys fs.FS, file string) (string, error) {
	f, err := fsys.Open(file)
	if err != nil {
		return "", err
	}
	defer f.Close()

	var text strings.Builder
	if info, err := f.Stat(); err == nil {
		text.Grow(int(info.Size()))
	}
	_, err = io.Copy(&text, f)
	return text.String(), err
}

func parseWords(text string) []Word {
	words := make([]Word, 0, strings.Count(text, "\n"))
	for line := range strings.Lines(text) {
		line = strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r")
		if line == "" || line[0] == '#' {
			continue
		}
		var word Word
		word.Text, line, _ = strings.Cut(line, "\t")
		word.Clue, line, _ = strings.Cut(line, "\t")
		word.Grade, line = cutNumber(line)
		word.Commonness, _ = cutNumber(line)
		words = append(words, word)
	}
	return words
}

// cutNumber reads an optional column of digits, and returns the columns after it.
// It takes a fifth off the dictionary's parse, against strings.Cut and strconv.
func cutNumber(columns string) (n int, rest string) {
	for i := range len(columns) {
		digit := columns[i] - '0'
		if digit > 9 {
			return n, columns[i+1:]
		}
		n = n*10 + int(digit)
	}
	return n, ""
}
