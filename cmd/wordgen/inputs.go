package main

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"hangman/cmd/wordgen/internal/wordnet"
	"hangman/hangwords"
)

// folders says where the inputs are.
type folders struct {
	repository, scowl, wordnet string
}

// inputs is everything that the data is made from.
type inputs struct {
	// levels gives each word's SCOWL level, from 10 (commonest) to 80.
	levels  map[string]int
	wordnet *wordnet.Database
	themes  map[string]hangwords.Category

	// Our own words, with their clues.
	easy, familiar map[string]string
	meanings       meanings
	// These words are never dealt, and the solver doesn't even know the unfit ones.
	rare, awkward, unfit map[string]bool
	// names are known to the solver alone.
	names []string
	// spellings and britishWords lead from American English to British: color to colour, and faucet to tap.
	spellings, britishWords map[string]string

	// filters are by language.
	filters map[string]filterLists
}

func readInputs(from folders) (inputs, error) {
	var in inputs
	err := in.readSource(os.DirFS(filepath.Join(from.repository, sourceDir)))
	if err != nil {
		return in, advise(err, "run wordgen from the repository's root, or pass -repository")
	}
	in.themes, err = hangwords.Load(os.DirFS(from.repository), themesDir)
	if err != nil {
		return in, err
	}
	if err := in.readSCOWL(os.DirFS(from.scowl)); err != nil {
		return in, advise(err, "SCOWL is not in "+from.scowl+": install Debian's scowl, or pass -scowl")
	}
	in.wordnet, err = wordnet.Read(os.DirFS(from.wordnet))
	if err != nil {
		return in, advise(err, "WordNet is not in "+from.wordnet+": install Debian's wordnet-base, or pass -wordnet")
	}
	return in, nil
}

// advise adds what to do about it, if err is about a missing file.
func advise(err error, advice string) error {
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s (%w)", advice, err)
	}
	return err
}

func (in *inputs) readSource(source fs.FS) (err error) {
	in.easy, err = readClues(source, "easy.txt")
	if err != nil {
		return err
	}
	in.familiar, err = readClues(source, "familiar-a-e.txt", "familiar-f-o.txt", "familiar-p-z.txt")
	if err != nil {
		return err
	}
	in.meanings, err = readMeanings(source)
	if err != nil {
		return err
	}
	in.rare, err = readSet(source, "rare.txt")
	if err != nil {
		return err
	}
	in.awkward, err = readSet(source, "awkward.txt")
	if err != nil {
		return err
	}
	in.unfit, err = readSet(source, "unfit.txt")
	if err != nil {
		return err
	}
	in.names, err = readTerms(source, "names.txt")
	if err != nil {
		return err
	}
	in.spellings, in.britishWords, err = readBritish(source)
	if err != nil {
		return err
	}
	in.filters, err = readFilters(source)
	return err
}

func (in *inputs) readSCOWL(scowl fs.FS) (err error) {
	in.levels, err = readLevels(scowl)
	if err != nil {
		return err
	}
	v, err := readVariants(scowl)
	maps.Copy(in.spellings, v.spellings())
	return err
}

// playable matches the words that the English categories may hold.
var playable = regexp.MustCompile(`^[a-z]{3,}$`)

// scowlLevels go beyond the dictionary's, so that the filter knows rare inflections.
var scowlLevels = []int{10, 20, 35, 40, 50, 55, 60, 70, 80}

// scowlFiles names the lists that make up one level of American English.
func scowlFiles(level int) []string {
	return []string{fmt.Sprint("english-words.", level), fmt.Sprint("american-words.", level)}
}

func readLevels(scowl fs.FS) (map[string]int, error) {
	levels := map[string]int{}
	for _, level := range scowlLevels {
		words, err := readLines(scowl, scowlFiles(level)...)
		if err != nil {
			return nil, err
		}
		for _, word := range words {
			if levels[word] == 0 && playable.MatchString(word) {
				levels[word] = level
			}
		}
	}
	return levels, nil
}

// readClues reads files whose lines are a word, a tab and a clue.
func readClues(dir fs.FS, names ...string) (map[string]string, error) {
	clues := map[string]string{}
	for _, name := range names {
		lines, err := readLines(dir, name)
		if err != nil {
			return nil, err
		}
		for _, line := range lines {
			word, clue, found := strings.Cut(line, "\t")
			if !found || !playable.MatchString(word) || strings.Contains(clue, "\t") {
				return nil, fmt.Errorf("%s: %q should be a word of three or more letters a-z, a tab and a clue", name, line)
			}
			if _, repeated := clues[word]; repeated {
				return nil, fmt.Errorf("%s: %q is listed twice", name, word)
			}
			clues[word] = clue
		}
	}
	return clues, nil
}

// readTerms reads a file whose terms are separated by commas or line ends.
func readTerms(dir fs.FS, name string) ([]string, error) {
	lines, err := readLines(dir, name)
	var terms []string
	for _, line := range lines {
		for term := range strings.SplitSeq(line, ",") {
			if term = strings.TrimSpace(term); term != "" {
				terms = append(terms, strings.ToLower(term))
			}
		}
	}
	return terms, err
}

func readSet(dir fs.FS, name string) (map[string]bool, error) {
	terms, err := readTerms(dir, name)
	set := map[string]bool{}
	for _, term := range terms {
		set[term] = true
	}
	return set, err
}

// readLines returns the files' lines, but for blank ones and # comments.
func readLines(dir fs.FS, names ...string) ([]string, error) {
	var lines []string
	for _, name := range names {
		text, err := fs.ReadFile(dir, name)
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(string(text)) {
			if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
				lines = append(lines, line)
			}
		}
	}
	return lines, nil
}
