// Package wordnet reads the database files of Princeton's WordNet 3.0, as far as
// the word generator needs them. The game itself does not use it.
package wordnet

import (
	"cmp"
	"slices"
)

// Part is a part of speech, spelled as in the names of WordNet's files.
type Part string

// The parts of speech that WordNet covers.
const (
	Noun      Part = "noun"
	Verb      Part = "verb"
	Adjective Part = "adj"
	Adverb    Part = "adv"
)

// Topic is the number of a lexicographer file: a broad field of meaning.
type Topic int

// Some topics, all of nouns.
const (
	Animal   Topic = 5
	Artifact Topic = 6
	Body     Topic = 8
	Food     Topic = 13
	Person   Topic = 18
	Plant    Topic = 20
)

// Sense is one meaning of a word.
type Sense struct {
	Part  Part
	Topic Topic
	// Definition is the gloss without its example sentences.
	Definition string
	// Synonyms are all the words with this meaning, including the word itself.
	Synonyms []string
	// Offensive is set if any of the synonyms is labelled obscene, disparaging or an ethnic slur.
	Offensive bool
	// Count is how often the word had this meaning in WordNet's tagged texts.
	Count int

	// rank is the place among the word's senses of the same part of speech.
	rank int
	// siblings is the number of those senses.
	siblings int
}

// Database holds the senses of WordNet's lower-case words. Names are left out.
type Database struct {
	senses    map[string][]Sense
	irregular map[string][]Base
}

// Senses returns the meanings of word in all parts of speech, commonest first.
// The caller must not change them.
func (db *Database) Senses(word string) []Sense {
	return db.senses[word]
}

// SensesAs returns the meanings of word in one part of speech, commonest first.
func (db *Database) SensesAs(word string, part Part) []Sense {
	return slices.DeleteFunc(slices.Clone(db.senses[word]), func(s Sense) bool { return s.Part != part })
}

// Count adds up how often the senses occurred in WordNet's tagged texts.
func Count(senses []Sense) int {
	total := 0
	for _, sense := range senses {
		total += sense.Count
	}
	return total
}

// commonerFirst orders senses by count. Most were never counted, and then the
// part of speech with more meanings is the best guess at the word's main use.
func commonerFirst(a, b Sense) int {
	return cmp.Or(b.Count-a.Count, a.rank-b.rank, b.siblings-a.siblings)
}
