package wordlist

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/plain"
)

// A list's entries look alike, whatever they look like. So a row is judged by the traits in which it differs from the others.

// trait is something that a row has or lacks.
type trait struct {
	has func(look) bool
	// ifOnly is how much it speaks against an entry to have the trait where the others don't, and ifMissing to lack it where they have it.
	ifOnly, ifMissing float64
}

// traits is the evidence that a row is no entry. docs/lists.md says how the weights were fitted.
var traits = []trait{
	{func(l look) bool { return l.marked }, 1.1, 2},
	{look.isCounted, 1.2, 3.3},
	{func(l look) bool { return l.inTable }, 0, 1.5},
	{func(l look) bool { return l.indented }, 1.2, 1.4},
	{func(l look) bool { return l.bold != "" }, 1.2, 1.6},
	{func(l look) bool { return l.isCut() }, 0.8, 2.4},
	{func(l look) bool { return l.isWide() }, 0.7, 1.6},
	{func(l look) bool { return slices.Contains(dashes, l.joint) }, 0.8, 0.1},
	{func(l look) bool { return slices.Contains(colons, l.joint) }, 2, 0},
	{func(l look) bool { return slices.Contains(equals, l.joint) }, 1.2, 1.1},
	{func(l look) bool { return plain.IsCapitalised(l.word) }, 3, 0.7},
	{func(l look) bool { return plain.IsCapitalised(l.rest) }, 1.6, 0.4},
	{func(l look) bool { return isShouted(l.word) || l.joint == "" && isShouted(l.all) }, 2.3, 1.2},
	{func(l look) bool { return scriptOf(l.word) == alphabet.Latin }, 1.8, 2},
	{func(l look) bool { return l.words > 1 }, 1.3, 0.5},
	{func(l look) bool { return l.words > 3 }, 0.6, 1},
	{func(l look) bool { return l.words > 6 }, 1.7, 1.2},
	{func(l look) bool { return strings.ContainsAny(l.word, digits) }, 3.7, 1.2},
	{func(l look) bool { return strings.ContainsAny(l.rest, digits) }, 2.5, 1.2},
	{func(l look) bool { return strings.ContainsAny(l.all, "([") }, 0.4, 0.9},
	{func(l look) bool { return strings.Contains(l.all, "__") }, 1.2, 1.5},
	{func(l look) bool { return holdsSeparator(l.word) }, 1.9, 1.2},
	{func(l look) bool { return endsSentence(l.all) }, 0.2, 1.2},
	{func(l look) bool { return strings.HasSuffix(l.all, ",") }, 1.2, 1.2},
	{func(l look) bool { return strings.ContainsFunc(l.all, isPictograph) }, 0.9, 1.2},
	{func(l look) bool { return l.isAboutList }, 2.5, 1.2},
	{func(l look) bool { return l.isToReader }, 2.1, 1.2},
	// These weights are set, not fitted.
	{func(l look) bool { return isDerivation(l.row) }, 0, 4},
	{func(l look) bool { return l.words > 2 && strings.TrimSpace(l.joint) == "" && isChatty(l.word) }, 2.5, 0},
	{func(l look) bool { return len(l.cells) > 2 && l.hasTypedSign() }, 0, 2},
}

const maxTraits = 32

// look is a row as its traits see it.
type look struct {
	row
	// all is its text, word the cell that would be played, without notes, and rest the cell after that.
	all, word, rest string
	words           int
	traits          [maxTraits]bool
	// These are slow to tell, and are asked again for each neighbour.
	isAboutList, isToReader bool
}

func lookOf(record row) look {
	at := max(0, slices.IndexFunc(record.cells, func(cell string) bool { return !looksLikeCode(cell) }))
	l := look{row: record, all: start(record.text(), sniffBytes), rest: start(record.cell(at+1), sniffBytes)}
	l.word = withoutNotes(record.cell(at))
	l.words = wordCount(l.word)
	l.isAboutList, l.isToReader = l.speaksOfList(), isLetterTalk(l.all) || l.isLabelled() && isLetterTalk(l.cell(0)+":")
	for i, t := range traits {
		l.traits[i] = t.has(l)
	}
	return l
}

// namesPart recognises "Core words", "Nouns" and "Session 2" on a line of their own.
func (l look) namesPart() bool {
	mayBeName := strings.Contains(l.all, " ") || plain.IsCapitalised(l.all)
	return !l.isWide() && (!l.marked || namesKindOfWords(l.all) && l.words == 1) && l.words <= 3 && mayBeName && (isNumbered(l.all) || plain.Listed(titleWords+"basic review challenge bonus ", strings.ToLower(l.all)) || namesKindOfWords(l.all) || namesHomophones(l.all))
}

// endsInGrammar recognises "les devoirs (m pl)", which is no title.
func endsInGrammar(text string) bool {
	note, ok := strings.CutPrefix(start(text, sniffBytes), withoutNotes(text))
	return ok && hasPrefix(note, " (", " [") && game.IsGrammar(strings.TrimSpace(note))
}

func (l look) isShortBullet() bool {
	return l.marked && l.words <= 5 && !endsSentence(l.all) && quality(l.word) > 0.8
}

func (l look) isLowerCaseWord() bool {
	return l.words == 1 && l.word != strings.ToUpper(l.word) && l.word == strings.ToLower(l.word)
}

func (l look) hasTraitsOf(other look) bool { return l.traits == other.traits }
func (l look) hasOutlineOf(other look) bool {
	return l.outline() == other.outline() && isShouted(l.word) == isShouted(other.word) && !l.talks()
}

// isKey recognises "m = masculine", which explains the list's marks.
func (l look) isKey() bool { return len(l.word) <= 2 && l.joint == "=" }

// isLabelledTalk recognises "Rule: add -ly".
func (l look) isLabelledTalk() bool {
	return l.isToReader && (l.isLabelled() || strings.Contains(l.all, ": "))
}

// talks reports whether the row speaks of its list, or to its reader.
func (l look) talks() bool { return l.isAboutList || l.isToReader }

// speaksOfList is false of "les devoirs = homework", and of "Atom: the smallest part of an element".
func (l look) speaksOfList() bool {
	if l.isWide() && wordCount(l.rest) > 4 && !soundsLikeTitle(l.rest) {
		return speaksOfList(l.word) && plain.IsCapitalised(l.word)
	}
	if !l.isCut() && plain.IsCapitalised(l.all) && namesRule(l.all) {
		return true
	}
	return speaksOfList(l.all) && (!l.isWide() || plain.IsCapitalised(l.all) && !plain.Listed(listWords, l.rest))
}

func withoutNotes(text string) string {
	return strings.TrimSpace(strings.ReplaceAll(game.Masked(start(text, sniffBytes)), "\x00", ""))
}

// norms counts, for each trait, the rows that have it.
type norms struct {
	rows   float64
	having [maxTraits]float64
}

// with returns the norms with a row counted so many more times.
func (n norms) with(l look, times float64) norms {
	n.rows += times
	for i, has := range l.traits {
		n.having[i] += times * oneIf(has)
	}
	return n
}

// rare is the share of rows from which a trait, or the lack of it, is no surprise.
const rare = 0.3

// oddness adds up the weights of the traits in which a row differs, each by how rare that is.
func (n norms) oddness(l look) (sum float64) {
	for i, t := range traits {
		share := n.having[i] / max(n.rows, 1)
		if l.traits[i] {
			sum += t.ifOnly * max(0, 1-share/rare)
		} else {
			sum += t.ifMissing * max(0, 1-(1-share)/rare)
		}
	}
	return sum * n.rows / (n.rows + 1) // A few rows make no rule.
}

func isShouted(text string) bool {
	return len(text) > 3 && plain.IsCapitalised(text) && text == strings.ToUpper(text)
}

func endsSentence(text string) bool { return strings.TrimRight(text, ".!?。") != text }

func isPictograph(c rune) bool {
	return c > '\u2000' && c != utf8.RuneError && unicode.Is(unicode.So, c)
}

// isSentenceCase tells "Words with ai and ay" from "The Lord of the Rings".
func isSentenceCase(text string) bool {
	return plain.IsCapitalised(text) && shareOf(strings.Fields(text), plain.IsCapitalised) <= 0.4
}

// listWords are those in which a title speaks of its list. They are model-written.
const listWords = titleWords + sectionWords + "words spelling spellings terms key homework test class topic theme name mots dictée thème wörter lernwörter" +
	" diktat klasse thema palabras dictado tema grado parole classe palavras ditado woorden groep glosor ord słówka nivel nível niveau livello slovíčka kelimeler слова класс "

func speaksOfList(text string) bool {
	words := lowerWords(start(text, maxShown))
	return len(words) > 0 && slices.ContainsFunc(words, func(word string) bool { return plain.Listed(listWords, word) }) && strings.Contains(text, " ") ||
		containsAny(text, " word mat", " word wall", " word bank", " Word Search")
}

// letterTalk matches what is typical of a letter or a page, and not of its list: mail headers, addresses, times, greetings, thanks and tasks.
var letterTalk = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(From|To|Cc|Sent|Subject|Date|Von|An|Betreff|De|Objet|Para|Asunto|Directions|Instructions|Format|Note|Reminder|Homework|Title|Author|Rule|Pattern|Root|Prefix|Suffix|Focus|Objective)\b *:` +
		`|^(Remember|Extension|Challenge|Starter|Plenary|Learning objective|Д/з|Tip|Task|HW|LO|NB|Obs|Devoirs|Hausaufgaben?|Merke|Tarea|Deberes|Nota|Compiti|Huiswerk|Uwaga)\.? *:` +
		`|^(Cordialement|Bien cordialement|(Mit freundlichen|Viele|Liebe) Grüßen?|Saludos|Atentamente|Atenciosamente|Cordiali saluti|Met vriendelijke groet|Z poważaniem|С уважением)` +
		`|^(Hi|Hello|Dear|Thanks|Thank you|Many thanks|Good luck|(Kind|Best) (regards|wishes)|Please|Sent from|Back to top|Due|NB|Look, ([Ss]ay|[Cc]over)|Liebe|Bitte|Danke|Chers|Merci|Gracias)\b` +
		`|^(Mrs?|Ms|Miss|Frau|Herr|Mme|Sra?)[. ]+\pL` +
		`|^(Learn|Practi[sc]e|Study|Revise|Apprendre|Apprenez|Lernt?|Lerne|Aprended?|Estudiar?) (these|the|your|for|ces|les|pour|die|diese|estas|las|para) ` +
		`|\w@\w|://|www\.|^thanks!|©|\b\d\d?:\d\d\b|\b20\d\d\b`)
})

func isLetterTalk(text string) bool { return letterTalk().MatchString(start(text, maxShown*2)) }

// isChatty reports whether a text has any of the words with which an English page addresses its reader.
func isChatty(text string) bool {
	return slices.ContainsFunc(lowerWords(text), func(word string) bool {
		return plain.Listed(" you your we our this these here will please let hope click download learn ", word)
	})
}

// talks reports whether a text speaks of its list, or to its reader.
func talks(text string) bool { return speaksOfList(text) || isLetterTalk(text) }
