package main

import (
	"errors"
	"maps"
	"slices"

	"hangman/cmd/wordgen/internal/wordcheck"
	"hangman/cmd/wordgen/internal/wordnet"
)

// maxSenses is how far down a word's senses a clue may come from. Further down,
// no clue is better than one that misleads.
const maxSenses = 3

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
	// own holds the clues that were written for the game.
	own map[string]string
	// known reports whether a word is common enough for another to be explained by it.
	known func(word string) bool
}

func newClueFinder(in inputs, rules wordcheck.Rules) clueFinder {
	own := in.themeClues()
	for _, better := range []map[string]string{in.extra, in.easy, in.familiar} {
		maps.Copy(own, better)
	}
	return clueFinder{
		db:       in.wordnet,
		rules:    rules,
		keywords: wordcheck.NewBlocklist(in.filters["en"].keywords),
		own:      own,
		known:    func(word string) bool { return len(word) < 3 || own[word] != "" || in.isListed(word) },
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

// find returns the best clue for word, or "" if none is usable.
func (f clueFinder) find(word string) string {
	if clue := f.own[word]; f.rules.CheckClue(word, clue) == nil {
		return clue
	}
	sources := []func(word string) []string{f.defined, f.inflected, f.derived, f.synonyms, f.looselyInflected, f.gapped}
	if _, isInflection := mainBase(f.db, word); isInflection {
		sources[0], sources[1] = sources[1], sources[0]
	}
	for _, source := range sources {
		if clues := f.usable(word, source(word)); len(clues) > 0 {
			return clues[0]
		}
	}
	return ""
}

// usable filters clues down to those that keep the rules.
func (f clueFinder) usable(word string, clues []string) []string {
	return slices.DeleteFunc(clues, func(clue string) bool { return f.rules.CheckClue(word, clue) != nil })
}

func (f clueFinder) defined(word string) []string {
	return f.wordings(f.db.Senses(word))
}

// wordings returns the possible clues from the leading senses, best first.
func (f clueFinder) wordings(senses []wordnet.Sense) []string {
	var clues []string
	for _, sense := range senses[:min(len(senses), maxSenses)] {
		if !isUnfit(sense, f.keywords) {
			clues = append(clues, wordings(sense)...)
		}
	}
	return clues
}

// synonyms returns clues that name another word for word's commonest sense.
func (f clueFinder) synonyms(word string) []string {
	senses := f.db.Senses(word)
	if len(senses) == 0 || isUnfit(senses[0], f.keywords) {
		return nil
	}
	var clues []string
	for _, synonym := range senses[0].Synonyms {
		if len(synonym) > 2 && f.known(synonym) {
			clues = append(clues, `Another word for "`+synonym+`".`)
		}
	}
	return clues
}

// gapped returns definitions with a gap for the one word that gives the answer
// away: "Someone whose business involves ___ goods from outside."
func (f clueFinder) gapped(word string) []string {
	word, form, senses := uninflect(f.db, word)
	givesAway := func(part string) bool { return errors.Is(f.rules.CheckClue(word, part), wordcheck.ErrLeak) }
	var clues []string
	for _, clue := range f.wordings(senses) {
		if clue, ok := withGap(clue, givesAway); ok {
			clues = append(clues, clue)
		}
	}
	return labelled(form, clues)
}
