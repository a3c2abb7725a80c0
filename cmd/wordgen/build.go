package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"hangman/cmd/wordgen/internal/wordcheck"
	"hangman/hangwords"
	"hangman/internal/solver"
)

// build returns every generated file.
func build(in inputs) ([]file, error) {
	var files []file
	blocked := map[string]wordcheck.Blocklist{}
	for _, language := range languages {
		blocked[language] = in.blocklist(language)
		files = append(files, blocklistFile(language, blocked[language]))
	}
	rules := wordcheck.Rules{Language: "en", Blocked: blocked["en"]}
	if err := in.checkOwn(rules); err != nil {
		return nil, fmt.Errorf("fix these entries in %s:\n%w", sourceDir, err)
	}
	files = append(files, in.knownFile(rules), in.britishFile())
	return append(files, in.categories(rules)...), nil
}

// checkOwn reports every entry of ours that breaks a rule. To drop them quietly
// would hide a mistake in the entry or in the filter.
func (in inputs) checkOwn(rules wordcheck.Rules) error {
	var faults []error
	check := func(word, clue string) {
		if err := errors.Join(rules.CheckText(word), rules.CheckClue(word, clue)); err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", word, err))
		}
	}
	for _, clues := range []map[string]string{in.easy, in.familiar} {
		for word, clue := range clues {
			check(word, clue)
		}
	}
	for u, clue := range in.meanings.clues {
		if clue != "" {
			check(u.word, clue)
		}
	}
	slices.SortFunc(faults, func(a, b error) int { return strings.Compare(a.Error(), b.Error()) })
	return errors.Join(faults...)
}

// vocabulary returns the words that the simulated players know, sorted. Blocked and rare
// words are among them, so that a change to the filter leaves the grades alone.
func (in inputs) vocabulary() []solver.Entry {
	words := slices.AppendSeq(slices.Collect(maps.Keys(in.easy)), maps.Keys(in.familiar))
	for word := range in.levels {
		if in.isListed(word) {
			words = append(words, word)
		}
	}
	slices.Sort(words)

	var entries []solver.Entry
	for _, word := range slices.Compact(words) {
		entries = append(entries, solver.Entry{Text: word, Weight: solver.Weight(in.commonness(word))})
	}
	return entries
}

func (in inputs) categories(rules wordcheck.Rules) []file {
	vocabulary := in.vocabulary()
	misses := measure(vocabulary)
	clues := newClueFinder(in, rules)

	var easy, medium, hard, dictionary []hangwords.Word
	for i, entry := range vocabulary {
		if rules.CheckText(entry.Text) != nil || !in.isDealt(entry.Text) {
			continue
		}
		word := hangwords.Word{
			Text:       entry.Text,
			Clue:       clues.find(entry.Text),
			Grade:      grade(misses[i]),
			Commonness: in.commonness(entry.Text),
		}
		dictionary = append(dictionary, word)

		switch {
		case in.easy[word.Text] != "":
			word.Clue = in.easy[word.Text]
			easy = append(easy, word)
		case in.familiar[word.Text] == "":
		case misses[i] < hardMisses:
			medium = append(medium, word)
		default:
			hard = append(hard, word)
		}
	}
	return []file{
		categoryFile("easy", "Easy words", easy),
		categoryFile("medium", "Medium words", medium),
		categoryFile("hard", "Hard words", hard),
		categoryFile("dictionary", "Whole dictionary", dictionary),
	}
}
