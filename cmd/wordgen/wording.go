package main

import (
	"regexp"
	"slices"
	"strings"

	"hangman/cmd/wordgen/internal/wordnet"
)

// minTrimmed is the fewest words that a shortened definition may keep. Less than
// that leaves the likes of "a person".
const minTrimmed = 4

// minSubstance is the fewest telling words that a definition with a gap may keep.
const minSubstance = 2

var (
	// filler matches the words of definitions that tell a player nothing.
	filler = regexp.MustCompile(`(?i)^(relating|related|pertaining|characterized|characteristic|having|being|capable|` +
		`someone|something|person|state|quality|manner|that|with|from|make|made|become|cause|more|resembling)$`)
	parenthesis = regexp.MustCompile(`\s*\([^()]*\)`)
	// object matches a parenthesis that a verb's definition cannot do without: "(somebody)".
	object = regexp.MustCompile(`\(((?:an?|the|some\w*|one\w*)\b[^();]*)\)`)
	// taxonomy matches a Latin name, which helps no player.
	taxonomy = regexp.MustCompile(` (of|belonging to|constituting) (the )?(genus|family|order|subfamily) [A-Z]\w+`)
	// quoted matches WordNet's way with quotation marks: `this'.
	quoted = regexp.MustCompile("`([^`']*)'")
	// afterthought matches where a definition can stop and still be true.
	afterthought = regexp.MustCompile(`:|--| - |,? (especially|usually|typically|often|such as|as in|as by|as for|` +
		`including|that|which|who|whose|having|consisting|used|found|with|but|where|when|because|in order|so as|e\.g\.)\b`)
	// dangling matches an ending that leaves the reader waiting for more.
	dangling = regexp.MustCompile(`\b(a|an|the|and|or|of|in|on|to|by|for|from|at|as|so|such|is|are|be|not|but|that|which|who|` +
		`with|having|used|found|usually|often|especially|typically|sometimes|\w+ly|\w+ed)$`)
	// remark matches a clause that comments on a word and does not define it.
	remark = regexp.MustCompile(`^(especially|usually|often|sometimes|typically|also|and|or|but|as|e\.g|i\.e|see|compare|` +
		`either|of|for|metaphorically|figuratively|not|now|used|from|in some|formerly|originally|it|they|some|most|many|can|may|is|are|has|have|was|were)\b`)
	// statement matches a clause that is a sentence about the thing.
	statement = regexp.MustCompile(`\b(is|are|was|were)\b`)
	// usageNote matches a first clause that says only where a word applies.
	usageNote = regexp.MustCompile(`^((often |usually )?used (of|as|in the imperative|especially of)|(a )?quantifier|euphemisms?|of \w+$)\b`)
	letters   = regexp.MustCompile(`[A-Za-z]+`)
	// wordyOpenings shortens the starts of definitions that a clue does better without.
	wordyOpenings = strings.NewReplacer(
		"of or relating to or characteristic of ", "relating to ",
		"of or relating to ", "relating to ",
		"of or pertaining to ", "relating to ",
	)
)

// wordings returns the ways to make a clue of a sense, best first: its whole
// first clause, that clause cut shorter and shorter, and then its other clauses.
func wordings(sense wordnet.Sense) []string {
	clauses := strings.Split(cleanDefinition(sense), ";")
	var phrases []string
	if !usageNote.MatchString(clauses[0]) {
		phrases = append([]string{clauses[0]}, trimmings(clauses[0])...)
	}
	// A noun's later clauses are mostly side facts, such as "native to Asia".
	for _, clause := range clauses[1:] {
		clause = strings.TrimSpace(clause)
		if !remark.MatchString(clause) && (sense.Part != wordnet.Noun || hasArticle(clause) && !statement.MatchString(clause)) {
			phrases = append(phrases, clause)
		}
	}

	var clues []string
	for _, phrase := range phrases {
		if phrase = strings.Trim(phrase, " ,:.-"); phrase != "" {
			clues = append(clues, sentence(phrase, sense.Part))
		}
	}
	return clues
}

// withGap puts a gap in clue for the word that is a giveaway. It fails unless
// there is just one such word, and enough is left to go on.
func withGap(clue string, isGiveaway func(word string) bool) (gapped string, ok bool) {
	gaps, substance := 0, 0
	gapped = letters.ReplaceAllStringFunc(clue, func(word string) string {
		if isGiveaway(word) {
			gaps++
			return "___"
		}
		if len(word) > 3 && !filler.MatchString(word) {
			substance++
		}
		return word
	})
	return gapped, gaps == 1 && substance >= minSubstance
}

// cleanDefinition drops a definition's parentheses and fixes its typography.
func cleanDefinition(sense wordnet.Sense) string {
	definition := taxonomy.ReplaceAllString(sense.Definition, "")
	if sense.Part == wordnet.Verb && !strings.HasPrefix(definition, "(") {
		definition = object.ReplaceAllString(definition, "$1")
	}
	for parenthesis.MatchString(definition) { // They may nest.
		definition = parenthesis.ReplaceAllString(definition, "")
	}
	definition = quoted.ReplaceAllString(definition, `"$1"`)
	return wordyOpenings.Replace(strings.Join(strings.Fields(definition), " "))
}

// trimmings returns the beginnings of clause that can stand alone, longest first.
func trimmings(clause string) []string {
	var starts []string
	for _, at := range slices.Backward(afterthought.FindAllStringIndex(clause, -1)) {
		start := strings.TrimRight(clause[:at[0]], " ,")
		if len(strings.Fields(start)) >= minTrimmed && !dangling.MatchString(start) {
			starts = append(starts, start)
		}
	}
	return starts
}

func hasArticle(phrase string) bool {
	first, _, _ := strings.Cut(phrase, " ")
	return first == "a" || first == "an" || first == "the"
}

// sentence gives phrase a capital and a full stop, and a verb its "to".
func sentence(phrase string, part wordnet.Part) string {
	if part == wordnet.Verb && !strings.HasPrefix(phrase, "to ") {
		phrase = "to " + phrase
	}
	return strings.ToUpper(phrase[:1]) + phrase[1:] + "."
}
