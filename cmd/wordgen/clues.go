package main

import (
	"maps"
	"slices"
	"strings"

	"hangman/cmd/wordgen/internal/wordcheck"
	"hangman/cmd/wordgen/internal/wordnet"
)

// themeTopics lists the themes whose entries can lend their clues to the
// dictionary, with the field of meaning that their clues are about.
var themeTopics = map[string]wordnet.Topic{
	"animals":   wordnet.Animal,
	"ocean":     wordnet.Animal,
	"body":      wordnet.Body,
	"clothes":   wordnet.Artifact,
	"home":      wordnet.Artifact,
	"music":     wordnet.Artifact,
	"transport": wordnet.Artifact,
	"food":      wordnet.Food,
	"jobs":      wordnet.Person,
	"nature":    wordnet.Plant,
}

// clueFinder finds the dictionary's clues.
type clueFinder struct {
	db    *wordnet.Database
	rules wordcheck.Rules
	// keywords mark a definition as unfit.
	keywords wordcheck.Blocklist
	meanings meanings
	// own holds the clues of the graded lists and the themes.
	own map[string]string
}

func newClueFinder(in inputs, rules wordcheck.Rules) clueFinder {
	own := in.themeClues()
	maps.Copy(own, in.familiar)
	return clueFinder{
		db:       in.wordnet,
		rules:    rules,
		keywords: wordcheck.NewBlocklist(in.filters["en"].keywords),
		meanings: in.meanings,
		own:      own,
	}
}

// themeClues returns the themes' clues for words that they use in the commonest sense.
func (in inputs) themeClues() map[string]string {
	clues := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(themeTopics)) {
		for _, word := range in.themes[name].Words() {
			if senses := in.wordnet.Senses(word.Text); len(senses) > 0 && senses[0].Topic == themeTopics[name] {
				clues[word.Text] = word.Clue
			}
		}
	}
	return clues
}

// find returns the clue for word, or "" if it has none that keeps the rules. An
// inflected form has its base's clue for the same part of speech, and no other.
func (f clueFinder) find(word string) string {
	base, form := f.source(word)
	clue := f.clueFor(base)
	if clue != "" && form != "" {
		clue = "(" + string(form) + ") " + clue
	}
	if f.rules.CheckClue(word, clue) != nil || f.rules.CheckClue(base.word, clue) != nil {
		return ""
	}
	return clue
}

// source says whose clue word takes, and what form of that it is, if it is inflected.
func (f clueFinder) source(word string) (use, wordnet.Form) {
	if part := f.meanings.main[word]; part != "" {
		return use{word, part}, ""
	}
	if f.own[word] != "" {
		return use{word, f.ownPart(word)}, ""
	}
	if base, isInflection := mainBase(f.db, word); isInflection {
		return use{base.Word, base.Part}, base.Form
	}
	if senses := f.db.Senses(word); len(senses) > 0 {
		return use{word, senses[0].Part}, ""
	}
	return use{word: word}, ""
}

// clueFor takes only WordNet's commonest sense, since the others mislead more often than they help.
func (f clueFinder) clueFor(u use) string {
	if clue, corrected := f.meanings.clues[u]; corrected {
		return clue
	}
	if f.own[u.word] != "" && f.ownPart(u.word) == u.part {
		return f.own[u.word]
	}
	senses := f.db.SensesAs(u.word, u.part)
	if len(senses) == 0 || isUnfit(senses[0], f.keywords) {
		return ""
	}
	return wording(senses[0])
}

// ownPart returns the part of speech that our own clue for word describes. The
// clue's first word mostly tells. Failing that, it is the word's main use other than as a verb.
func (f clueFinder) ownPart(word string) wordnet.Part {
	clue := f.own[word]
	first, _, _ := strings.Cut(clue, " ")
	switch {
	case first == "To":
		return wordnet.Verb
	case slices.Contains([]string{"A", "An", "The"}, first) && !strings.Contains(clue, " word "):
		return wordnet.Noun
	}
	senses := f.db.Senses(word)
	if i := slices.IndexFunc(senses, func(s wordnet.Sense) bool { return s.Part != wordnet.Verb }); i >= 0 {
		return senses[i].Part
	}
	return wordnet.Adverb // As are most of the words that WordNet lacks, near enough.
}
