package wordlist

import (
	"maps"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"hangman/internal/game"
	"hangman/internal/plain"
)

// How much a column is like one of words, or of clues. columns.go chooses by these scores.

// column is what the first rows tell about one column.
type column struct {
	index  int
	role   role
	values []string
	// filled is the share of rows that have a value, and varied that of the values which are different.
	filled, varied float64
}

func describeColumn(index int, name string, records []row) column {
	c := column{index: index}
	c.role, _ = roleOf(name)
	for _, record := range records {
		if value := start(record.cell(index), sniffBytes); value != "" {
			c.values = append(c.values, value)
		}
	}
	c.filled = float64(len(c.values)) / float64(max(len(records), 1))
	c.varied = float64(countDistinct(c.values)) / float64(max(len(c.values), 1))
	if plain.Listed(" n no language lang ", strings.ToLower(name)) && c.varied > 0.9 && len(c.values) > 3 && !c.mostly(looksLikeCode) {
		c.role = roleUnknown // It has no numbers or names of languages, but perhaps Norwegian.
	}
	return c
}

func (c column) mostly(test func(string) bool) bool { return shareOf(c.values, test) > 0.66 }

// What a header adds to a column's score.
var (
	asWord = map[role]float64{
		roleWord: 2, roleFront: 0.9, roleLanguage: 0.2, roleReading: -1, roleClue: -2, roleExample: -2,
		roleGroup: -3, roleSet: -3, roleGender: -3, roleOther: -3,
	}
	asClue = map[role]float64{
		roleClue: 3, roleLanguage: 2, roleWord: 1.5, roleFront: 1, roleExample: -0.5, roleGroup: -1, roleReading: -2,
	}
)

// wordScore says how much the column is like one of words.
func (c column) wordScore() float64 {
	if c.role == roleReading && c.mostly(isKana) { // That is also how Japanese is written.
		c.role = roleLanguage
	}
	score := asWord[c.role] + c.filled
	score += 6 * min(1, c.varied+0.45)
	score += 10 * shareOf(c.values, isCloze)
	score -= 3 * shareOf(c.values, cannotBeAnswer)
	score -= oneIf(c.role == roleUnknown && c.mostly(holdsNumber))
	score -= oneIf(c.role == roleUnknown && c.mostly(isQuestion))
	score -= 2 * oneIf(c.role == roleUnknown && (c.mostly(isOneLetter) || len(c.values) > 3 && shareOf(c.values, isSymbol) == 1))
	if c.mostly(looksLikeCode) || c.mostly(isOnlyPronunciation) || c.mostly(game.IsGrammar) && !c.isGlossary() {
		score -= 3
	}
	if c.role != roleLanguage && (c.role != roleWord || !c.mostly(isList)) { // Of two languages the first is played, and otherwise the shorter column.
		score -= 0.6 * math.Log(max(1, meanOf(c.values, answerLength)/1.5))
	}
	return score
}

// answerLength is the number of words that would be guessed.
func answerLength(value string) float64 { return float64(wordCount(answerOf(value))) }

// answerOf returns what would be guessed of a text in any language. A foreign article doesn't count, as its translation seldom has one.
func answerOf(value string) string {
	value = start(value, 3*game.MaxWord)
	for _, language := range []string{"fr", "es", "de", "it", "nl"} {
		if article, _ := game.CutArticle(value, language); article != "" {
			_, noun := game.CutArticle(game.Choices{}.Answer(value, language), language)
			return noun
		}
	}
	return game.Choices{}.Answer(value, "")
}

// isLettered recognises the "a. ...", "b. ..." of a matching exercise, whose meanings are in the wrong order on purpose.
func (c column) isLettered() bool {
	for i, value := range c.values[:min(len(c.values), 10)] {
		if letter := string(rune('a' + i)); !hasPrefix(strings.ToLower(value), letter+". ", letter+") ") {
			return false
		}
	}
	return len(c.values) > 2
}

// isGlossary reports whether terms of grammar are the words to learn. As labels they would be cut short, or come again.
func (c column) isGlossary() bool {
	return c.varied == 1 && c.mostly(func(value string) bool { return isPlainWord(value) && (len(value) > len("adj") || len(c.values) > 5) })
}

// isDerivation recognises a rule of spelling at work, whose result is the word to learn: "hop → hopping", "un + kind = unkind", "do not - don't".
func isDerivation(r row) bool {
	from, to := strings.ToLower(start(r.cell(0), maxShown)), strings.ToLower(start(r.cell(1), maxShown))
	if from == "" || strings.Contains(to, " ") || initial(to) != initial(from) {
		return false
	}
	isContraction := strings.ContainsAny(to, "'’") && !strings.ContainsAny(from, "'’")
	letters := []rune(from)
	isLonger := len(letters) > 2 && (len(to) > len(from) || strings.HasSuffix(to, "ly") && to != from) && hasPrefix(to, string(letters[:len(letters)-1]))
	return isContraction || isLonger || strings.Contains(from, " + ")
}

func isOneLetter(value string) bool {
	return utf8.RuneCountInString(value) == 1 && !isSyllabic(value)
}

// isSymbol recognises the "He" of helium and the "TX" of Texas.
func isSymbol(value string) bool {
	return len(value) <= 2 && isPlainWord(value) && plain.IsCapitalised(value)
}

func isQuestion(value string) bool { return strings.HasSuffix(value, "?") && wordCount(value) > 3 }

func cannotBeAnswer(value string) bool {
	return isGapped(value) || utf8.RuneCountInString(value) > game.MaxWord
}

// clueScore says how good the column's values are as clues. A meaning beats an example, and that a pronunciation.
func (c column) clueScore(wordColumn int, records []row) float64 {
	holdsWord := func(r row) bool {
		word := r.cell(wordColumn)
		value := strings.ToLower(start(r.cell(c.index), sniffBytes))
		isDefinition := hasPrefix(value, strings.ToLower(word)) && len(value) > maxShown
		holds := len(word) > 2 && !isDefinition && strings.Contains(value, strings.ToLower(start(word, 5)))
		return holds && wordCount(value) > wordCount(word) || isGapped(value)
	}
	score := asClue[c.role] + 2*c.filled
	score += 5 * min(1, c.varied+0.3)
	score -= 1.5 * max(shareOf(records, holdsWord), oneIf(c.role == roleExample))
	score -= 2 * c.sameStart()
	score -= 3 * shareOf(c.values, isNumber)
	score -= 0.8 * shareOf(c.values, func(value string) bool { return withoutNotes(value) == "" })
	score -= 3 * max(oneIf(c.mostly(isPronunciation)), c.respells(wordColumn, records))
	isForm := func(r row) bool {
		word, value := strings.TrimPrefix(withoutNotes(r.cell(wordColumn)), "to "), r.cell(c.index)
		_, noun, _ := strings.Cut(word, " ")
		return areForms([]string{word, value}) || noun != "" && hasPrefix(value, noun)
	}
	if c.role == roleUnknown && shareOf(records, isForm) > 0.5 { // "sing, sang, sung"
		score -= 1.5
	}
	return score
}

// respells says, from 0 to 1, how far the column only writes the words in another script. Then words that start alike there start alike here.
func (c column) respells(wordColumn int, records []row) float64 {
	initials := map[string]string{}
	var again, alike float64
	for _, r := range records {
		word, value := strings.ToLower(start(r.cell(wordColumn), maxShown)), strings.ToLower(start(r.cell(c.index), maxShown))
		if value == "" || scriptOf(word) == scriptOf(value) {
			continue
		}
		from, to := initial(word), initial(value)
		if before, isKnown := initials[from]; isKnown {
			again++
			alike += oneIf(before == to)
		}
		initials[from] = to
	}
	variety := float64(countDistinct(slices.Collect(maps.Values(initials)))-1) / float64(max(1, len(initials))) // Every verb may start with "to".
	return ramp(alike/(again+1), 0.4, 0.8) * ramp(variety, 0.4, 0.6)
}

// translatesExamples recognises a column of sentences that follows one of examples.
func (c column) translatesExamples(columns []column) bool {
	return c.mostly(endsSentence) && slices.ContainsFunc(columns, func(before column) bool {
		isBefore := before.role == roleExample && before.index == c.index-1
		return isBefore && before.mostly(endsSentence) && c.role != roleUnknown
	})
}

// sameStart is the share of values that start with the same two words as the first, as tags do.
func (c column) sameStart() float64 {
	if len(c.values) < 4 || wordCount(c.values[0]) < 3 {
		return 0
	}
	words := strings.Fields(c.values[0])
	first := strings.Join(words[:min(2, len(words))], " ")
	return shareOf(c.values[1:], func(value string) bool { return hasPrefix(value, first) })
}

func (c column) canBeClue() bool {
	switch c.role {
	case roleOther, roleGender, roleSet:
		return false
	case roleUnknown, roleGroup, roleExample, roleReading:
		return !c.mostly(looksLikeCode) && !c.mostly(isClass) && !c.isMarks() && !c.mostly(isLevel) && !c.isReference()
	default:
		return true
	}
}

// isClass recognises "noun", and the "verb 3" of a conjugation.
func isClass(value string) bool { return game.IsGrammar(strings.TrimRight(value, digits+" ")) }

// isReference recognises a column that says little but "Book 2, p. 34".
func (c column) isReference() bool {
	return c.varied < 0.3 && c.mostly(holdsNumber)
}

func holdsNumber(value string) bool {
	value, _ = cutMarker(value)
	return slices.ContainsFunc(strings.Fields(withoutNotes(value)), isNumber)
}

// isLevel recognises how hard a word is said to be.
func isLevel(value string) bool {
	const levels = " easy medium hard beginner intermediate advanced facile moyen difficile facil medio dificil leicht mittel schwer "
	return len(value) < maxShown && plain.Listed(levels, unaccented(value))
}

// isMarks recognises a column of a few very short values, such as word classes in a language that the game doesn't know.
func (c column) isMarks() bool {
	return c.varied < 0.4 && c.mostly(func(value string) bool { return utf8.RuneCountInString(value) <= 2 })
}

// best returns the column that scores most. Each step to the right costs a little.
func best(columns []column, step float64, score func(column) float64) (chosen column) {
	chosen.index = -1
	most := math.Inf(-1)
	for i, c := range columns {
		if s := score(c) - step*float64(min(i, 4)); s > most {
			chosen, most = c, s
		}
	}
	return chosen
}

// looksLikeCode recognises "12", "A7", "Week 3", "true", "b)" and "cat.png".
func looksLikeCode(value string) bool {
	bare, _ := cutMarker(start(value, sniffBytes))
	hasNumber := strings.ContainsAny(bare, digits) && !isNumberedPinyin(bare)
	isAddress := containsAny(bare, "://", "::", ".png", ".jpg", ".wav")
	isID := (hasNumber || isAddress) && !strings.Contains(bare, " ")
	isBoolean := strings.EqualFold(bare, "true") || strings.EqualFold(bare, "false")
	isItemLetter := len(bare) == 2 && strings.ContainsAny(bare[1:], ".)")
	return !hasLetter(bare) || isID && !isCloze(bare) || isSection(bare) || isBoolean || isItemLetter
}

func isPronunciation(value string) bool {
	isWrapped := hasPrefix(value, "/") && strings.Count(value, "/") > 1 || hasPrefix(value, "[") && strings.HasSuffix(value, "]")
	return isWrapped || strings.ContainsAny(value, "ˈˌːʃʒʌɪʊɒɜɑʁ")
}

// isOnlyPronunciation is false of "cloud [klaʊd]", which is a word with a note.
func isOnlyPronunciation(value string) bool {
	if word := game.Masked(value); hasLetter(word) {
		return isPronunciation(word)
	}
	return isPronunciation(value)
}

func isGapped(value string) bool { return containsAny(value, "__", "[...]", "[…]", "....") }
