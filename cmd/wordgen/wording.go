package main

import (
	"regexp"
	"strings"

	"hangman/cmd/wordgen/internal/wordnet"
)

var (
	parenthesis = regexp.MustCompile(`\([^()]*\)`)
	// spaceBeforeStop matches the space that a dropped parenthesis leaves.
	spaceBeforeStop = regexp.MustCompile(` +([,;:])`)
	// object matches a parenthesis that a verb's definition cannot do without: "(somebody)".
	object = regexp.MustCompile(`\(((?:an?|the|some\w*|one\w*)\b[^();]*)\)`)
	// taxonomy matches a Latin name, which helps no player.
	taxonomy = regexp.MustCompile(` (of|belonging to|constituting) (the )?(genus|family|order|subfamily) [A-Z]\w+`)
	// quoted matches WordNet's way with quotation marks: `this'.
	quoted = regexp.MustCompile("`([^`']*)'")
	// usageNote matches a clause that says only where a word applies.
	usageNote = regexp.MustCompile(`^((often |usually )?used (of|as|in the imperative|especially of)|(a )?quantifier|euphemisms?|of \w+$)\b`)
	// wordyOpenings shortens the starts of definitions that a clue does better without.
	wordyOpenings = strings.NewReplacer(
		"of or relating to or characteristic of ", "relating to ",
		"of or relating to ", "relating to ",
		"of or pertaining to ", "relating to ",
	)
)

// wording makes a clue of a sense's first clause, or returns "" if that defines
// nothing. The clause is never cut short, as no rule can tell where it may stop:
// "strike with, or as if with, a whip".
func wording(sense wordnet.Sense) string {
	clause, _, _ := strings.Cut(cleanDefinition(sense), ";")
	clause = strings.Trim(clause, " ,:.-")
	if clause == "" || usageNote.MatchString(clause) {
		return ""
	}
	if sense.Part == wordnet.Verb && !strings.HasPrefix(clause, "to ") {
		clause = "to " + clause
	}
	return strings.ToUpper(clause[:1]) + clause[1:] + "."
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
	definition = spaceBeforeStop.ReplaceAllString(definition, "$1")
	definition = quoted.ReplaceAllString(definition, `"$1"`)
	return wordyOpenings.Replace(strings.Join(strings.Fields(definition), " "))
}
