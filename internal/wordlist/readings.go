package wordlist

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/japanese"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/plain"
)

// Chinese characters have no letters to guess, so a word that is written in them is played by its reading.

func hasHan(text string) bool {
	return strings.ContainsFunc(text, func(c rune) bool { return c > '\u2e00' && unicode.Is(unicode.Han, c) })
}

func (c column) isHan() bool {
	return shareOf(c.values, func(value string) bool { return hasHan(withoutNotes(value)) }) > 0.3
}

func isKana(text string) bool {
	return !hasHan(text) && strings.ContainsFunc(text, func(c rune) bool { return unicode.In(c, unicode.Hiragana, unicode.Katakana) })
}

// romanised matches a text of nothing but the syllables of pinyin, or of romaji.
var romanised = sync.OnceValue(func() *regexp.Regexp {
	const pinyin = `(zh|ch|sh|[bpmfdtnlgkhjqxrzcsyw])?([iu]?ang|i?ong|[ei]ng|iao|[iu]?an|uai|[aeu]i|ao|[ou]u|[eiu]n|i[aeu]|u[aoe]|er|[aeiouv])r?[1-5]?`
	const romaji = `([kgsztdnhbpmrwyfj]|s?sh|t?ch|t?ts|kk|ss|tt|pp|[kgnhbpmr]y)?[aiueo]|n`
	return regexp.MustCompile(`^(?:(?:` + pinyin + `|\PL)+|(?:` + romaji + `|\PL)+)$`)
})

func isRomanised(text string) bool {
	return hasLetter(text) && romanised().MatchString(alphabet.English().Alphabet(false).Spell(text))
}

func isNumberedPinyin(text string) bool {
	if len(text) <= 2 || strings.ContainsAny(text, "06789-_") {
		return false
	}
	endsInTone := strings.ContainsAny(text[len(text)-1:], "12345")
	return endsInTone && strings.IndexAny(text, digits) > 1 && isRomanised(text)
}

// isJyutping recognises Cantonese with its tones: "nei5 hou2".
func isJyutping(text string) bool {
	return hasLetter(text) && shareOf(strings.Fields(text), func(syllable string) bool {
		letters := strings.TrimRight(syllable, "123456")
		return len(letters) == len(syllable)-1 && isPlainWord(letters) && letters == strings.ToLower(letters)
	}) == 1
}

func hasTone(text string) bool {
	return strings.ContainsAny(strings.ToLower(text), "āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ")
}

// readingOf returns the column of Chinese characters and that of their readings, if the words are in one of the two, or else -1 for both.
func readingOf(columns []column, word int) (written, reading int) {
	han := slices.IndexFunc(columns, func(c column) bool { return c.index == word && c.isHan() })
	if han < 0 {
		han = slices.IndexFunc(columns, column.isHan)
	}
	if han < 0 {
		return -1, -1
	}
	for _, isReading := range []func(column) bool{
		func(c column) bool {
			return c.mostly(isKana) && !c.mostly(mixesScripts) && c.varied*2 > columns[han].varied
		},
		func(c column) bool {
			return c.role == roleReading && c.filled > 0.5 && !c.mostly(hasHan) && shareOf(c.values, isPronunciation) < 0.1
		},
		func(c column) bool {
			return max(shareOf(c.values, isRomanised), shareOf(c.values, isJyutping)) >= 0.8 && c.varied > 0.5 && !c.mostly(game.IsGrammar)
		},
	} {
		i := slices.IndexFunc(columns, func(c column) bool { return c.index != columns[han].index && c.role != roleClue && isReading(c) })
		if i >= 0 && (columns[han].index == word || columns[i].index == word) {
			return columns[han].index, columns[i].index
		}
	}
	return -1, -1
}

// rareReadings returns the column that is headed as one of readings, if only a few of the words need one, or else -1.
func rareReadings(columns []column, word int) int {
	needsOne := slices.ContainsFunc(columns, func(c column) bool {
		return c.index == word && slices.ContainsFunc(c.values, hasHan) && c.mostly(isSyllabic)
	})
	at := slices.IndexFunc(columns, func(c column) bool {
		return c.index != word && c.role == roleReading && !c.mostly(hasHan) && !c.mostly(isPronunciation)
	})
	if !needsOne || at < 0 || len(columns) < 3 {
		return -1
	}
	return columns[at].index
}

// furigana matches the way that Anki writes the reading of some kanji, with or without its pitch: 食[た]べる, 私[わたし;h].
var furigana = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(` ?(\p{Han}+)\[([\p{Hiragana}\p{Katakana}ー]+)(?:[;,][^\]]*)?\]`)
})

// withReading returns the word to play and its clue, which gains the written form. That is empty unless it had a column of its own.
func withReading(word, clue, written string) (newWord, newClue string) {
	if hasHan(word) && strings.Contains(word, "[") {
		if reading := furigana().ReplaceAllString(word, "$2"); !hasHan(reading) {
			word, written = reading, cmp.Or(written, furigana().ReplaceAllString(word, "$1"))
		}
	}
	if written == "" && hasHan(word) {
		if bare, reading := cutBracketedReading(word); reading != "" {
			word, written = reading, bare
		}
	}
	if strings.Contains(written, "[") {
		written = furigana().ReplaceAllString(written, "$1")
	}
	switch {
	case word == "", isKana(written) && isKana(word): // A word from abroad has its letters already.
		return written, clue
	case !hasHan(written):
		return word, clue
	case clue == "":
		return word, written
	}
	return word, clue + " (" + written + ")"
}

// cutBracketedReading divides "猫 (ねこ)" or "猫 (neko)". It returns no reading for any other word.
func cutBracketedReading(word string) (bare, reading string) {
	from := len(strings.TrimRight(game.Masked(word), "\x00"))
	if from == 0 || len(word)-from < len("()") {
		return word, ""
	}
	inside := []rune(word[from:])
	reading = string(inside[1 : len(inside)-1])
	if !isKana(reading) && (!isRomanised(reading) || game.IsGrammar(reading)) {
		return word, ""
	}
	return strings.TrimSpace(word[:from]), reading
}

// cutReading looks at each end of a clue for how a word is read, and returns that and the rest: "māo (cat)", "「ねこ」 cat", "cat ねこ".
func cutReading(word, clue string) (reading, meaning string) {
	if !hasHan(word) || len(clue) > sniffBytes {
		return "", clue
	}
	word = withoutNotes(word)
	from := 0
	if rest, isRepeated := strings.CutPrefix(game.Masked(clue), word); isRepeated { // The back of a card may start with its front.
		from = len(clue) - len(strings.TrimLeft(rest, "\x00"))
	}
	text := clue[from:]
	runs := letterRuns().FindAllStringIndex(text, -1)
	if runs == nil {
		return "", clue
	}
	for _, run := range runs[:min(len(runs), utf8.RuneCountInString(word))] {
		if reading = text[runs[0][0]:run[1]]; spells(word, reading) {
			return reading, withoutSigns(text[run[1]:])
		}
	}
	last := runs[len(runs)-1]
	if reading = text[last[0]:last[1]]; isKana(reading) && spells(word, reading) {
		return reading, withoutSigns(text[:last[0]])
	}
	return "", clue
}

var letterRuns = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[\pL\pM']+`) })

// spells reports whether a text may be a word's reading. Kana keep those that the word ends in, and pinyin has a syllable for each character.
func spells(word, text string) bool {
	characters := 0
	for _, c := range word {
		characters += int(oneIf(unicode.Is(unicode.Han, c)))
	}
	if isKana(text) {
		ending := word[len(strings.TrimRightFunc(word, func(c rune) bool { return unicode.In(c, unicode.Hiragana) })):]
		isOneWord := letterRuns().FindString(text) == text && !mixesScripts(text)
		return isOneWord && strings.HasSuffix(text, ending) && mayBeJapanese(word)
	}
	syllables := len(strings.FieldsFunc(unaccented(text), func(c rune) bool { return !strings.ContainsRune("aeiouv", c) }))
	return isRomanised(text) && (hasTone(text) || characters == 1 && plain.Listed(toneless, text)) && syllables == characters
}

// mayBeJapanese is false of a word with a character that only Chinese has. Kana beside it are its translation.
func mayBeJapanese(word string) bool {
	_, err := japanese.ShiftJIS.NewEncoder().String(word)
	return err == nil
}

// holdReadings reports whether most words in Chinese characters have their readings within their clues. Any one may do so by chance.
func holdReadings(records []row, p places) bool {
	inHan := only(records, func(r row) bool { return hasHan(withoutNotes(r.cell(p.word))) })
	return shareOf(inHan, func(r row) bool {
		reading, _ := cutReading(r.cell(p.word), r.cell(p.clue))
		return reading != ""
	}) >= 0.5
}

// withoutSigns takes off a part of a clue the signs and brackets that set it apart from the reading.
func withoutSigns(text string) string {
	text = strings.TrimRight(strings.TrimLeft(text, " \u3000-–—:：=→,，、;|/)]）」】"), " \u3000-–—:：=→,，、;|/([（「【")
	if inside := []rune(text); len(inside) > 2 && withoutNotes(text) == "" && strings.Count(text, "(") <= 1 {
		return string(inside[1 : len(inside)-1])
	}
	return text
}

// toneless are the common syllables of pinyin that have no mark.
const toneless = " ma de le zi men ba ne ge "

// cutPinyin divides the cell after one of Chinese characters into their pinyin and the rest.
func cutPinyin(cells []string) []string {
	words := strings.Fields(cells[1])
	count := slices.IndexFunc(words, func(word string) bool { return !hasTone(word) && !plain.Listed(toneless, word) })
	if !hasHan(cells[0]) || count < 1 {
		return cells
	}
	return slices.Replace(cells, 1, 2, strings.Join(words[:count], " "), strings.TrimLeft(strings.Join(words[count:], " "), "-–:= "))
}
