package main

import (
	"fmt"
	"io/fs"
	"regexp"

	"hangman/cmd/wordgen/internal/wordnet"
)

// use is a word in one part of speech.
type use struct {
	word string
	part wordnet.Part
}

// meanings are our corrections to WordNet's definitions.
type meanings struct {
	// clues has "" where no clue is better than WordNet's.
	clues map[use]string
	// main gives the part of speech in which a word is best known.
	main map[string]wordnet.Part
}

// meaningLine is "beaver.n*", a tab and a clue. The letter is the part of speech,
// and a star marks the word's main use. A hyphen stands for no clue.
var meaningLine = regexp.MustCompile(`^([a-z]{2,})\.([nvar])(\*?)\t([^\t]+)$`)

var partsByLetter = map[string]wordnet.Part{"n": wordnet.Noun, "v": wordnet.Verb, "a": wordnet.Adjective, "r": wordnet.Adverb}

func readMeanings(source fs.FS) (meanings, error) {
	m := meanings{clues: map[use]string{}, main: map[string]wordnet.Part{}}
	lines, err := readLines(source, "meanings.txt")
	if err != nil {
		return m, err
	}
	for _, line := range lines {
		match := meaningLine.FindStringSubmatch(line)
		if match == nil {
			return m, fmt.Errorf("meanings.txt: %q should be like beaver.n*, a tab and a clue", line)
		}
		key := use{match[1], partsByLetter[match[2]]}
		isMain := match[3] == "*"
		clue := match[4]
		if _, repeated := m.clues[key]; repeated || isMain && m.main[key.word] != "" {
			return m, fmt.Errorf("meanings.txt: %q is listed twice", key.word)
		}
		if clue == "-" {
			clue = ""
		}
		m.clues[key] = clue
		if isMain {
			m.main[key.word] = key.part
		}
	}
	return m, nil
}
