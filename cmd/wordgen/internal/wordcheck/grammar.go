package wordcheck

import (
	"regexp"
	"strings"
)

// grammar is the little about a language that it takes to recognise a stem.
type grammar struct {
	// functionWords carry no meaning of their own. Those under three letters need no listing.
	functionWords      []string
	prefixes, suffixes []string
	// respell returns how a root may be spelled, given what is left without its suffix.
	respell func(rest, suffix string) []string
}

var grammars = map[string]grammar{
	"en": {
		functionWords: strings.Fields(`the and but for nor not yet than that this these those with from into onto
			off out are was were been being has have had does don doesn isn can will may you your his her hers
			its our their they them she him who whom what when where which while why how all any some one
			there then too`),
		prefixes: strings.Fields("un in im ir il dis mis non re pre over under"),
		suffixes: strings.Fields(`s es ed ing er est ly y ness ful less ment able ible ably ibly ability ibility
			ion ation ive ity al ial ic ical ous ish ism ist ize ization or ar ance ence ancy ency ant ent
			ship hood en ify ification ery ry ary ian ure ition sion`),
		respell: respellEnglish,
	},
	"es": {
		functionWords: strings.Fields("los las una uno unos unas del con por para que sin sus como más muy"),
		suffixes:      strings.Fields("s es a o e ar er ir ito ita ero era dor dora ado ada ción"),
		respell:       unchanged,
	},
	"fr": {
		functionWords: strings.Fields("les une des aux avec pour par dans sur sous qui que est son ses pas"),
		suffixes:      strings.Fields("s x e é er ir ier ière eur euse ette age"),
		respell:       unchanged,
	},
	"de": {
		functionWords: strings.Fields("der die das den dem des ein eine einen einem einer und mit von für auf aus ist man sie"),
		suffixes:      strings.Fields("e n s t en er in ig ung chen lich"),
		respell:       unchanged,
	},
}

func unchanged(rest, _ string) []string { return []string{rest} }

// shortSyllable matches a word such as "hop", which doubles its last letter before a vowel.
var shortSyllable = regexp.MustCompile(`^[^aeiou]*[aeiou][^aeiouwxy]$`)

// respellEnglish undoes the changes that a suffix brings: happi-ness, hopp-ing, hop-ing.
func respellEnglish(rest, suffix string) []string {
	last := len(rest) - 1
	switch {
	case suffix == "sion":
		return []string{rest + "de", rest + "d", rest + "t"}
	case rest[last] == 'i':
		return []string{rest, rest[:last] + "y", rest + "e"}
	case !strings.ContainsAny(suffix[:1], "aeiouy"):
		return []string{rest}
	case rest[last] == rest[last-1] && len(rest) > minStem:
		return []string{rest, rest[:last]}
	case shortSyllable.MatchString(rest) && suffix != "es":
		return []string{rest + "e"}
	case suffix == "es" && !strings.ContainsAny(rest[last:], "sxzho"):
		return nil
	default:
		return []string{rest, rest + "e"}
	}
}
