package wordnet

import (
	"regexp"
	"slices"
	"strings"
)

// Form is a kind of inflection, by the name that a player would know.
type Form string

// The inflections of English.
const (
	Plural      Form = "plural"
	ThirdPerson Form = "-s form"
	Past        Form = "past form"
	Continuous  Form = "-ing form"
	Comparative Form = "comparative"
	Superlative Form = "superlative"
)

// Base says that a word is an inflection of another.
type Base struct {
	Word string
	Part Part
	Form Form
}

// rule describes a regular inflection: ending takes the place of replaces.
type rule struct {
	ending, replaces string
	part             Part
	form             Form
}

var rules = []rule{
	{"s", "", Noun, Plural}, {"es", "", Noun, Plural}, {"ies", "y", Noun, Plural}, {"men", "man", Noun, Plural},
	{"s", "", Verb, ThirdPerson}, {"es", "", Verb, ThirdPerson}, {"ies", "y", Verb, ThirdPerson},
	{"ed", "e", Verb, Past}, {"ed", "", Verb, Past}, {"ied", "y", Verb, Past},
	{"ing", "e", Verb, Continuous}, {"ing", "", Verb, Continuous},
	{"er", "e", Adjective, Comparative}, {"er", "", Adjective, Comparative}, {"ier", "y", Adjective, Comparative},
	{"est", "e", Adjective, Superlative}, {"est", "", Adjective, Superlative}, {"iest", "y", Adjective, Superlative},
}

var (
	takesES = regexp.MustCompile(`([sxzo]|[cs]h)$`)
	// doubles matches a short word such as "hop", which gives "hopped" and never
	// "hoped". WordNet lists the doubled forms as irregular.
	doubles = regexp.MustCompile(`^(qu|[^aeiou])*[aeiou][^aeiouwxy]$`)
)

func (r rule) suits(base string) bool {
	switch {
	case r.replaces != "":
		return true
	case r.ending == "s":
		return !strings.HasSuffix(base, "s")
	case r.ending == "es":
		return takesES.MatchString(base)
	default:
		return !doubles.MatchString(base)
	}
}

// Bases returns the words that word may be an inflection of, likeliest first.
func (db *Database) Bases(word string) []Base {
	bases := slices.Clone(db.irregular[word])
	// WordNet marks a word that only looks inflected, such as "number", as its own base.
	if slices.ContainsFunc(bases, func(b Base) bool { return b.Word == word }) {
		return nil
	}
	for _, r := range rules {
		stem, found := strings.CutSuffix(word, r.ending)
		base := Base{stem + r.replaces, r.part, r.form}
		if found && r.suits(base.Word) && !slices.Contains(bases, base) {
			bases = append(bases, base)
		}
	}
	bases = slices.DeleteFunc(bases, func(b Base) bool { return len(db.SensesAs(b.Word, b.Part)) == 0 })
	slices.SortStableFunc(bases, func(a, b Base) int {
		return Count(db.SensesAs(b.Word, b.Part)) - Count(db.SensesAs(a.Word, a.Part))
	})
	return bases
}

// irregularForm tells the kind of inflection, which WordNet's lists leave out.
func irregularForm(word string, part Part) Form {
	switch {
	case part == Noun:
		return Plural
	case part == Verb && strings.HasSuffix(word, "ing"):
		return Continuous
	case part == Verb && strings.HasSuffix(word, "s") && word != "was":
		return ThirdPerson
	case part == Verb:
		return Past
	case strings.HasSuffix(word, "st"):
		return Superlative
	default:
		return Comparative
	}
}
