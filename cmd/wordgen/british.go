package main

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
)

// britishRules are the ways in which British spelling differs within a word, as American and British pairs.
// They only suggest spellings: SCOWL says which are words.
var britishRules = [][2]string{
	{"or", "our"}, {"iz", "is"}, {"yz", "ys"}, {"er", "re"}, {"ered", "red"}, {"ering", "ring"}, {"ens", "enc"},
	{"l", "ll"}, {"ll", "l"}, {"og", "ogue"}, {"og", "ogu"}, {"e", "ae"}, {"e", "oe"}, {"p", "pp"}, {"mol", "moul"},
	{"gray", "grey"}, {"paja", "pyja"}, {"plow", "plough"}, {"musta", "mousta"}, {"skep", "scep"}, {"coz", "cos"},
	{"airplane", "aeroplane"}, {"minum", "minium"}, {"jewelry", "jewellery"}, {"sulf", "sulph"}, {"maneuver", "manoeuvre"},
	{"maneuver", "manoeuvr"}, {"checker", "chequer"}, {"arti", "arte"}, {"lico", "liquo"}, {"lusk", "lusc"}, {"practic", "practis"},
	{"draft", "draught"}, {"omelet", "omelette"}, {"chili", "chilli"}, {"aging", "ageing"}, {"cialt", "cialit"},
}

// variants are the words that only one side of the Atlantic writes.
type variants struct{ american, british map[string]bool }

// lastBritishLevel leaves out spellings that are as rare as misspellings.
const lastBritishLevel = 60

func readVariants(scowl fs.FS) (variants, error) {
	v := variants{american: map[string]bool{}, british: map[string]bool{}}
	for name, set := range map[string]map[string]bool{"american": v.american, "british": v.british} {
		for _, level := range scowlLevels[:slices.Index(scowlLevels, lastBritishLevel)+1] {
			words, err := readLines(scowl, fmt.Sprint(name, "-words.", level))
			if err != nil {
				return v, err
			}
			for _, word := range words {
				set[word] = true
			}
		}
	}
	return v, nil
}

// spellings returns the British spelling of each American word that has another.
// Words such as "check", "tire" and "meter" are not among them, since Britain writes them too in some senses.
func (v variants) spellings() map[string]string {
	found := map[string]string{}
	for word := range v.american {
		if v.british[word] || !playable.MatchString(word) {
			continue
		}
		once := respellings(word)
		candidates := slices.Clone(once)
		for _, respelled := range once {
			candidates = append(candidates, respellings(respelled)...) // As in "colourise".
		}
		if i := slices.IndexFunc(candidates, func(c string) bool { return v.british[c] && !v.american[c] }); i >= 0 {
			found[word] = candidates[i]
		}
	}
	return found
}

// respellings returns what one rule, in one place, makes of a word.
func respellings(word string) (all []string) {
	for _, rule := range britishRules {
		for at := range word {
			if rest, ok := strings.CutPrefix(word[at:], rule[0]); ok {
				all = append(all, word[:at]+rule[1]+rest)
			}
		}
	}
	return all
}

// readBritish reads our own terms: spellings, such as "ax = axe", and other words, such as "faucet > tap".
func readBritish(source fs.FS) (spellings, words map[string]string, err error) {
	terms, err := readTerms(source, "british.txt")
	spellings = map[string]string{}
	words = map[string]string{}
	for _, term := range terms {
		if american, british, ok := strings.Cut(term, " = "); ok {
			spellings[american] = british
		} else if american, british, ok := strings.Cut(term, " > "); ok {
			words[american] = british
		} else {
			return nil, nil, fmt.Errorf("british.txt: %q should be like ax = axe, or faucet > tap", term)
		}
	}
	return spellings, words, err
}

// britishFile holds what the game needs to write its English as Britain does.
func (in inputs) britishFile() file {
	f := file{
		path: britishPath,
		header: []string{
			generatedMark,
			noticesMark,
			`# Columns: American, British, and "clue" for another word, which never replaces an answer.`,
		},
	}
	for _, word := range slices.Sorted(maps.Keys(in.spellings)) {
		f.lines = append(f.lines, word+"\t"+in.spellings[word])
	}
	for _, word := range slices.Sorted(maps.Keys(in.britishWords)) {
		f.lines = append(f.lines, word+"\t"+in.britishWords[word]+"\tclue")
	}
	return f
}
