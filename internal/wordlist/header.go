package wordlist

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hangman/internal/alphabet"
)

// maxPreamble is how far down a header is looked for.
const maxPreamble = 12

// role is what a header says about its column. The later a role, the likelier its column holds the words.
type role int

const (
	roleUnknown role = iota
	roleOther
	roleGroup
	roleClue
	roleLanguage
	roleFront // Holds the words unless another column has a better claim.
	roleWord
)

// The names that people give columns.
const (
	wordNames = " word words term terms answer answers solution vocabulary vocab headword wordlist mot mots terme réponse vocabulaire" +
		" palabra palabras término respuesta vocabulario wort wörter begriff vokabel vokabeln antwort lösung parola parole palavra palavras" +
		" woord woorden ord sana słowo słówko slovo szó kelime слово слова λέξη "
	frontNames = " front phrase phrases expression entry item text name title puzzle spelling recto vorderseite frase nom nombre "
	clueNames  = " clue clues hint hints definition definitions meaning meanings translation description explanation question back verso" +
		" indice définition traduction sens pista definición significado traducción hinweis tipp bedeutung übersetzung erklärung frage rückseite" +
		" indizio definizione traduzione dica definição tradução betekenis vertaling ledtråd podpowiedź definicja nápověda ipucu anlam" +
		" подсказка перевод значение определение підказка ορισμός "
	groupNames = " category topic theme subject note notes comment comments example sentence catégorie thème categoría tema kategorie thema "
	otherNames = " id no nr num number n index rank level difficulty grade week unit lesson chapter type pos speech gender article tags tag deck" +
		" date count frequency length points score language image audio pronunciation numéro número nummer niveau nivel "
	// What teachers call the languages that they teach, where that is neither the English nor the native name.
	foreignLanguageNames = " anglais espagnol allemand italien inglés francés alemán englisch französisch spanisch latin chinese japanese " //nolint:misspell // German.
)

func roleOf(cell string) role {
	cell = tidy(start(cell, maxShown))
	if cell == "#" {
		return roleOther
	}
	name, _, _ := strings.Cut(cell, "(") // "Clue (optional)"
	words := lowerWords(name)
	if len(words) == 0 || len(words) > 3 {
		return roleUnknown
	}
	// In "French word" and "Word type" the last word tells, but "a word" and "last word" are no headers.
	last := roleOfWord(words[len(words)-1])
	if len(words) == 1 || roleOfWord(words[0]) != roleUnknown || listed(" part target secret hidden key ", words[0]) {
		return last
	}
	return roleUnknown
}

func roleOfWord(word string) role {
	_, isLanguage := alphabet.Lookup(word)
	switch {
	case listed(wordNames, word):
		return roleWord
	case listed(frontNames, word):
		return roleFront
	case listed(clueNames, word):
		return roleClue
	case listed(groupNames, word):
		return roleGroup
	case listed(otherNames, word):
		return roleOther
	case isLanguage && len(word) > 2, listed(foreignLanguageNames, word), listed(" en fr es de ", word):
		return roleLanguage
	}
	return roleUnknown
}

// namesColumns reports whether the cells are a header by their wording alone.
// One known name among others is not enough: "word, a unit of speech" is an entry.
func namesColumns(cells []string) bool {
	var known, filled int
	best := roleUnknown
	for _, cell := range cells {
		if strings.TrimSpace(cell) != "" {
			filled++
		}
		if kind := roleOf(cell); kind != roleUnknown {
			known++
			best = max(best, kind)
		}
	}
	return filled == 1 && best == roleWord || known >= 2 && known*2 >= filled && best >= roleClue
}

// findPreamble counts the rows above the entries, and says whether the last of them is a header.
func findPreamble(first []row, choice Header, headless bool) (count int, header bool) {
	if choice == NoHeader || headless && choice == GuessHeader {
		return 0, false
	}
	usual := usualOf(first, row.filled)
	for i, record := range first[:min(len(first), maxPreamble)] {
		if !record.marked && namesColumns(record.cells) && (record.filled() > 1 || usual == 1 && i == 0) {
			return i + 1, true
		}
		if i > 0 && record.filled() >= usual && first[i-1].filled() >= usual && rowNoise(record) == "" && rowNoise(first[i-1]) == "" &&
			!first[min(i+1, len(first)-1)].afterGap {
			break // The entries have begun.
		}
	}
	count = countTitles(first, usual)
	if count < len(first) && (choice == HasHeader || namesColumns(first[count].cells) && !first[count].marked || standsOut(first[count], first[count+1:])) {
		return count + 1, true
	}
	return count, false
}

// countTitles counts the leading rows that are set apart from the entries.
func countTitles(first []row, usual int) int {
	count := 0
	for i, record := range first[:min(len(first)-1, maxPreamble)] {
		below := first[i+1:]
		switch {
		case record.marked, record.filled() > 1 && rowNoise(record) == "":
			return count
		case rowNoise(record) != "",
			soundsLikeTitle(record.text()),
			len(below) > 1 && all(below, func(r row) bool { return r.marked || rowNoise(r) != "" }) && below[0].marked,
			len(below) > 1 && i < 3 && (below[0].afterGap || isDivider(below[0].text())) && isUnbroken(below[1:], usual) &&
				(usual > 1 || isCapitalised(record.text()) || strings.Contains(record.text(), " ")) && (i == count || usual > 1),
			len(below) > 2 && usual > 1 && isCapitalised(record.text()) && all(below, func(r row) bool { return r.filled() > 1 }):
			count = i + 1
		}
		if i >= count && (usual == 1 || i >= 2) {
			break
		}
	}
	return count
}

// isUnbroken reports whether gaps are so rare among the rows that one at the top means something.
func isUnbroken(records []row, usual int) bool {
	gaps := 0
	for _, record := range records {
		if record.afterGap || usual == 1 && isDivider(record.text()) {
			gaps++
		}
	}
	return gaps*4 <= len(records)
}

// standsOut recognises a header in unknown words: it has a name above a column
// of numbers, or it alone is in capitals and as terse as headers are.
func standsOut(top row, below []row) bool {
	below = slices.DeleteFunc(slices.Clone(below), func(r row) bool { return rowNoise(r) != "" })
	if top.filled() < 2 || top.marked || len(below) < 2 {
		return false
	}
	capitals := 0
	known := false
	for i := range top.cells {
		name := top.cell(i)
		if strings.ContainsAny(name, digits) || len(strings.Fields(name)) > 3 {
			return false
		}
		if hasLetter(name) && all(below, func(r row) bool { return strings.ContainsAny(r.cell(i), digits) && !hasLetter(r.cell(i)) }) {
			return true
		}
		known = known || roleOf(name) >= roleClue
		if isCapitalised(name) && all(below, func(r row) bool { return !isCapitalised(r.cell(i)) }) {
			capitals++
		}
	}
	return capitals == top.filled() || capitals > 0 && known
}

func isCapitalised(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsUpper(first)
}

func all(records []row, test func(row) bool) bool {
	return !slices.ContainsFunc(records, func(r row) bool { return !test(r) })
}

// usualOf returns the commonest measure of the rows, and the greater of two as common.
func usualOf(records []row, measure func(row) int) int {
	counts := map[int]int{}
	usual := 0
	for _, record := range records {
		m := measure(record)
		counts[m]++
		if counts[m] > counts[usual] || counts[m] == counts[usual] && m > usual {
			usual = m
		}
	}
	return usual
}
