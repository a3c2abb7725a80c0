package main

import (
	"fmt"
	"hash/fnv"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"hangman/hangwords"
)

// readSCOWL returns the benchmark list: the English and American words up to
// level 50 that have four or more letters, all a to z.
func readSCOWL(dir string) ([]string, error) {
	plain := regexp.MustCompile(`^[a-z]{4,}$`)
	var words []string
	for _, spelling := range []string{"english", "american"} {
		for _, level := range []string{"10", "20", "35", "40", "50"} {
			text, err := os.ReadFile(filepath.Join(dir, spelling+"-words."+level))
			if err != nil {
				return nil, fmt.Errorf("install Debian's scowl: %w", err)
			}
			for word := range strings.FieldsSeq(string(text)) {
				if plain.MatchString(word) {
					words = append(words, word)
				}
			}
		}
	}
	slices.Sort(words)
	return slices.Compact(words), nil
}

// holdOut splits off one tenth of words, chosen by their hash.
func holdOut(words []string, tenth uint32) (kept, held []string) {
	for _, word := range words {
		hash := fnv.New32a()
		_, _ = hash.Write([]byte(word)) // A hash never fails to write.
		if hash.Sum32()%10 == tenth {
			held = append(held, word)
		} else {
			kept = append(kept, word)
		}
	}
	return kept, held
}

// builtIn returns the words of the game's own categories.
func builtIn(names ...string) []string {
	var words []string
	for _, name := range names {
		words = append(words, texts(hangwords.Categories()[name].Words())...)
	}
	return words
}

func texts(words []hangwords.Word) []string {
	var all []string
	for _, word := range words {
		all = append(all, word.Text)
	}
	return all
}
