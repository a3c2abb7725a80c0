package game

import (
	"slices"
	"strings"

	"hangman/internal/alphabet"
	"hangman/internal/plain"
)

// articles holds, for each language, the words that a learner may leave off the front of an answer.
var articles = map[string]string{
	"en": "the a an to",
	"fr": "le la les l' un une des du",
	"es": "el la los las un una unos unas",
	"de": "der die das ein eine",
	"it": "il lo la i gli le l' un uno una un'",
	"pt": "o a os as um uma",
	"gl": "o a os as un unha",
	"ca": "el la els les l' un una",
	"nl": "de het een",
	"sv": "en ett att",
	"da": "en et at",
	"no": "en ei et å",
	"is": "að",
	"ga": "an na",
	"hu": "a az",
	"ro": "un o a",
	"el": "ο η το οι τα ένας μια μία ένα",
}

func isArticle(word, language string) bool {
	return slices.Contains(strings.Fields(articles[language]), strings.ToLower(strings.ReplaceAll(word, "’", "'")))
}

// CutArticle divides a text after its article, or the "to" of a verb, if it starts with one.
func CutArticle(text, language string) (article, rest string) {
	end := strings.IndexAny(text, " '’")
	if end < 0 {
		return "", text
	}
	rest = strings.TrimLeft(text[end:], " '’")
	article = text[:len(text)-len(rest)]
	if !isArticle(strings.TrimSpace(article), language) || !strings.ContainsFunc(rest, alphabet.IsLetter) {
		return "", text
	}
	return article, rest
}

// The abbreviations of dictionaries. Those of the second kind are also words or letters, and need their full stop after an entry.
const (
	marks       = " m f nm nf nt mf pl mpl fpl nmpl nfpl sg adj adv vt vi vb conj pron interj irreg masc fem sb sth smb smth qn qc qch qqn qqch etw jdn jdm jmdn jmdm akk "
	dottedMarks = " n v w a s o c u prep phr pr int num art det sing neut fam inv inf dat gen acc abl nom ind reg irr refl tr intr "
	wordClasses = " noun verb adjective adverb preposition pronoun conjunction interjection article determiner phrase phrasal idiom plural singular" +
		" masculine feminine neuter formal informal countable uncountable nom verbe adjectif adverbe sustantivo verbo adjetivo adverbio" +
		" substantiv nomen adjektiv der die das el la le de het en ett "
)

func isMark(word string) bool {
	bare, dotted := strings.CutSuffix(word, ".")
	return plain.Listed(marks, strings.ReplaceAll(bare, ".", "")) || dotted && plain.Listed(dottedMarks, bare)
}

// IsGrammar reports whether a text is nothing but notes on grammar, such as "(m pl)", "noun" or "-en".
func IsGrammar(text string) bool {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return strings.ContainsRune(" .,;/+&"+openers+closers, r) })
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool {
		return !isEnding(word) && !plain.Listed(marks+dottedMarks+wordClasses, word)
	})
}

// isEnding recognises the "-n" and "¨e" of a plural.
func isEnding(word string) bool { return strings.IndexAny(word, "-–¨~") == 0 && len(word) <= 9 }
