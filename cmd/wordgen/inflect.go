package main

import (
	"regexp"
	"strings"
)

var (
	endsInHiss       = regexp.MustCompile(`([sxz]|[cs]h)$`)
	endsInConsonantY = regexp.MustCompile(`[^aeiou]y$`)
	shortSyllable    = regexp.MustCompile(`^[^aeiou]*[aeiou][^aeiouwxy]$`)
)

// regularForms returns the -s, -ed and -ing forms that English spelling gives
// word, whether or not they exist.
func regularForms(word string) []string {
	stem, last := word[:len(word)-1], word[len(word)-1:]
	switch {
	case endsInConsonantY.MatchString(word):
		return []string{stem + "ies", stem + "ied", word + "ing"}
	case endsInHiss.MatchString(word):
		return []string{word + "es", word + "ed", word + "ing"}
	case last == "e":
		return []string{word + "s", word + "d", stem + "ing", word + "ing"} // As in "bingeing".
	case shortSyllable.MatchString(word):
		return []string{word + "s", word + last + "ed", word + last + "ing"}
	default:
		return []string{word + "s", word + "ed", word + "ing", word + last + "ed", word + last + "ing"}
	}
}

// foreignForms returns term with its regular plural and, in French and German,
// the endings of agreement. Conjugated verbs have to be listed one by one.
func foreignForms(term, language string) []string {
	var endings []string
	switch {
	case strings.Contains(term, " "):
	case language == "es" && strings.ContainsAny(term[len(term)-1:], "aeo"):
		endings = []string{"s"}
	case language == "es":
		endings = []string{"es"}
	case language == "fr":
		endings = []string{"s", "e", "es"}
	case strings.HasSuffix(term, "e"):
		endings = []string{"n", "r", "s"}
	default:
		endings = []string{"e", "en", "er", "es", "s"}
	}
	forms := []string{term}
	for _, ending := range endings {
		forms = append(forms, term+ending)
	}
	return forms
}
