package main

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// picture is a line of pictures.txt, and the emoji that it names.
type picture struct{ id, emoji, theme, cues string }

func readPictures(source fs.FS) ([]picture, error) {
	lines, err := readLines(source, "pictures.txt")
	var pictures []picture
	theme := ""
	for _, line := range lines {
		if strings.HasPrefix(line, "[") {
			theme = strings.Trim(line, "[]")
			continue
		}
		id, cues, _ := strings.Cut(line, ": ")
		pictures = append(pictures, picture{id: id, theme: theme, cues: cues})
	}
	return pictures, err
}

// dropped is the name of a picture that a language does without.
const dropped = "-"

// fixes are our changes to one locale's names. Both fields go by the pictures' IDs.
type fixes struct {
	names map[string]string
	// ambiguous lists those whose names have other common senses.
	ambiguous []string
}

// readFixes reads lines such as "red-apple = apple", "taco = -" and "ambiguous: bat, seal".
func readFixes(source fs.FS, file string, pictures []picture) (fixes, error) {
	f := fixes{names: map[string]string{}}
	lines, err := readLines(source, file)
	if err != nil {
		return f, err
	}
	var mentioned []string
	for _, line := range lines {
		if ids, ok := strings.CutPrefix(line, "ambiguous: "); ok {
			f.ambiguous = append(f.ambiguous, strings.Split(ids, ", ")...)
			continue
		}
		id, name, _ := strings.Cut(line, " = ")
		f.names[id] = norm.NFC.String(name)
		mentioned = append(mentioned, id)
	}
	for _, id := range append(mentioned, f.ambiguous...) {
		if !slices.ContainsFunc(pictures, func(p picture) bool { return p.id == id }) {
			return f, fmt.Errorf("%s: there is no picture %q", file, id)
		}
	}
	return f, nil
}

// readLines returns a file's lines, but for blank ones and # comments.
func readLines(dir fs.FS, name string) ([]string, error) {
	text, err := fs.ReadFile(dir, name)
	lines := strings.Split(string(text), "\n")
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" || line[0] == '#' }), err
}
