package main

import (
	"slices"
	"strings"

	"hangman/cmd/wordgen/internal/wordnet"
)

// inflected returns the clues for the words that word is an inflection of.
func (f clueFinder) inflected(word string) []string {
	var ours, others []string
	for _, base := range f.db.Bases(word) {
		clues := labelled(string(base.Form), f.borrow(base.Word, base.Part))
		if f.ownPart(base.Word) == base.Part {
			ours = append(ours, clues...)
		} else {
			others = append(others, clues...)
		}
	}
	return append(ours, others...)
}

// looselyInflected returns the clues for word's base in any part of speech. A
// verb such as "rain" has no definition that does without the noun.
func (f clueFinder) looselyInflected(word string) []string {
	base, isInflection := mainBase(f.db, word)
	if !isInflection || f.rules.CheckText(base.Word) != nil {
		return nil
	}
	clues := slices.Concat([]string{f.own[base.Word]}, f.defined(base.Word), f.synonyms(base.Word))
	return labelled(string(base.Form), f.usable(base.Word, clues))
}

// derivation is a way to make one word of another, by which WordNet then tends
// to define it: "quietly" is "in a quiet manner".
type derivation struct {
	prefix, suffix string
	// replaces lists the endings that the suffix may have taken the place of.
	replaces []string
	from, to wordnet.Part
	label    string
}

var derivations = []derivation{
	{"", "ly", []string{"", "le", "l"}, wordnet.Adjective, wordnet.Adverb, "as an adverb"},
	{"", "ily", []string{"y"}, wordnet.Adjective, wordnet.Adverb, "as an adverb"},
	{"", "ally", []string{""}, wordnet.Adjective, wordnet.Adverb, "as an adverb"},
	{"", "ness", []string{""}, wordnet.Adjective, wordnet.Noun, "as a noun"},
	{"", "iness", []string{"y"}, wordnet.Adjective, wordnet.Noun, "as a noun"},
	{"", "ity", []string{"", "e"}, wordnet.Adjective, wordnet.Noun, "as a noun"},
	{"", "bility", []string{"ble"}, wordnet.Adjective, wordnet.Noun, "as a noun"},
	{"", "ment", []string{""}, wordnet.Verb, wordnet.Noun, "as a noun"},
	{"", "ion", []string{"e", ""}, wordnet.Verb, wordnet.Noun, "as a noun"},
	{"", "ation", []string{"e", ""}, wordnet.Verb, wordnet.Noun, "as a noun"},
	{"", "er", []string{"e", ""}, wordnet.Verb, wordnet.Noun, "who or what does this"},
	{"", "or", []string{"e", ""}, wordnet.Verb, wordnet.Noun, "who or what does this"},
	{"", "al", []string{"", "e"}, wordnet.Noun, wordnet.Adjective, "as an adjective"},
	{"", "ic", []string{"", "e", "y"}, wordnet.Noun, wordnet.Adjective, "as an adjective"},
	{"", "ical", []string{"y", "ics"}, wordnet.Noun, wordnet.Adjective, "as an adjective"},
	{"", "ous", []string{"", "e"}, wordnet.Noun, wordnet.Adjective, "as an adjective"},
	{"", "y", []string{"e", ""}, wordnet.Noun, wordnet.Adjective, "as an adjective"},
	{"", "less", []string{""}, wordnet.Noun, wordnet.Adjective, "without this"},
	{"un", "", []string{""}, wordnet.Adjective, wordnet.Adjective, "the opposite of"},
	{"in", "", []string{""}, wordnet.Adjective, wordnet.Adjective, "the opposite of"},
	{"non", "", []string{""}, wordnet.Adjective, wordnet.Adjective, "the opposite of"},
	{"re", "", []string{""}, wordnet.Verb, wordnet.Verb, "again"},
}

// derived returns clues borrowed from the word that word is made of.
func (f clueFinder) derived(word string) []string {
	word, form, senses := uninflect(f.db, word)
	if form != "" {
		form = ", " + form
	}
	var clues []string
	for _, d := range derivations {
		for _, root := range d.roots(word) {
			if d.isGenuine(root, senses) {
				clues = append(clues, labelled(d.label+form, f.borrow(root, d.from))...)
			}
		}
	}
	return clues
}

// roots returns the words that d would turn into word.
func (d derivation) roots(word string) []string {
	rest, hasPrefix := strings.CutPrefix(word, d.prefix)
	rest, hasSuffix := strings.CutSuffix(rest, d.suffix)
	if !hasPrefix || !hasSuffix || len(rest) < 3 {
		return nil
	}
	var roots []string
	for _, ending := range d.replaces {
		roots = append(roots, rest+ending)
	}
	return roots
}

// isGenuine reports whether a word with these senses comes from root, as a
// "corner" does not from "corn": its definition has to mention the root. Of
// words that WordNet lacks, only those in -ly and -ness can be trusted.
func (d derivation) isGenuine(root string, senses []wordnet.Sense) bool {
	if len(senses) == 0 {
		return strings.HasSuffix(d.suffix, "ly") || strings.HasSuffix(d.suffix, "ness")
	}
	return senses[0].Part == d.to && strings.Contains(senses[0].Definition, strings.TrimRight(root, "ey"))
}

// borrow returns the clues for another word, in one part of speech.
func (f clueFinder) borrow(word string, part wordnet.Part) []string {
	if !f.known(word) || f.rules.CheckText(word) != nil {
		return nil
	}
	clues := f.wordings(f.db.SensesAs(word, part))
	if f.ownPart(word) == part {
		clues = slices.Insert(clues, 0, f.own[word])
	}
	return f.usable(word, clues)
}

// ownPart returns the part of speech that our own clue for word describes, or
// "" if there is none. The clue's first word mostly tells; failing that, it is
// the word's main use other than as a verb.
func (f clueFinder) ownPart(word string) wordnet.Part {
	clue := f.own[word]
	switch {
	case clue == "":
		return ""
	case strings.HasPrefix(clue, "To "):
		return wordnet.Verb
	case strings.Contains(clue, " do this"), strings.Contains(clue, " does this"): // The easy list's way.
		return wordnet.Verb
	case hasArticle(strings.ToLower(clue)) && !strings.Contains(clue, " word "):
		return wordnet.Noun
	}
	senses := f.db.Senses(word)
	if i := slices.IndexFunc(senses, func(s wordnet.Sense) bool { return s.Part != wordnet.Verb }); i >= 0 {
		return senses[i].Part
	}
	return wordnet.Verb
}

// labelled starts each clue with a label, if there is one, that says how the
// answer differs from what the clue describes.
func labelled(label string, clues []string) []string {
	if label == "" {
		return clues
	}
	marked := make([]string, len(clues))
	for i, clue := range clues {
		marked[i] = "(" + label + ") " + clue
	}
	return marked
}
