package game

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hangman/internal/alphabet"
)

// The rules of a round that is Spelled. The player has one try at the whole word. After
// a wrong one, or after giving up, the word is shown, and the round is won by copying it.

// MustCopy reports whether a word that was to be spelled is now to be copied.
func (r Round) MustCopy() bool { return r.setup.Spelled && r.Misses() > 0 && r.State() == Playing }

func (r Round) judgeSpelled(move Move) Turn {
	switch {
	case move.Action == GiveUp && r.MustCopy():
		return Turn{Result: GaveUp}
	case move.Action == GiveUp:
		return Turn{Result: Miss}
	case move.Action != GuessWord:
		return Turn{Result: NoHints}
	case !strings.ContainsFunc(move.Text, alphabet.IsLetter):
		return Turn{Result: NotALetter}
	case slices.Contains(r.Spellings(), r.Folded(move.Text)):
		return Turn{Result: Hit, Found: r.blanks()}
	case r.MustCopy():
		return Turn{Result: Miscopied}
	}
	return Turn{Result: Miss}
}

// Folded returns a try in the form that is compared.
func (r Round) Folded(tried string) (folded string) {
	for _, p := range piecesOf(r.keys, r.withAnd(tried)) {
		folded += p.folded
	}
	return folded
}

// Spellings returns the tries that are right, folded, and each once.
func (r Round) Spellings() (right []string) {
	for _, answer := range r.answers() {
		if folded := r.Folded(answer); !slices.Contains(right, folded) {
			right = append(right, folded)
		}
	}
	return right
}

// piece is one place of a spelling: as it is written, and in the form that is compared.
type piece struct{ text, folded string }

func (p piece) equals(other piece) bool { return p.folded == other.folded }

var (
	// variants are the characters that keyboards write in two ways.
	variants    = strings.NewReplacer("’", "'", "ʼ", "'", "‐", "-", "–", "-", "ş", "ș", "ţ", "ț", "ي", "ی", "ك", "ک")
	noLigatures = strings.NewReplacer("œ", "", "æ", "")
)

// piecesOf returns what counts in a spelling: letters with their accents, digits, and spaces, apostrophes
// and hyphens within it. Capitals don't, nor do other signs, nor the marks that only a learner's books print.
func piecesOf(keys alphabet.Alphabet, text string) (pieces []piece) {
	splitter := alphabet.New(keys.Language(), noLigatures.Replace(keys.Keys())) // So that œ may be typed as oe.
	for _, text := range splitter.Split(text) {
		folded := variants.Replace(keys.Lower(text))
		first, _ := utf8.DecodeRuneInString(folded)
		if unicode.In(first, unicode.Hebrew, unicode.Arabic, unicode.Cyrillic) {
			folded = string(first)
		}
		followsText := len(pieces) > 0 && pieces[len(pieces)-1].folded != " "
		if unicode.IsLetter(first) || unicode.IsDigit(first) || first == '\'' || first == '-' || first == ' ' && followsText {
			pieces = append(pieces, piece{text, folded})
		}
	}
	if last := len(pieces) - 1; last >= 0 && pieces[last].folded == " " {
		return pieces[:last]
	}
	return pieces
}

// SpellingKeys returns the keys for spelling some answers: each accent of their language, and whatever else they need but the space.
func SpellingKeys(language alphabet.Language, answers []string) string {
	letters := language.AlphabetFor(slices.Values(answers), true).For(strings.Join(answers, " "))
	keys := letters.Keys()
	var more []rune
	for _, answer := range answers {
		for _, p := range piecesOf(letters, answer) {
			for _, r := range p.folded {
				if r != ' ' && !strings.ContainsRune(variants.Replace(keys), r) {
					more = append(more, r)
				}
			}
		}
		if strings.ContainsRune(answer, 'ς') {
			more = append(more, 'ς')
		}
	}
	slices.Sort(more)
	return keys + string(slices.Compact(more))
}

// Column sets a place of a try over its place in the answer. Either may be empty: a letter too few, or one too many.
type Column struct {
	Tried, Right string
	IsWrong      bool
}

// Compare lines a try up with the round's answer, with as few wrong columns as there can be.
func (r Round) Compare(tried string) []Column {
	return align(piecesOf(r.keys, tried), piecesOf(r.keys, r.setup.Answer()))
}

// Alike reports whether one text could be the other with a typo mended, or a note or an article added, and not another word.
func Alike(a, b string) bool {
	if a == b || strings.HasSuffix(a, " "+b) || strings.HasSuffix(b, " "+a) {
		return true
	}
	var keys alphabet.Alphabet // With no keys, every accent folds away.
	bare := func(text string) []piece { return piecesOf(keys, keys.Spell(Choices{}.Answer(text, ""))) }
	columns := align(bare(a), bare(b))
	all := len(columns)
	wrong := len(slices.DeleteFunc(columns, func(c Column) bool { return !c.IsWrong }))
	return 3*wrong <= all
}

// align finds the cheapest edit, as Wagner and Fischer do.
func align(tried, right []piece) (columns []Column) {
	// cost[i][j] is the number of wrong columns that tried[i:] and right[j:] need.
	cost := make([][]int, len(tried)+1)
	for i := len(tried); i >= 0; i-- {
		cost[i] = make([]int, len(right)+1)
		for j := len(right); j >= 0; j-- {
			switch {
			case i == len(tried) || j == len(right):
				cost[i][j] = len(tried) - i + len(right) - j
			case tried[i].equals(right[j]):
				cost[i][j] = cost[i+1][j+1]
			default:
				cost[i][j] = 1 + min(cost[i+1][j+1], cost[i+1][j], cost[i][j+1])
			}
		}
	}
	for i, j := 0, 0; i < len(tried) || j < len(right); {
		switch {
		case i < len(tried) && j < len(right) && (tried[i].equals(right[j]) || cost[i][j] == 1+cost[i+1][j+1]):
			columns = append(columns, Column{tried[i].text, right[j].text, !tried[i].equals(right[j])})
			i++
			j++
		case i < len(tried) && cost[i][j] == 1+cost[i+1][j]:
			columns = append(columns, Column{Tried: tried[i].text, IsWrong: true})
			i++
		default:
			columns = append(columns, Column{Right: right[j].text, IsWrong: true})
			j++
		}
	}
	return columns
}
