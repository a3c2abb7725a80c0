package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"hangman/cmd/wordgen/internal/wordcheck"
)

// nameCommonness makes a name about as likely as "tiger".
const nameCommonness = 35

// knownFile lists what the computer's guessing knows beyond the dictionary: the
// words that are too rare or awkward to deal, British spellings and words, and names.
func (in inputs) knownFile(rules wordcheck.Rules) file {
	known := map[string]int{}
	for word := range in.rare {
		known[word] = min(in.commonness(word), levelPoints[dictionaryLevel])
	}
	for word := range in.awkward {
		known[word] = in.commonness(word)
	}
	for american, british := range in.spellings {
		if in.isListed(american) && !in.unfit[american] {
			known[british] = in.commonness(american)
		}
	}
	for _, british := range in.britishWords {
		known[british] = nameCommonness
	}
	names := slices.Clone(in.names)
	for _, word := range slices.Concat(in.themes["countries"].Words(), in.themes["capitals"].Words()) {
		names = append(names, strings.ToLower(word.Text))
	}
	for _, name := range names {
		known[name] = nameCommonness
	}

	f := file{path: knownPath, header: []string{"# title: Known, and never dealt", "# language: en", generatedMark, noticesMark}}
	for _, word := range slices.Sorted(maps.Keys(known)) {
		if playable.MatchString(word) && rules.CheckText(word) == nil && (!in.isListed(word) || !in.isDealt(word)) {
			f.lines = append(f.lines, fmt.Sprintf("%s\t\t0\t%d", word, known[word]))
		}
	}
	return f
}

func (in inputs) isDealt(word string) bool {
	return !in.rare[word] && !in.awkward[word] && !in.unfit[word]
}
