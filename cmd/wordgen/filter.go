package main

import (
	"cmp"
	"io/fs"
	"slices"

	"hangman/cmd/wordgen/internal/wordcheck"
	"hangman/cmd/wordgen/internal/wordnet"
)

// languages are those that the built-in categories use.
var languages = []string{"en", "es", "fr", "de"}

// filterLists are the lists behind one language's classroom filter. Where they
// disagree, a term in block wins, and then one in allow.
type filterLists struct {
	block, allow []string
	// public comes from naughty-words and cuss.
	public []string
	// keywords mark a WordNet definition as unfit. Only English has them.
	keywords []string
}

func readFilters(source fs.FS) (map[string]filterLists, error) {
	var failures []error
	read := func(name string) []string {
		terms, err := readTerms(source, name)
		failures = append(failures, err)
		return terms
	}
	filters := map[string]filterLists{}
	for _, language := range languages {
		lists := filterLists{
			block:  read("block-" + language + ".txt"),
			allow:  read("allow-" + language + ".txt"),
			public: read("naughty-words/" + language + ".txt"),
		}
		if language != "de" { // cuss has no German list.
			lists.public = append(lists.public, read("cuss/"+language+".txt")...)
		}
		if language == "en" {
			lists.keywords = read("keywords-en.txt")
		}
		filters[language] = lists
	}
	return filters, cmp.Or(failures...)
}

// expand returns the blocklist that the lists and further suspects come to,
// once forms has added each term's inflections.
func (l filterLists) expand(suspects []string, forms func(term string) []string) wordcheck.Blocklist {
	allowed := map[string]bool{}
	for _, term := range l.allow {
		for _, form := range forms(term) {
			allowed[form] = true
		}
	}
	isAllowed := func(term string) bool { return allowed[term] }

	terms := slices.Clone(l.block)
	for _, term := range slices.Concat(l.block, slices.DeleteFunc(slices.Concat(l.public, suspects), isAllowed)) {
		terms = append(terms, slices.DeleteFunc(forms(term), isAllowed)...)
	}
	return wordcheck.NewBlocklist(terms)
}

// isUnfit judges a WordNet sense by its usage labels, and by the keywords in its definition.
func isUnfit(sense wordnet.Sense, keywords wordcheck.Blocklist) bool {
	_, found := keywords.Find(sense.Definition)
	return found || sense.Offensive
}

// blocklist builds a language's classroom filter.
func (in inputs) blocklist(language string) wordcheck.Blocklist {
	lists := in.filters[language]
	if language != "en" {
		return lists.expand(nil, func(term string) []string { return foreignForms(term, language) })
	}

	// A word stands or falls by its commonest sense, or "boy" and "queen" would
	// go. Its other unfit senses are only kept out of the clues.
	keywords := wordcheck.NewBlocklist(lists.keywords)
	var suspects []string
	inflections := map[string][]string{}
	for word := range in.levels {
		if senses := in.wordnet.Senses(word); in.isListed(word) && len(senses) > 0 && isUnfit(senses[0], keywords) {
			suspects = append(suspects, word)
		}
		for _, base := range in.wordnet.Bases(word) {
			inflections[base.Word] = append(inflections[base.Word], word)
		}
	}
	return lists.expand(suspects, func(term string) []string {
		// Spelling rules reach the slang that WordNet lacks, and SCOWL says which results are words.
		regular := slices.DeleteFunc(regularForms(term), func(form string) bool { return in.levels[form] == 0 })
		return slices.Concat([]string{term}, regular, inflections[term])
	})
}
