// Command wordgen rebuilds the English word data in hangwords/data, the solver's further
// words, the British spellings, and the blocklists that the data tests use. The same inputs give the same bytes.
//
// Run it from the repository's root, with Debian's scowl and wordnet-base installed:
//
//	go run ./cmd/wordgen
//
// docs/words.md describes the method.
package main

import (
	"flag"
	"fmt"
	"os"
)

// Folders and files in the repository.
const (
	sourceDir    = "cmd/wordgen/source"
	themesDir    = "extrawords/data"
	categoryDir  = "hangwords/data"
	blocklistDir = "cmd/wordgen/internal/wordcheck/testdata"
	knownPath    = "internal/solver/known.txt"
	britishPath  = "internal/library/british.txt"
)

func main() {
	var from folders
	flag.StringVar(&from.repository, "repository", ".", "the `folder` that holds go.mod")
	flag.StringVar(&from.scowl, "scowl", "/usr/share/dict/scowl", "the `folder` of SCOWL's word lists")
	flag.StringVar(&from.wordnet, "wordnet", "/usr/share/wordnet", "the `folder` of WordNet 3.0's database")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(from); err != nil {
		fmt.Fprintln(os.Stderr, "wordgen:", err)
		os.Exit(1)
	}
}

func run(from folders) error {
	in, err := readInputs(from)
	if err != nil {
		return err
	}
	files, err := build(in)
	if err != nil {
		return err
	}
	for _, f := range files {
		if err := f.write(from.repository); err != nil {
			return err
		}
		fmt.Printf("%6d  %s\n", len(f.lines), f.path)
	}
	return nil
}
