package main

import (
	"math/bits"

	"hangman/cmd/wordgen/internal/wordnet"
)

// dictionaryLevel is the last SCOWL level that the dictionary takes in. Beyond
// it lie words that most players would call unfair.
const dictionaryLevel = 50

// isListed reports whether SCOWL puts word in the dictionary.
func (in inputs) isListed(word string) bool {
	level, found := in.levels[word]
	return found && level <= dictionaryLevel
}

// levelPoints is the commonness of a word that WordNet's tagged texts never use.
var levelPoints = map[int]int{10: 60, 20: 45, 35: 25, 40: 15, 50: 10}

const (
	pointsPerDoubling = 4
	maxCountPoints    = 40
	// inflectionPenalty reflects that people mostly think of a word in its base form.
	inflectionPenalty = 9
)

// commonness rates word from 1 to 100. The scale is logarithmic: solver.Weight
// takes ten points more as twice as likely.
func (in inputs) commonness(word string) int {
	points, listed := levelPoints[in.levels[word]]
	if !listed {
		points = levelPoints[dictionaryLevel]
	}
	_, form, senses := uninflect(in.wordnet, word)
	if form != "" {
		points -= inflectionPenalty
	}
	doublings := bits.Len(uint(wordnet.Count(senses)))
	return points + min(doublings*pointsPerDoubling, maxCountPoints)
}

// uninflect returns word's main base, the form that word is of it, and the base's
// senses. A word without one is its own base, and its form is "".
func uninflect(db *wordnet.Database, word string) (base, form string, senses []wordnet.Sense) {
	if b, isInflection := mainBase(db, word); isInflection {
		return b.Word, string(b.Form), db.SensesAs(b.Word, b.Part)
	}
	return word, "", db.Senses(word)
}

// mainBase returns the word that word inflects, unless it is better known in
// its own right. "Bats" is mainly a plural, but "building" is a thing.
func mainBase(db *wordnet.Database, word string) (wordnet.Base, bool) {
	bases := db.Bases(word)
	if len(bases) == 0 {
		return wordnet.Base{}, false
	}
	base := bases[0]
	own := db.Senses(word)
	if len(own) == 0 {
		return base, true
	}
	ownCount, baseCount := wordnet.Count(own), wordnet.Count(db.SensesAs(base.Word, base.Part))
	if base.Form == wordnet.Plural || base.Form == wordnet.ThirdPerson {
		return base, ownCount == 0 || ownCount*3 < baseCount
	}
	if base.Form == wordnet.Continuous && ownCount == 0 && own[0].Part == wordnet.Noun {
		return base, true // Such nouns are mostly "the act of" the verb, or jargon.
	}
	// A base's count includes all of its forms, so it has to lead by far.
	return base, (ownCount+1)*10 < baseCount
}
